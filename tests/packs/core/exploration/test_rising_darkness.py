"""The Rising Darkness table, row by row."""

import pytest

from engine.api import Side, Table, check_track, cure
from packs.core.modifiers.flags import CannotAttune
from packs.core.rules.companions import summon
from packs.core.rules.darkness import TENSION
from packs.core.rules.equipment import equip
from packs.core.rules.people import current_domain
from packs.core.rules.rest import catch_breath, wake
from packs.core.terms import CreatureType, Slot
from tests.packs.core.exploration.ledger import (
    NOISY,
    bent,
    changes,
    journey,
    make_immune,
    scores,
    supplied,
    tension,
    wanderer,
)
from tests.packs.core.harness import FAIL, PASS
from tests.packs.core.proofs import proves, proves_each


def rows(cases):
    return {f"rising_darkness/{face}": (face, case) for face, case in cases.items()}


def rise(game, who, face, **dice):
    """The Tension Die fails on its D4, and the table shows this face."""

    def fail_the_d4():
        tension(game).sides = 4
        check_track(game.run, TENSION)

    game.dice(d4=[NOISY], d100=[face])
    game.dice(**dice)
    return changes(game, who, fail_the_d4)


def foe_of_type(game, kind):
    game.scene.define(f"""
        [creature.{kind}]
        name = "Foe"
        glyph = "f"
        types = ["{kind}"]
        health = 5
        combat_skill = 30
        magic_resistance = 30
        endurance = 30
        actions = [{{ roll = 1, name = "Poke", kind = "physical", effects = ["attack"] }}]
    """)
    return game.foe(f"test:{kind}")


ROUSED = {
    1: "animal",
    13: "elemental",
    23: "astral",
    35: "plant",
    37: "undead",
    45: "demon",
    53: "humanoid",
    61: "construct",
}


@proves_each("table", rows(ROUSED))
def test_foes_of_one_type_gain_10_combat_skill_each_time(game, key, case):
    face, roused = case
    who = wanderer(game)
    skeleton = summon(game.run, who, "core:raised_skeleton")
    foes = {str(kind): foe_of_type(game, kind) for kind in CreatureType}
    for skill in (40, 50):
        rise(game, who, face)
        found = {kind: game.score(foe, "combat_skill") for kind, foe in foes.items()}
        assert found == dict.fromkeys(foes, 30) | {roused: skill}
    assert game.score(skeleton, "combat_skill") == 40


# The dice, what changes for a survivor, and what changes for a foe.
LASTING = {
    9: ({"d4": [3]}, {"maximum aether": -3}, {}),
    11: ({"d6": [5]}, {"maximum toughness": -5}, {}),
    17: ({}, {"camp_check": -1}, {}),
    21: ({}, {"magic_resistance": -5}, {}),
    41: ({}, {"perception": -10}, {}),
    49: ({}, {"lockpicking": -10, "forcing": -10}, {}),
    57: ({}, {"search": -10}, {}),
    65: ({}, {}, {"vigilance": 10}),
    69: ({}, {"avoiding_traps": -10, "disarming": -10}, {}),
    73: ({}, {"resolve": -5}, {}),
    77: ({}, {}, {"health": 1}),
    81: ({}, {"medicine": -10}, {}),
    85: ({}, {}, {"magic_resistance": 10}),
    91: ({}, {"acrobatics": -10, "athletics": -10}, {}),
    95: ({}, {"exhaustion_resistance": -1}, {}),
    97: ({}, {"maximum sanity": -1}, {}),
}


@proves_each("table", rows(LASTING))
def test_a_lasting_result_bends_its_numbers_each_time_that_it_is_rolled(game, key, case):
    face, (dice, for_survivor, for_foe) = case
    who, foe = wanderer(game), game.foe()

    def foe_scores():
        stats = ("combat_skill", "vigilance", "magic_resistance", "endurance", "athletics")
        return {stat: game.score(foe, stat) for stat in stats} | {"health": game.maximum(foe, "health")}

    for _ in range(2):
        ours, theirs = scores(game, who), foe_scores()
        rise(game, who, face, **dice)
        assert (bent(ours, scores(game, who)), bent(theirs, foe_scores())) == (for_survivor, for_foe)


# The check that averts it, the dice that follow a failure, and the harm.
AVOIDABLE = {
    3: ("Resolve 50", {}, {"sanity": -1}),
    27: ("Resolve 50", {"d4": [3]}, {"sanity": -3}),
    43: ("Endurance 50", {}, {"exhaustion": 2}),
    51: ("Dodge 50", {"d6": [6, 2]}, {"toughness": -3}),
    71: ("Reason 50", {}, {"exhaustion": 1, "light": -2}),
    75: ("Endurance 50", {}, {"poisoned": 1}),
    87: ("Stealth 50", {}, {"encounters": 1, "surprised": 1}),
    99: ("Magic Resistance 20", {}, {"health": -1, "sanity": -1}),
}


@proves_each("table", rows(AVOIDABLE))
def test_a_check_averts_the_harm(game, key, case):
    face, (check, dice, harm) = case
    who = wanderer(game)
    assert rise(game, who, face, d100=[FAIL], **dice) == {"checks": check, **harm}
    assert rise(game, who, face, d100=[PASS]) == {"checks": check}


