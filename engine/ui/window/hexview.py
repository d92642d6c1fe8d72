"""The hex map. A hex is two rows tall and three cells wide, with a slanted cell on each side."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.maps.areas import Position
from engine.rules.views import Hex, HexMap
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.font import FALLING, RISING, tall
from engine.ui.window.inputs import DOWN, END, HOME, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP
from engine.ui.window.lighting import Field, lit, strength, tint
from engine.ui.window.palette import BACKGROUND, BRIGHT, KEY, PANEL, Colour
from engine.ui.window.stonework import noise

PITCH = 4
MARGIN = 2
"""How many hexes are always in sight on each side of the party."""
FOG: Colour = (30, 28, 36)
BRIGHTEST_GROUND = 112
"""Any brighter, and a key could not be read on it."""
SIGHT = 9
"""So many hexes from the party, the land has faded as far as it will."""
_STEPS: dict[Position, tuple[str, str]] = {
    (0, -1): (UP, "k"),
    (1, -1): (PAGE_UP, "u"),
    (1, 0): (PAGE_DOWN, "n"),
    (0, 1): (DOWN, "j"),
    (-1, 1): (END, "b"),
    (-1, 0): (HOME, "y"),
}


def hex_step_for(key: str, at: Position) -> Position | None:
    """Left and right zigzag, so that they keep to one row of the screen."""
    sideways = {LEFT: -1, "h": -1, RIGHT: 1, "l": 1}.get(key)
    if sideways:
        return at[0] + sideways, at[1] + at[0] // 2 - (at[0] + sideways) // 2
    return next(((at[0] + q, at[1] + r) for (q, r), keys in _STEPS.items() if key in keys), None)


def _corner(at: Position) -> Position:
    """A hex's top left cell, counted from that of hex (0, 0)."""
    return PITCH * at[0], 2 * at[1] + at[0]


def _scroll(cells: list[int], viewer: int, size: int, span: int, step: int) -> int:
    """Along one axis: the known land is centred, as far as that keeps the party clear of the edges."""
    centred = (span - size - min(cells) - max(cells)) // 2
    margin = min(MARGIN * step, (span - size) // 2)
    return min(max(centred, margin - viewer), span - size - margin - viewer)


class HexView:
    def __init__(self) -> None:
        self._box = Box(0, 0, 0, 0)
        self._origin: Position = (0, 0)
        """The screen cell of hex (0, 0)'s top left corner."""
        self._painted_for: tuple[Box, HexMap, set[Position], dict[Position, str]] | None = None
        self._picture = np.zeros(0, np.uint32)

    def hex_under(self, cell: Position) -> Position | None:
        if cell not in self._box:
            return None
        left, top = self._origin
        q = (cell[0] - left) // PITCH
        return q, (cell[1] - top - q) // 2

    def _frame(self, box: Box, land: HexMap) -> None:
        x, y = _corner(land.viewer)
        corners = [(x, y), *(_corner(each.at) for each in land.hexes)]
        across = _scroll([each[0] for each in corners], x, PITCH + 1, box.width, PITCH)
        down = _scroll([each[1] for each in corners], y, 2, box.height, 2)
        self._box, self._origin = box, (box.x + across, box.y + down)

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        land: HexMap,
        pointed_at: Iterable[Position | None],
        keys: dict[Position, str],
    ) -> None:
        cells = canvas.cells_in(box)
        state = box, land, {at for at in pointed_at if at}, keys
        if state != self._painted_for:
            self._frame(box, land)
            self._paint(canvas, land, state[2], keys)
            self._painted_for, self._picture = state, cells.copy()
        cells[:] = self._picture

    def _paint(
        self, canvas: Canvas, land: HexMap, pointed_at: set[Position], keys: dict[Position, str]
    ) -> None:
        box, (left, top) = self._box, self._origin
        q, column = np.divmod(np.arange(box.x, box.right) - left, PITCH)
        r, lower = np.divmod(np.arange(box.y, box.bottom)[:, np.newaxis] - top - q, 2)
        first, last = (int(q[0]) - 1, int(r.min())), (int(q[-1]), int(r.max()) + 1)
        hexes = {
            each.at: each
            for each in land.hexes
            if first[0] <= each.at[0] <= last[0] and first[1] <= each.at[1] <= last[1]
        }
        grounds, inks = _colours(hexes, land.viewer, pointed_at, first, last)
        q, r, slanted = q - first[0], r - first[1], column == 0
        cells = canvas.console.rgb[box.y : box.bottom, box.x : box.right]
        cells["ch"] = np.where(slanted, np.where(lower, ord(FALLING), ord(RISING)), ord(" "))
        cells["fg"] = np.where(slanted[:, np.newaxis], grounds[q, r], inks[q, r])
        cells["bg"] = grounds[q - slanted, r + lower * slanted]
        for at in {*hexes, *keys, land.viewer}:
            x, y = _corner(at)
            x, y = left + x + 1, top + y
            if box.x <= x <= box.right - PITCH + 1 and box.y <= y <= box.bottom - 2:
                _label(canvas, x, y, hexes.get(at), at == land.viewer, keys.get(at, ""))


