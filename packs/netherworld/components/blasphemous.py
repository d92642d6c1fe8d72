"""The Blasphemous Ones, and the heroes who have something of theirs, or of a demon's, inside."""

from attrs import Factory

from engine.api import Position, define


@define
class Abomination:
    """One Blasphemous One, as it is each time that it is met."""

    names: list[str]
    powers: list[str]
    level: int
    life: int
    attacks: int
    at: Position | None = None
    """Its lair. It has none once it is dead for good."""
    back_on: int = 0
    """The day on which it has reformed."""
    retinue_back_on: int = 0
    wants_a_heart: bool = False
    gave_a_gift: bool = False


@define
class Hoard:
    modifier: int
    cursed: bool


@define
class Pantheon:
    """It outlasts an expedition. A Blasphemous One is known by its place in `known`."""

    known: list[Abomination] = Factory(list)
    hearts: list[int] = Factory(list)
    """Those whose hearts the party carries."""
    hoard: Hoard | None = None
    """That of the last one slain."""
    expected: int | None = None
    """The next one met is this one, wherever that is."""


@define
class Incarnate:
    """A foe that is a Blasphemous One."""

    of: int


@define
class Sworn:
    """A Blasphemous One's retinue."""

    to: int


@define
class Gifted:
    names: dict[str, str] = Factory(dict)
    """By die."""
    attacks: int = 1


@define
class Possessed:
    foe: str
    level: int
    life: int
    gift: str
    abomination: int | None = None


COMPONENTS = (Pantheon, Incarnate, Sworn, Gifted, Possessed)
