"""Components that every game has."""

from enum import StrEnum

from attrs import define, field

from engine.ecs.changes import watched
from engine.ecs.world import Entity, Remembered


@define
class Appearance:
    """What someone or something is called, and how it is drawn."""

    name: str
    glyph: str = "?"
    colour: str = "#d8d0c0"
    proper: bool = False
    """A proper name takes no article."""


@define(field_transformer=watched)
class Dead:
    """Marks a body that is still in the world."""

    cause: str = ""


@define(field_transformer=watched)
class Party:
    """All who fight on the player's side, in marching order."""

    members: list[Entity] = field(factory=list)


class Side(StrEnum):
    """One of the two sides in a fight."""

    PARTY = "party"
    FOES = "foes"

    @property
    def other(self) -> "Side":
        return Side.FOES if self is Side.PARTY else Side.PARTY


class FightResult(StrEnum):
    """How a fight ended, for the party."""

    WON = "won"
    LOST = "lost"
    FLED = "fled"
    AVOIDED = "avoided"
    """It ended without a winner, or never came to blows."""


@define
class Fight:
    """The fight in progress. The run has this component only while there is one."""

    foes: list[Entity] = field(factory=list)
    surprised: Side | None = None
    first: Side | None = None
    round: int = 0
    waiting: list[Entity] = field(factory=list)
    """The turns still to come in this round."""
    begun: list[Remembered] = field(factory=list)
    """Those who have begun a turn in this round."""
    actor: Entity | None = None
    actions_left: int = 0
    targeted: list[Remembered] = field(factory=list)
    """One item for each attack aimed this round, so that attacks can be spread evenly."""
    result: FightResult | None = None


@define(field_transformer=watched)
class Affliction:
    """One condition on one bearer."""

    condition: str
    stacks: int = 1
    clock: str | None = None
    remaining: int = 0
    source: Entity | None = None
    detail: str = ""
    """What was chosen when it began, such as a body part."""
    fresh: bool = False
    """The turn or room in which it began is still going on, and does not count against it."""


@define(field_transformer=watched)
class Afflictions:
    """All the conditions on one bearer."""

    active: list[Affliction] = field(factory=list)


class Outcome(StrEnum):
    """How a run ended."""

    DEATH = "death"
    VICTORY = "victory"
    RETREAT = "retreat"


@define
class Ending:
    """The end of the run. The run has this component only once it is over."""

    outcome: Outcome
    cause: str
    text: str = ""


@define
class ForcedFace:
    sides: int
    """Of the die that it waits for. With 0, the next die of any kind shows it."""
    face: int


@define
class ForcedFaces:
    """What wizard mode has ordered of the dice."""

    faces: list[ForcedFace] = field(factory=list)
