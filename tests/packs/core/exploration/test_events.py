"""The Events table: every branch of every row, with both outcomes of each check."""

import pytest

from engine.api import Table
from packs.core.rules.companions import summon
from packs.core.rules.equipment import equip
from packs.core.rules.people import creature_of, servants
from packs.core.terms import Slot
from tests.packs.core.exploration.happenings import LOST, NO_CHOICE, WON, meet
from tests.packs.core.exploration.ledger import (
    NOISY,
    NORMAL,
    make_immune,
    supplied,
    tension,
    wanderer,
)
from tests.packs.core.harness import FAIL, PASS
from tests.packs.core.proofs import proves_each

LEFT_ALONE = (1, {}, {})

THREE_FOES_AHEAD = {"d20": [10, 1] * 3}


# For each row: the option chosen, the dice, and all that changes.
OUTCOMES = {
    1: [
        (NO_CHOICE, {"d10": [1, 5, 8], "d8": [NORMAL], **LOST}, {"checks": "Perception 50", "toughness": -5})
    ],
    11: [(NO_CHOICE, {}, {"loot": 1})],
    16: [(NO_CHOICE, {}, {"chests": 1})],
    21: [(NO_CHOICE, {}, {"merchants": 1})],
    31: [LEFT_ALONE, (2, {"d10": [4]}, {"health": -1, "toughness": 5, "favour_of_dyxemis": 6})],
    32: [LEFT_ALONE, (2, {"d10": [1]}, {"health": -1, "favour_of_voteus": 3})],
    33: [LEFT_ALONE, (2, {"d10": [10]}, {"health": -1, "favour_of_udall": 12})],
    34: [LEFT_ALONE, (2, {"d10": [5]}, {"health": -1, "aether": 5, "favour_of_koias": 7})],
    35: [LEFT_ALONE, (2, {"d4": [3]}, {"health": -1, "sanity": 3})],
    36: [
        (NO_CHOICE, WON, {"checks": "Endurance 50"}),
        (NO_CHOICE, LOST, {"checks": "Endurance 50", "exhaustion": 1}),
    ],
    37: [
        (NO_CHOICE, WON, {"checks": "Resolve 50"}),
        (NO_CHOICE, {"d100": [FAIL, 63]}, {"checks": "Resolve 50", "coins": -63}),
    ],
    38: [
        (
            NO_CHOICE,
            {"d100": [FAIL, PASS]},
            {"checks": "Resolve 50, Dodge 50", "sanity": -1, "xp": 10, "loot": 1},
        ),
        (
            NO_CHOICE,
            {"d100": [PASS, FAIL], "d6": [5, 2]},
            {"checks": "Resolve 50, Dodge 50", "toughness": -3},
        ),
    ],
    39: [
        (NO_CHOICE, WON, {"checks": "Reason 50", "xp": 10}),
        (NO_CHOICE, LOST, {"checks": "Reason 50", "encounters": 1, "surprised": 1}),
    ],
    40: [
        (NO_CHOICE, WON, {"checks": "Resolve 50", "room massacre": 1, "searches": 1}),
        (NO_CHOICE, LOST, {"checks": "Resolve 50", "room massacre": 1, "searches": 1, "sanity": -2}),
    ],
    41: [
        LEFT_ALONE,
        (2, WON, {"checks": "Endurance 50", "exhaustion": -3}),
        (2, LOST, {"checks": "Endurance 50", "poisoned": 1}),
    ],
    43: [
        LEFT_ALONE,
        (2, {"d4": [3], **WON}, {"checks": "Resolve 50", "candle": 3, "light": 30}),
        (2, {"d4": [1], **LOST}, {"checks": "Resolve 50", "candle": 1, "light": 10, "sanity": -2}),
    ],
    45: [(NO_CHOICE, WON, {"checks": "Dodge 50"}), (NO_CHOICE, LOST, {"checks": "Dodge 50", "light": -3})],
    47: [
        LEFT_ALONE,
        (2, WON, {"checks": "Stealth 50", "xp": 10, "loot": 1}),
        (2, LOST, {"checks": "Stealth 50", "encounters": 1}),
    ],
    49: [
        LEFT_ALONE,
        (2, WON, {"checks": "Acrobatics 50", "loot": 1}),
        (2, {"d6": [6, 5], **LOST}, {"checks": "Acrobatics 50", "toughness": -4}),
        (3, {}, {"crafting_supplies": -3, "loot": 1}),
    ],
    51: [
        LEFT_ALONE,
        (2, WON, {"checks": "Medicine 70", "bandage": -1, "xp": 20, "potions": 1}),
        (2, {"d100": [FAIL, FAIL]}, {"checks": "Medicine 70, Resolve 50", "bandage": -1, "sanity": -1}),
        (2, {"d100": [FAIL, PASS]}, {"checks": "Medicine 70, Resolve 50", "bandage": -1}),
        (3, {"d20": [7, 12]}, {"coins": 19, "sanity": -1}),
    ],
    53: [
        LEFT_ALONE,
        (2, {}, {"coins": -20, "tension": 2}),
        (3, {"d100": [PASS, 47]}, {"checks": "Larceny 50", "coins": 47}),
        (3, LOST, {"checks": "Larceny 50", "tension": -2}),
    ],
    55: [
        (NO_CHOICE, WON, {"checks": "Acrobatics 50"}),
        (NO_CHOICE, {"d4": [4, 2], **LOST}, {"checks": "Acrobatics 50", "toughness": -2}),
    ],
    57: [
        (NO_CHOICE, WON, {"checks": "Perception 50"}),
        (NO_CHOICE, {"d4": [3], **LOST}, {"checks": "Perception 50", "cooking_ingredients": -3}),
    ],
    59: [(NO_CHOICE, {}, {"torch": 1, "light": 20, "room old_barricade": 1})],
    61: [
        LEFT_ALONE,
        (2, {"d4": [2], **WON}, {"checks": "Medicine 70", "cooking_ingredients": 3}),
        (2, {"d4": [4], **LOST}, {"checks": "Medicine 70", "swimming_sight": 5}),
    ],
    63: [
        LEFT_ALONE,
        (2, WON, {"checks": "Reason 50", "xp": 10, "fragments": 1}),
        (2, {"d8": [8], **LOST}, {"checks": "Reason 50", "toughness": -3}),
        (3, {"d20": [13], "d6": [NOISY]}, {"coins": 13, "tension": -2}),
    ],
    65: [
        (NO_CHOICE, WON, {"checks": "Endurance 50", "room grave_mould": 1}),
        (NO_CHOICE, LOST, {"checks": "Endurance 50", "room grave_mould": 1, "exhaustion": 1}),
    ],
    67: [(NO_CHOICE, {}, {"sanity": 1, "room daylight": 1})],
    69: [
        (NO_CHOICE, WON, {"checks": "Stealth 50", "xp": 10}),
        (NO_CHOICE, LOST, {"checks": "Stealth 50", "tension": -2}),
    ],
    71: [LEFT_ALONE, (2, {}, {"crafting_supplies": -1, "exhaustion": 1, "torch": 2, "light": 40})],
    73: [
        LEFT_ALONE,
        (2, THREE_FOES_AHEAD, {"ration": -1, "sanity": 2, "foreseen": 3}),
        (3, THREE_FOES_AHEAD, {"cooking_ingredients": -1, "foreseen": 3}),
    ],
    75: [
        LEFT_ALONE,
        (2, WON, {"checks": "Reason 50", "companions": 1}),
        (2, {"d4": [3, 4], **LOST}, {"checks": "Reason 50", "toughness": -2}),
        (3, {}, {"ritual_ingredient": -1, "companions": 1}),
    ],
    77: [
        LEFT_ALONE,
        (2, WON, {"checks": "Acrobatics 50", "valuables": 1}),
        (2, {"d8": [8, 5], **LOST}, {"checks": "Acrobatics 50", "toughness": -5}),
    ],
    79: [
        (1, {}, {"light": -2}),
        (2, WON, {"checks": "Acrobatics 50", "xp": 10}),
        (2, LOST, {"checks": "Acrobatics 50", "exhaustion": 2}),
    ],
    81: [LEFT_ALONE, (2, {"d6": [3, NOISY]}, {"trued_weapon": 5, "tension": -2})],
    83: [
        (NO_CHOICE, WON, {"checks": "Resolve 50", "xp": 10}),
        (NO_CHOICE, LOST, {"checks": "Resolve 50", "sanity": -2}),
    ],
    85: [
        (NO_CHOICE, WON, {"checks": "Perception 50"}),
        (NO_CHOICE, {"d4": [4], **LOST}, {"checks": "Perception 50", "toughness": -1}),
    ],
    87: [
        LEFT_ALONE,
        (2, WON, {"checks": "Athletics 50", "exhaustion": 2, "loot": 1}),
        (2, {"d6": [NOISY], **LOST}, {"checks": "Athletics 50", "exhaustion": 2, "tension": -2}),
        (3, {}, {"loot": 1}),
    ],
    89: [LEFT_ALONE, (2, {"d10": [6]}, {"health": -1, "favour_of_kalatha": 8})],
    90: [
        LEFT_ALONE,
        (2, WON, {"checks": "Reason 50", "coins": 60}),
        (2, LOST, {"checks": "Reason 50", "coins": -30}),
        (3, WON, {"checks": "Larceny 70", "coins": 60}),
        (3, LOST, {"checks": "Larceny 70", "coins": -30, "encounters": 1}),
    ],
    91: [
        (1, {}, {"bandage": 2}),
        (2, {"d4": [3], **WON}, {"checks": "Medicine 50", "health": 3}),
        (2, LOST, {"checks": "Medicine 50", "health": -1}),
    ],
    92: [
        LEFT_ALONE,
        (2, THREE_FOES_AHEAD | WON, {"checks": "Resolve 50", "xp": 10, "foreseen": 3}),
        (2, {"d4": [3], **LOST}, {"checks": "Resolve 50", "sanity": -3}),
    ],
    93: [
        (1, {}, {"light": -3}),
        (2, WON, {"checks": "Stealth 50", "xp": 10, "tension": 2}),
        (2, LOST, {"checks": "Stealth 50", "encounters": 1}),
    ],
    94: [LEFT_ALONE, (2, {}, {"exhaustion": -4, "lulled": 1})],
    95: [
        LEFT_ALONE,
        (2, WON, {"checks": "Larceny 50", "attunement_crystal": 1}),
        (2, {"d6": [6, 3], **LOST}, {"checks": "Larceny 50", "toughness": -3}),
    ],
    96: [
        (NO_CHOICE, {"d10": [7], **WON}, {"checks": "Reason 50", "masons_eye": 9}),
        (NO_CHOICE, LOST, {"checks": "Reason 50"}),
    ],
    97: [
        LEFT_ALONE,
        (2, WON, {"checks": "Medicine 50", "potions": 1}),
        (2, {"d4": [2, 2], **LOST}, {"checks": "Medicine 50", "toughness": -2}),
    ],
    98: [LEFT_ALONE, (2, {"d4": [4]}, {"exhaustion": 2, "sanity": 4})],
    99: [(NO_CHOICE, {"d6": [NOISY]}, {"room echoes": 1, "tension": -2})],
}


