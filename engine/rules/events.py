"""What the rules tell the player. Packs may add their own kinds."""

from typing import ClassVar

from attrs import field, frozen

from engine.ecs.components import FightResult
from engine.ecs.world import Entity
from engine.rules.views import Tone


def capitalised(text: str) -> str:
    """The text with a capital first letter, and the rest as it was."""
    return text[:1].upper() + text[1:]


@frozen
class Event:
    """Something that the player is told. A plain one is a message in the log."""

    KIND: ClassVar[str] = "message"

    text: str = field(converter=capitalised)
    tone: Tone = Tone.PLAIN


# Without slots, since that is quicker to make.
@frozen(kw_only=True, slots=False)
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


@frozen(kw_only=True)
class Damaged(Event):
    KIND = "damage"

    target: Entity
    amount: int
    critical: bool = False


@frozen(kw_only=True)
class Cast(Event):
    """Someone uses a power, which the window shows as a bolt or a burst."""

    KIND = "cast"

    caster: Entity
    targets: tuple[Entity, ...]
    colour: str | None = None


@frozen(kw_only=True)
class TrackStepped(Event):
    """A usage die has shrunk, or run out."""

    KIND = "track"

    track: str
    """Its name, which is the label of its row."""


@frozen(kw_only=True)
class Died(Event):
    KIND = "death"

    who: Entity


@frozen(kw_only=True)
class FightEnded(Event):
    KIND = "fight_ended"

    result: FightResult
    rounds: int
