"""Pointing at a far hex."""

import pytest

from engine.api import hex_step
from engine.rules.questions import BadAnswerError, place_id
from packs.netherworld.rules import land
from packs.netherworld.rules.hex_menu import HexSystem
from packs.netherworld.rules.marches import way_to
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import MIDDLE, SOUTH, pick, stand_in, where

GOAL = hex_step(MIDDLE, "south", 2)
FOUND_THE_WAY, NO_FORAGE, QUIET = 6, 1, 1


@pytest.fixture
def hero(game):
    who = game.hero()
    stand_in(game, "canyons")
    land.place_at(game.run, GOAL).terrain = full("canyons")
    game.stores.rations = 5
    return who


def first_day(game):
    pick(game, place_id(GOAL), d8=[FOUND_THE_WAY, NO_FORAGE], d6=[QUIET])


def go_on(game):
    HexSystem().work(game.run)
    game.follow_agenda()


def test_a_march_goes_on_unasked_until_it_arrives(game, hero):
    first_day(game)
    assert where(game) == SOUTH
    game.dice(d8=[FOUND_THE_WAY, NO_FORAGE], d6=[QUIET])
    go_on(game)
    go_on(game)
    assert (where(game), land.land(game.run).day, land.journey(game.run).bound_for) == (GOAL, 3, None)


def test_an_encounter_halts_a_march(game, hero):
    first_day(game)
    land.today(game.run).eventful = True
    go_on(game)
    assert (where(game), land.journey(game.run).bound_for) == (SOUTH, None)


def test_hunger_halts_a_march(game, hero):
    game.stores.rations = 0
    first_day(game)
    go_on(game)
    assert (where(game), land.journey(game.run).bound_for) == (SOUTH, None)


@pytest.mark.parametrize("obstacle", ["chasm", "stronghold"])
def test_a_march_goes_round(game, hero, obstacle):
    land.place_at(game.run, SOUTH).terrain = full(obstacle)
    way = way_to(game.run, GOAL)
    assert way[-1] == GOAL and SOUTH not in way


@pytest.mark.parametrize("answer", [place_id((90, 90)), place_id(MIDDLE), "at:x"])
def test_there_is_no_march_to_an_unknown_hex_or_this_one(game, hero, answer):
    with pytest.raises(BadAnswerError):
        pick(game, answer)
