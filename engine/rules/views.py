"""What a campaign shows, as data. Front ends draw it without knowing the game."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import cached_property
from typing import TypeAlias

from attrs import field, frozen

from engine.ecs.world import Entity
from engine.maps.areas import Position


class Tone(StrEnum):
    """What a piece of text means to the player. A front end gives each its colour."""

    PLAIN = "plain"
    DIM = "dim"
    TITLE = "title"
    GOOD = "good"
    BAD = "bad"
    WARNING = "warning"
    MAGIC = "magic"
    MIND = "mind"
    LOOT = "loot"


@frozen
class Line:
    """A row of text, perhaps with a value beside it."""

    text: str
    value: str = ""
    tone: Tone = Tone.PLAIN
    why: Callable[[], str] = field(default=str, eq=False, repr=False, kw_only=True)
    """What the row means and where its number comes from. Called only by a front end that shows it."""


@frozen
class Meter:
    """A row that shows a number against its maximum."""

    label: str
    value: int
    maximum: int
    tone: Tone = Tone.PLAIN
    why: Callable[[], str] = field(default=str, eq=False, repr=False, kw_only=True)


@frozen
class Steps:
    """A place on a short track, such as a die in its chain."""

    label: str
    steps: Sequence[str]
    current: str
    why: Callable[[], str] = field(default=str, eq=False, repr=False, kw_only=True)


Row: TypeAlias = Line | Meter | Steps
"""Any one row of a section."""


@frozen
class Section:
    """Rows under a title."""

    title: str
    rows: Sequence[Row]


@frozen
class Sheet:
    """A page or a panel of sections."""

    title: str = ""
    sections: Sequence[Section] = ()


@frozen
class Card:
    """One combatant."""

    entity: Entity
    life: Meter
    lines: Sequence[Line] = ()
    _details: Sequence[Line] | Callable[[], Iterable[Line]] = field(default=(), eq=False)
    """Shown when the player looks closer. A function is called only then."""
    friendly: bool = False
    entry: tuple[str, str] | None = None
    """Its kind and id, for the codex."""

    @cached_property
    def details(self) -> Sequence[Line]:
        return list(self._details()) if callable(self._details) else self._details


@frozen
class Marker:
    """Something that stands on the map."""

    at: Position
    glyph: str
    colour: str
    name: str
    entity: Entity | None = None
    blocks: bool = False
    opaque: bool = False
    follows: bool = False
    """It keeps beside the viewer, wherever that walks."""
    landmark: bool = False
    """It is worth telling of from afar, as stairs are and furniture is not."""
    glow: str = field(default="", kw_only=True)
    """The colour of the light that it casts."""
    stain: str = field(default="", kw_only=True)
    """The colour of the floor beneath it."""


class Masonry(StrEnum):
    """How walls are built."""

    BRICK = "brick"
    ASHLAR = "ashlar"
    ROUGH = "rough"
    BONE = "bone"


@frozen
class Stone:
    """The colours of a map, as white light would show them."""

    wall: str = "#a8a098"
    floor: str = "#5a5048"
    vein: str = "#787068"
    masonry: Masonry = Masonry.BRICK


@frozen
class Light:
    """What the party sees by."""

    reach: int = 8
    """In tiles."""
    colour: str = "#ffe4bc"
    fuel: float = 1
    """From 1 down to 0, as it dims and reddens."""


REMEMBERED = ","


@frozen
class TileMap:
    """The known map. Tiles are those of `engine.maps.areas`, with ',' for floor outside the present area."""

    left: int
    top: int
    rows: Sequence[str]
    markers: Sequence[Marker]
    viewer: Position
    """Where the party came in. Steps from there belong to the front end."""
    visit: int = 0
    """Changes whenever the party enters an area."""
    light: Light = Light()
    stone: Stone = Stone()
    outdoors: bool = False
    """The ground fades into the distance, and the party's light does not fall on it."""
    leader: Entity | None = None
    """Who it is that walks."""


@frozen
class Hex:
    """One known hex of the map."""

    at: Position
    glyph: str
    """Up to three characters."""
    colour: str
    name: str
    visited: bool = False
    mark: str = ""
    """Shown in place of the glyph, for a landmark."""


@frozen
class HexMap:
    """The known hexes, in the coordinates of `engine.maps.hexes`. All others lie in fog."""

    hexes: Sequence[Hex]
    viewer: Position


@frozen
class View:
    """All that a campaign shows at one time."""

    title: str = ""
    description: str = ""
    status: Sheet = Sheet()
    map: TileMap | None = None
    land: HexMap | None = None
    """Shown when there is no tile map."""
    caption: Sequence[Line] = ()
    """A few facts about the place, shown under its map."""
    cards: Sequence[Card] = ()
    cards_title: str = ""