def _colours(
    hexes: dict[Position, Hex], viewer: Position, pointed_at: set[Position], first: Position, last: Position
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The ground and the ink of each hex from the first to the last. It is brightest round the party."""
    qs, rs = np.mgrid[first[0] : last[0] + 1, first[1] : last[1] + 1]
    colour, share = np.zeros((*qs.shape, 3)), np.zeros((*qs.shape, 1))
    if hexes:
        known = tuple((np.array(list(hexes)) - first).T)
        colour[known] = [tint(each.colour) for each in hexes.values()]
        share[known] = [[0.66 if each.visited else 0.42] for each in hexes.values()]
    away = np.hypot(0.87 * (qs - viewer[0]), rs - viewer[1] + (qs - viewer[0]) / 2)[..., np.newaxis]
    light: Field = (0.72 + 0.55 * (1 - away / SIGHT).clip(0) ** 1.5) * np.ones(3)
    # Three shades, so that no hex matches a neighbour.
    shade = (1 - 0.11 * ((qs - rs) % 3) - 0.05 * noise(qs, rs))[..., np.newaxis]
    ground = np.where(share > 0, lit(255 * colour * share, light), FOG * light) * shade
    ground *= BRIGHTEST_GROUND / np.maximum(strength(ground), BRIGHTEST_GROUND)
    ink = lit(255 * (colour + (1 - colour) * (share - 0.2)), light * 0.5 + 0.55)
    for at in (*pointed_at, viewer):
        if first[0] <= at[0] <= last[0] and first[1] <= at[1] <= last[1]:
            spot = at[0] - first[0], at[1] - first[1]
            ground[spot] += (BRIGHT - ground[spot]) * (0.7 if at == viewer else 0.22)
    shown = ground.clip(BACKGROUND, 255).astype(np.uint8)
    # The other palettes would take a hex of just this colour for a panel.
    shown[(shown == PANEL).all(axis=-1)] += 1
    return shown, ink.clip(0, 255).astype(np.uint8)


def _label(canvas: Canvas, x: int, y: int, known: Hex | None, is_viewer: bool, key: str) -> None:
    """The terrain sits in the middle of its hex, unless the party or a key needs the lower row."""
    sign, width = (known.mark or known.glyph) if known else "", PITCH - 1
    if is_viewer or (sign and key):
        canvas.centre(Box(x, y, width, 1), sign, BACKGROUND if is_viewer else BRIGHT)
        canvas.centre(Box(x, y + 1, width, 1), "@" if is_viewer else key, BACKGROUND if is_viewer else KEY)
        return
    face = np.s_[y : y + 2, x : x + width]
    canvas.console.ch[face] = _straddling(sign or key)
    if not known or known.mark:
        canvas.console.fg[face] = BRIGHT if sign else KEY


@cache
def _straddling(text: str) -> NDArray[np.int_]:
    codes = [tall(character) for character in f"{text[: PITCH - 1]:^{PITCH - 1}}"]
    return np.array([codes, [code + 1 for code in codes]])
