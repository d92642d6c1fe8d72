"""What places look like. All of it follows from names and positions, so it rolls no dice and is not saved."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import takewhile
from math import dist
from typing import Annotated, TypeVar
from zlib import crc32

from attrs import fields

from engine.content.catalog import Catalog
from engine.content.classes import content
from engine.content.schema import Colour, Entry, Glyph, RefersTo
from engine.ecs.world import Entity
from engine.maps.areas import ARCHWAY, DOOR, FLOOR, WALL, Position, Shape, neighbours, surroundings
from engine.rules.features import Feature
from engine.rules.loadouts import carried_conditions
from engine.rules.run import Run
from engine.rules.views import Marker, Masonry, Stone

FurnishingId = Annotated[str, RefersTo("furnishing")]
E = TypeVar("E", bound=Entry)

STREWN_SHARE, GROWTH_SHARE, PATCH_SHARE = 0.16, 0.05, 0.3
_AROUND = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))


@content
class Furnishing(Entry):
    """Scenery, which a decor places, or a plan by its `symbol`."""

    KIND = "furnishing"
    IN_CODEX = False

    symbol: Glyph | None = None
    """What stands for it in a plan."""
    glyph: Glyph
    """What the map shows."""
    colour: Colour
    """Of its glyph."""
    glow: Colour | None = None
    """The light that it casts."""
    stain: Colour | None = None
    """What it makes of the floor beneath."""
    blocks: bool = False
    """It cannot be walked on."""
    opaque: bool = False
    """It cannot be seen through."""

    def faults(self, catalog: Catalog) -> Iterator[str]:
        if self.symbol in (FLOOR, WALL, DOOR, ARCHWAY):
            yield f"symbol: every plan uses {self.symbol!r} for its floor, walls or doorways"
        for other in (
            takewhile(lambda each: each.id != self.id, catalog.all(Furnishing)) if self.symbol else ()
        ):
            if other.symbol == self.symbol:
                yield f"symbol: {other.id} has it already"

    def marker(self, at: Position) -> Marker:
        glow, stain = self.glow or "", self.stain or ""
        return Marker(
            at, self.glyph, self.colour, self.name, None, self.blocks, self.opaque, glow=glow, stain=stain
        )


@content
class Palette(Entry):
    """The colours of the region that has the same name."""

    KIND = "palette"
    IN_CODEX = False

    wall: Colour
    """As white light would show it."""
    floor: Colour
    """Out of doors, the earth."""
    vein: Colour
    """It runs through wall and floor, in patches."""
    masonry: Masonry = Masonry.BRICK
    """Rough walls have a floor of grit, and the others one of flagstones."""
    growth: FurnishingId | None = None
    """A little of it is found everywhere."""


@content
class Decor(Entry):
    """The furnishings of every room or corridor that has the same name, whatever its shape."""

    KIND = "decor"
    IN_CODEX = False

    head: FurnishingId | None = None
    """One, against the middle of a wall."""
    corners: FurnishingId | None = None
    """One in each corner."""
    walls: FurnishingId | None = None
    """At every other pace along the foot of the walls."""
    carved: FurnishingId | None = None
    """In the walls themselves."""
    rows: FurnishingId | None = None
    """In ranks across the floor."""
    ring: FurnishingId | None = None
    """Round the middle."""
    trail: FurnishingId | None = None
    """A line from end to end."""
    patch: FurnishingId | None = None
    """Over about a third of the floor, in one piece."""
    strewn: FurnishingId | None = None
    """Here and there."""
    floor: FurnishingId | None = None
    """On every tile that is left."""


def scatter(*about: object) -> float:
    """From 0 to 1, and always the same for the same things."""
    return crc32(repr(about).encode()) ** 2 % 1009 / 1009


@lru_cache(maxsize=1024)
def named(catalog: Catalog, kind: type[E], name: str) -> E | None:
    """Of two with one name, the later pack's."""
    return next((each for each in reversed(catalog.all(kind)) if each.name == name), None)


def stone_of(catalog: Catalog, region: str) -> Stone:
    """The colours of the region of this name. One with no palette is plain grey."""
    palette = named(catalog, Palette, region)
    return Stone(palette.wall, palette.floor, palette.vein, palette.masonry) if palette else Stone()


def growth_of(catalog: Catalog, region: str, tiles: Iterable[Position], *about: object) -> list[Marker]:
    """A region's growth, on a few of these tiles. Whatever else is given changes which."""
    palette = named(catalog, Palette, region)
    if not (palette and palette.growth):
        return []
    growth = catalog.get(Furnishing, palette.growth)
    return [growth.marker(at) for at in tiles if scatter(at, region, *about) < GROWTH_SHARE]


def looks_of(catalog: Catalog, region: str, place: str = "") -> list[Entry]:
    """The palette and the decor of these names, and the furnishings that they use."""
    palette, decor = named(catalog, Palette, region), named(catalog, Decor, place)
    pieces = [getattr(decor, each.name) for each in fields(Decor)[len(fields(Entry)) :]] if decor else []
    pieces += [palette.growth] if palette else []
    return [*filter(None, (palette, decor)), *(catalog.get(Furnishing, each) for each in pieces if each)]


