"""The traits of creatures and of weapons, and the Overseers' Influences."""

import pytest

from engine.api import Encounter, Side, current_fight, kill, resolve_encounter, roll_row
from packs.core.components.combatants import RoundTally
from packs.core.rules.attack_terms import best_defence, standard_attack
from packs.core.rules.equipment import equip
from packs.core.rules.people import current_domain
from packs.core.rules.sanity import face_dread
from packs.core.terms import Slot
from tests.packs.core.creatures.probes import against, attack_roll, taken
from tests.packs.core.harness import CHEST, FAIL, HEAD, HIT, LEG, PASS
from tests.packs.core.proofs import proves, proves_each


def defence(game, who, attacker):
    return best_defence(game.run, standard_attack(game.run, attacker, who))


@proves("trait", "alert")
def test_the_alert_cannot_be_surprised_even_by_one_who_always_surprises(game):
    game.scene.define('[condition.unseen]\nname = "Unseen"\nmodifiers = ["always_surprises"]')
    hero, _ = game.duel("dwerax")
    game.inflict(hero, "test:unseen")
    game.dice(d100=[PASS, 99])
    fight = current_fight(game.run)
    assert (game.run.rules.first_side(game.run, fight), fight.surprised) == (Side.PARTY, None)


@proves_each(
    "trait", {"frightening": (["flesh_eater"] * 2, 1), "horrifying": (["flesh_eater", "death_sage"], 2)}
)
def test_dread_costs_sanity_on_one_failed_resolve_check_a_round(game, key, case):
    creatures, loss = case
    hero = game.hero()
    game.fight(*map(game.foe, creatures))
    for face in (PASS, FAIL):
        game.dice(d100=[face])
        face_dread(game.run, hero)
    assert game.pool(hero, "sanity") == 20 - loss


@proves("trait", "pack")
def test_a_pack_gives_5_combat_skill_for_each_other_living_member(game):
    game.hero()
    rats = [game.foe("pestilent_rats") for _ in range(3)]
    game.fight(*rats, game.foe())
    assert game.score(rats[0], "combat_skill") == 40
    kill(game.run, rats[1], "Test")
    assert game.score(rats[0], "combat_skill") == 35


@proves("trait", "penetrating")
def test_penetrating_ignores_its_rank_in_armour(game):
    hero, foe = game.duel("razor_jaw", "plate_torso")
    game.dice(d100=HIT, d20=[CHEST], d8=[8])
    game.act(foe, "Ferocious Bite")
    assert game.lost(hero) == 2


@proves("trait", "relentless")
def test_relentless_adds_its_rank_in_standard_actions(game):
    foes = map(game.foe, ("amalgam", "frostdelver", "gorehoof"))
    assert [game.run.rules.start_turn(game.run, foe) for foe in foes] == [1, 2, 3]


@proves("trait", "savage")
def test_the_savage_can_only_be_dodged(game):
    hero = game.hero(dodge=10)
    assert [defence(game, hero, game.foe(foe)).label for foe in ("gorehoof", "zephyr_shade")] == [
        "Parry",
        "Dodge",
    ]


@proves("trait", "swift")
def test_the_swift_take_no_penalty_for_further_reactions(game):
    hero, foes = game.hero(), [game.foe("wrath_elemental"), game.foe("amalgam")]
    for foe in foes:
        game.world.put(foe, RoundTally(reactions=1))
    assert [defence(game, foe, hero).total.value for foe in foes] == [40, 20]


@proves("trait", "undead")
def test_the_undead_shrug_off_charm_poison_and_disease(game):
    _, foe = against(game, "amalgam")
    for condition in ("charmed", "poisoned", "rot", "plague_stricken"):
        game.inflict(foe, condition)
    assert game.conditions(foe) == {}
    assert [taken(game, foe, kind) for kind in ("poison", "sacred", "necrotic")] == [0, 8, -4]


@proves("trait", "venomous")
def test_a_venomous_wound_poisons_unless_endurance_holds(game):
    hero, foe = game.duel("vorleg")
    for face, save, after in ((1, [], {}), (6, [PASS], {}), (6, [FAIL], {"poisoned": 1})):
        game.dice(d100=[*HIT, *save], d20=[LEG], d6=[face])
        game.act(foe, "Venomous Bite")
        assert game.conditions(hero) == after


@pytest.mark.parametrize(
    ("creature", "expected"),
    [
        ("pyre_born", {"water": 8, "fire": -4}),
        ("stone_guardian", {"air": 8, "earth": -4}),
        ("minor_demon", {"cold": 4, "fire": -4}),
        ("siren_of_the_venomous_cloud", {"poison": 0}),
        ("frostdelver", {"cold": 0}),
    ],
)
def test_what_some_creatures_make_of_a_type_of_damage(game, creature, expected):
    _, foe = against(game, creature)
    assert {kind: taken(game, foe, kind) for kind in expected} == expected


@pytest.mark.parametrize("creature", ["shadow_fiend", "unbound_familiar", "voidweaver"])
def test_the_bodiless_resist_physical_damage_unless_it_is_magical(game, creature):
    _, foe = against(game, creature)
    assert [taken(game, foe, kind) for kind in ("blunt", "piercing", "slashing", "fire")] == [2, 2, 2, 4]
    assert taken(game, foe, "slashing", magical=True) == 4


def wielding(game, trait):
    """A hero whose weapon has this trait, and nothing else to it."""
    game.scene.define(f"""
        [item.stick]
        name = "Stick"
        category = "weapon"
        slot = "main_hand"
        skill = "blunt_weapons"
        damage_type = "blunt"
        traits = {[f"core:{trait}"] if trait else []}
    """)
    return game.duel("test:dummy", "test:stick", dodge=0)


