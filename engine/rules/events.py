"""What the rules tell the player. Packs may add their own kinds."""

from typing import ClassVar

from attrs import define, field
from attrs.setters import NO_OP

from engine.ecs.components import FightResult
from engine.ecs.world import Entity
from engine.rules.views import Tone


def capitalised(text: str) -> str:
    """The text with a capital first letter, and the rest as it was."""
    return text[:1].upper() + text[1:]


# Events are not frozen, which would make each three times as dear.
@define(on_setattr=NO_OP)
class Event:
    """Something that the player is told. A plain one is a message in the log."""

    KIND: ClassVar[str] = "message"

    text: str = field(converter=capitalised)
    tone: Tone = Tone.PLAIN


@define(kw_only=True, on_setattr=NO_OP)
class Rolled(Event):
    """One roll. A log sets it beside the event that follows."""

    KIND = "roll"

    faces: tuple[int, ...]
    minor: bool = False
    """It only picked a row or a quantity. A log that is short of room leaves it out."""
    target: int | None = None
    modifiers: tuple[tuple[str, int], ...] = ()
    chance: float | None = None
    """That it would be `made`. Given for the party's own rolls, whose luck a run's summary tells."""
    made: bool = False
    why: str = ""
    """How the faces are read, for a player who opens the line."""


@define(kw_only=True, on_setattr=NO_OP)
class Damaged(Event):
    KIND = "damage"

    target: Entity
    amount: int
    critical: bool = False


@define(kw_only=True, on_setattr=NO_OP)
class Cast(Event):
    """Someone uses a power, which the window shows as a bolt or a burst."""

    KIND = "cast"

    caster: Entity
    targets: tuple[Entity, ...]
    colour: str | None = None


@define(kw_only=True, on_setattr=NO_OP)
class TrackStepped(Event):
    """A usage die has shrunk, or run out."""

    KIND = "track"

    track: str
    """Its name, which is the label of its row."""


@define(kw_only=True, on_setattr=NO_OP)
class Died(Event):
    KIND = "death"

    who: Entity


@define(kw_only=True, on_setattr=NO_OP)
class FightEnded(Event):
    """The last event of a fight."""

    KIND = "fight_ended"

    result: FightResult
    rounds: int