def plays_out(game, face, choice, dice, expected):
    """The Tension Die starts at D6, so that it has room to move both ways."""
    who = supplied(game, "dagger")
    tension(game).sides = 6
    assert meet(game, who, face, choice, **dice) == expected


@proves_each("table", {f"events/{face}": (face, *outcomes[-1]) for face, outcomes in OUTCOMES.items()})
def test_an_event_changes_this_and_nothing_else(game, key, case):
    plays_out(game, *case)


@pytest.mark.parametrize(
    "case", [(face, *each) for face, outcomes in OUTCOMES.items() for each in outcomes[:-1]]
)
def test_each_other_way_that_an_event_can_go(game, case):
    plays_out(game, *case)


@pytest.mark.parametrize(
    ("face", "kind"),
    [
        (38, "blunt"),
        (49, "blunt"),
        (55, "blunt"),
        (63, "arcane"),
        (75, "necrotic"),
        (77, "piercing"),
        (85, "acid"),
        (95, "fire"),
        (97, "poison"),
    ],
)
def test_the_damage_has_its_type(game, face, kind):
    ((choice, dice, _),) = (outcome for outcome in OUTCOMES[face] if "toughness" in outcome[-1])
    who = supplied(game)
    make_immune(game, who, kind)
    assert "toughness" not in meet(game, who, face, choice, **dice)


