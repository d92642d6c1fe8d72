"""Blasphemous Ones of the test's own making."""

from packs.netherworld.components.blasphemous import Abomination
from packs.netherworld.components.meetings import Horde
from packs.netherworld.rules.blasphemous import pantheon
from tests.packs.netherworld.harness import full


def known(game, *powers, names=("shoaag", "thar", "yil")):
    it = Abomination([*map(full, names)], [*map(full, powers)], level=8, life=10, attacks=1)
    pantheon(game.run).known.append(it)
    return it


def summon(game, *powers, d6=(), **dice):
    """One of level 8 and 10 life, with just these powers."""
    known(game, *powers)
    pantheon(game.run).expected = len(pantheon(game.run).known) - 1
    return game.fight("blasphemous_one", d3=[1], d6=[1, *d6], **dice)


def horde(game, foe):
    return game.world.get(foe, Horde)
