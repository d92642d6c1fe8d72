from engine.api import leave
from packs.netherworld.components.dealings import Prisoner
from packs.netherworld.rules import land
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import heroes
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import NORTH, pick
from tests.packs.netherworld.townsfolk import in_town, win
from tests.packs.netherworld.wayside import ones_after_the_script


def with_a_prisoner(game):
    town, [_, prisoner] = in_town(game, party=("warrior", "rogue"))
    leave(game.run, prisoner)
    game.world.put(prisoner, Prisoner(town.at))
    ones_after_the_script(game)
    return prisoner


def test_a_prisoner_can_be_bought_back_and_marks_raise_prices(game):
    prisoner = with_a_prisoner(game)
    game.stores.netherraider = 1
    pick(game, "town:pens", f"ransom:{prisoner}", "buy_captive", "done", d6=[1, 2, 2, 3])
    assert prisoner in heroes(game.run)
    assert (game.stores.necros, game.stores.captives) == (100 - 31 - 11, 1)


def test_a_prisoner_may_be_dead(game):
    prisoner = with_a_prisoner(game)
    pick(game, "town:pens", "done", d6=[1, 2])
    assert not game.world.exists(prisoner)


def test_a_prisoner_sold_to_a_boss_is_freed_by_beating_one(game):
    prisoner = with_a_prisoner(game)
    pick(game, "town:pens", "done", d6=[4, 4])
    game.fight("forlorn_avatar")
    meeting(game.run).beaten.append(full("forlorn_avatar"))
    win(game)
    assert prisoner in heroes(game.run)


def test_a_prisoner_sold_on_is_at_the_next_stronghold(game):
    prisoner = with_a_prisoner(game)
    pick(game, "town:pens", "done", d6=[4, 5])
    land.place_at(game.run, NORTH).terrain = full("stronghold")
    pick(game, "travel:north", "pay")
    assert game.world.get(prisoner, Prisoner).at == NORTH


def test_a_raid_frees_a_prisoner_first(game):
    prisoner = with_a_prisoner(game)
    pick(game, "town:raid")
    win(game, "stay", "leave", d8=[4])
    assert (prisoner in heroes(game.run), game.stores.captives) == (True, 0)
