"""Learning what is in a bottle. Until then it has no kind and no age, so there is nothing to give away."""

from attrs import evolve

from engine.api import Entity, Run, roll_row
from packs.core.components.things import Thing
from packs.core.rules import checks
from packs.core.rules.belongings import make
from packs.core.terms import Skill

UNKNOWN_POTION, POTION_KINDS, POTION_AGING = "core:unknown_potion", "core:potion_kinds", "core:potion_aging"


def roll_potion(run: Run) -> Thing:
    return evolve(make(run, roll_row(run, POTION_KINDS).result), age=roll_row(run, POTION_AGING).result)


def examine_new_potion(run: Run, who: Entity) -> Thing:
    """Each bottle allows one Medicine check, when it is found."""
    return roll_potion(run) if checks.passes(run, who, Skill.MEDICINE) else make(run, UNKNOWN_POTION)
