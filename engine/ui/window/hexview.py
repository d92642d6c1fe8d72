"""The hex map. A hex is two rows tall and three cells wide, with a slanted cell on each side."""

from engine.maps.areas import Position
from engine.maps.hexes import hex_distance
from engine.rules.views import Hex, HexMap
from engine.ui.window.canvas import Box, Canvas
from engine.ui.window.font import FALLING, RISING
from engine.ui.window.inputs import DOWN, END, HOME, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP
from engine.ui.window.palette import BACKGROUND, BRIGHT, KEY, Colour, from_hex, mix

PITCH = 4
FOG: Colour = (20, 19, 26)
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


class HexView:
    def __init__(self) -> None:
        self._box = Box(0, 0, 0, 0)
        self._centre: Position = (0, 0)

    def _origin(self) -> Position:
        """The screen cell of hex (0, 0)'s top left corner."""
        q, r = self._centre
        return (
            self._box.x + self._box.width // 2 - 2 - PITCH * q,
            self._box.y + self._box.height // 2 - 1 - 2 * r - q,
        )

    def hex_under(self, cell: Position) -> Position | None:
        if cell not in self._box:
            return None
        left, top = self._origin()
        q = (cell[0] - left) // PITCH
        return q, (cell[1] - top - q) // 2

    def draw(
        self, canvas: Canvas, box: Box, land: HexMap, cursor: Position | None, keys: dict[Position, str]
    ) -> None:
        self._box = box
        # The map holds still until the party nears its edge.
        if hex_distance(self._centre, land.viewer) > min(box.width // PITCH, box.height // 2) // 2 - 2:
            self._centre = land.viewer
        hexes = {each.at: each for each in land.hexes}
        left, top = self._origin()
        for y in range(box.y, box.bottom):
            for x in range(box.x, box.right):
                q, r = self.hex_under((x, y)) or (0, 0)
                ground, lower = self._ground((q, r), hexes, land, cursor), (y - top - q) % 2
                if (x - left) % PITCH:
                    canvas.console.rgb[y, x] = ord(" "), ground, ground
                else:
                    west = self._ground((q - 1, r + lower), hexes, land, cursor)
                    canvas.console.rgb[y, x] = ord(FALLING if lower else RISING), ground, west
        for at in {*hexes, *keys}:
            x, y = left + PITCH * at[0] + 1, top + 2 * at[1] + at[0]
            self._label(canvas, Box(x, y, PITCH - 1, 1), hexes.get(at), at == land.viewer, keys.get(at, ""))

    def _ground(
        self, at: Position, hexes: dict[Position, Hex], land: HexMap, cursor: Position | None
    ) -> Colour:
        known = hexes.get(at)
        colour = mix(BACKGROUND, from_hex(known.colour), 0.5 if known.visited else 0.24) if known else FOG
        # Three shades, so that no hex matches a neighbour.
        colour = mix(colour, BACKGROUND, 0.17 * ((at[0] - at[1]) % 3))
        return mix(colour, BRIGHT, 0.22) if at in (cursor, land.viewer) else colour

    def _label(self, canvas: Canvas, row: Box, known: Hex | None, is_viewer: bool, key: str) -> None:
        if not all(cell in self._box for cell in ((row.x, row.y), (row.right - 1, row.y + 1))):
            return
        if known:
            ink = mix(from_hex(known.colour), BRIGHT if known.visited else BACKGROUND, 0.25)
            canvas.centre(row, known.mark or known.glyph, BRIGHT if known.mark else ink)
        canvas.centre(row.row(1), "@" if is_viewer else key, BRIGHT if is_viewer else KEY)
