"""What the creatures' actions leave behind, on their victims and on themselves."""

import pytest

from engine.api import cure, has_condition, kill
from packs.core.rules.camp import make_camp
from packs.core.terms import DamageType
from tests.packs.core.creatures.probes import against, armour, attack_roll, taken
from tests.packs.core.harness import FAIL, HIT, LEG, MISS, PASS
from tests.packs.core.proofs import proves, proves_each

TICKING = {
    "tormenting_chains": ({"d8": [8]}, "necrotic", 3),
    "crushing_coils": ({"d6": [6]}, "blunt", 2),
    "hooked_fingers": ({"d4": [4]}, "slashing", 1),
    "rotting_embrace": ({"d8": [8]}, "blunt", 3),
    "deadly_embrace": ({"d4": [4]}, "necrotic", 1),
    "burning_grasp": ({"d6": [6]}, "fire", 2),
    "festering_wound": ({"d4": [4]}, "necrotic", 1),
    "larval_acid": ({"d4": [4]}, "acid", 1),
    "swallowed": ({"d6": [6]}, "necrotic", 2),
    "glacial_aura": ({"d4": [4, 4]}, "cold", 2),
    "deathly_aura": ({"d100": [FAIL], "d6": [6]}, "necrotic", 2),
}


@pytest.mark.parametrize("condition", TICKING)
def test_lasting_damage_comes_at_the_start_of_each_turn(game, condition):
    dice, kind, dealt = TICKING[condition]
    game.scene.define(
        f'[condition.weak]\nname = "Weak"\nmodifiers = [{{ gives = "vulnerable", types = ["{kind}"] }}]'
    )
    hero, foe = game.duel()
    game.scene.apply("grip", foe, hero)
    game.inflict(hero, "test:weak")
    game.inflict(hero, condition, source=foe)
    game.dice(**dice)
    game.fire("turn_start", hero)
    assert game.lost(hero) == 2 * dealt


def test_endurance_keeps_off_a_deathly_aura(game):
    hero, foe = game.duel("rot_walkers")
    game.act(foe, "Festering Aura")
    game.dice(d100=[PASS])
    game.fire("turn_start", hero)
    assert game.lost(hero) == 0


@pytest.mark.parametrize(
    "condition", ["deathly_aura", "glacial_aura", "aura_of_despair", "swallowed", "possessed"]
)
def test_some_effects_die_with_their_source(game, condition):
    hero, foe = game.duel()
    game.inflict(hero, condition, source=foe)
    kill(game.run, foe, "Test")
    assert game.conditions(hero) == {}


@pytest.mark.parametrize("ending", ["the holder dies", "the victim breaks free"])
def test_a_grip_and_its_damage_end_together(game, ending):
    hero, foe = game.duel("rot_walkers")
    game.dice(d100=[FAIL])
    game.act(foe, "Deadly Embrace")
    if ending == "the holder dies":
        kill(game.run, foe, "Test")
    else:
        cure(game.run, hero, "core:entangled")
    assert game.conditions(hero) == {}


@pytest.mark.parametrize(
    ("condition", "clock"),
    [
        ("festering_wound", "fight"),
        ("festering_wound", "magical_healing"),
        ("larval_acid", "fight"),
        ("larval_acid", "magical_healing"),
        ("choking_fumes", "fight"),
        ("withered_health", "camp"),
        ("sapped_toughness", "camp"),
    ],
)
def test_what_ends_a_lasting_effect(game, condition, clock):
    hero = game.hero()
    game.inflict(hero, condition)
    game.tick(hero, "fight" if clock == "camp" else "turn")
    assert condition in game.conditions(hero)
    game.tick(hero, clock)
    assert game.conditions(hero) == {}


def test_a_drain_that_deals_nothing_withers_nothing(game):
    hero, foe = game.duel("abyssal_tormentor")
    game.dice(d100=[FAIL, FAIL], d10=[1])
    game.act(foe, "Abyssal Withering")
    assert game.conditions(hero) == {}


@pytest.mark.parametrize(
    ("condition", "hindered"),
    [
        ("ringing_ears", ["attack"]),
        ("darkened_sight", ["attack"]),
        ("disruptive_curse", ["attack"]),
        ("crippling_curse", ["attack", "parry", "dodge"]),
        ("cosmic_distortion", ["attack", "dodge"]),
        ("plague_stricken", ["attack", "parry", "dodge", "search"]),
        ("occult_weakness", ["attack", "parry", "dodge", "search"]),
    ],
)
def test_which_checks_a_condition_gives_disadvantage_on(game, condition, hindered):
    hero, foe = game.duel()
    game.inflict(hero, condition)
    checks = {
        "attack": attack_roll(game, hero, foe),
        "parry": game.check(hero, "unarmed_combat", "defence", "parry"),
        "dodge": game.check(hero, "dodge", "defence"),
        "search": game.check(hero, "search"),
        "magic": game.check(hero, "magic_resistance"),
    }
    assert [name for name, check in checks.items() if check.disadvantage] == hindered


