"""What the party has set out to do, and its ways home."""

from attrs import Factory

from engine.api import Position, Remembered, define


@define
class Pursuit:
    """An objective or a quest, as the party has taken it on."""

    entry: str
    since: dict[str, int] = Factory(dict)
    """The deeds that were done already, and do not count."""
    first_id: int = 0
    """Gear with a lower id was had already, and does not count."""
    at: Position | None = None
    """Where the reward is to be claimed. With no map, it is claimed anywhere."""
    price: int = 0
    """In necros, to be handed over."""
    sought: str = ""
    """The kind of place that is to be explored."""


@define
class Aims:
    """Those of the present expedition."""

    objective: Pursuit | None = None
    errand: Pursuit | None = None
    """A second objective, set by the Dying Angel."""
    quests: list[Pursuit] = Factory(list)
    founders: list[Remembered] = Factory(list)
    """The heroes who set out."""
    sights: dict[str, list[Position]] = Factory(dict)
    """Where each kind of place has been found."""
    prisoners: int = 0
    """How many of the captives, held or yet to be found, a secret has named."""
    captives_before_prisoner: int = 0
    """How many had been gained when the first was named."""
    clues_before_meeting: int = 0
    fighters_before_meeting: list[Remembered] = Factory(list)


@define
class Gate:
    at: Position
    guarded: bool = False


@define
class Gates:
    open: list[Gate] = Factory(list)
    sought: bool = False
    """The last one has closed, so new hexes are searched for another."""


@define
class Career:
    """It outlasts an expedition."""

    expeditions: int = 0
    objectives_met: list[str] = Factory(list)
    hoards: int = 0
    """Known of from Epic Rewards. A clue finds each."""


@define
class AtHome:
    """The run has one exactly while the party is between expeditions."""


COMPONENTS = (Aims, Gates, Career, AtHome)
