"""The map: square tiles, a field of view, coloured light, and cold remembered rooms."""

from collections.abc import Iterable, Iterator
from itertools import count

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import NDArray

from engine.ecs.world import Entity
from engine.maps.areas import ARCHWAY, DOOR, FLOOR, WALL, Position, neighbours
from engine.rules.views import Marker, TileMap
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.cells import CODE, Cells, all_packed
from engine.ui.window.font import wide
from engine.ui.window.lighting import Field, Spot, flame, glows, lit, share, strength, tint
from engine.ui.window.palette import BACKGROUND, BRIGHT, KEY, Colour, mix
from engine.ui.window.stonework import Stonework, stonework
from engine.ui.window.walker import Walker, floor_of, tile_at

TARGETED: Colour = (150, 36, 30)
POINTED_AT: Colour = (96, 88, 72)
NAMES = {WALL: "a wall", DOOR: "a door", ARCHWAY: "a way through"}


class MapView:
    """Scrolls only on entering an area or nearing the edge: a full redraw is slow without a GPU."""

    def __init__(self) -> None:
        self.walker = Walker()
        self._corner: Position = (0, 0)
        self._box = Box(0, 0, 0, 0)
        self._aimed_for: tuple[int, Box] | None = None
        self._tiles: TileMap | None = None
        self._living: list[Marker] = []
        self._before: dict[Entity, list[Position]] = {}
        """Where everyone stood on the last map, if that was of this area."""
        self._painted_for: tuple[Position, Position, Box, Entity | None] | None = None
        self._picture = np.zeros(0, np.uint32)

    def take_in(self, tiles: TileMap | None) -> None:
        same_area = tiles and self._tiles and tiles.visit == self._tiles.visit
        self._before = self._standing() if same_area else {}
        if tiles == self._tiles:
            return
        self._tiles, self._painted_for = tiles, None
        if tiles:
            self.walker.arrive(tiles)
            self._living = [marker for marker in tiles.markers if marker.entity is not None]

    def _standing(self) -> dict[Entity, list[Position]]:
        if self._tiles is None:
            return {}
        found = {} if self._tiles.leader is None else {self._tiles.leader: [self.walker.at]}
        for at, marker in self.walker.place_followers(self._living):
            if marker.entity is not None:
                found.setdefault(marker.entity, []).append(at)
        return found

    def tiles_of(self, who: Entity) -> list[Position]:
        return self._standing().get(who, [])

    def vacated_by(self, who: Entity) -> list[Position]:
        """The tiles that someone, or some of a crowd, no longer needs."""
        return self._before.get(who, [])[len(self.tiles_of(who)) :]

    def clear_above(self, at: Position) -> Iterator[Position]:
        """The tiles over one, upwards, on which a label two tiles wide would hide nobody."""
        taken = {(x - shift, y) for tiles in self._standing().values() for x, y in tiles for shift in (0, 1)}
        return ((at[0], y) for y in count(at[1] - 1, -1) if (at[0], y) not in taken)

    def cell_of(self, at: Position) -> Position:
        return self._box.x + 2 * (at[0] - self._corner[0]), self._box.y + at[1] - self._corner[1]

    def tile_under(self, cell: Position) -> Position | None:
        if cell not in self._box:
            return None
        return self._corner[0] + (cell[0] - self._box.x) // 2, self._corner[1] + cell[1] - self._box.y

    def describe(self, tiles: TileMap, at: Position) -> str:
        names = [marker.name for spot, marker in self.walker.place_followers(tiles.markers) if spot == at]
        return "you" if at == self.walker.at else names[-1] if names else NAMES.get(tile_at(tiles, at), "")

    def draw(
        self, canvas: Canvas, box: Box, tiles: TileMap, target: Entity | None, cursor: Position | None
    ) -> None:
        self._box = Box(box.x, box.y, box.width // 2 * 2, box.height)
        self._aim(tiles)
        if self._painted_for != (state := (self._corner, self.walker.at, self._box, target)):
            self._painted_for, self._picture = state, self._paint(tiles, target)
        canvas.cells_in(self._box)[:] = self._picture
        if cursor and self._spot(cursor):
            canvas.paint(Box(*self.cell_of(cursor), 2, 1), mix(POINTED_AT, BRIGHT, 0.15))

    def _paint(self, tiles: TileMap, target: Entity | None) -> Cells:
        (left, top), across, down = self._corner, self._box.width // 2, self._box.height
        view = Box(left - tiles.left, top - tiles.top, across, down)
        bare = stonework(tuple(tiles.rows), view, self._corner, tiles.stone, tiles.outdoors)
        markers = [
            ((y - top, x - left), marker)
            for (x, y), marker in self.walker.place_followers(tiles.markers)
            if 0 <= x - left < across and 0 <= y - top < down
        ]
        light = self._open_sky(tiles, markers) if tiles.outdoors else self._lit_indoors(tiles, bare, markers)
        glyphs, ground = bare.glyphs.copy(), bare.ground.copy()
        if stained := {spot: tint(marker.stain) for spot, marker in markers if marker.stain}:
            where = _index(stained)
            ground[where] = 0.5 * ground[where] + 0.5 * 255 * np.array(list(stained.values()))
        shown = lit(np.stack((bare.ink, ground)), light)
        haze = share(2.5 * strength(light)) if tiles.outdoors else None
        stone, ground = np.maximum(shown if haze is None else shown * haze, BACKGROUND)
        ink = stone.copy()
        if uppermost := dict(markers):
            where = _index(uppermost)
            glyphs[where] = [wide(marker.glyph) for marker in uppermost.values()]
            ink[where] = _inks(list(uppermost.values()), light[where], bare.terrain[where], tiles.outdoors)
            for (spot, marker), terrain in zip(uppermost.items(), bare.terrain[where].tolist(), strict=True):
                if terrain == WALL:
                    # A carving is cut into the stone, so that the wall still reads as one.
                    ground[spot] = stone[spot] * (0.6 if marker.glow else 0.85)
                    ink[spot] = ink[spot] if marker.glow else stone[spot] * 0.3 * tint(marker.colour)
                # A dark ground sets the living apart from the furniture.
                elif marker.entity is not None and terrain == FLOOR:
                    ground[spot] = TARGETED if marker.entity == target else ground[spot] * 0.55
        if eye := self._spot(self.walker.at):
            glyphs[eye], ink[eye], ground[eye] = wide("@"), BRIGHT, ground[eye] * 0.7
        picture = np.stack((glyphs, all_packed(ink), all_packed(ground)), axis=-1).repeat(2, axis=1)
        picture[:, 1::2, CODE] += 1
        return picture

    def label_doorway(self, canvas: Canvas, tiles: TileMap, at: Position, key: str) -> None:
        """Put a doorway's key just beyond it."""
        inside = next((near for near in neighbours(at) if tile_at(tiles, near) == FLOOR), None)
        if (
            inside
            and tile_at(tiles, at) in (DOOR, ARCHWAY)
            and (spot := self._spot((2 * at[0] - inside[0], 2 * at[1] - inside[1])))
        ):
            x, y = self._box.x + 2 * spot[1], self._box.y + spot[0]
            canvas.console.ch[y, x : x + 2] = wide(key), wide(key) + 1
            canvas.console.fg[y, x : x + 2] = KEY

    def _spot(self, at: Position, margin: int = 0) -> Spot | None:
        x, y = at[0] - self._corner[0], at[1] - self._corner[1]
        return (
            (y, x)
            if margin <= x < self._box.width // 2 - margin and margin <= y < self._box.height - margin
            else None
        )

    def _aim(self, tiles: TileMap) -> None:
        across, down = self._box.width // 2, self._box.height
        if self._aimed_for != (tiles.visit, self._box):
            self._aimed_for = tiles.visit, self._box
            xs, ys = zip(*floor_of(tiles), strict=True)
            middle = (min(xs) + max(xs) + 1) // 2, (min(ys) + max(ys) + 1) // 2
            self._corner = middle[0] - across // 2, middle[1] - down // 2
        if not self._spot(self.walker.at, margin=2):
            self._corner = self.walker.at[0] - across // 2, self.walker.at[1] - down // 2

    def _lit_indoors(self, tiles: TileMap, bare: Stonework, markers: list[tuple[Spot, Marker]]) -> Field:
        clear, eye = bare.clear.copy(), self._spot(self.walker.at) or (0, 0)
        for spot, marker in markers:
            if marker.opaque:
                clear[spot] = False
        seen = tcod.map.compute_fov(clear, eye, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST)
        light = flame(clear.shape, eye, tiles.light.reach, tiles.light.colour, tiles.light.fuel)
        # Some light finds its way round a pillar, but none into another room.
        near = seen | (bare.outline > 0)
        light *= np.where(seen, 1, 0.4 * near)[..., np.newaxis]
        if sources := [(spot, each.glow) for spot, each in markers if each.glow and near[spot]]:
            light += glows(clear.shape, sources) * near[..., np.newaxis]
        return np.asarray(light + np.maximum(bare.outline[..., np.newaxis] - strength(light), 0))

    def _open_sky(self, tiles: TileMap, markers: list[tuple[Spot, Marker]]) -> Field:
        """An even light, which fails towards the edge of the ground."""
        ys, xs = np.indices((self._box.height, self._box.width // 2))
        across = (xs + self._corner[0] - tiles.left + 0.5) / len(tiles.rows[0]) * 2 - 1
        down = (ys + self._corner[1] - tiles.top + 0.5) / len(tiles.rows) * 2 - 1
        sky = (1.15 - 1.2 * (across**2 + down**2)).clip(0, 1)[..., np.newaxis]
        return np.asarray(sky + glows(xs.shape, ((spot, each.glow) for spot, each in markers if each.glow)))


def _index(spots: Iterable[Spot]) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
    rows, columns = zip(*spots, strict=True)
    return np.array(rows), np.array(columns)


def _inks(markers: list[Marker], light: Field, terrain: NDArray[np.str_], outdoors: bool) -> Field:
    """Creatures in the party's own area show at full strength in any light, as do flames in sight."""
    colours, power = 255 * np.array([tint(marker.colour) for marker in markers]), strength(light)
    # Things keep some of their own colour in any light, so that they can be told apart.
    shaded = lit(colours, (0.5 * (light + power)).clip(0, 1.2) ** 0.7)
    shaded = (
        shaded * (0.25 + 0.6 * share(power)) if outdoors else shaded + 0.15 * colours * (1 - power).clip(0)
    )
    alive = np.array([marker.entity is not None for marker in markers]) & (terrain == FLOOR)
    aglow = np.array([bool(marker.glow) for marker in markers]) & (power[:, 0] > 0.15)
    landmark = np.array([marker.landmark for marker in markers])[:, np.newaxis]
    return np.where(
        (alive | aglow)[:, np.newaxis],
        colours,
        np.where(landmark, colours * (0.7 + 0.3 * share(power)), shaded),
    )
