"""Rolls to which some classes add their level."""

from engine.api import Entity, Run
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.heroes import Knack
from packs.netherworld.rules.equipment import class_of
from packs.netherworld.rules.party import classes_with, is_a
from packs.netherworld.rules.rolls import Roll, bonus_for
from packs.netherworld.terms import SAVE


def add_for_class(run: Run, roll: Roll, amount: int) -> None:
    """Unless the hero's class adds to this roll already."""
    calling = class_of(run, roll.who).name
    if calling not in dict(bonus_for(run, roll).parts):
        roll.extra.add(calling, amount)


def best_save(run: Run, among: list[Entity], level: int, tag: str, *knacks: Knack) -> Roll:
    """The save of whoever is likeliest to make it. Those with one of the knacks add their level."""
    experts = [each for knack in knacks for each in classes_with(run.catalog, knack)]

    def save_of(who: Entity) -> Roll:
        roll = Roll(who=who, stat=SAVE, level=level, tags=(tag,))
        if is_a(run, who, *experts) or class_of(run, who).saves_as in experts:
            add_for_class(run, roll, run.world.get(who, Hero).level)
        return roll

    return max(map(save_of, among), key=lambda roll: bonus_for(run, roll).value)