@pytest.mark.parametrize(("condition", "attack"), [("numbing_spines", 50), ("choking_fumes", 55)])
def test_conditions_that_lower_an_attack(game, condition, attack):
    hero, foe = game.duel()
    game.inflict(hero, condition)
    assert attack_roll(game, hero, foe).total.value == attack


@pytest.mark.parametrize("curse", ["crippling_curse", "occult_weakness", "disruptive_curse"])
def test_what_lifts_cursed_lifts_each_curse(game, curse):
    hero = game.hero()
    game.inflict(hero, curse)
    assert has_condition(game.run, hero, "core:cursed")
    cure(game.run, hero, "core:cursed")
    assert game.conditions(hero) == {}


@pytest.mark.parametrize(
    "condition", ["shredded_armour", "rusting_armour", "acid_eaten_armour", "corroded_armour"]
)
def test_spoilt_armour_protects_by_one_less(game, condition):
    hero = game.hero("plate_torso", "medium_helmet")
    game.inflict(hero, condition)
    assert armour(game, hero) == {"abdomen": 2, "chest": 2, "head": 1}


def test_a_swarmers_acid_spoils_armour_until_it_is_repaired_at_camp(game):
    hero, foe = game.duel("swarmer", "plate_torso")
    game.dice(d100=[FAIL, FAIL], d6=[1])
    game.act(foe, "Acid Spray")
    game.tick(hero, "fight")
    game.tick(hero, "camp")
    assert armour(game, hero)["chest"] == 2
    game.explore()
    game.give(hero, "crafting_supplies", 2)
    game.answer("core:repair_corrosion", "sleep")
    game.dice(d20=[20])
    make_camp(game.run)
    assert (armour(game, hero)["chest"], game.count(hero, "crafting_supplies")) == (3, 0)


def test_despair_frightens_for_this_turn_and_the_next(game):
    hero, foe = game.duel()
    game.inflict(hero, "aura_of_despair", source=foe)
    game.dice(d100=[FAIL])
    game.answer("wait")
    game.take_turn(hero)
    assert game.duration(hero, "frightened") == ("turn", 1)


def test_resolve_withstands_despair(game):
    hero, foe = game.duel()
    game.inflict(hero, "aura_of_despair", source=foe)
    game.dice(d100=[PASS])
    game.fire("turn_start", hero)
    assert "frightened" not in game.conditions(hero)


def test_an_infernal_mark_adds_d4_fire_to_the_fiends_attacks(game):
    hero, foe = game.duel("infernal_fiend")
    game.inflict(hero, "infernal_mark")
    game.dice(d100=[*HIT, PASS], d20=[LEG], d6=[6], d4=[3])
    game.act(foe, "Infernal Claw")
    assert game.lost(hero) == 3


def hard_to_hit(game, hero, foe):
    return attack_roll(game, hero, foe).disadvantage


def takes(**expected):
    return lambda game, _, foe: {kind: taken(game, foe, kind) for kind in expected} == expected


NEXT_TURN, END_OF_NEXT_TURN, TWO_ROUNDS = ("turn_start", 1), ("turn", 1), ("turn", 2)

GUARDS = {
    "astral_beast/Nebulous Shield": (NEXT_TURN, takes(blunt=2, fire=2, arcane=2)),
    "blade_wings/Shadow Dive": (
        NEXT_TURN,
        lambda game, _, foe: game.score(foe, "combat_skill", "defence") == 50,
    ),
    "shadow_fiend/Evasive Shadows": (NEXT_TURN, hard_to_hit),
    "spectral_skull/Ethereal Fade": (NEXT_TURN, takes(slashing=0, fire=4)),
    "infernal_tormentor/Infernal Shapeshift": (
        TWO_ROUNDS,
        takes(fire=0, blunt=2, piercing=2, slashing=2, cold=4),
    ),
    "zephyr_shade/Cloak of Shadow": (NEXT_TURN, hard_to_hit, takes(blunt=2, fire=2, arcane=4)),
    "gorehoof/Surge of Endurance": (TWO_ROUNDS, takes(blunt=2, piercing=2, slashing=2, fire=4)),
    "veilshifter/Illusory Mirage": (END_OF_NEXT_TURN, hard_to_hit),
    "infernal_archon/Veil of Shadow": (
        END_OF_NEXT_TURN,
        lambda game, _, foe: game.check(foe, "combat_skill", "defence").advantage,
    ),
    "lord_of_dread/Shroud of Darkness": (NEXT_TURN, takes(blunt=2, fire=2, sacred=8)),
    "last_sovereign/Mantle of Night": (NEXT_TURN, hard_to_hit),
}


@proves_each("creature", GUARDS)
def test_a_creature_guards_itself_for_a_time(game, key, case):
    creature, action = key.split("/")
    duration, *effects = case
    hero, foe = against(game, creature)
    game.act(foe, action)
    (condition,) = game.conditions(foe)
    assert game.duration(foe, condition) == duration
    assert [effect(game, hero, foe) for effect in effects] == [True] * len(effects)


