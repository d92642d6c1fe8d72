"""Shorthand for tests of foes and their reactions."""

from engine.api import current_fight, fire
from packs.netherworld.components.meetings import Horde
from packs.netherworld.entries.heroes import Spell
from packs.netherworld.rules.attacks import attack, wound_foe
from packs.netherworld.rules.defences import defend
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.spells import cast
from tests.packs.netherworld.harness import full


def next_round(game, **dice):
    game.dice(**dice)
    fight = current_fight(game.run)
    fight.round += 1
    game.run.rules.start_round(game.run, fight)


def moment(game, name, who, **dice):
    game.dice(**dice)
    fire(game.run, name, who)


def hit(game, foe, who, *saves, **dice):
    """The hero's defence is a natural 1. `saves` are the D8s that follow."""
    game.dice(d8=[1, *saves], **dice)
    defend(game.run, who, foe)


def strike(game, who, foe, *d8, **dice):
    game.dice(d8=list(d8), **dice)
    attack(game.run, who, foe)


def harm(game, foe, who, amount, *tags, **dice):
    game.dice(**dice)
    wound_foe(game.run, foe, Harm(amount, tags), who)


def spell(game, who, name, foe, **dice):
    game.dice(**dice)
    cast(game.run, who, game.run.catalog.get(Spell, full(name)), foe)


def level(game, foe):
    return game.world.get(foe, Horde).level


def kinds(game):
    return [game.world.get(foe, Horde).foe.removeprefix("netherworld:") for foe in game.foes()]


def open_meeting(game, *answers, **dice):
    """Gives the side that acts first."""
    game.dice(**dice)
    game.answer(*answers)
    return game.run.rules.first_side(game.run, current_fight(game.run))


def wait_and_see(game, face, *answers, d6=(), **dice):
    """Gives whether it comes to blows."""
    open_meeting(game, "accept", *answers, d6=[face, *d6], **dice)
    return current_fight(game.run).result is None


def finish(game, result, **dice):
    game.dice(**dice)
    current_fight(game.run).result = result
    game.settle(until=lambda: not current_fight(game.run))
