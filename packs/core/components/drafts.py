"""Survivors in the making."""

from attrs import Factory

from engine.api import define
from packs.core.terms import Pool, Skill


@define
class Draft:
    """A survivor in the making."""

    name: str = ""
    named: bool = False
    name_refused: bool = False
    """Another of the party has the name that was last typed."""
    quick: bool = False
    by_hand: bool = False
    attributes: dict[Pool, int] = Factory(dict)
    crime: int = 0
    masteries: list[str] = Factory(list)
    chosen_weapon: str = ""
    allotted: list[Skill] = Factory(list)
    """The skills that took each allotment so far, largest first."""
    suggested: int = 0
    """How many of the allotments were accepted in one go, and so are taken back in one."""
    objectives: list[str] = Factory(list)
    forgiving_death: bool = False


COMPONENTS = (Draft,)
