"""Domains, their areas, and where the party is."""

from enum import StrEnum

from attrs import Factory

from engine.api import Entity, Position, Track, define, watched


@define(field_transformer=watched)
class Standing:
    """Where on the map something is. It changes no roll."""

    area: Entity
    at: Position


class Step(StrEnum):
    """What is still to happen in an area."""

    ENCOUNTER = "encounter"
    DISCOVERY = "discovery"
    EVENT = "event"
    TRAP = "trap"
    WAKING = "waking"


@define
class Chamber:
    """The rules' side of an area."""

    name: str
    text: str = ""
    corridor: bool = False
    lair: bool = False
    exit: bool = False
    way_back: bool = False
    throne: bool = False
    event: int = 0
    """The face of its Event, if that was rolled beforehand."""
    place: str = ""
    """Its label on the Domain's plan."""
    agenda: list[Step] = Factory(list)
    searches_left: int = 1
    trap: str = ""
    """One that was stepped around, and is still armed."""
    merchant: Position | None = None
    flare: bool = False


@define
class Lock:
    """On a closed door or a chest. What is None has not been rolled yet."""

    locked: bool | None = None
    difficulty: int = 0
    trap: str | None = None
    trap_spotted: bool = False
    failed_forcings: int = 0


@define
class Chest:
    pass


@define(field_transformer=watched)
class Domain:
    name: str
    depth: int
    encounters: str
    overseer: str
    influence: str
    influence_detail: str = ""
    overseer_slain: bool = False
    plan: str = ""
    """Its map, if it was drawn beforehand. There is no way back up to such a Domain."""
    lair_found: bool = False
    tracks: dict[str, Track] = Factory(dict)
    """Its Lair or Exit die, while the party is away."""
    darkness: int = 0
    """How many Rising Darkness results have left a condition on it."""


@define
class Descent:
    """The party is on the stairs."""

    depth: int
    downward: bool
    way_back: bool


@define(field_transformer=watched)
class Foreseen:
    foe: str = ""
    event: int = 0


@define(field_transformer=watched)
class Expedition:
    """Where the party is. The arena has none."""

    domain: Entity
    area: Entity
    leader: Entity
    came_through: Entity | None = None
    door_tried: Entity | None = None
    """The last in this area. The party is drawn beside it."""
    visits: int = 0
    deepest: int = 1
    foreseen: list[Foreseen] = Factory(list)
    truce: bool = False
    """The foes in this area let the party leave, by any way."""
    lit_by: int | None = None
    """The light that was spent on this area. It burns here even if that was its last room."""
    camp_halvings: dict[Entity, int] = Factory(dict)
    resting: list[Entity] = Factory(list)
    kit_left: dict[int, int] = Factory(dict)
    """How much of each thing that the party woke with is not yet used up. Any more of it was found."""


COMPONENTS = (Standing, Chamber, Lock, Chest, Domain, Descent, Expedition)
