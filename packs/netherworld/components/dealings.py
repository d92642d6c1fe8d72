"""What is left over from earlier meetings."""

from attrs import Factory

from engine.api import Position, define


@define
class Band:
    """Foes who are off the field, as they left it."""

    foe: str
    level: int
    life: int


@define
class Dealings:
    """Those of this adventure."""

    trackers: list[Band] = Factory(list)
    """They may catch up in any new hex or room."""
    stalkers: list[Band] = Factory(list)
    """They may come back in any new fight."""
    mercenaries: list[Band] = Factory(list)
    """They are paid for the next fight."""
    spies: int = 0
    """How many have fled to the next Lictor."""


@define
class Pact:
    """The party only ever makes one."""

    at: Position | None = None
    """Where the kill is due. With no map, it is collected on the spot."""
    killed: bool = False
    kept: bool = False
    broken: bool = False


@define
class Prisoner:
    """A hero in a stronghold's slave pens."""

    at: Position


@define
class Castaway:
    """A hero who has been sent to the Trenches of Harrowing."""

    waiting: bool = False
    """The fight is over, and the party has gone on without them."""


COMPONENTS = (Dealings, Pact, Prisoner, Castaway)
