"""The encounters of the caverns."""

from packs.netherworld.rules import land
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import heroes
from tests.packs.netherworld.bestiary import kinds
from tests.packs.netherworld.outdoors import MIDDLE, SOUTH, where
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.wayside import camp, days_lost, happen, ones_after_the_script


@proves("table", "caverns/4")
@proves("scene", "ooze_flood")
def test_the_flood_rises_after_the_second_failure_and_three_sweep_a_hero_away(game):
    (warrior,) = camp(game, "warrior")
    happen(game, "caverns/4", "choice:2", d3=[1], d8=[4, 5])
    assert (game.life(warrior), days_lost(game)) == ([11], 0)
    happen(game, "caverns/4", "choice:2", d3=[1], d8=[4, 4, 5, 7, 1])
    assert (game.life(warrior), days_lost(game)) == ([8], 1)


def test_turning_back_from_the_flood_costs_a_day_and_closes_the_hex(game):
    camp(game)
    land.journey(game.run).trail.append(SOUTH)
    happen(game, "caverns/4", "choice:1")
    assert (where(game), days_lost(game), land.passable(game.run, MIDDLE)) == (SOUTH, 1, False)


@proves("table", "caverns/6")
@proves("scene", "cave_collapse")
def test_a_cave_collapse_wounds_shows_nuggets_on_a_6_and_closes_the_hex(game):
    party = camp(game)
    happen(game, "caverns/6", "travel:south", d8=[4, 6], d6=[5])
    assert (game.life(*party), game.stores.gold) == ([11, 12], 5)
    assert (where(game), land.passable(game.run, MIDDLE)) == (SOUTH, False)


@proves("table", "caverns/7")
def test_d3_of_each_heros_rations_become_maggots(game):
    camp(game)
    game.stores.rations = 20
    happen(game, "caverns/7", d3=[2, 3])
    assert (kinds(game), game.life(*game.foes())) == (["bloated_maggots"], [5])
    assert (game.stores.rations, meeting(game.run).ambush) == (15, True)


@proves("table", "caverns/11")
@proves("scene", "catacombs")
def test_the_catacombs_have_two_traps_and_a_keeper(game):
    (warrior,) = camp(game, "warrior")
    happen(game, "caverns/11", "choice:2", d3=[1, 2], d8=[2, 2])
    assert (game.life(warrior), kinds(game)) == ([10], ["keeper_of_shades"])


def test_stealth_comes_before_the_cavern_undeads_surprise(game):
    camp(game, terrain="caverns")
    ones_after_the_script(game)
    happen(game, "caverns/9", "accept", d6=[6, 3], d8=[2])
    game.settle()
    assert (kinds(game), game.life(*heroes(game.run))) == ([], [12, 12])
