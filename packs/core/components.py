"""All the state of a game of Ker Nethalas."""

from enum import StrEnum

from attrs import define, field

from engine.api import Entity, Position
from packs.core.terms import Pool, Skill, Slot


@define
class Scores:
    """Skills, pool maxima and the like, before any modifier."""

    base: dict[str, int] = field(factory=dict)


@define
class Pools:
    current: dict[Pool, int] = field(factory=dict)
    temporary: dict[Pool, int] = field(factory=dict)
    """Points above the maximum, which are spent first."""


@define
class Survivor:
    level: int = 1
    xp: int = 0
    """Towards the next level."""
    exhaustion: int = 0
    ability_points: int = 0
    masteries: dict[str, int] = field(factory=dict)
    """Each Mastery with the highest tier learnt."""
    chosen_weapon: str = ""
    marked_skills: list[Skill] = field(factory=list)
    victories: int = 0


@define
class Monster:
    """Any combatant made from a creature entry, companions too."""

    creature: str
    level: int = 1
    master: Entity | None = None


@define
class RoundTally:
    """What a combatant has used up in this round."""

    reactions: int = 0
    free_parries: int = 0
    free_action: bool = False


@define
class Casting:
    """A power that needs more Standard Actions before it takes effect."""

    power: str
    target: Entity
    actions_left: int


@define
class Thing:
    """One item, or a stack of like ones."""

    id: int
    item: str
    count: int = 1
    slot: Slot | None = None
    integrity: int = 0
    """The sides of its Integrity die."""
    struck: bool = False
    """It has earned an Integrity roll in this fight."""
    broken: bool = False
    fuel: int = 0
    """How many more rooms it can light."""
    value: int = 0
    """What a gem is worth."""


@define
class Belongings:
    """What a survivor has, or what lies on a floor."""

    things: list[Thing] = field(factory=list)
    coins: int = 0


@define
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
    place: str = ""
    """Its label on the Domain's plan."""
    agenda: list[Step] = field(factory=list)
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


@define
class Domain:
    name: str
    depth: int
    encounters: str
    overseer: str
    influence: str
    influence_detail: str = ""
    overseer_slain: bool = False
    plan: str = ""
    darkness: int = 0
    """How many Rising Darkness results are active."""


@define
class Expedition:
    """Where the party is. The arena has none."""

    domain: Entity
    area: Entity
    leader: Entity
    came_through: Entity | None = None
    visits: int = 0
    lit_by: int | None = None
    """The light that was spent on this area. It burns here even if that was its last room."""
    camp_halvings: dict[Entity, int] = field(factory=dict)
    resting: list[Entity] = field(factory=list)


@define
class Draft:
    """A survivor in the making."""

    name: str = ""
    named: bool = False
    quick: bool = False
    by_hand: bool = False
    attributes: dict[Pool, int] = field(factory=dict)
    masteries: list[str] = field(factory=list)
    chosen_weapon: str = ""
    allotted: list[Skill] = field(factory=list)
    """The skills that took each allotment so far, largest first."""


ALL = (
    *(Scores, Pools, Survivor, Monster, RoundTally, Casting, Belongings, Standing),
    *(Chamber, Lock, Chest, Domain, Expedition, Draft),
)
