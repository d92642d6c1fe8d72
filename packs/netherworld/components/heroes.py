"""What heroes have learnt and spent, and how they stand in a fight."""

from attrs import Factory

from engine.api import Entity, Remembered, define


@define
class Training:
    named: dict[str, str] = Factory(dict)
    """By expert skill, what was chosen with it."""
    used: dict[str, int] = Factory(dict)
    """By pool, how many uses this adventure has taken."""
    spent: dict[str, int] = Factory(dict)
    """By spell, how many castings are gone until the hero is home."""
    lost_levels: int = 0
    rolled_last: bool = False
    """The party's latest XP roll was this hero's."""
    purse: dict[str, int] = Factory(dict)
    """By store, what the hero brought to the party."""


@define
class Joined:
    """The level that a hero came with. Only one who did not come at the starting level has it."""

    level: int


@define
class Onslaught:
    """The party is fighting on. This is how things stood when its latest round began."""

    target: Entity
    rounds_left: int
    fighters: list[Entity]
    lives: list[int]
    """Of the party, in marching order."""
    ailments: list[str]
    madness: int


@define
class Tactics:
    """The party's side of the present fight. It is dropped when the fight ends."""

    used: dict[str, int] = Factory(dict)
    """By hero and pool."""
    order: list[Remembered] = Factory(list)
    """The marching order, kept once anyone has left the fight."""
    away: list[Entity] = Factory(list)
    slung: list[tuple[Remembered, int]] = Factory(list)
    """Missile weapons put by for the melee, to be taken up again afterwards."""
    onslaught: Onslaught | None = None


@define
class Thrall:
    """A foe that fights for the party."""

    foe: str
    master: Entity
    fights: int
    """How many more it will serve."""
    full_life: int = 1


@define
class Grudge:
    """A foe that attacks only one hero, while that hero stands."""

    against: Remembered


@define
class Portal:
    """A Nether Portal has been opened."""

    day: int


COMPONENTS = (Portal, Training, Joined, Tactics, Thrall, Grudge)
