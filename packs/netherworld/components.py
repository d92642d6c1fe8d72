"""All the state of a Netherworld game."""

from attrs import define, field

from engine.api import Position


@define
class Life:
    current: int
    maximum: int


@define
class Hero:
    hero_class: str
    level: int
    gear: list[str]
    spells: dict[str, int] = field(factory=dict)
    """How many castings of each are left."""


@define
class Horde:
    """A group of minions, whose Life counts heads, or one boss, whose Life counts wounds."""

    foe: str
    level: int
    tested_morale: bool = False
    burnt: bool = False


@define
class Footing:
    at: Position


@define
class Battle:
    all_attack: bool = False
    """The rest of the party attacks this round without being asked."""
    boss_summoned: bool = False
    opened: bool = False


ALL = (Life, Hero, Horde, Footing, Battle)