CERTAIN = {
    5: ({"d6": [5]}, {"toughness": -2}),
    7: ({}, {"sanity": -1}),
    31: ({"d20": [10]}, {"toughness": -4}),
    39: ({"d6": [4]}, {"light": -4}),
    47: ({}, {"ration": -1}),
    55: ({}, {"encounters": 1}),
    59: ({"d8": [1]}, {"integrity": -2}),
    63: ({"d8": [7]}, {"aether": -7}),
    67: ({"d4": [3]}, {"crafting_supplies": -3}),
    79: ({}, {"tension": -2}),
    83: ({"d20": [4, 17]}, {"coins": -21}),
}


@proves_each("table", rows(CERTAIN))
def test_a_result_that_allows_no_check(game, key, case):
    face, (dice, harm) = case
    assert rise(game, supplied(game, "soft_leather_torso"), face, **dice) == harm


@pytest.mark.parametrize(
    ("face", "dice", "kind"),
    [
        (5, {"d6": [6]}, "psychic"),
        (31, {"d20": [20]}, "psychic"),
        (51, {"d100": [FAIL], "d6": [6, 6]}, "blunt"),
    ],
)
def test_the_damage_has_its_type(game, face, dice, kind):
    who = wanderer(game)
    make_immune(game, who, kind)
    assert "toughness" not in rise(game, who, face, **dice)


def test_every_row_has_two_faces_and_ours_begin_at_37(game):
    table = game.run.catalog.get(Table, "core:rising_darkness").rows
    assert [(row.roll.low, len(row.roll), row.house) for row in table] == [
        (face, 2, face >= 37) for face in range(1, 100, 2)
    ]


@pytest.mark.parametrize("face", [5, 7])
def test_the_hale_and_the_sane_are_spared(game, face):
    who = game.hero()
    game.explore()
    assert rise(game, who, face) == {}


def test_the_long_shadows_cost_1_sanity_for_each_active_result(game):
    who = wanderer(game)
    rise(game, who, 1)
    rise(game, who, 17)
    assert rise(game, who, 3, d100=[FAIL])["sanity"] == -3


@proves("table", "rising_darkness/15")
def test_pursuit_adds_a_tension_check_to_catching_breath(game):
    who = wanderer(game)
    rise(game, who, 15)
    game.dice(d10=[1], d6=[NOISY])
    catch_breath(game.run, who)
    assert tension(game).sides == 4


@proves("table", "rising_darkness/19")
def test_scattered_focus_bars_attuning(game):
    who = wanderer(game)
    rise(game, who, 19)
    assert game.modifiers(who).has(CannotAttune)


@proves("table", "rising_darkness/25")
def test_a_bruised_hip_calls_for_a_belt_check(game):
    who = wanderer(game, "belt")
    equip(game.run, who, game.give(who, "bandage"), Slot.BELT_2)
    assert rise(game, who, 25, d4=[2]) == {"bandage": -1}


@proves("table", "rising_darkness/29")
def test_the_drowsy_are_surprised_once(game):
    who = wanderer(game)
    rise(game, who, 29)
    fight = game.fight(game.foe(), first=None)
    game.settle(until=lambda: fight.first)
    assert (fight.surprised, game.conditions(who)) == (Side.PARTY, {})


def test_a_vast_will_takes_each_companion_on_a_1_and_spares_their_master(game):
    who = wanderer(game)
    for _ in range(3):
        summon(game.run, who, "core:raised_skeleton")
    assert rise(game, who, 31, d6=[1, 2, 1]) == {"companions": -2}


@proves("table", "rising_darkness/33")
def test_the_screaming_ends_every_other_result_for_1_sanity_and_1_health_each(game):
    who = wanderer(game)
    for face in (1, 1, 29):
        rise(game, who, face)
    assert rise(game, who, 33) == {"domain howling": -2, "drowsy": -1, "sanity": -3, "health": -3}


def test_a_result_that_is_spent_is_not_active(game):
    who = wanderer(game)
    rise(game, who, 9, d4=[3])
    for face in (7, 7, 29):
        rise(game, who, face)
    cure(game.run, who, "core:drowsy")
    assert rise(game, who, 3, d100=[FAIL])["sanity"] == -2
    screamed = rise(game, who, 33)
    assert (screamed["sanity"], screamed["health"]) == (-1, -1)
    assert rise(game, who, 33) == {}


def test_the_screaming_costs_nothing_if_it_comes_first(game):
    assert rise(game, wanderer(game), 33) == {}


@proves("table", "rising_darkness/89")
def test_the_hungry_dark_makes_a_breath_cost_7_rooms_of_light(game):
    who = wanderer(game)
    rise(game, who, 89)
    game.dice(d10=[1])
    assert changes(game, who, lambda: catch_breath(game.run, who))["light"] == -7


@proves("table", "rising_darkness/93")
def test_bad_dreams_test_resolve_at_each_camp(game):
    who = wanderer(game)
    rise(game, who, 93)
    for face, regained in ((FAIL, 2), (PASS, 3)):
        game.dice(d4=[3], d100=[face])
        assert changes(game, who, lambda: wake(game.run))["sanity"] == regained


def test_a_result_stays_with_its_domain(game):
    who = wanderer(game)
    rise(game, who, 21)
    first = journey(game).domain
    journey(game).domain = game.world.spawn(current_domain(game.run))
    assert game.score(who, "magic_resistance") == 20
    journey(game).domain = first
    assert game.score(who, "magic_resistance") == 15
