"""A party in a town that the test has settled, so that no dice go on founding it."""

from attrs import evolve

from engine.api import Side, current_fight, remove_from_play, standing
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.towns import Lord, Town, Towns
from packs.netherworld.rules import land
from packs.netherworld.rules.meetings import meeting
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import stand_in


def in_town(game, terrain="stronghold", party=("warrior",), necros=100, **changes):
    """Today's toll is paid. Five zombies make a patrol, and an Oracle rules."""
    heroes = [game.hero(each) for each in party]
    stand_in(game, terrain, around="dust_sea")
    game.stores.necros, game.stores.rations = necros, 5
    lord = Lord(full("salamandrine_oracle"), 13, 12, 2, court=full("zombies"), courtiers=4)
    town = Town(land.journey(game.run).at, full(terrain), full("zombies"), 5, 50, [lord], admitted_on=1)
    town = evolve(town, **changes)
    game.world.state(Towns).known.append(town)
    return town, heroes


def facing(game):
    """The leading foe: its kind, level, and number or life."""
    horde = game.world.get(game.foes()[0], Horde)
    return horde.foe.removeprefix("netherworld:"), horde.level, *game.life(game.foes()[0])


def win(game, *answers, **dice):
    """The fight ends at once, and play goes on to the next."""
    game.dice(**dice)
    game.answer(*answers)
    fight = current_fight(game.run)
    fight.first, meeting(game.run).treasure = Side.PARTY, False
    for foe in standing(game.run, Side.FOES):
        remove_from_play(game.run, foe)
    game.settle(until=lambda: current_fight(game.run) not in (None, fight))
