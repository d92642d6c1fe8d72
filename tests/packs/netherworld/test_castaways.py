"""A Grave Shifter's victims go to the Trenches of Harrowing."""

from engine.api import FightResult, hex_distance, hex_step
from packs.netherworld.rules import land
from packs.netherworld.rules.days import move
from packs.netherworld.rules.party import heroes
from tests.packs.netherworld.bestiary import finish, hit
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import stand_in, where
from tests.packs.netherworld.wayside import ones_after_the_script


def trenches(game):
    return land.places_of(game.run, full("trenches"))[0]


def far_off(game, size):
    party = [game.hero() for _ in range(size)]
    stand_in(game, "plateau", at=hex_step(trenches(game).at, "south", 3))
    return party


def banish(game, who):
    """The magic save fails, and the crossing costs no life."""
    hit(game, game.fight("grave_shifter", d3=[1]), who, 4, 6, d6=[1])


def test_a_victim_waits_at_the_trenches_until_the_party_comes(game):
    sent, left = far_off(game, 2)
    banish(game, sent)
    finish(game, FightResult.AVOIDED)
    assert (heroes(game.run), len(trenches(game).landmarks)) == ([left], 1)
    move(game.run, hex_step(trenches(game).at, "north"))
    ones_after_the_script(game)
    game.follow_agenda()
    assert (set(heroes(game.run)), trenches(game).landmarks) == ({sent, left}, [])


def test_a_party_that_is_all_sent_ends_up_there(game):
    party = far_off(game, 1)
    banish(game, *party)
    ones_after_the_script(game)
    game.settle()
    assert (heroes(game.run), hex_distance(where(game), trenches(game).at)) == (party, 1)
