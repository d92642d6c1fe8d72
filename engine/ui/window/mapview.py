"""The map: square tiles, a field of view, torchlight, and cold remembered rooms."""

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import NDArray

from engine.ecs.world import Entity
from engine.maps.areas import ARCHWAY, DOOR, FLOOR, NOTHING, WALL, Position, neighbours
from engine.rules.views import REMEMBERED, TileMap
from engine.ui.window.canvas import Box, Canvas
from engine.ui.window.font import ARCH, MASONRY, PAVING, PLANKS, wide
from engine.ui.window.palette import BACKGROUND, BRIGHT, KEY, Colour, from_hex, mix
from engine.ui.window.walker import Walker, tile_at

TORCHLIGHT = np.array((1.18, 0.92, 0.6))
MOONLESS = np.array((0.26, 0.3, 0.44))
TARGETED: Colour = (132, 36, 30)
POINTED_AT: Colour = (96, 88, 72)

# Each tile's glyph, ink and ground, as white light would show them.
LOOKS: dict[str, tuple[str, Colour, Colour]] = {
    WALL: (MASONRY, (168, 160, 152), (70, 64, 62)),
    FLOOR: (PAVING, (170, 160, 146), (72, 64, 58)),
    REMEMBERED: (PAVING, (170, 160, 146), (72, 64, 58)),
    DOOR: (PLANKS, (255, 170, 80), (60, 34, 16)),
    ARCHWAY: (ARCH, (255, 236, 200), (40, 36, 34)),
}
NAMES = {WALL: "a wall", DOOR: "a door", ARCHWAY: "a way through"}


class MapView:
    """Scrolls only on entering an area or nearing the edge: a full redraw is slow without a GPU."""

    def __init__(self) -> None:
        self.walker = Walker()
        self._corner: Position = (0, 0)
        self._box = Box(0, 0, 0, 0)
        self._aimed_for: tuple[int, Box] | None = None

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
        terrain = self._terrain(tiles)
        light, glow = (self._open_sky if tiles.ground else self._light)(tiles, terrain)
        glyphs = np.full(terrain.shape, wide(" "))
        ink, ground = np.zeros((*terrain.shape, 3)), np.zeros((*terrain.shape, 3))
        for symbol, (glyph, *colours) in LOOKS.items():
            where = terrain == symbol
            glyphs[where], ink[where], ground[where] = wide(glyph), *colours
        if tiles.ground:
            earth = np.array(from_hex(tiles.ground))
            ink[:], ground[:] = earth * 0.6, earth * 0.27
        grain = self._grain(terrain.shape)
        ink, ground = ink * light * grain, ground * light * grain
        ground = np.maximum(ground, BACKGROUND) if tiles.ground else ground
        ground[terrain == NOTHING] = BACKGROUND
        for at, marker in self.walker.place_followers(tiles.markers):
            if spot := self._spot(at):
                # Creatures in the party's own area show at full strength, whatever the light.
                vivid = marker.entity is not None and terrain[spot] == FLOOR
                dimmed = 0.12 + 0.6 * glow[spot] if tiles.ground else 0.5 + 0.7 * glow[spot]
                glyphs[spot] = wide(marker.glyph)
                ink[spot] = np.array(from_hex(marker.colour)) * (1 if vivid else dimmed)
                ground[spot] = TARGETED if vivid and marker.entity == target else ground[spot]
        if spot := self._spot(self.walker.at):
            glyphs[spot], ink[spot] = wide("@"), BRIGHT
        if cursor and (spot := self._spot(cursor)):
            ground[spot] = mix(POINTED_AT, BRIGHT, 0.15)
        cells = canvas.console.rgb[self._box.y : self._box.bottom, self._box.x : self._box.right]
        cells["ch"] = glyphs.repeat(2, axis=1) + np.arange(self._box.width) % 2
        cells["fg"], cells["bg"] = (colours.clip(0, 255).repeat(2, axis=1) for colours in (ink, ground))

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

    def _spot(self, at: Position, margin: int = 0) -> tuple[int, int] | None:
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
            ys, xs = np.nonzero(np.array([list(row) for row in tiles.rows]) == FLOOR)
            middle = (
                tiles.left + int(xs.min() + xs.max() + 1) // 2,
                tiles.top + int(ys.min() + ys.max() + 1) // 2,
            )
            self._corner = middle[0] - across // 2, middle[1] - down // 2
        if not self._spot(self.walker.at, margin=2):
            self._corner = self.walker.at[0] - across // 2, self.walker.at[1] - down // 2

    def _terrain(self, tiles: TileMap) -> NDArray[np.str_]:
        (left, top), across = self._corner, self._box.width // 2
        rows = range(top, top + self._box.height)
        return np.array([[tile_at(tiles, (x, y)) for x in range(left, left + across)] for y in rows])

    def _light(
        self, tiles: TileMap, terrain: NDArray[np.str_]
    ) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The colour of the light on each tile, and how much of that is the torch's."""
        clear = np.isin(terrain, (FLOOR, REMEMBERED, ARCHWAY))
        for marker in tiles.markers:
            if marker.opaque and (spot := self._spot(marker.at)):
                clear[spot] = False
        eye = self._spot(self.walker.at) or (0, 0)
        seen = tcod.map.compute_fov(clear, eye, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST)
        ys, xs = np.indices(terrain.shape)
        # The room's own outline is felt, if not seen, so that its doorways are never lost in the dark.
        inside = np.pad(terrain == FLOOR, 1)
        outline = np.any([np.roll(inside, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1)], axis=0)[
            1:-1, 1:-1
        ]
        faint = outline * np.where(np.isin(terrain, (DOOR, ARCHWAY)), 0.6, 0.14)
        glow = seen * (1 - np.hypot(ys - eye[0], xs - eye[1]) / (tiles.light + 0.8)).clip(0, 1) ** 0.9
        glow = np.maximum(glow, faint)
        return MOONLESS + (TORCHLIGHT - MOONLESS) * glow[..., np.newaxis], glow

    def _open_sky(
        self, tiles: TileMap, terrain: NDArray[np.str_]
    ) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """An even light, which fails towards the edge of the ground."""
        ys, xs = np.indices(terrain.shape)
        across = (xs + self._corner[0] - tiles.left + 0.5) / len(tiles.rows[0]) * 2 - 1
        down = (ys + self._corner[1] - tiles.top + 0.5) / len(tiles.rows) * 2 - 1
        glow = (1.15 - 1.1 * np.hypot(across, down) ** 2).clip(0, 1)
        return glow[..., np.newaxis], glow

    def _grain(self, shape: tuple[int, ...]) -> NDArray[np.float64]:
        """A little unevenness in the stone, fixed to each tile."""
        ys, xs = np.indices(shape)
        hashed = ((xs + self._corner[0]) * 73856093 ^ (ys + self._corner[1]) * 19349663) % 101
        return np.asarray(0.92 + 0.16 * hashed[..., np.newaxis] / 100)
