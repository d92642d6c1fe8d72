"""The dead who have a second chance."""

from attrs import define, field

from engine.api import Remembered


@define
class Revenant:
    name: str
    hero_class: str
    level: int


@define
class Revenants:
    """Who may wake in the Trenches. The first four who will travel together do."""

    waking: list[Revenant] = field(factory=list)
    heroes: list[Remembered] = field(factory=list)
    """Those who woke."""
    armed: bool = False
    """They have stripped their first foes."""


COMPONENTS = (Revenants,)