def test_the_printed_rows_keep_their_faces_and_the_rest_are_marked_as_ours(game):
    rows = game.run.catalog.get(Table, "core:events").rows
    assert [str(row.roll) for row in rows if not row.house] == [
        "1-10",
        "11-15",
        "21-30",
        *map(str, range(31, 41)),
    ]
    assert len({row.name for row in rows if row.roll.low > 40}) >= 32


@pytest.mark.parametrize(("face", "expected"), [(2, {"valuables": 1}), (1, {"companions": -1})])
def test_a_companion_fetches_from_the_burrow_if_it_lives(game, face, expected):
    who = wanderer(game)
    summon(game.run, who, "core:raised_skeleton")
    assert meet(game, who, 77, 3, d6=[face]) == expected


def test_the_unfinished_rite_raises_a_skeleton(game):
    who = wanderer(game)
    meet(game, who, 75, 2, **WON)
    assert [creature_of(game.run, each).name for each in servants(game.run, who)] == ["Raised Skeleton"]


def test_a_fall_through_the_slab_calls_for_a_belt_check(game):
    who = wanderer(game, "belt")
    equip(game.run, who, game.give(who, "bandage"), Slot.BELT_3)
    assert meet(game, who, 55, d4=[1, 1, 3], **LOST)["bandage"] == -1


def test_sour_rain_eats_at_armour_that_is_worn_and_not_at_what_is_packed(game):
    who = wanderer(game, "soft_leather_torso")
    game.give(who, "soft_leather_torso")
    assert meet(game, who, 85, d4=[1], d8=[2], **LOST)["integrity"] == -2
