"""Where a survivor came from, what they are after, and what they have come back from."""

from attrs import define, field

from engine.api import Remembered


@define
class Past:
    """Each is the face that was rolled on its table."""

    crime: int
    training: dict[str, int] = field(factory=dict)


@define
class Ambitions:
    pursuing: dict[str, int] = field(factory=dict)
    """Each Personal Objective in hand, with its count so far."""
    completed: list[str] = field(factory=list)


@define
class LeftForDead:
    """A death has been forgiven, and is still to be paid for."""

    abilities_owed: int = 0
    foes_leaving: list[Remembered] = field(factory=list)


COMPONENTS = (Past, Ambitions, LeftForDead)
