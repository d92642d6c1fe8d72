"""The dead who have a second chance."""

from attrs import define, field

from engine.api import Entity


@define
class Revenant:
    name: str
    hero_class: str
    level: int


@define
class Revenants:
    """Who wakes in the Trenches. Strangers make the number up to four."""

    waking: list[Revenant] = field(factory=list)
    heroes: list[Entity] = field(factory=list)
    """The same, once they are made."""
    armed: bool = False
    """They have stripped their first foes."""


COMPONENTS = (Revenants,)
