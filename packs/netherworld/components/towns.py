"""Strongholds and cities, as the party has found them."""

from attrs import Factory

from engine.api import Position, define
from packs.netherworld.components.dealings import Band
from packs.netherworld.components.meetings import Task


@define
class Lord:
    foe: str
    level: int
    life: int
    more_attacks: int = 0
    blasphemous: bool = False
    court: str = ""
    courtiers: int = 0


@define
class Town:
    at: Position
    charter: str
    wardens: str
    patrol: int
    """The number rolled for the Wardens, of which each turnout and the garrison are multiples."""
    garrison: int
    lords: list[Lord] = Factory(list)
    """The living ones."""
    lords_slain: int = 0
    furnace_crew: str = ""
    """Empty if there is no furnace."""
    favoured: bool = False
    raided: bool = False
    admitted_on: int = 0
    busy_on: int = 0
    """The last day whose one activity has been taken."""
    sequel: Task | None = None
    """What follows if the Wardens now in the field are beaten."""


@define
class Towns:
    """They outlast an expedition."""

    known: list[Town] = Factory(list)
    heads: list[str] = Factory(list)
    """The charter of each city lord whose head the party carries."""
    fickle: list[Band] = Factory(list)
    """Mercenaries who came cheap, and think again every evening."""


@define
class SoldOn:
    """A captured hero who is no longer in the pens."""

    seller: Position
    to_a_boss: bool


@define
class Counsel:
    """What professionals have told a hero."""

    fortune: int = 0
    clues_found: int = 0
    """How many the party had found when the sage spoke."""


COMPONENTS = (Towns, SoldOn, Counsel)
