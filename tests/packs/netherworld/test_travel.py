"""The map, and getting about on it."""

import pytest
from attrs import evolve

from engine.api import (
    RUN,
    Dice,
    Fight,
    FightResult,
    Span,
    Table,
    TableRow,
    begin_fight,
    current_fight,
    hex_distance,
    hex_neighbours,
    hex_step,
)
from packs.netherworld.rules import land
from packs.netherworld.rules.days import announce, spend_day
from packs.netherworld.rules.hex_menu import HexSystem
from packs.netherworld.rules.land_hooks import MOMENTS, Hook
from packs.netherworld.views.land import hex_name
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import MIDDLE, NORTH, SOUTH, look_into, menu, pick, stand_in, where

QUIET = TableRow(roll=Span(1, 1), text="An encounter.")
EDGE = (6, -3)
BEYOND = hex_step(EDGE, "north")


@pytest.fixture
def hero(game):
    game.stores.rations = 10
    return game.hero()


def test_the_chart_has_six_gates_seven_places_and_a_way_to_everywhere(game):
    run, places = game.run, land.land(game.run).places.values()
    numerals = sorted(filter(None, (land.terrain_of(run, place).numeral for place in places)))
    assert numerals == ["I", "II", "III", "IV", "V", "VI", "VII"]
    gates = set(land.gate_hexes(run))
    assert len(gates) == 6
    assert all(land.terrain_of(run, land.place_at(run, at)).open_country for at in gates)
    unreached, edge = {place.at for place in places if land.passable(run, place.at)}, [min(gates)]
    while edge:
        found = unreached.intersection(hex_neighbours(edge.pop()))
        unreached -= found
        edge += found
    assert not unreached


def test_a_numbered_hex_keeps_its_name_until_the_party_has_been_there(game):
    place = land.places_of(game.run, full("guf"))[0]
    assert hex_name(game.run, place.at) == "Place VII"
    place.visited = True
    assert hex_name(game.run, place.at) == "The Guf"


@pytest.mark.parametrize(
    ("terrain", "level"), [("dust_sea", 6), ("plateau", 5), ("mountains", 5), ("caverns", 4), ("canyons", 3)]
)
@pytest.mark.parametrize("passes", [True, False])
def test_leaving_takes_an_orientation_save(game, hero, terrain, level, passes):
    stand_in(game, terrain, "dust_sea")
    land.journey(game.run).trail.append(NORTH)
    forages = not passes and terrain != "dust_sea"
    pick(game, "travel:north", d8=[level if passes else level - 1, *[1] * forages], d6=[1])
    assert (where(game), land.land(game.run).day) == (NORTH if passes else MIDDLE, 2)


def test_demonologists_and_earlier_days_in_the_hex_help_orientation(game, hero):
    game.hero("demonologist")
    stand_in(game, "dust_sea")
    land.here(game.run).days = 3
    pick(game, "travel:north", d8=[3], d6=[1])
    assert where(game) == NORTH


def test_crossing_mountains_is_a_level_8_climb_helped_by_dwarves_and_barbarians(game, hero):
    game.hero("dwarf"), game.hero("barbarian")
    stand_in(game, "mountains", "dust_sea")
    pick(game, "travel:north", d8=[5, 6], d6=[1])
    assert where(game) == NORTH


@pytest.mark.parametrize(("climb", "captives_left"), [((8, 2), 2), ((8, 3), 4)])
def test_captives_hinder_a_climb_by_up_to_three_and_may_fall(game, hero, climb, captives_left):
    game.stores.captives = 4
    stand_in(game, "mountains", "dust_sea")
    fell = captives_left < 4
    pick(game, "travel:north", d8=[5, *climb, *[1] * fell], d6=[*[1, 2, 3, 6] * fell, 1])
    assert (where(game), game.stores.captives) == (MIDDLE if fell else NORTH, captives_left)
    assert game.life(hero) == [12 - fell]


@pytest.mark.parametrize(
    ("d66", "terrain"),
    [
        *[(11, "caverns"), (33, "caverns"), (34, "plateau"), (35, "plateau"), (36, "mountains")],
        *[(41, "mountains"), (42, "dust_sea"), (43, "dust_sea"), (44, "canyons"), (53, "canyons")],
        *[(54, "caverns"), (63, "caverns"), (64, "chasm"), (65, "shrine"), (66, "stronghold")],
    ],
)
def test_the_land_beyond_the_chart_is_rolled_once(game, d66, terrain):
    stand_in(game, "caverns", at=EDGE)
    game.dice(d6=divmod(d66, 10))
    assert land.reveal(game.run, BEYOND).terrain == land.reveal(game.run, BEYOND).terrain == full(terrain)


def test_a_shrine_is_not_repeated_beyond_the_chart(game):
    stand_in(game, "shrine", at=EDGE)
    game.dice(d6=[1, 1, 3, 4])
    assert land.reveal(game.run, BEYOND).terrain == full("plateau")


