"""The actions that depend on circumstance, or that are more than attacks and saves."""

import pytest

from engine.api import current_fight
from packs.core.components.combatants import RoundTally
from packs.core.rules.companions import summon
from packs.core.rules.darkness import tension_die
from packs.core.rules.powers import can_be_harmed
from tests.packs.core.creatures.probes import against
from tests.packs.core.harness import CHEST, FAIL, HIT, LEG, MISS, PASS
from tests.packs.core.proofs import proves

FLAMECASTER = {"flamecaster": 1}


def pair_against(game, creature):
    """Two heroes, of whom the foe would pick the first."""
    first, second, foe = game.hero(), game.hero(), game.foe(creature, health=100)
    game.fight(foe).targeted = [second] * 5
    return first, second, foe


@proves("creature", "flesh_eater/Grasp")
def test_a_flesh_eaters_grasp_is_an_opposed_check_of_athletics(game):
    hero, foe = game.duel("flesh_eater")
    game.dice(d100=[30, 40])
    game.act(foe, "Grasp")
    assert game.conditions(hero) == {}
    game.dice(d100=[45, 40])
    game.act(foe, "Grasp")
    assert {"entangled", "rotting_embrace"} <= set(game.conditions(hero))


@pytest.mark.parametrize(("worn", "bleeds"), [("soft_leather_torso", True), ("chainmail_torso", False)])
def test_a_scythe_strike_draws_blood_through_light_armour_only(game, worn, bleeds):
    hero, foe = game.duel("blade_wings", worn)
    game.dice(d100=HIT, d20=[CHEST], d6=[1])
    game.act(foe, "Scythe Strike")
    assert ("bleeding" in game.conditions(hero)) == bleeds


@proves("creature", "blade_wings/Shrieking Assault")
def test_a_shriek_tests_everyone_and_ends_in_one_attack(game):
    first, second, foe = pair_against(game, "blade_wings")
    game.dice(d100=[PASS, FAIL, *HIT], d20=[LEG], d6=[4])
    game.act(foe, "Shrieking Assault")
    assert (game.lost(first), game.conditions(first), game.lost(second)) == (2, {}, 0)
    assert game.duration(second, "ringing_ears") == ("attack", 1)


@proves("creature", "blood_tracker/Blood Frenzy")
def test_a_frenzied_tracker_that_fells_one_foe_bites_another_with_advantage(game):
    first, second, foe = pair_against(game, "blood_tracker")
    game.set(first, toughness=4)
    game.act(foe, "Blood Frenzy")
    game.dice(d100=HIT, d20=[LEG], d8=[8])
    game.act(foe, "Vampiric Drain")
    assert game.lost(second) == 0
    game.dice(d100=[*HIT, 91, 98], d20=[LEG, LEG], d8=[8], d6=[6])
    game.act(foe, "Vampiric Drain")
    assert (game.lost(second), game.conditions(foe), game.world.get(foe, RoundTally).reactions) == (2, {}, 1)


def test_a_trackers_frenzy_is_idle_against_a_lone_survivor(game):
    hero, foe = game.duel("blood_tracker", toughness=1)
    game.act(foe, "Blood Frenzy")
    game.dice(d100=HIT, d20=[LEG], d8=[8])
    game.act(foe, "Vampiric Drain")
    assert (game.lost(hero), game.conditions(foe)) == (3, {"scent_of_blood": 1})


def test_a_bone_golem_shreds_armour_until_the_end_of_the_next_turn(game):
    hero, foe = game.duel("bone_golem", "plate_torso")
    game.dice(d100=HIT, d20=[LEG], d12=[1])
    game.act(foe, "Shredding Blow")
    assert game.duration(hero, "shredded_armour") == ("turn", 1)


@pytest.mark.parametrize(
    ("gear", "dice", "lost"), [((), {}, 0), (("light_helmet",), {"d20": [LEG], "d8": [8]}, 3)]
)
def test_a_razor_bite_has_advantage_against_armour(game, gear, dice, lost):
    hero, foe = game.duel("cave_leech", *gear)
    game.dice(d100=[91, 98], **dice)
    game.act(foe, "Razor Bite")
    assert game.lost(hero) == lost


def test_a_leech_devours_whoever_it_holds(game):
    first, second, foe = pair_against(game, "cave_leech")
    game.scene.apply("grip", foe, second)
    game.set(foe, health=1)
    game.dice(d100=HIT, d20=[LEG], d10=[10, 10])
    game.act(foe, "Engulfing Devour")
    assert (game.lost(first), game.lost(second), game.pool(foe, "health")) == (0, 8, 1)


@pytest.mark.parametrize(
    ("dice", "lost"), [({"d100": [PASS]}, 0), ({"d100": [FAIL, PASS], "d20": [LEG], "d10": [10, 10]}, 8)]
)
def test_a_vorleg_crushes_whoever_it_holds_unless_endurance_holds(game, dice, lost):
    first, second, foe = pair_against(game, "vorleg")
    game.scene.apply("grip", foe, second)
    game.dice(**dice)
    game.act(foe, "Paralyzing Grip")
    assert (game.conditions(first), game.lost(second)) == ({}, lost)


