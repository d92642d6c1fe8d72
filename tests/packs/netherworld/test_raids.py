"""Freeing captives by force."""

from tests.packs.netherworld.outdoors import NORTH, pick, where
from tests.packs.netherworld.townsfolk import facing, in_town, win


def test_a_raid_frees_captives_and_earns_a_mark(game):
    town, [hero, _] = in_town(game, party=("warrior", "barbarian"))
    game.sheet(hero).madness = 1
    pick(game, "town:raid", d6=[1], d3=[1])
    win(game, "stay", "stay", "leave", d6=[2, 2, 1], d8=[3, 2, 4, 2])
    assert (game.stores.captives, game.stores.netherraider, game.sheet(hero).madness) == (3, 1, 0)
    assert town.raided
    assert where(game) == NORTH


def test_a_raid_that_frees_nobody_earns_a_mark_too(game):
    in_town(game)
    pick(game, "town:raid", d6=[1], d3=[1])
    assert game.stores.netherraider == 1


def test_more_wardens_come_to_a_party_that_lingers(game):
    in_town(game)
    pick(game, "town:raid", d6=[1], d3=[1])
    win(game, "stay", "stay", d6=[1], d8=[4], d3=[3])
    assert facing(game) == ("zombies", 6, 15)
