"""The title picture, in square pixels two to a cell."""

import numpy as np
from numpy.typing import NDArray

from engine.ui.window.canvas import Box, Canvas
from engine.ui.window.font import UPPER_HALF
from engine.ui.window.palette import BACKGROUND

_LETTERS = {
    "M": "#...# ##.## #.#.# #.#.# #...# #...# #...#",
    "I": "### .#. .#. .#. .#. .#. ###",
    "D": "####. #...# #...# #...# #...# #...# ####.",
    "N": "#...# ##..# ##..# #.#.# #..## #..## #...#",
    "G": ".###. #...# #.... #.### #...# #...# .###.",
    "H": "#...# #...# #...# ##### #...# #...# #...#",
    "T": "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..",
    "R": "####. #...# #...# ####. #.#.. #..#. #...#",
    "O": ".###. #...# #...# #...# #...# #...# .###.",
    "E": "##### #.... #.... ####. #.... #.... #####",
    " ": ".. .. .. .. .. .. ..",
}
# The left half of the throne, from its centre line outwards. '+' catches the light.
_THRONE = """
+
#
#+    +
##    #
##  + #
##+ # #+
###+#+##
########
########
########
########
########  +
########  #
++++++##++#+
######+#####
######+#####
############
++++++++++++++++
################
++++++++++++++++++++
####################
++++++++++++++++++++++++
""".strip("\n").splitlines()
GLOW, STONE, EDGE = np.array((150, 84, 190)), (8, 6, 12), (84, 62, 104)
GOLD, EMBER = np.array((255, 232, 170)), np.array((214, 120, 56))


def _lettering(text: str) -> NDArray[np.bool_]:
    letters = [
        np.array([[dot == "#" for dot in row + "."] for row in _LETTERS[each].split()]) for each in text
    ]
    return np.hstack(letters)[:, :-1]


def draw_title_art(canvas: Canvas, box: Box) -> None:
    height, width = 2 * box.height, box.width
    middle, top = width // 2, max(0, (height - len(_THRONE) - 12) // 2)
    floor = top + 11 + len(_THRONE)
    ys, xs = np.indices((height, width))
    halo = np.exp(-((xs - middle + 0.5) ** 2 / 520 + (ys - top - 21) ** 2 / 110))
    pixels = BACKGROUND + GLOW * (halo * np.where(ys < floor, 1, 0.3))[..., np.newaxis]
    for y, row in enumerate(_THRONE, top + 11):
        for offset, dot in enumerate(row):
            if dot != " " and y < height:
                pixels[y, [middle + offset, middle - 1 - offset]] = EDGE if dot == "+" else STONE
    letters = _lettering("MIDNIGHT THRONE")
    left = middle - letters.shape[1] // 2
    for y, row_of_dots in enumerate(letters):
        pixels[top + 1 + y, left + np.flatnonzero(row_of_dots)] = GOLD + (EMBER - GOLD) * y / 6
    cells = canvas.console.rgb[box.y : box.bottom, box.x : box.right]
    cells["ch"], cells["fg"], cells["bg"] = (
        ord(UPPER_HALF),
        pixels[0::2].clip(0, 255),
        pixels[1::2].clip(0, 255),
    )
