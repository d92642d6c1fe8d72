"""Strongholds and cities: their founding, tolls, Wardens and prices."""

import pytest

from packs.netherworld.rules import land
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.towns import price_here, temper, town_here
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import menu, pick, stand_in
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.townsfolk import facing, in_town, win


def test_a_stronghold_is_rolled_once(game):
    game.hero()
    stand_in(game, "stronghold")
    # Ten skeletons; an Oracle; a court of seven zombies, twice over; no furnace.
    game.dice(d6=[1, 3, 1, 4, 4, 1, 3, 4, 3, 4, 2, 5], d3=[3, 2], d8=[5])
    town = town_here(game.run)
    assert (town.wardens, town.garrison, town.furnace_crew) == (full("skeletons"), 100, "")
    lord = town.lords[0]
    assert (lord.foe, lord.level, lord.life, lord.courtiers) == (full("salamandrine_oracle"), 13, 14, 14)
    assert town_here(game.run) is town


def test_the_triumvirate_has_three_times_the_militia(game):
    game.hero()
    stand_in(game, "toppled_estate")
    game.dice(d3=[2], d6=[1] * 17)
    town = town_here(game.run)
    assert (town.wardens, town.garrison) == (full("maggot_men"), 120)
    assert [(lord.foe, lord.level) for lord in town.lords] == [(full("lictor"), 13)] * 3


def test_a_day_costs_a_necro_a_head(game):
    in_town(game, party=("warrior", "cleric"))
    pick(game, "stay", "pay")
    assert game.stores.necros == 98


@pytest.mark.parametrize(("terrain", "level"), [("stronghold", 6), ("bone_land", 7)])
def test_refusing_the_toll_brings_out_the_wardens(game, terrain, level):
    town, _ = in_town(game, terrain)
    pick(game, "stay", "refuse", d3=[2])
    assert facing(game) == ("zombies", level, 10)
    win(game)
    assert town.garrison == 40


def test_an_endless_horde_never_runs_out(game):
    town, _ = in_town(game, wardens=full("endless_horde"))
    pick(game, "stay", "refuse", d3=[1])
    win(game)
    assert town.garrison == 50


def test_a_second_activity_takes_another_day(game):
    in_town(game)
    pick(game, "town:hire", "done")
    assert land.land(game.run).day == 1
    pick(game, "town:hire", "pay", "done")
    assert land.land(game.run).day == 2


def test_board_feeds_and_heals(game):
    _, [hero] = in_town(game)
    game.stores.captives = 10
    game.set_life(hero, 3)
    assert not pick(game, "town:rest", "pay", d6=[2])
    assert (game.stores.necros, game.stores.rations, game.stores.captives) == (96, 5, 10)
    assert game.life(hero) == [4]


def test_one_night_in_six_is_disturbed(game):
    in_town(game)
    pick(game, "town:rest", "pay", d6=[1, 1, 3, 4, 1, 1])
    assert facing(game) == ("zombies", 6, 2)
    assert meeting(game.run).reaction == full("fight")


@pytest.mark.parametrize(
    ("terrain", "changes", "buying", "reactions"),
    [
        ("stronghold", {}, 50, -3),
        ("stronghold", {"favoured": True}, 45, -4),
        ("stronghold", {"favoured": True, "raided": True}, 50, -3),
        ("bone_land", {}, 60, -2),
        ("staring_conurbation", {}, 60, -2),
        ("unfettered_demesne", {"lords_slain": 2}, 60, -5),
    ],
)
def test_prices_and_manners(game, terrain, changes, buying, reactions):
    town, _ = in_town(game, terrain, ("cleric",), **changes)
    assert price_here(game.run, 50) == buying
    assert temper(game.run, town) == reactions


@proves("charter", "unfettered_demesne")
def test_the_demesne_has_a_militia_every_day(game):
    in_town(game, "unfettered_demesne")
    pick(game, "stay", "pay", d6=[1, 3, 4, 1, 1])
    assert facing(game) == ("zombies", 7, 2)


@proves("scene", "hidden_citadel")
def test_a_hidden_citadel_is_a_stronghold(game):
    in_town(game, admitted_on=0)
    land.here(game.run).terrain = full("canyons")
    game.answer("choice:1")
    game.play_scene("hidden_citadel")
    land.land(game.run).day += 1
    pick(game, "visit:Hidden Citadel", "choice:2", "pay")
    assert game.stores.necros == 99
    assert "town:hire" in menu(game)
