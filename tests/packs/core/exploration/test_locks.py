"""Doors and chests: their locks, their traps, and each way through."""

import pytest

from engine.api import BACK
from packs.core.components.places import Chest, Lock
from packs.core.rules.locks import open_chest, try_to_open
from tests.packs.core.exploration.ledger import NOISY, NORMAL, QUIET, changes, wanderer
from tests.packs.core.harness import FAIL, PASS

UNLOCKED, LOCKED = 1, 20
UNTRAPPED, TRAPPED = 6, 7
ARROWS, NET, ALARM = 1, 3, 9
HARD = 7


@pytest.fixture(params=["door", "chest"])
def closed(request, game):
    return game.world.spawn(Lock(), *([Chest()] if request.param == "chest" else []))


def attempt(game, who, what, *answers, **dice):
    """What changed, with `opened` if the way is now clear."""
    game.dice(**dice)
    game.answer(*answers)
    changed = changes(game, who, lambda: try_to_open(game.run, who, what))
    return changed if game.world.has(what, Lock) else changed | {"opened": True}


def question(game):
    return game.scene.player.questions[-1]


@pytest.mark.parametrize(("parts", "locked_on"), [((), 12), ((Chest(),), 10)], ids=["door", "chest"])
def test_a_door_is_locked_on_12_and_a_chest_on_10(game, parts, locked_on):
    who = wanderer(game)
    first, second = game.world.spawn(Lock(), *parts), game.world.spawn(Lock(), *parts)
    assert attempt(game, who, first, d20=[locked_on - 1], d10=[UNTRAPPED]) == {"opened": True}
    assert attempt(game, who, second, BACK, d20=[locked_on], d8=[NORMAL]) == {}


def test_walking_away_rolls_no_trap_and_the_lock_is_the_same_on_return(game, closed):
    who = wanderer(game, "lockpick")
    attempt(game, who, closed, BACK, d20=[LOCKED], d8=[HARD])
    changed = attempt(game, who, closed, "pick", d10=[UNTRAPPED], d100=[PASS])
    assert changed == {"checks": "Larceny 30", "xp": 10, "opened": True}


def test_a_failure_breaks_the_lockpick_and_without_one_there_is_only_force(game, closed):
    who = wanderer(game, "lockpick")
    changed = attempt(game, who, closed, "pick", d20=[LOCKED], d8=[NORMAL], d10=[UNTRAPPED], d100=[FAIL])
    assert changed == {"checks": "Larceny 50", "lockpick": -1}
    attempt(game, who, closed, BACK)
    assert [option.id for option in question(game).options] == ["force", BACK]


@pytest.mark.parametrize(("larceny", "default"), [(60, "pick"), (0, "force")])
def test_the_likelier_way_in_is_the_default(game, closed, larceny, default):
    attempt(game, wanderer(game, "lockpick", larceny=larceny), closed, BACK, d20=[LOCKED], d8=[NORMAL])
    assert question(game).default == default


def test_forcing_is_noisy_either_way_and_20_easier_after_each_failure(game, closed):
    who = wanderer(game, athletics=10)
    first = attempt(game, who, closed, "force", d20=[LOCKED], d8=[HARD, QUIET], d10=[UNTRAPPED], d100=[FAIL])
    second = attempt(game, who, closed, d8=[NOISY], d100=[FAIL])
    third = attempt(game, who, closed, d6=[NOISY], d100=[PASS])
    assert first == {"checks": "Athletics 10"}
    assert second == {"checks": "Athletics 30", "tension": -2}
    assert third == {"checks": "Athletics 50", "tension": -2, "xp": 10, "opened": True}


@pytest.mark.parametrize(
    ("way", "noise", "check"), [("pick", [], "Larceny 55"), ("force", [QUIET], "Athletics 60")]
)
def test_a_thieves_kit_adds_5_and_a_crowbar_10(game, closed, way, noise, check):
    who = wanderer(game, "lockpick", "thieves_kit", "crowbar")
    changed = attempt(game, who, closed, way, d20=[LOCKED], d8=[NORMAL, *noise], d10=[UNTRAPPED], d100=[PASS])
    assert changed["checks"] == check


