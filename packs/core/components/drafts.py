"""Survivors in the making."""

from attrs import define, field

from packs.core.terms import Pool, Skill


@define
class Draft:
    """A survivor in the making."""

    name: str = ""
    named: bool = False
    quick: bool = False
    by_hand: bool = False
    attributes: dict[Pool, int] = field(factory=dict)
    masteries: list[str] = field(factory=list)
    chosen_weapon: str = ""
    allotted: list[Skill] = field(factory=list)
    """The skills that took each allotment so far, largest first."""


COMPONENTS = (Draft,)
