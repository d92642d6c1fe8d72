"""A party in a hex of the test's choosing."""

from contextlib import suppress

from engine.api import HEX_DIRECTIONS, current_fight, hex_step
from engine.testing import OutOfAnswers
from packs.netherworld.campaigns.expedition import ExpeditionRules
from packs.netherworld.rules import land
from packs.netherworld.rules.days import put_party
from packs.netherworld.rules.hex_menu import HexSystem, offers
from tests.packs.netherworld.harness import full

MIDDLE = (6, 1)
NORTH, SOUTH = hex_step(MIDDLE, "north"), hex_step(MIDDLE, "south")


def stand_in(game, terrain, around=None, at=MIDDLE):
    """The party has spent one day there. The six hexes `around` are of the same terrain, if unnamed."""
    run = game.run
    run.rules = ExpeditionRules()
    for way in HEX_DIRECTIONS:
        if place := land.place_at(run, hex_step(at, way)):
            place.terrain = full(around or terrain)
    put_party(run, at)
    land.here(run).terrain = full(terrain)
    land.here(run).days = land.journey(run).days_here = land.land(run).day = 1


def go_to_nearest(game, terrain):
    put_party(game.run, land.places_of(game.run, full(terrain))[0].at)


def menu(game):
    return [option.id for option, _ in offers(game.run)]


def pick(game, option, *answers, **dice):
    """Chooses from the hex's menu, and plays on to the next menu or the first fight."""
    game.dice(**dice)
    game.answer(option, *answers)
    HexSystem().work(game.run)
    game.follow_agenda()
    return current_fight(game.run)


def look_into(game, *answers):
    """Opens menus from the hex's, and gives the last one unanswered."""
    game.answer(*answers)
    game.scene.player.stops_when_empty = True
    with suppress(OutOfAnswers):
        HexSystem().work(game.run)
    game.scene.player.stops_when_empty = False
    return game.scene.player.questions[-1]


def where(game):
    return land.journey(game.run).at
