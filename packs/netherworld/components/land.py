"""The hex map, and the party's way across it."""

from attrs import Factory

from engine.api import Entity, Position, define, watched
from packs.netherworld.components.meetings import Task


@define(field_transformer=watched)
class Landmark:
    """Something that lasts in a hex."""

    name: str
    mark: str = "!"
    visit: Task | None = None
    """Offered in the hex's menu, once a day."""
    unavoidable: bool = False
    """The visit is not offered: it happens whenever the party enters the hex."""
    visited_on: int = 0


@define(field_transformer=watched)
class Place:
    """One hex whose terrain is known."""

    at: Position
    terrain: str
    visited: bool = False
    days: int = 0
    """How many the party has spent here, in all."""
    blocked: bool = False
    searched: bool = False
    landmarks: list[Landmark] = Factory(list)
    tallies: dict[str, int] = Factory(dict)
    """Whatever a rule needs to remember about this hex."""
    entity: Entity | None = None
    """What stands for it in hooks, once the party has come into it. It has a `HexArea`."""


@define
class HexArea:
    at: Position


@define(field_transformer=watched)
class Land:
    """It outlasts an expedition."""

    places: dict[str, Place] = Factory(dict)
    day: int = 0
    chart: str = ""
    """The one that was picked, if there was a choice."""


@define
class Today:
    camping: bool = False
    fled: bool = False
    carried: bool = False
    """Someone else does the travelling: there is no encounter and no foraging."""
    eventful: bool = False
    """There was an encounter, so the hex is not empty."""
    oriented: bool = False
    fed: list[int] = Factory(list)
    captives_fed: int = 0
    hungry: list[int] = Factory(list)


@define(field_transformer=watched)
class Journey:
    """The run has one exactly while the party is somewhere on the map."""

    at: Position
    trail: list[Position] = Factory(list)
    """The hexes that it has left, the latest last."""
    days_here: int = 0
    """In a row, today included."""
    days_to_lose: int = 0
    tomorrow: list[Task] = Factory(list)
    """What happens as the next day begins."""
    next_encounter: Task | None = None
    """It takes the place of the next encounter check."""
    bound_for: Position | None = None
    """The far hex that the party is marching to."""
    life_at_dawn: int = 0
    """The whole party's, on a march. To lose any is a reason to halt."""


COMPONENTS = (HexArea, Land, Today, Journey)