def test_finding_a_chasm_costs_neither_the_day_nor_the_bearings(game, hero):
    stand_in(game, "dust_sea", at=EDGE)
    pick(game, "travel:north", d8=[6], d6=[6, 4])
    assert (land.land(game.run).day, "travel:north" in menu(game)) == (1, False)
    pick(game, "travel:south", d6=[1])
    assert where(game) == hex_step(EDGE, "south")


def test_the_last_way_through_is_never_blocked(game):
    stand_in(game, "canyons")
    assert [land.block(game.run, at) for at in hex_neighbours(MIDDLE)] == [True] * 5 + [False]


def test_a_party_that_flees_regroups_in_a_random_hex_and_does_not_forage(game, hero):
    stand_in(game, "canyons")
    game.fight("skeletons", 1)
    current_fight(game.run).result = FightResult.FLED
    game.dice(d6=[4])
    game.settle()
    assert (where(game), land.today(game.run).fled) == (SOUTH, True)


def test_lost_days_pass_with_no_question_asked(game, hero):
    stand_in(game, "dust_sea")
    game.scene.apply({"do": "lose_days", "days": 2}, hero)
    game.dice(d6=[1, 1])
    for _ in range(2):
        HexSystem().work(game.run)
        game.follow_agenda()
    assert (game.stores.rations, land.journey(game.run).days_to_lose) == (8, 0)


def test_a_site_lasts_and_can_be_visited_once_a_day(game, hero):
    game.scene.define(
        'source = "house"\n[scene.cache]\nname = "Cache"\neffects = [{ do = "gain", store = "clues" }]'
    )
    stand_in(game, "dust_sea")
    game.dice(d6=[1])
    game.scene.apply({"do": "place_site", "scene": "test:cache", "distance": 1}, hero)
    assert hex_name(game.run, NORTH) == "Dust Sea (Cache)"
    pick(game, "travel:north", d8=[6], d6=[1])
    pick(game, "visit:Cache")
    assert (game.stores.clues, "visit:Cache" in menu(game)) == (1, False)


def test_a_distant_site_is_never_in_an_impassable_hex(game):
    stand_in(game, "canyons")
    land.place_at(game.run, hex_step(MIDDLE, "north", 3)).terrain = full("chasm")
    game.dice(d6=[1, 4])
    at = land.random_hex(game.run, 3)
    assert (at, hex_distance(MIDDLE, at)) == (hex_step(MIDDLE, "south", 3), 3)


@pytest.mark.parametrize(
    ("terrain", "level"), [("dust_sea", 6), ("plateau", 5), ("mountains", 5), ("caverns", 4), ("canyons", 3)]
)
@pytest.mark.parametrize("met", [True, False])
def test_each_terrain_has_its_own_chance_of_an_encounter(game, hero, terrain, level, met):
    stand_in(game, terrain)
    table = land.terrain_here(game.run).encounters
    game.scene.catalog.add(evolve(game.scene.catalog.get(Table, table), die=Dice(plus=1), rows=(QUIET,)))
    game.dice(d6=[level if met else level - 1], d8=[1] * (terrain != "dust_sea"))
    spend_day(game.run)
    game.follow_agenda()
    assert (table, QUIET.text in game.scene.log) == (full(terrain), met)


@pytest.mark.parametrize(
    ("terrain", "level"),
    [("dust_sea", 8), ("plateau", 7), ("mountains", 5), ("caverns", 6), ("canyons", 6), ("shrine", None)],
)
def test_the_stealth_level_counts_heroes_captives_and_terrain(game, terrain, level):
    game.party()
    game.stores.captives = 2
    stand_in(game, terrain)
    assert land.stealth_level(game.run) == level


def test_a_camp_is_easier_to_hide(game, hero):
    stand_in(game, "dust_sea")
    pick(game, "camp", d6=[1], d8=[1])
    assert land.stealth_level(game.run) == 2


def test_the_signs_can_be_read_any_number_of_times(game, hero):
    stand_in(game, "canyons")
    look_into(game, "chart", *["signs", "back"] * 600)
    assert [each.kind for each in game.scene.player.questions[-3:]] == ["chart", "signs", "chart"]


def test_the_rest_of_a_hook_waits_for_a_fight_that_one_of_its_rules_begins(game, hero, monkeypatch):
    stand_in(game, "canyons")
    hook, followed = Hook(), []
    monkeypatch.setitem(MOMENTS, "dusk", hook)

    @hook
    def ambush(run):
        begin_fight(run, [])

    @hook
    def bedtime(run):
        followed.append(current_fight(run))

    announce(game.run, "dusk")
    assert followed == []
    game.world.remove(RUN, Fight)
    game.follow_agenda()
    assert followed == [None]


def test_the_chart_tells_the_way_to_each_place(game, hero):
    stand_in(game, "canyons")
    places = look_into(game, "chart").options
    assert ("Place I", "3 hexes north-west") in [(each.label, each.note) for each in places]
