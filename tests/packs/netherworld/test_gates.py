import pytest

from engine.api import hex_distance
from packs.netherworld.components.heroes import Training
from packs.netherworld.rules import gates, land
from packs.netherworld.rules.abilities import reserves
from packs.netherworld.rules.days import move
from tests.packs.netherworld.outdoors import MIDDLE, NORTH, SOUTH, menu, stand_in
from tests.packs.netherworld.purposes import set_objective


def leave_the_gate(game, madness=0, *classes):
    party = [game.hero(each) for each in classes or ("warrior",)]
    game.sheet(party[0]).madness = madness
    stand_in(game, "canyons")
    gates.open_gate(game.run)
    land.journey(game.run).at = NORTH
    return party


def walk_to(game, at, *answers, **dice):
    game.dice(**dice)
    game.answer(*answers)
    move(game.run, at)
    game.follow_agenda()


def test_a_d6_picks_the_gate_and_everyone_brings_ten_rations(game):
    game.party()
    game.dice(d6=[3])
    gates.arrive(game.run)
    assert (land.journey(game.run).at, game.stores.rations) == (land.gate_hexes(game.run)[2], 40)
    assert "go_home" in menu(game)


@pytest.mark.parametrize(
    ("madness", "classes", "d8", "is_open"),
    [
        (0, ["warrior"], [], True),
        (4, ["warrior"], [4], True),
        (4, ["warrior"], [3], False),
        (4, ["warrior", "demonologist"], [3], True),
    ],
)
def test_the_gate_stays_open_on_a_save_against_the_highest_madness(game, madness, classes, d8, is_open):
    leave_the_gate(game, madness, *classes)
    walk_to(game, MIDDLE, d6=[2], d8=d8)
    assert ("go_home" in menu(game), gates.gates(game.run).sought) == (is_open, not is_open)


def test_three_clues_reroll_the_gate_save(game):
    leave_the_gate(game, 4)
    game.stores.clues = 4
    walk_to(game, MIDDLE, "reroll", d6=[2], d8=[2, 5])
    assert ("go_home" in menu(game), game.stores.clues) == (True, 1)


def test_a_new_gate_is_found_on_a_6_in_an_unexplored_hex_and_is_guarded(game):
    leave_the_gate(game, 4)
    walk_to(game, MIDDLE, d6=[2], d8=[2])
    walk_to(game, SOUTH, d6=[5])
    walk_to(game, MIDDLE)
    walk_to(game, NORTH, d6=[6])
    assert {"gate_guardians", "go_home"} & set(menu(game)) == {"gate_guardians"}
    gates.pass_the_guardians(game.run)
    assert "go_home" in menu(game)


@pytest.mark.parametrize("terrain", ["shrine", "stronghold", "bone_land"])
def test_a_gate_in_a_shrine_or_a_town_has_no_guardians(game, terrain):
    game.hero()
    stand_in(game, terrain)
    gates.open_gate(game.run, guarded=True)
    assert not gates.gate_here(game.run).guarded


def test_once_every_hex_is_explored_a_gate_appears_2d6_hexes_away(game):
    leave_the_gate(game, 4)
    walk_to(game, MIDDLE, d6=[2], d8=[2])
    for place in land.land(game.run).places.values():
        place.visited = True
    walk_to(game, SOUTH, d6=[1, 2, 4])
    assert [hex_distance(SOUTH, gate.at) for gate in gates.gates(game.run).open] == [3]


def test_a_paladin_stays_until_the_objective_is_met_or_all_is_desperate(game):
    paladin = game.hero("paladin")
    stand_in(game, "canyons")
    gates.open_gate(game.run)
    set_objective(game, "heroic_rescue")
    assert "go_home" not in menu(game)
    game.stores.captives = 10
    assert "go_home" in menu(game)
    game.stores.captives = 0
    game.set_life(paladin, 1)
    assert "go_home" not in menu(game)
    game.world.ensure(paladin, Training).used = dict.fromkeys(reserves(game.run, paladin), 99)
    assert "go_home" in menu(game)
