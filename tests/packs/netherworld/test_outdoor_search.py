"""Searching caverns and canyons."""

import pytest
from attrs import evolve

from engine.api import Dice, FightResult, Span, Table, TableRow, current_fight
from packs.netherworld.rules import land
from packs.netherworld.rules.meetings import meeting
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import NORTH, menu, pick, stand_in, where
from tests.packs.netherworld.proofs import proves

SIX_BY_FOUR = [1, 2, 3, 1, 1, 2]


def with_rats_wandering(game):
    game.scene.define(
        'source = "house"\n[foe.rats]\nname = "Rats"\nrank = "vermin"\ntype = "beast"\nglyph = "r"\n'
        'colour = "#808080"\nlevel = 1'
    )
    rows = (TableRow(roll=Span(1, 1), result="test:rats"),)
    wanderers = game.run.catalog.get(Table, full("wanderers"))
    game.run.catalog.add(evolve(wanderers, die=Dice(plus=1), rows=rows))


@pytest.mark.parametrize("terrain", ["caverns", "canyons", "mountains", "plateau", "dust_sea"])
def test_only_empty_caverns_and_canyons_can_be_searched(game, terrain):
    game.hero()
    stand_in(game, terrain)
    assert ("search" in menu(game)) == (terrain in ("caverns", "canyons"))
    land.today(game.run).eventful = True
    assert "search" not in menu(game)


@pytest.mark.parametrize("face", [3, 5])
def test_a_hex_is_searched_once(game, face):
    game.hero()
    stand_in(game, "caverns")
    assert not pick(game, "search", d6=[face])
    assert "search" not in menu(game)


def test_a_poor_search_brings_an_ambush_with_no_treasure(game):
    game.hero()
    stand_in(game, "caverns")
    with_rats_wandering(game)
    assert pick(game, "search", d6=[2])
    assert (meeting(game.run).ambush, meeting(game.run).treasure) == (True, False)


def test_a_good_search_may_find_a_clue(game):
    game.hero()
    stand_in(game, "caverns")
    pick(game, "search", "choice:1", d6=[6])
    assert game.stores.clues == 1


def test_a_secret_way_needs_no_orientation(game):
    game.hero()
    stand_in(game, "caverns", "dust_sea")
    pick(game, "search", "choice:2", d6=[6])
    pick(game, "travel:north", d6=[1])
    assert where(game) == NORTH


@proves("table", "treasure_complication/1")
def test_a_cache_with_an_alarm_goes_to_the_winner(game):
    game.hero()
    stand_in(game, "canyons")
    with_rats_wandering(game)
    pick(game, "search", "choice:4", d6=[6, 2])
    current_fight(game.run).result = FightResult.WON
    game.dice(d6=SIX_BY_FOUR)
    game.settle()
    assert game.stores.necros == 24


@proves("table", "treasure_complication/3")
@proves("scene", "outdoor_cache")
def test_a_trapped_cache_in_caverns_wounds_and_holds_food(game):
    hero = game.hero()
    stand_in(game, "caverns")
    pick(game, "search", "choice:4", d6=[6, 3, *SIX_BY_FOUR], d8=[1])
    assert (game.life(hero), game.stores.rations) == ([10], 24)


@proves("table", "treasure_complication/6")
def test_a_ghost_wounds_everyone_unless_a_cleric_lays_it(game):
    party = [game.hero(), game.hero("cleric")]
    stand_in(game, "canyons")
    for face in (2, 1):
        game.dice(d8=[face])
        game.row("treasure_complication", 6)
    assert game.life(*party) == [11, 9]
