"""The bare map, as white light would show it."""

from functools import lru_cache

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from engine.maps.areas import ARCHWAY, DOOR, FLOOR, NOTHING, WALL
from engine.rules.views import REMEMBERED, Masonry, Stone
from engine.ui.window.box import Box
from engine.ui.window.font import wide
from engine.ui.window.lighting import Field, tint
from engine.ui.window.patterns import ARCH, ASHLAR, BONES, BRICKS, FLAGSTONE, GRIT, PLANKS, ROCKS

WALLS = {Masonry.BRICK: BRICKS, Masonry.ASHLAR: ASHLAR, Masonry.ROUGH: ROCKS, Masonry.BONE: BONES}
DOORWAYS = {DOOR: (PLANKS, (255, 170, 80), (60, 34, 16)), ARCHWAY: (ARCH, (255, 236, 200), (40, 36, 34))}
VEIN_SIZE = 4


@frozen(eq=False)
class Stonework:
    """Each is an array over the tiles in view. None may be changed, since they are kept."""

    terrain: NDArray[np.str_]
    glyphs: NDArray[np.uint32]
    ink: Field
    ground: Field
    clear: NDArray[np.bool_]
    outline: Field
    """How well the party's own area is felt, if not seen, so that no doorway is lost in the dark."""


def noise(xs: NDArray[np.int_], ys: NDArray[np.int_]) -> Field:
    """From 0 to 1, fixed to each place."""
    return np.asarray(((xs * 73856093 ^ ys * 19349663) % 10007) ** 2 % 1009 / 1009)


def _clouds(xs: NDArray[np.int_], ys: NDArray[np.int_]) -> Field:
    """Noise that changes slowly from tile to tile."""
    (x, across), (y, down) = np.divmod(xs, VEIN_SIZE), np.divmod(ys, VEIN_SIZE)
    upper, lower = (noise(x, row) * (VEIN_SIZE - across) + noise(x + 1, row) * across for row in (y, y + 1))
    return np.asarray((upper * (VEIN_SIZE - down) + lower * down) / VEIN_SIZE**2)


@lru_cache(maxsize=4)
def stonework(
    rows: tuple[str, ...], view: Box, corner: tuple[int, int], stone: Stone, outdoors: bool
) -> Stonework:
    """`view` is the part of the rows to show, and `corner` is where that begins on the map."""
    terrain = _cut(rows, view)
    xs, ys = np.arange(view.width) + corner[0], np.arange(view.height)[:, np.newaxis] + corner[1]
    grain = noise(xs, ys)
    vein = (2.2 * _clouds(xs, ys) - 1).clip(0, 0.8)[..., np.newaxis]
    here, wall = terrain == FLOOR, terrain == WALL
    floor = here | (terrain == REMEMBERED)
    colour = np.where(wall[..., np.newaxis], tint(stone.wall), tint(stone.floor))
    colour += (tint(stone.vein) - colour) * vein * np.where(wall, 0.8, 0.45)[..., np.newaxis]
    in_shadow = floor & np.roll(wall, 1, axis=0)
    colour *= (255 * (0.9 + 0.2 * grain) * (wall | floor) * (1 - 0.2 * in_shadow))[..., np.newaxis]
    paved = not outdoors and stone.masonry is not Masonry.ROUGH
    glyphs = np.full(terrain.shape, wide(" "), np.uint32)
    for where, patterns in ((wall, WALLS[stone.masonry]), (floor, FLAGSTONE if paved else GRIT)):
        glyphs[where] = np.array([wide(each) for each in patterns])[
            (grain[where] * 1009).astype(int) % len(patterns)
        ]
    ink = colour * np.where(wall, 1, 0.46 if paved else 1.25)[..., np.newaxis]
    ground = colour * np.where(wall, 0.3, 0.8 if outdoors else 0.72)[..., np.newaxis]
    doorway = np.zeros_like(wall)
    for symbol, (glyph, *colours) in DOORWAYS.items():
        where = terrain == symbol
        glyphs[where], ink[where], ground[where] = wide(glyph), *colours
        doorway |= where
    outline = np.where(doorway, 0.6, 0.1) * _spread(_spread(here).T).T
    return Stonework(terrain, glyphs, ink, ground, floor | (terrain == ARCHWAY), outline)


def _spread(marked: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """One row up and one row down."""
    wider = marked.copy()
    wider[1:] |= marked[:-1]
    wider[:-1] |= marked[1:]
    return wider


def _cut(rows: tuple[str, ...], view: Box) -> NDArray[np.str_]:
    margin = NOTHING * max(0, -view.x)
    lines = (rows[y] if 0 <= y < len(rows) else "" for y in range(view.y, view.bottom))
    text = "".join((margin + line[max(0, view.x) :])[: view.width].ljust(view.width) for line in lines)
    return np.frombuffer(text.encode("utf-32-le"), "<U1").reshape(view.height, view.width)