def dealt_on_a(game, hero, foe, face):
    game.dice(d100=HIT, d20=[LEG], d6=[face])
    return game.attack(hero, foe).dealt


def hold(game, hero, item):
    equip(game.run, hero, game.give(hero, item), Slot.OFF_HAND)


@proves("trait", "defensive")
def test_a_defensive_weapon_parries_at_10_more_beside_a_shield(game):
    hero, foe = wielding(game, "defensive")
    assert defence(game, hero, foe).total.value == 50
    hold(game, hero, "buckler")
    assert defence(game, hero, foe).total.value == 65


@proves_each("trait", {"fast": (60, 50, 60), "parry": (60, 60, 50), "simple": (70, 60, 50)})
def test_weapon_traits_that_add_10_to_attack_parry_or_initiative(game, key, case):
    hero, foe = wielding(game, key)
    checks = (
        attack_roll(game, hero, foe),
        defence(game, hero, foe),
        game.check(hero, "perception", "initiative"),
    )
    assert tuple(check.total.value for check in checks) == case


@proves_each("trait", dict.fromkeys(("powerful", "two_handed", "versatile"), (1, 2)))
def test_weapon_traits_that_add_1_to_the_damage_die(game, key, case):
    hero, foe = wielding(game, key)
    assert (dealt_on_a(game, hero, foe, 3), dealt_on_a(game, hero, foe, 4)) == case


def test_a_versatile_weapon_needs_both_hands_for_its_bonus(game):
    hero, foe = wielding(game, "versatile")
    hold(game, hero, "torch")
    assert dealt_on_a(game, hero, foe, 4) == 1


@proves("trait", "dual_wielding")
def test_two_weapons_cost_30_to_attack_and_give_2_damage_and_a_free_parry(game):
    hero, foe = wielding(game, None)
    hold(game, hero, "test:stick")
    game.world.put(hero, RoundTally(reactions=1))
    assert (attack_roll(game, hero, foe).total.value, defence(game, hero, foe).total.value) == (30, 50)
    assert (dealt_on_a(game, hero, foe, 2), dealt_on_a(game, hero, foe, 3)) == (1, 2)


def influenced(game, influence, *gear, level=1):
    hero = game.hero(*gear, level=level)
    game.explore(influence)
    (foe,) = resolve_encounter(game.run, Encounter(foe="test:dummy"))
    return hero, foe


def test_the_influence_table(game):
    game.dice(d10=range(1, 11))
    rolled = [roll_row(game.run, "core:overseers_influence").result.removeprefix("core:") for _ in range(10)]
    assert (
        " ".join(rolled)
        == "robust vital frenzied skilled mage_scourge resilient corruptor unstable alert piercing"
    )


@proves("influence", "robust")
def test_the_robust_take_no_critical_hits(game):
    hero, foe = influenced(game, "robust")
    game.dice(d100=[11, 98], d20=[HEAD], d4=[4])
    assert game.attack(hero, foe).dealt == 1


@proves("influence", "vital")
def test_the_vital_have_d4_health_for_each_five_levels_while_the_overseer_lives(game):
    game.dice(d4=[3, 4])
    _, foe = influenced(game, "vital", level=6)
    assert game.pool(foe, "health") == 57
    current_domain(game.run).overseer_slain = True
    assert game.pool(foe, "health") == 50


@proves("influence", "frenzied")
def test_the_frenzied_add_2_to_damage(game):
    hero, foe = influenced(game, "frenzied")
    for face, lost in ((2, 1), (3, 3)):
        game.dice(d100=HIT, d20=[LEG], d6=[face])
        game.act(foe, "Poke")
        assert game.lost(hero) == lost


@proves_each(
    "influence",
    {"skilled": ("combat_skill", 40), "mage_scourge": ("magic_resistance", 40), "alert": ("vigilance", 50)},
)
def test_influences_that_raise_a_score_until_the_overseer_dies(game, key, case):
    stat, raised = case
    _, foe = influenced(game, key)
    assert game.score(foe, stat) == raised
    kill(game.run, game.foe("gorehoof"), "Test")
    assert game.score(foe, stat) == 30


@proves("influence", "resilient")
def test_the_resilient_resist_one_type(game):
    _, foe = influenced(game, "resilient")
    current_domain(game.run).influence_detail = "cold"
    assert (taken(game, foe, "cold"), taken(game, foe, "fire")) == (2, 4)


@proves("influence", "corruptor")
def test_a_corruptors_wound_of_3_costs_sanity_unless_resolve_holds(game):
    hero, foe = influenced(game, "corruptor")
    for faces, save, sanity in (([4, 4], [], 20), ([4, 5], [PASS], 20), ([4, 5], [FAIL], 19)):
        game.dice(d100=[*HIT, *save], d20=[HEAD], d6=faces)
        game.act(foe, "Poke")
        assert game.pool(hero, "sanity") == sanity


@proves("influence", "unstable")
def test_the_unstable_deal_d8_arcane_as_they_die(game):
    hero, foe = influenced(game, "unstable")
    game.dice(d8=[8])
    kill(game.run, foe, "Test", hero)
    assert game.lost(hero) == 3


@proves("influence", "piercing")
def test_the_piercing_influence_adds_to_penetrating(game):
    hero, _ = influenced(game, "piercing", "plate_torso")
    game.fight(foe := game.foe("razor_jaw"))
    game.dice(d100=HIT, d20=[CHEST], d8=[8])
    game.act(foe, "Ferocious Bite")
    assert game.lost(hero) == 3


def test_an_overseer_has_no_share_in_its_own_influence(game):
    influenced(game, "skilled")
    assert game.score(game.foe("gorehoof"), "combat_skill") == 45
