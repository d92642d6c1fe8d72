"""What the party has set out to do, and what it has learnt."""

from attrs import define, field

from engine.api import Entity, Position


@define
class Pursuit:
    """An objective or a quest, as the party has taken it on."""

    entry: str
    since: dict[str, int] = field(factory=dict)
    """The deeds that were done already, and do not count."""
    at: Position | None = None
    """Where the reward is to be claimed. With no map, it is claimed anywhere."""
    price: int = 0
    """In necros, to be handed over."""
    sought: str = ""
    """The deed of finding the place that is sought."""


@define
class Aims:
    objective: Pursuit | None = None
    errand: Pursuit | None = None
    """A second objective, set by the Dying Angel."""
    quests: list[Pursuit] = field(factory=list)
    founders: list[Entity] = field(factory=list)
    """The heroes who set out."""


COMPONENTS = (Aims,)