@pytest.mark.parametrize(
    ("creature", "action", "die"),
    [("dwerax", "Abyssal Bite", "d10"), ("flayed_knight", "Spectral Strike", "d8")],
)
def test_some_attacks_ignore_all_armour(game, creature, action, die):
    hero, foe = game.duel(creature, "plate_torso")
    game.dice(d100=HIT, d20=[CHEST], **{die: [8]})
    game.act(foe, action)
    assert game.lost(hero) == 3


@proves("creature", "hooked_vine/Underground Ambush")
def test_a_hooked_vine_hides_and_bursts_out_on_its_preys_turn(game):
    hero, foe = game.duel("hooked_vine")
    for face, caught in ((PASS, set()), (FAIL, {"entangled", "held_by_foe", "crushing_coils"})):
        game.act(foe, "Underground Ambush")
        assert can_be_harmed(game.run, hero) == []
        game.dice(d100=[face])
        game.fire("turn_start", hero)
        assert (set(game.conditions(hero)), can_be_harmed(game.run, hero)) == (caught, [foe])
    assert game.world.get(foe, RoundTally).reactions == 2


def test_a_vengeful_strike_that_kills_heals_the_knight(game):
    _, second, foe = pair_against(game, "flayed_knight")
    game.set(second, toughness=0, health=2)
    game.set(foe, health=1)
    game.dice(d100=[*MISS, *HIT], d20=[LEG], d6=[6])
    game.act(foe, "Vengeful Strike")
    assert (game.alive(second), game.pool(foe, "health")) == (False, 2)


def test_three_damage_to_its_mouth_frees_the_swallowed(game):
    hero, foe = against(game, "hollow_marauder")
    game.inflict(hero, "swallowed", stacks=3, source=foe)
    for part, faces, left in ((LEG, [4], 3), (CHEST, [4, 4], 1), (CHEST, [4, 1], None)):
        game.dice(d100=HIT, d20=[part], d4=faces)
        game.attack(hero, foe)
        assert game.conditions(hero).get("swallowed") == left


def test_the_swallowed_may_spend_an_action_on_athletics(game):
    hero, foe = game.duel("hollow_marauder")
    game.inflict(hero, "swallowed", stacks=3, source=foe)
    game.dice(d6=[1], d100=[50])
    game.answer("escape:core:swallowed:standard")
    game.take_turn(hero)
    assert game.conditions(hero) == {}


def test_a_necropede_drains_no_more_than_8_temporary_health(game):
    _, foe = game.duel("necropede")
    for _ in range(5):
        game.dice(d100=[FAIL, FAIL, PASS], d6=[6])
        game.act(foe, "Soul Drain")
    assert game.pool(foe, "health") == 16


@proves("creature", "ratfolk_raiders/Alarm")
def test_an_alarm_rolls_the_tension_die_unless_larceny_stops_it(game):
    hero, foe = game.duel("ratfolk_raiders", larceny=70)
    game.explore()
    summon(game.run, hero, "core:raised_skeleton")
    game.dice(d100=[70])
    game.act(foe, "Alarm")
    assert tension_die(game.run) == 8
    game.dice(d100=[71], d8=[1])
    game.act(foe, "Alarm")
    assert tension_die(game.run) == 6


@proves("creature", "pyroclastic_possessor/Blazing Impulse")
def test_a_blazing_impulse_rolls_the_tension_die(game):
    _, foe = game.duel("pyroclastic_possessor")
    game.explore()
    game.dice(d8=[2])
    game.act(foe, "Blazing Impulse")
    assert tension_die(game.run) == 6


@proves("creature", "reanimated_homunculus/Unstable Detonation")
def test_a_homunculus_explodes_at_the_start_of_its_next_turn(game):
    heroes, foe = [game.hero() for _ in range(3)], game.foe("reanimated_homunculus")
    game.fight(foe)
    game.act(foe, "Unstable Detonation")
    assert game.alive(foe)
    game.dice(d100=[FAIL, FAIL, FAIL, PASS, PASS], d10=[10] * 4)
    game.fire("turn_start", foe)
    assert ([game.lost(hero) for hero in heroes], game.alive(foe)) == ([8, 4, 0], False)


@proves("creature", "unbound_familiar/Arcane Backlash")
def test_a_backlash_answers_the_next_attack_only(game):
    hero, foe = game.duel("unbound_familiar")
    for saves, d6, lost in (([PASS], [], 0), ([FAIL, PASS], [], 0), ([FAIL, FAIL], [6], 2)):
        game.act(foe, "Arcane Backlash")
        game.dice(d100=[*saves, *MISS, *MISS], d6=d6)
        game.attack(hero, foe)
        game.attack(hero, foe)
        assert (game.lost(hero), "disrupted_magic" in game.conditions(hero)) == (lost, bool(lost))


