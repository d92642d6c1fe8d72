"""Shorthand for tests of the heroes' own rules."""

from engine.api import Modifiers, Side, current_fight
from packs.netherworld.components.heroes import Training
from packs.netherworld.components.party import Kit
from packs.netherworld.rules.attacks import attack_roll
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.equipment import make_ready, stow
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.rolls import Roll, bonus_for
from tests.packs.netherworld.harness import full

TWO_MOODS = """reactions = [
    { roll = "1-2", reaction = "netherworld:peaceful" },
    { roll = "3-6", reaction = "netherworld:fight" },
]"""


def face(game, rank="minion", type="humanoid", level=6, life=20, name="Dummy", terms=None, more=""):
    """A fight with a foe that has no rules of its own."""
    key = f"dummy_{len(game.run.catalog.entries['foe'])}"
    game.scene.define(
        f'[foe.{key}]\nname = "{name}"\nrank = "{rank}"\ntype = "{type}"\nglyph = "d"\ncolour = "#ffffff"\n'
        f"level = {level}\n{more}"
    )
    foe = meet(game.run, [f"test:{key}"], terms, life)[0]
    current_fight(game.run).first = Side.PARTY
    return foe


def expert(game, hero_class, skill, named=None):
    who = game.hero(hero_class)
    game.sheet(who).features.append(("expertise", full(skill)))
    if named:
        game.world.ensure(who, Training).named[full(skill)] = named
    return who


def carry(game, who, gear, detail=""):
    return stow(game.run, who, Kit(game.world.new_id(), full(gear), detail=detail))


def wield(game, who, gear):
    make_ready(game.run, who, carry(game, who, gear))
    return who


def can(game, who, timing="fight"):
    return {deed.option.id.rpartition(":")[0].rpartition(":")[2] for deed in deeds(game.run, who, timing)}


def do(game, who, name, target=None, timing="fight", **dice):
    game.dice(**dice)
    next(
        deed for deed in deeds(game.run, who, timing) if deed.option.id.endswith(f":{name}:{target or who}")
    ).do()


def to_hit(game, who, foe):
    return bonus_for(game.run, attack_roll(game.run, who, foe)).value


def bonus(game, who, stat, foe=None, *tags):
    return bonus_for(game.run, Roll(who=who, stat=f"{stat}_roll", level=6, foe=foe, tags=tags)).value


def stat(game, who, name, foe=None):
    return Modifiers(game.run, who, foe).bonus(name)
