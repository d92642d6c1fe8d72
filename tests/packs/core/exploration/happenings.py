"""Meeting one row of the Events table."""

from packs.core.rules.travel import go_through
from tests.packs.core.exploration.ledger import (
    changes,
    journey,
)
from tests.packs.core.harness import FAIL, PASS

NO_CHOICE = 0

WON, LOST = {"d100": [PASS]}, {"d100": [FAIL]}


def meet(game, who, face, choice=NO_CHOICE, **dice):
    game.dice(**dice)
    if choice:
        game.answer(f"choice:{choice}")
    return changes(game, who, lambda: game.row("events", face, who))


def walk(game):
    go_through(game.run, journey(game).came_through)