def test_a_backlash_answers_a_spell_even_if_it_is_resisted(game):
    hero, foe = against(game, "unbound_familiar", masteries=FLAMECASTER)
    game.act(foe, "Arcane Backlash")
    game.dice(d100=[FAIL, FAIL, PASS], d6=[6])
    game.use(hero, "fire_bolt", foe)
    assert game.lost(hero) == 2


@pytest.mark.parametrize(("dice", "dealt"), [({"d100": [50]}, 0), ({"d100": [51, FAIL], "d8": [8]}, 3)])
def test_after_a_backlash_the_next_spell_fails_half_the_time(game, dice, dealt):
    hero, foe = game.duel(masteries=FLAMECASTER)
    game.inflict(hero, "disrupted_magic")
    game.dice(**dice)
    game.use(hero, "fire_bolt", foe)
    assert (game.lost(foe), game.conditions(hero)) == (dealt, {})


ELEMENTS = """
[condition.proof]
name = "Proof"
modifiers = [{ gives = "immune", chosen = true }]
"""


@proves("creature", "wrath_elemental/Elemental Fury")
def test_elemental_fury_rolls_one_element_for_the_whole_room(game):
    game.scene.define(ELEMENTS)
    heroes = {kind: game.hero() for kind in ("fire", "air", "water")}
    game.fight(foe := game.foe("wrath_elemental"))
    for kind, hero in heroes.items():
        game.inflict(hero, "test:proof", detail=kind)
    for face, element in enumerate(("fire", "fire", "air", "air", "water", "water"), 1):
        game.dice(d6=[face], d100=[FAIL] * 3, d8=[8] * 3)
        game.act(foe, "Elemental Fury")
        for kind, hero in heroes.items():
            assert game.lost(hero) == (0 if kind == element else 3)
            game.set(hero, toughness=20)


@proves("creature", "infernal_tormentor/Infernal Blaze Nova")
def test_a_blaze_nova_is_d8_fire_and_d8_infernal(game):
    game.scene.define(ELEMENTS)
    heroes = [game.hero() for _ in range(5)]
    game.fight(foe := game.foe("infernal_tormentor"))
    game.inflict(heroes[1], "test:proof", detail="fire")
    game.inflict(heroes[2], "test:proof", detail="infernal")
    game.dice(d100=[*[FAIL] * 7, PASS, PASS], d8=[8, 5] * 4)
    game.act(foe, "Infernal Blaze Nova")
    assert [game.lost(hero) for hero in heroes] == [5, 2, 3, 3, 0]


@proves("creature", "zephyr_shade/Storm Stride")
def test_storm_stride_gives_two_actions_once_a_round_and_then_damage(game):
    hero, foe = game.duel("zephyr_shade")
    fight = current_fight(game.run)
    fight.actor = foe
    game.act(foe, "Storm Stride")
    game.act(foe, "Storm Stride")
    assert fight.actions_left == 2
    game.dice(d100=HIT, d20=[LEG], d10=[2])
    game.act(foe, "Tempestuous Assault")
    assert game.lost(hero) == 2
    game.tick(foe, "round")
    game.act(foe, "Storm Stride")
    assert fight.actions_left == 4


def test_the_possessed_attack_themselves_until_resolve_frees_them(game):
    hero, foe = game.duel()
    game.inflict(hero, "possessed", source=foe)
    for resolve, lost, still in ((FAIL, 1, {"possessed": 1}), (PASS, 2, {})):
        game.dice(d100=[12, resolve], d20=[LEG], d4=[4])
        game.take_turn(hero)
        assert (game.lost(hero), game.conditions(hero)) == (lost, still)


def test_the_possessed_attack_an_ally_if_they_have_one(game):
    hero, foe = game.duel()
    skeleton = summon(game.run, hero, "core:raised_skeleton")
    game.inflict(skeleton, "possessed", source=foe)
    game.dice(d100=[*HIT, FAIL], d20=[LEG], d6=[6])
    game.take_turn(skeleton)
    assert (game.lost(hero), game.lost(skeleton), game.lost(foe)) == (2, 0, 0)


def test_the_possessed_and_stunned_attack_no_one(game):
    hero, foe = game.duel()
    game.inflict(hero, "possessed", source=foe)
    game.inflict(hero, "stunned")
    game.fire("turn_start", hero)
    assert game.lost(hero) == 0


def test_the_ethereal_scythe_saps_no_companion(game):
    hero, foe = game.duel("lord_of_dread")
    skeleton = summon(game.run, hero, "core:raised_skeleton")
    current_fight(game.run).targeted = [hero]
    game.dice(d100=HIT, d20=[LEG], d10=[10])
    game.act(foe, "Ethereal Scythe")
    assert (game.lost(skeleton), game.conditions(skeleton)) == (4, {})
