"""Marks on a finished screen that can be wiped off again. They keep off whatever covers the map."""

import numpy as np
from numpy.typing import NDArray

from engine.maps.areas import Position
from engine.ui.window.canvas import Canvas
from engine.ui.window.font import TALL_BASE, WIDE_BASE, wide
from engine.ui.window.lighting import distances
from engine.ui.window.mapview import MapView
from engine.ui.window.palette import BACKGROUND, Colour


def _blend(cells: NDArray[np.uint8], colour: Colour, share: float | NDArray[np.float64]) -> None:
    cells[:] = cells + (np.array(colour) - cells) * share


class Overlay:
    def __init__(self, canvas: Canvas, map_view: MapView) -> None:
        self._canvas, self._map = canvas, map_view
        self._clean = canvas.cells.copy()
        self._is_map = (canvas.console.ch >= WIDE_BASE) & (canvas.console.ch < TALL_BASE)

    def wipe(self) -> None:
        self._canvas.cells[:] = self._clean

    def glow(self, at: Position, colour: Colour, share: float, reach: float, radius: float = 0) -> None:
        """A pool of colour or, with a radius, a ring."""
        tiles = int(reach + radius)
        x, y = self._map.cell_of((at[0] - tiles, at[1] - tiles))
        away = abs(distances((2 * tiles + 1, 2 * tiles + 1), (tiles, tiles)) - radius)
        shares = share * (1 - away / reach).clip(0, 1).repeat(2, axis=1)[max(0, -y) :, max(0, -x) :]
        region = np.s_[max(0, y) : max(0, y) + shares.shape[0], max(0, x) : max(0, x) + shares.shape[1]]
        is_map = self._is_map[region]
        shares = (shares[: is_map.shape[0], : is_map.shape[1]] * is_map)[..., np.newaxis]
        _blend(self._canvas.console.bg[region], colour, shares)
        _blend(self._canvas.console.fg[region], colour, shares * 0.7)

    def sign(self, at: Position, glyph: str, colour: Colour, share: float) -> None:
        self._put(at, [wide(glyph), wide(glyph) + 1], colour, share, shade=0)

    def write(self, at: Position, text: str, colour: Colour, share: float) -> None:
        """On a dark ground, and in whole tiles."""
        self._put(at, [ord(each) for each in text + " " * (len(text) % 2)], colour, share, shade=0.75)

    def _put(self, at: Position, codes: list[int], colour: Colour, share: float, shade: float) -> None:
        (x, y), console = self._map.cell_of(at), self._canvas.console
        cells = np.s_[y, x : x + len(codes)]
        if (x, y) in self._canvas.whole and self._is_map[cells].sum() == len(codes):
            _blend(console.bg[cells], BACKGROUND, shade * share)
            console.ch[cells], console.fg[cells] = codes, console.bg[cells]
            _blend(console.fg[cells], colour, share)

    def jolt(self, label: str, shift: int, colour: Colour, share: float) -> None:
        """Knock a track's row sideways, and flush it with colour."""
        if box := self._canvas.tracks.get(label):
            row = np.s_[box.y, box.x - 1 : box.right + 1]
            self._canvas.cells[row] = np.roll(self._clean[row], shift, axis=0)
            _blend(self._canvas.console.bg[row], colour, share)
