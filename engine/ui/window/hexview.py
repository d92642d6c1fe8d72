"""The hex map. A hex is two rows tall and three cells wide, with a slanted cell on each side."""

from collections.abc import Container
from functools import cache

from engine.maps.areas import Position
from engine.rules.views import Hex, HexMap
from engine.ui.window.canvas import Box, Canvas
from engine.ui.window.font import FALLING, RISING, tall
from engine.ui.window.inputs import DOWN, END, HOME, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP
from engine.ui.window.palette import BACKGROUND, BRIGHT, KEY, Colour, from_hex, mix

PITCH = 4
MARGIN = 2
"""How many hexes are always in sight on each side of the party."""
FOG: Colour = (23, 22, 29)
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
        lit: Container[Position | None],
        keys: dict[Position, str],
    ) -> None:
        self._frame(box, land)
        hexes = {each.at: each for each in land.hexes}
        ground = cache(lambda at: _ground(at, hexes.get(at), at == land.viewer, at in lit))
        left, top = self._origin
        for y in range(box.y, box.bottom):
            for x in range(box.x, box.right):
                q, r = self.hex_under((x, y)) or (0, 0)
                if (x - left) % PITCH:
                    canvas.console.rgb[y, x] = ord(" "), ground((q, r)), ground((q, r))
                else:
                    lower = (y - top - q) % 2
                    slant = ord(FALLING if lower else RISING)
                    canvas.console.rgb[y, x] = slant, ground((q, r)), ground((q - 1, r + lower))
        for at in {*hexes, *keys, land.viewer}:
            x, y = _corner(at)
            face = Box(left + x + 1, top + y, PITCH - 1, 2)
            if (face.x, face.y) in box and (face.right - 1, face.bottom - 1) in box:
                _label(canvas, face, hexes.get(at), at == land.viewer, keys.get(at, ""))


def _ground(at: Position, known: Hex | None, is_viewer: bool, pointed_at: bool) -> Colour:
    if known and is_viewer:
        return mix(from_hex(known.colour), BRIGHT, 0.55)
    colour = mix(BACKGROUND, from_hex(known.colour), 0.62 if known.visited else 0.3) if known else FOG
    # Three shades, so that no hex matches a neighbour.
    colour = mix(colour, BACKGROUND, (0.13 if known else 0.3) * ((at[0] - at[1]) % 3))
    return mix(colour, BRIGHT, 0.22) if pointed_at else colour


def _label(canvas: Canvas, face: Box, known: Hex | None, is_viewer: bool, key: str) -> None:
    """The terrain sits in the middle of its hex, unless the party or a key needs the lower row."""
    sign, ink = "", BRIGHT
    if known:
        sign = known.mark or known.glyph
        ink = BRIGHT if known.mark else mix(from_hex(known.colour), BRIGHT, 0.55 if known.visited else 0.05)
    if is_viewer or (sign and key):
        canvas.centre(face, sign, BACKGROUND if is_viewer else ink)
        canvas.centre(face.row(1), "@" if is_viewer else key, BACKGROUND if is_viewer else KEY)
        return
    text = (sign or key)[: face.width]
    for x, character in enumerate(text, face.x + (face.width - len(text)) // 2):
        canvas.console.ch[face.y : face.bottom, x] = tall(character), tall(character) + 1
        canvas.console.fg[face.y : face.bottom, x] = ink if sign else KEY
