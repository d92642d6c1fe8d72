"""Searching a room, and the Search table."""

import pytest

from engine.api import ACCEPT, DECLINE
from packs.core.rules.search import can_search, search
from tests.packs.core.exploration.ledger import changes, wanderer
from tests.packs.core.harness import FAIL, PASS

CRITICAL, FUMBLE = 22, 77


def searched(game, roll, **dice):
    """What the one Search of this room brought."""
    who = wanderer(game)
    game.dice(d100=[roll])
    game.dice(**dice)
    assert can_search(game.run)
    changed = changes(game, who, lambda: search(game.run, who))
    assert not can_search(game.run)
    assert changed.pop("checks").startswith("Search 50")
    return {name: change for name, change in changed.items() if name != "searches"}


@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        ({"d20": [1], "d100": [FAIL]}, {"sanity": -1}),
        ({"d20": [1], "d100": [PASS]}, {}),
        ({"d20": [2]}, {}),
        ({"d20": [3, 14]}, {"coins": 14}),
        ({"d20": [4], "d4": [3]}, {"crafting_supplies": 3}),
        ({"d20": [11], "d4": [1]}, {"crafting_supplies": 1}),
        ({"d20": [12, 14, 9]}, {"coins": 23}),
        ({"d20": [13], "d4": [2]}, {"cooking_ingredients": 2}),
        ({"d20": [18], "d4": [4]}, {"cooking_ingredients": 4}),
        ({"d20": [19], "d100": [81]}, {"coins": 81}),
        ({"d20": [20]}, {"loot": 1}),
    ],
)
def test_a_success_rolls_on_the_search_table(game, dice, expected):
    assert searched(game, PASS, **dice) == expected


def test_a_failure_finds_nothing_and_uses_up_the_search(game):
    assert searched(game, FAIL) == {}


def test_a_fumble_draws_foes_who_have_no_surprise(game):
    assert searched(game, FUMBLE) == {"encounters": 1}


@pytest.mark.parametrize(
    ("face", "answer", "d4", "expected"),
    [
        (8, ACCEPT, [2], {"cooking_ingredients": 2}),
        (8, DECLINE, [2], {"crafting_supplies": 2}),
        (18, ACCEPT, [], {"loot": 1}),
    ],
)
def test_a_critical_may_add_5(game, face, answer, d4, expected):
    game.answer(answer)
    assert searched(game, CRITICAL, d20=[face], d4=d4) == expected


def test_a_critical_asks_nothing_when_5_more_is_the_same_row(game):
    assert searched(game, CRITICAL, d20=[6], d4=[1]) == {"crafting_supplies": 1}
