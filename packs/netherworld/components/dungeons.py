"""Dungeons, their rooms, and the party's way through them."""

from attrs import Factory

from engine.api import Entity, Position, define, watched
from packs.netherworld.components.meetings import Task


@define(field_transformer=watched)
class Floor:
    rooms_left: int
    entrance: Entity = 0
    stair_above: Entity = 0
    """The room from which the party last came down."""


@define(field_transformer=watched)
class Ruin:
    """One dungeon, as far as it has been explored."""

    dungeon: str
    at: Position | None
    floors: list[Floor] = Factory(list)
    minions: str = ""
    """The sub-table or the foe that all its minions come from, once that is settled."""
    majors: int = 0
    cleared: bool = False
    told_of: bool = False


@define
class Lure:
    """Something in a room that the party may take up when it likes."""

    id: str
    label: str
    task: Task
    unfinished: bool = False
    """The dungeon is not cleared while it is there."""


@define(kw_only=True)
class Chamber:
    """What an Area of a dungeon is, and holds."""

    ruin: Entity
    depth: int
    name: str
    corridor: bool = False
    last: bool = False
    lock: int = 0
    """The level of its door's lock, until that is opened."""
    trapped: bool = False
    searchable: bool = False
    stairs: bool = False
    secret_way: bool = False
    pending: list[Task] = Factory(list)
    """What happens while the party is here, the next thing first."""
    lures: list[Lure] = Factory(list)
    lingering: list[str] = Factory(list)
    """Scenes that are played whenever the party comes back."""
    slain: list[str] = Factory(list)
    """The demons and undead that fell here, one item for each group."""


@define(field_transformer=watched)
class Delving:
    """The run has one from when the party goes in until it has come out."""

    ruin: Entity
    waiting: list[Task]
    """The agenda of the world above."""
    area: Entity = 0
    came_through: Entity | None = None
    visits: int = 0
    bound_for: Entity | None = None
    """The area or the unexplored doorway that the party is walking to."""
    leaving: bool = False
    pressing_on: bool = False
    """The party means to go on through any empty corridor that it finds."""
    escaped: list[Entity] = Factory(list)
    """Those who have cast Escape, and wait at the entrance."""


COMPONENTS = (Ruin, Chamber, Delving)