def glow_of(run: Run, who: Entity, nature: Feature | None = None) -> str:
    """The light that someone casts: a condition's, or else their own."""
    features = (*(carried.feature for carried in carried_conditions(run, who)), nature)
    return next((feature.glow for feature in features if isinstance(feature, Feature) and feature.glow), "")


@lru_cache(maxsize=128)
def furnish(
    catalog: Catalog, region: str, place: str, shape: Shape, doorways: tuple[Position, ...]
) -> tuple[Marker, ...]:
    """The solid things of the shape's plan have first place, then the decor, loose things, and growth."""
    tiles = shape.tiles()
    planned = {at: _by_symbol(catalog)[symbol].marker(at) for at, symbol in tiles.items() if symbol != FLOOR}
    placed = {at: marker for at, marker in planned.items() if marker.blocks}
    walkable = tiles.keys() - placed.keys()
    spoken_for = {near for at in (*doorways, shape.centre) for near in (at, *surroundings(at))}
    decor = named(catalog, Decor, place)
    for piece_id, spots in _arrange(decor, shape, doorways) if decor else ():
        piece = catalog.get(Furnishing, piece_id)
        for at in (at for at in spots if at not in placed):
            if piece.blocks and at in tiles:
                if at in spoken_for or _would_cut_off(at, walkable):
                    continue
                walkable.remove(at)
            placed[at] = piece.marker(at)
    placed = planned | placed
    return (*placed.values(), *growth_of(catalog, region, (at for at in tiles if at not in placed)))


@lru_cache(maxsize=4)
def _by_symbol(catalog: Catalog) -> dict[str | None, Furnishing]:
    return {each.symbol: each for each in catalog.all(Furnishing)}


def _would_cut_off(at: Position, walkable: set[Position]) -> bool:
    """The open tiles round it are not all in one stretch."""
    ring = [(at[0] + x, at[1] + y) in walkable for x, y in _AROUND]
    return sum(ring[index] and not ring[index - 1] for index in range(len(ring))) > 1


def _arrange(
    decor: Decor, shape: Shape, doorways: tuple[Position, ...]
) -> Iterator[tuple[str, list[Position]]]:
    tiles, (middle_x, middle_y) = shape.tiles(), shape.centre
    edge = {at: walls for at in tiles if (walls := _walls_beside(at, tiles))}
    lengthways = len(shape.rows[0]) >= len(shape.rows)

    def in_step(at: Position) -> bool:
        return (at[0] - middle_x + at[1] - middle_y) % 2 == 0

    def along_wall(at: Position) -> int:
        runs_across = (at[0], at[1] - 1) in tiles or (at[0], at[1] + 1) in tiles
        return abs(at[0] - middle_x if runs_across else at[1] - middle_y)

    def as_head(at: Position) -> tuple[bool, int, float]:
        clearance = min((dist(at, way) for way in doorways), default=0)
        return (
            clearance < 2 or tiles[at] != FLOOR,
            min(abs(at[0] - middle_x), abs(at[1] - middle_y)),
            -clearance,
        )

    # Straight ahead of each doorway the way stays clear, if there is any other floor.
    columns, rows = {x for x, _ in doorways}, {y for _, y in doorways}
    aside = [at for at in tiles if at[0] not in columns and at[1] not in rows] or list(tiles)
    if decor.head:
        yield decor.head, [min(edge, key=as_head)]
    if decor.corners:
        yield decor.corners, [at for at, walls in edge.items() if _is_corner(at, walls)]
    if decor.walls:
        yield decor.walls, [at for at in aside if at in edge and in_step(at)]
    if decor.carved:
        faces = dict.fromkeys(wall for walls in edge.values() for wall in walls if along_wall(wall) % 3 == 2)
        yield decor.carved, [at for at in faces if all(dist(at, way) > 1.5 for way in doorways)]
    if decor.rows:
        yield decor.rows, [at for at in aside if (at[0] - middle_x) % 2 and (at[1] - middle_y) % 2]
    if decor.ring:
        yield decor.ring, [at for at in tiles if 1.5 < dist(at, shape.centre) < 2.5]
    if decor.trail:
        yield decor.trail, [at for at in tiles if (at[1] == middle_y if lengthways else at[0] == middle_x)]
    if decor.patch:
        heart = min(edge, key=lambda at: scatter(at, decor.name))
        spread = sorted(tiles, key=lambda at: dist(at, heart) * (1 + scatter(at)))
        yield decor.patch, spread[: round(PATCH_SHARE * len(tiles))]
    if decor.strewn:
        yield decor.strewn, sorted(tiles, key=scatter)[: round(STREWN_SHARE * len(tiles))]
    if decor.floor:
        yield decor.floor, list(tiles)


def _walls_beside(at: Position, tiles: Mapping[Position, str]) -> list[Position]:
    return [near for near in neighbours(at) if near not in tiles]


def _is_corner(at: Position, walls: list[Position]) -> bool:
    return any(x == at[0] for x, _ in walls) and any(y == at[1] for _, y in walls)
