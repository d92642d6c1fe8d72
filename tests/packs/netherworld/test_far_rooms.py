"""Pointing at a far room."""

import pytest

from engine.api import Area, Doorway
from engine.dice.sources import SeededDice
from engine.rules.questions import place_id
from packs.netherworld.components.dungeons import Chamber
from packs.netherworld.components.meetings import Task
from packs.netherworld.rules import delves, floor_plans
from packs.netherworld.rules.dungeon_menu import DungeonSystem
from packs.netherworld.rules.underground import delving, ruin
from tests.packs.netherworld.harness import full

NO_AMBUSH = 6


@pytest.fixture
def rooms(game):
    """Three known areas in a row, with the party in the first."""
    game.hero()
    scripted, game.run.dice, game.run.map_dice = game.run.dice, SeededDice(1, "rules"), SeededDice(1, "maps")
    delves.go_in(game.run, full("nether_vaults"))
    ruin(game.run).floors[0].rooms_left = 9
    row = [delving(game.run).area]
    while len(row) < 3:
        door = next(
            each for each in game.world.get(row[-1], Area).doorways if game.world.get(each, Doorway).closed
        )
        row.append(floor_plans.grow_beyond(game.run, door))
        game.world.get(door, Doorway).closed, game.world.get(row[-1], Area).visited = False, True
    game.run.dice = scripted
    return row


def click(game, area):
    game.answer(place_id(next(iter(game.world.get(area, Area).shape.tiles()))))
    DungeonSystem().work(game.run)
    while delving(game.run).bound_for:
        DungeonSystem().work(game.run)
    return delving(game.run).area


def test_the_party_walks_to_a_far_room(game, rooms):
    game.dice(d6=[NO_AMBUSH, NO_AMBUSH])
    assert click(game, rooms[2]) == rooms[2]


def test_the_party_stops_short_of_foes(game, rooms):
    game.world.get(rooms[2], Chamber).pending.append(Task("a fight"))
    game.dice(d6=[NO_AMBUSH])
    assert click(game, rooms[2]) == rooms[1]
