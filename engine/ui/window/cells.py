"""A console's cells as plain numbers, which numpy copies and fills many times faster than records."""

from functools import lru_cache
from typing import TypeAlias

import numpy as np
import tcod.console
from numpy.typing import NDArray

from engine.errors import is_writing
from engine.ui.window.font import WIDE_BASE
from engine.ui.window.palette import Colour

Cells: TypeAlias = NDArray[np.uint32]
"""For each row and column: the code of a character, its ink and its ground."""
CODE, INK, GROUND = range(3)
OPAQUE = 255


def cells_of(console: tcod.console.Console) -> Cells:
    """A change to these changes the console."""
    return console.rgba.view(np.uint32).reshape(console.height, console.width, 3)


def uncleared_console(columns: int, rows: int) -> tcod.console.Console:
    """For a canvas, which clears it."""
    return tcod.console.Console(columns, rows, buffer=np.empty((rows, columns), tcod.console.Console.DTYPE))


@lru_cache(maxsize=256)
def packed(colour: Colour) -> int:
    return int(np.array((*colour, OPAQUE), np.uint8).view(np.uint32)[0])


def all_packed(colours: NDArray[np.float64]) -> NDArray[np.uint32]:
    """Of rows of colours, which may be too bright."""
    channels = np.full((*colours.shape[:2], 4), OPAQUE, np.uint8)
    channels[..., :3] = np.minimum(colours, 255)
    return channels.view(np.uint32)[..., 0]


@lru_cache(maxsize=512)
def codes_of(text: str) -> NDArray[np.uint32]:
    """No character acts as a control code, or as a piece of a map tile."""
    if not (text.isascii() and text.isprintable()):
        text = "".join(map(_as_drawn, text))
    return np.frombuffer(text.encode("utf-32-le"), "<u4")


def _as_drawn(character: str) -> str:
    if character.isprintable():
        return character if ord(character) < WIDE_BASE else "?"
    return " " if is_writing(character) else "?"
