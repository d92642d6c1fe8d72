"""Survivors and creatures."""

from attrs import Factory

from engine.api import Entity, Remembered, define, watched
from packs.core.terms import Pool, Skill


@define
class Scores:
    """Skills, pool maxima and the like, before any modifier."""

    base: dict[str, int] = Factory(dict)


@define
class Pools:
    current: dict[Pool, int] = Factory(dict)
    temporary: dict[Pool, int] = Factory(dict)
    """Points above the maximum, which are spent first."""


@define(field_transformer=watched)
class Survivor:
    level: int = 1
    xp: int = 0
    """Towards the next level."""
    exhaustion: int = 0
    ability_points: int = 0
    masteries: dict[str, int] = Factory(dict)
    """Each Mastery with the highest tier learnt."""
    maintaining: list[str] = Factory(list)
    """The Abilities that are being kept up."""
    amulet_mastery: str = ""
    """Which of the Masteries comes from an amulet."""
    amulet_tier: int = 0
    """The tiers learnt through an amulet, kept while none is worn."""
    chosen_weapon: str = ""
    marked_skills: list[Skill] = Factory(list)
    victories: int = 0


@define(field_transformer=watched)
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

    def clear(self) -> None:
        self.reactions, self.free_parries, self.free_action = 0, 0, False


@define
class Casting:
    """A power that needs more Standard Actions before it takes effect."""

    power: str
    target: Remembered
    actions_left: int


@define(field_transformer=watched)
class Phantom:
    """A short-lived double of a survivor. It takes turns as they do, but earns nothing and is no loss."""

    master: Entity


@define
class Spoils:
    """The creatures slain in this fight. Their bodies may be put to use before it ends."""

    creatures: list[str] = Factory(list)


@define(field_transformer=watched)
class Gifts:
    """Features that a survivor has for good, each as its kind and id."""

    entries: list[tuple[str, str]] = Factory(list)


COMPONENTS = (Scores, Pools, Survivor, Monster, RoundTally, Casting, Phantom, Spoils, Gifts)
