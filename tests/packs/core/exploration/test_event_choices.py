"""What an Event offers, to whom, and at what price."""

import pytest

from packs.core.components.places import Step
from packs.core.rules.belongings import belongings
from packs.core.rules.travel import take_step
from tests.packs.core.exploration.happenings import LOST, meet, walk
from tests.packs.core.exploration.ledger import (
    changes,
    wanderer,
)
from tests.packs.core.harness import FAIL
from tests.packs.core.proofs import proves


def offered(game):
    return [option.label for option in game.scene.player.questions[-1].options]


@proves("table", "events/100")
def test_the_tutor_trades_sanity_for_a_skill(game):
    who = wanderer(game)
    assert meet(game, who, 100, 1) == {}
    game.dice(d4=[3], d6=[5])
    game.answer("choice:2", "larceny")
    assert changes(game, who, lambda: game.row("events", 100, who)) == {"sanity": -5}
    assert game.score(who, "larceny") == 53


@pytest.mark.parametrize("face", [31, 32, 33, 34, 35, 89])
def test_an_altar_does_not_ask_for_the_last_point_of_health(game, face):
    who = wanderer(game)
    game.set(who, health=1)
    assert meet(game, who, face) == {}


@pytest.mark.parametrize("face", [71, 87, 98])
def test_no_labour_is_offered_that_would_kill(game, face):
    who = wanderer(game)
    game.give(who, "crafting_supplies")
    game.survivor(who).exhaustion = 20
    assert meet(game, who, face) == {}


@pytest.mark.parametrize(
    ("face", "labels"),
    [
        (49, ["Leave it there", "Climb"]),
        (51, ["Walk on", "Take his purse"]),
        (53, ["Pass by", "Rob the dish"]),
        (75, ["Leave it be", "Guess the last line"]),
        (77, ["Leave it be", "Wriggle in"]),
        (87, ["Leave it be", "Heave at the block"]),
    ],
)
def test_a_branch_is_offered_only_to_one_who_has_what_it_takes(game, face, labels):
    who = wanderer(game)
    game.give(who, "crafting_supplies", 2)
    belongings(game.run, who).coins = 19
    meet(game, who, face, 1)
    assert offered(game) == labels


@pytest.mark.parametrize("face", [71, 73, 81, 90])
def test_with_nothing_to_offer_there_is_no_question(game, face):
    who = wanderer(game)
    belongings(game.run, who).coins = 29
    assert meet(game, who, face) == {}


def test_no_more_is_lost_than_is_carried(game):
    who = wanderer(game)
    game.give(who, "cooking_ingredients")
    assert meet(game, who, 57, d4=[4], **LOST)["cooking_ingredients"] == -1
    assert meet(game, who, 57, d4=[4], **LOST) == {"checks": "Perception 50"}


def test_in_co_op_an_event_falls_on_one_random_survivor(game):
    first, second = wanderer(game), game.hero(name="Other")
    game.dice(d2=[2], d100=[40, FAIL])
    take_step(game.run, Step.EVENT)
    assert (game.pool(first, "sanity"), game.pool(second, "sanity")) == (10, 18)
    game.dice(d2=[1], d100=[FAIL])
    walk(game)
    walk(game)
    assert (game.pool(first, "sanity"), game.pool(second, "sanity")) == (8, 18)