def test_a_trap_that_is_missed_goes_off_even_with_no_lock(game, closed):
    dice = {"d20": [UNLOCKED], "d10": [TRAPPED, ARROWS, 5, 5], "d8": [HARD], "d100": [FAIL]}
    changed = attempt(game, wanderer(game), closed, **dice)
    assert changed == {"checks": "Perception 30", "toughness": -4, "opened": True}


@pytest.mark.parametrize("roll", [PASS, FAIL])
@pytest.mark.parametrize(
    ("way", "d8", "check", "reward"),
    [
        ("disarm", [HARD], "Larceny 35", {"xp": 10}),
        ("avoid", [], "Dodge 50", {}),
        ("spring", [QUIET], "Dodge 20", {}),
    ],
)
def test_each_way_of_dealing_with_a_spotted_trap(game, closed, way, d8, check, reward, roll):
    arrows, outcome = ([], reward) if roll == PASS else ([5, 5], {"toughness": -4})
    dice = {"d20": [UNLOCKED], "d10": [TRAPPED, ARROWS, *arrows], "d8": [NORMAL, *d8], "d100": [PASS, roll]}
    changed = attempt(game, wanderer(game, "thieves_kit"), closed, way, **dice)
    assert changed == {"checks": f"Perception 50, {check}", "opened": True, **outcome}


def test_a_spotted_trap_may_be_left_alone_and_needs_no_second_spotting(game, closed):
    who = wanderer(game)
    changed = attempt(game, who, closed, BACK, d20=[UNLOCKED], d10=[TRAPPED, NET], d8=[NORMAL], d100=[PASS])
    assert changed == {"checks": "Perception 50"}
    assert attempt(game, who, closed, "avoid", d100=[PASS]) == {"checks": "Dodge 50", "opened": True}


def test_the_trap_comes_before_the_lock_and_goes_off_only_once(game, closed):
    who = wanderer(game)
    dice = {
        "d20": [LOCKED],
        "d10": [TRAPPED, ARROWS, 5, 5],
        "d8": [NORMAL, NORMAL, QUIET],
        "d100": [FAIL, FAIL],
    }
    assert attempt(game, who, closed, "force", **dice) == {
        "checks": "Perception 50, Athletics 50",
        "toughness": -4,
    }
    assert attempt(game, who, closed, d8=[QUIET], d100=[FAIL]) == {"checks": "Athletics 70"}


@pytest.mark.parametrize(("trap", "effect"), [(NET, "netted"), (ALARM, "encounters")])
def test_a_net_or_an_alarm_must_be_dealt_with_first(game, closed, trap, effect):
    changed = attempt(
        game, wanderer(game), closed, d20=[UNLOCKED], d10=[TRAPPED, trap], d8=[NORMAL], d100=[FAIL]
    )
    assert changed == {"checks": "Perception 50", effect: 1}


def test_in_co_op_the_trap_catches_a_random_survivor(game, closed):
    opener, other = wanderer(game), game.hero(name="Other")
    dice = {"d20": [UNLOCKED], "d10": [TRAPPED, ARROWS, 5, 5], "d2": [2], "d8": [NORMAL], "d100": [FAIL]}
    assert attempt(game, opener, closed, **dice) == {"checks": "Perception 50", "opened": True}
    assert game.lost(other) == 4


def test_a_chest_gives_one_roll_of_loot_and_only_once_it_is_open(game):
    who, chest = wanderer(game), game.world.spawn(Chest(), Lock())
    game.dice(d20=[LOCKED], d8=[NORMAL, QUIET, QUIET], d10=[UNTRAPPED], d100=[FAIL, PASS])
    game.answer("force")
    assert changes(game, who, lambda: open_chest(game.run, who, chest)) == {"checks": "Athletics 50"}
    changed = changes(game, who, lambda: open_chest(game.run, who, chest))
    assert changed == {"checks": "Athletics 70", "xp": 10, "loot": 1, "chests": -1}
