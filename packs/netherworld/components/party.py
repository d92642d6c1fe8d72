"""The party, and what it has."""

from typing import Literal

from attrs import Factory

from engine.api import define, watched

Store = Literal[
    "rations", "flesh", "necros", "gold", "soul_cubes", "captives", "clues", "xp_rolls", "netherraider"
]
BOUGHT = "bought"
"""The `detail` of supplies that were bought at the muster."""


@define
class Life:
    """A hero's or a major foe's life, or how many of a group of minor foes are left."""

    current: int
    maximum: int


@define(field_transformer=watched)
class Kit:
    """One piece of gear that a hero has."""

    id: int
    gear: str
    ready: bool = False
    """In hand, or worn."""
    charges: int = 0
    detail: str = ""
    """What was settled when it was found, such as a scroll's spell."""


@define(field_transformer=watched)
class Hero:
    """Anyone who rolls dice on the party's side."""

    hero_class: str
    level: int
    kit: list[Kit] = Factory(list)
    spells: dict[str, int] = Factory(dict)
    """How many castings of each are left."""
    features: list[tuple[str, str]] = Factory(list)
    """Expert skills, gifts and the like, each as its kind and id."""
    madness: int = 0
    lasting_madness: int = 0
    """The part of it that nothing heals."""
    role: str = "hero"
    """'hero', 'ally' or 'retainer'. Only heroes keep the run going."""


@define
class Stores:
    """What the party holds in common. It has a field for each `Store`, and can be indexed by one."""

    rations: int = 0
    flesh: int = 0
    """Rations that cost a Madness check to eat."""
    necros: int = 0
    """Scrap and trinkets, which buy things but cannot be eaten."""
    gold: int = 0
    soul_cubes: int = 0
    captives: int = 0
    clues: int = 0
    xp_rolls: int = 0
    netherraider: int = 0

    def __getitem__(self, store: Store) -> int:
        held: int = getattr(self, store)
        return held

    def __setitem__(self, store: Store, amount: int) -> None:
        setattr(self, store, amount)


@define
class Chronicle:
    """How often each deed has been done in this adventure, for objectives, quests and once-only rules."""

    deeds: dict[str, int] = Factory(dict)


COMPONENTS = (Life, Hero, Stores, Chronicle)
