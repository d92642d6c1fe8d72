"""Foes who want the party alive."""

import pytest

from engine.api import FightResult
from engine.rules.run import RunOver
from packs.netherworld.components.dealings import Prisoner
from packs.netherworld.rules import land
from packs.netherworld.rules.flight import slip_away
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.ruleset import Netherworld
from tests.packs.netherworld.bestiary import (
    finish,
    hit,
    wait_and_see,
)
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import go_to_nearest
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried


def capture_one(game):
    warrior, other, demons = game.hero(), game.hero(), game.fight("demons_of_despair", 3)
    assert wait_and_see(game, 2)
    game.set_life(warrior, 1)
    hit(game, demons, warrior, d3=[1])
    assert fighters(game.run) == [other]
    return warrior, other, demons


@proves("reaction", "capture")
@proves("condition", "wanted_alive")
def test_a_hero_beaten_senseless_comes_round_if_the_party_holds_the_field(game):
    warrior, other, _ = capture_one(game)
    finish(game, FightResult.WON)
    assert (fighters(game.run), game.life(warrior)) == ([warrior, other], [1])


def test_one_left_behind_is_stripped_and_taken_to_the_nearest_stronghold(game):
    go_to_nearest(game, "canyons")
    warrior, other, _ = capture_one(game)
    game.dice(d3=[2])
    game.run.rules = Netherworld()
    slip_away(game.run, [other])
    game.settle()
    nearest = land.places_of(game.run, full("stronghold"))[0].at
    assert (game.world.get(warrior, Prisoner).at, game.life(warrior), carried(game, warrior)) == (
        nearest,
        [2],
        [],
    )


def test_a_whole_party_captured_is_a_defeat(game):
    _, other, demons = capture_one(game)
    game.set_life(other, 1)
    with pytest.raises(RunOver):
        hit(game, demons, other, d3=[1])
    assert game.run.ending.cause == "Captured"
