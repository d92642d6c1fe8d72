"""Plays one row of an encounter table."""

from engine.api import FightResult, current_fight
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import schedule
from tests.packs.netherworld.outdoors import stand_in


def camp(game, *classes, terrain="plateau"):
    """By default two warriors, each with 12 life, +6 to attack and +3 to defence."""
    party = [game.hero(each) for each in classes or ("warrior", "warrior")]
    stand_in(game, terrain)
    return party


def happen(game, key, *answers, **dice):
    """As far as its first fight."""
    table, face = key.split("/")
    game.dice(**dice)
    game.answer(*answers)
    game.row(table, int(face))
    game.follow_agenda()


def ones_after_the_script(game):
    """Dice beyond the script show 1: a foe's own level, say, where that is not what the test is about."""
    dice, scripted = game.scene.dice, game.scene.dice.die
    dice.die = lambda sides: scripted(sides) if f"d{sides}" in dice.left else 1


def win(game, *answers, **dice):
    """The foes are gone, and what was waiting for that happens."""
    game.dice(**dice)
    game.answer(*answers)
    current_fight(game.run).result = FightResult.WON
    game.settle()


def days_lost(game):
    return land.journey(game.run).days_to_lose


def marks(game):
    return [each.name for each in land.here(game.run).landmarks]


def play_tomorrow(game):
    for due in land.journey(game.run).tomorrow:
        schedule(game.run, due)
    game.follow_agenda()
