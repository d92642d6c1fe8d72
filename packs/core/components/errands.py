"""What the player has ordered to go on by itself."""

from attrs import Factory

from engine.api import Entity, Remembered, define


@define
class Errand:
    """A journey of several rooms. Whatever interrupts it removes it."""

    route: list[Entity] = Factory(list)
    """The doorways still to take."""
    exploring: bool = False
    """It goes on through new corridors, as far as a new room."""


@define
class Onslaught:
    """On a survivor who attacks one foe turn after turn. The rest is how things stood at the last attack."""

    target: Remembered
    attacks_left: int
    fighters: list[Remembered]
    reserves: int
    """The survivors' Health and Sanity together."""
    toughness: int
    ailments: list[str]


COMPONENTS = (Errand, Onslaught)
