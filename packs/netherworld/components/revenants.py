"""The dead who have a second chance."""

from attrs import Factory

from engine.api import Remembered, define


@define
class Revenant:
    name: str
    hero_class: str
    level: int


@define
class Revenants:
    """Who may wake in the Trenches. The first four who will travel together do."""

    waking: list[Revenant] = Factory(list)
    heroes: list[Remembered] = Factory(list)
    """Those who woke."""
    armed: bool = False
    """They have stripped their first foes."""


COMPONENTS = (Revenants,)
