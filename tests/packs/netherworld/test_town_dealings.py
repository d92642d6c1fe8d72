"""Whom a town will deal with, and on what terms."""

import pytest

from packs.netherworld.components.blasphemous import Abomination, Gifted, Pantheon
from packs.netherworld.components.towns import Towns
from packs.netherworld.rules import land
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.towns import town_here
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import NORTH, menu, pick
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.townsfolk import facing, in_town, win
from tests.packs.netherworld.wayside import ones_after_the_script


@pytest.mark.parametrize(
    ("terrain", "price"), [("stronghold", 50), ("toppled_estate", 60), ("bone_land", 70)]
)
def test_what_a_soul_cube_fetches(game, terrain, price):
    in_town(game, terrain, necros=0)
    ones_after_the_script(game)
    game.stores.soul_cubes = 1
    pick(game, "town:market", "sell", "sell:soul_cubes", "leave", d6=[6])
    assert game.stores.necros == price


def test_attacking_a_merchant_brings_the_wardens(game):
    in_town(game)
    ones_after_the_script(game)
    pick(game, "town:market", "rob", d6=[1])
    win(game)
    assert facing(game) == ("zombies", 6, 5)


@proves("scene", "bounty")
def test_the_mother_of_oracles_pays_double_for_the_bone_lands_lord(game):
    in_town(game, "staring_conurbation", necros=0)
    game.world.state(Towns).heads.append(full("bone_land"))
    pick(game, f"bounty:{full('bone_land')}", "choice:3", "choice:3")
    assert game.stores.necros == 100
    assert f"bounty:{full('bone_land')}" not in menu(game)


def test_the_mother_of_oracles_pays_for_a_heart(game):
    in_town(game, "staring_conurbation", necros=0)
    game.world.state(Pantheon).known.append(Abomination([], [], 8, 9, 1))
    game.world.state(Pantheon).hearts.append(0)
    pick(game, "bounty:heart:0", "choice:3")
    assert (game.stores.necros, game.world.state(Pantheon).hearts) == (50, [])


def test_the_toppled_estate_attacks_the_gifted(game):
    _, [hero] = in_town(game, "toppled_estate")
    game.world.put(hero, Gifted())
    pick(game, "stay", d3=[1])
    assert meeting(game.run).reaction == full("fight")


@pytest.mark.parametrize(
    ("terrain", "ruler"), [("bone_land", "fourfold_blasphemous_one"), ("stronghold", "blasphemous_one")]
)
def test_no_salamandrine_serves_under_a_blasphemous_lord(game, terrain, ruler):
    in_town(game, terrain)
    ones_after_the_script(game)
    game.world.state(Towns).known.clear()
    land.place_at(game.run, NORTH).terrain = full("shrine")
    assert [lord.foe for lord in town_here(game.run).lords] == [full(ruler)]
    pick(game, "town:hire", "done")
    offered = [option.id for option in game.scene.player.questions[-1].options]
    assert (f"hire:{full('sage')}" in offered, f"hire:{full('porter')}" in offered) == (True, False)
