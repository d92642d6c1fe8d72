"""Where a survivor came from, what they are after, and what they have come back from."""

from attrs import Factory

from engine.api import Remembered, define


@define
class Past:
    """Each is the face that was rolled on its table."""

    crime: int
    training: dict[str, int] = Factory(dict)


@define
class Ambitions:
    pursuing: dict[str, int] = Factory(dict)
    """Each Personal Objective in hand, with its count so far."""
    completed: list[str] = Factory(list)


@define
class LeftForDead:
    """A death has been forgiven, and is still to be paid for."""

    abilities_owed: int = 0
    foes_leaving: list[Remembered] = Factory(list)


COMPONENTS = (Past, Ambitions, LeftForDead)