def test_a_faded_skull_ignores_a_plain_attack_and_all_that_rides_on_it(game):
    hero, foe = against(game, "spectral_skull")
    game.act(foe, "Ethereal Fade")
    assert not game.attack(hero, foe).hit
    game.dice(d100=HIT, d20=[LEG], d4=[4])
    assert game.attack(hero, foe, type=DamageType.FIRE).dealt == 1


@proves("creature", "pestilent_rats/Rally")
def test_each_rally_adds_one_to_the_damage_of_every_rat(game):
    hero, rats = game.hero(), [game.foe("pestilent_rats") for _ in range(2)]
    game.fight(*rats)
    game.act(rats[0], "Rally")
    game.act(rats[0], "Rally")
    game.dice(d100=HIT, d20=[LEG], d6=[6])
    game.act(rats[1], "Bite")
    assert game.lost(hero) == 3


@proves("creature", "armor_construct/Arcane Shield")
def test_an_arcane_shield_is_half_of_maximum_health_until_the_next_turn(game):
    _, foe = game.duel("armor_construct")
    game.set(foe, health=2)
    game.act(foe, "Arcane Shield")
    assert game.pool(foe, "health") == 6
    game.tick(foe, "turn_start")
    assert game.pool(foe, "health") == 2


@proves("creature", "hollow_marauder/Distorted Stagger")
def test_a_stagger_adds_5_combat_skill_for_d4_rounds(game):
    _, foe = game.duel("hollow_marauder")
    game.dice(d4=[3])
    game.act(foe, "Distorted Stagger")
    assert (game.score(foe, "combat_skill"), game.duration(foe, "distorted_stagger")) == (45, ("turn", 3))


@proves("creature", "wrath_elemental/Infernal Resilience")
def test_infernal_resilience_adds_half_of_present_health_up_to_14(game):
    _, foe = game.duel("wrath_elemental")
    for expected in (11, 14, 14):
        game.act(foe, "Infernal Resilience")
        assert game.pool(foe, "health") == expected


@proves("creature", "carnage_devourer/Unbridled Rage")
def test_unbridled_rage_gives_advantage_d6_damage_and_no_fear_or_charm(game):
    hero, foe = game.duel("carnage_devourer")
    game.inflict(foe, "frightened")
    game.act(foe, "Unbridled Rage")
    game.inflict(foe, "frightened")
    game.inflict(foe, "charmed")
    assert (game.conditions(foe), game.duration(foe, "unbridled_rage")) == ({"unbridled_rage": 1}, TWO_ROUNDS)
    assert attack_roll(game, foe, hero).advantage
    game.dice(d100=[FAIL], d20=[LEG], d8=[8], d6=[6])
    game.act(foe, "Seismic Strike")
    assert game.lost(hero) == 5


@proves("creature", "siren_of_the_venomous_cloud/Toxic Infusion")
def test_a_toxic_infusion_waits_for_the_next_hit(game):
    hero, foe = game.duel("siren_of_the_venomous_cloud")
    game.act(foe, "Toxic Infusion")
    game.dice(d100=[*MISS, *HIT, PASS], d20=[LEG], d10=[10], d6=[6, 6])
    game.act(foe, "Serpentine Strike")
    game.act(foe, "Serpentine Strike")
    assert (game.lost(hero), game.conditions(foe)) == (8, {})


@proves("creature", "gorehoof/Blood Frenzy")
def test_gorehoofs_frenzy_gives_advantage_and_d6_but_leaves_him_vulnerable(game):
    hero, foe = against(game, "gorehoof")
    game.act(foe, "Blood Frenzy")
    assert attack_roll(game, foe, hero).advantage
    assert (taken(game, foe, "cold"), game.duration(foe, "gory_frenzy")) == (8, NEXT_TURN)
    game.dice(d100=HIT, d20=[LEG], d6=[6] * 4)
    game.act(foe, "Savage Charge")
    assert game.lost(hero) == 8


@proves("creature", "gorehoof/Rallying Roar")
def test_a_rallying_roar_heals_2d4(game):
    _, foe = game.duel("gorehoof")
    game.set(foe, health=1)
    game.dice(d4=[3, 4])
    game.act(foe, "Rallying Roar")
    assert game.pool(foe, "health") == 8


@proves("creature", "pyroclastic_possessor/Possessed Blaze")
def test_a_possessed_blaze_sets_its_foes_burning_in_two_rounds_running(game):
    hero, foe = game.duel("pyroclastic_possessor")
    game.dice(d6=[4, 5, 5, *[5] * 6])
    for burns in (True, True, False):
        game.take_turn(foe)
        assert cure(game.run, hero, "core:burning") == burns


def test_the_embrace_of_hell_lasts_to_the_end_of_the_possessors_next_turn(game):
    hero, foe = game.duel("pyroclastic_possessor")
    game.dice(d6=[6, *[5] * 5], d100=[FAIL], d8=[1, 1])
    game.take_turn(foe)
    assert "entangled" in game.conditions(hero)
    game.take_turn(foe)
    assert game.conditions(hero) == {}
