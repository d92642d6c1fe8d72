"""The title picture, in square pixels two to a cell: a nave, an eclipse, the throne, and one small flame."""

from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from engine.ui.window.font import UPPER_HALF

Pixels = NDArray[np.float64]

_LETTERS = {
    "M": "##...## .##.##. .#.#.#. .#.#.#. .#...#. .#...#. ##...##",
    "I": "### .#. .#. .#. .#. .#. ###",
    "D": "####. .#..# .#..# .#..# .#..# .#..# ####.",
    "N": "##..## .#..#. .##.#. .##.#. .#.##. .#.##. ##..#.",
    "G": ".#### #...# #.... #..## #...# #...# .###.",
    "H": "##..## .#..#. .#..#. .####. .#..#. .#..#. ##..##",
    "T": "##### #.#.# ..#.. ..#.. ..#.. ..#.. .###.",
    "R": "####.. .#..#. .#..#. .###.. .#.#.. .#..#. ##..##",
    "O": ".###. #...# #...# #...# #...# #...# .###.",
    "E": "##### .#..# .#... .###. .#... .#..# #####",
    " ": ".. .. .. .. .. .. ..",
}
# Half of the throne, from its centre line outwards.
_THRONE = """
#
#
#   #
##  #
## ##
#####
#####  #
#====  #
====# ##
====####
====###
====###
====###  +
====### +#+
++++++++##
#######+##
#######+##
++++++++++++
############
++++++++++++++++
################
++++++++++++++++++++
"""
_BRAZIER = """
  r
  or
 ryo
 oywo
+oywo+
 ####
  ##
  ##
  ##
 ####
"""
_WANDERER = """
     r
     o
     w
  #- -
  #- -
 ###-
 ##-
 ##-
###-
 # -
 # -
"""
_INKS = {
    "#": (7, 5, 12),
    "=": (44, 16, 52),
    "+": (104, 78, 140),
    "-": (120, 62, 30),
    "r": (196, 62, 30),
    "o": (250, 136, 44),
    "y": (255, 208, 100),
    "w": (255, 248, 214),
}
NIGHT, VIOLET, CORONA, FIRE = np.array([(11, 10, 14), (118, 62, 178), (236, 214, 255), (210, 96, 30)])
GOLD, EMBER = np.array([(255, 236, 180), (210, 112, 50)])
PILLARS = ((23, 3, 0.95, 0), (37, 5, 0.7, 2), (52, 8, 0.5, 4), (76, 12, 0.3, 4))
"""Each pair's distance from the middle, its width, its share of the light, and how far forward it stands."""
BRAZIERS_APART, MOON_RADIUS = 31, 9.5
BACKDROP_SHARE = 0.55
ROWS_FOR_THE_MENU = 12
LEAST_HEIGHT = 44
"""In pixels. A window with room for twice this gets pixels of twice the size."""


def _sprite(drawing: str, *, mirrored: bool = False) -> NDArray[np.str_]:
    rows = drawing.strip("\n").splitlines()
    dots = np.array([list(row.ljust(max(map(len, rows)))) for row in rows])
    return np.hstack([dots[:, ::-1], dots]) if mirrored else dots


def _stand(pixels: Pixels, sprite: NDArray[np.str_], middle: int, ground: int) -> None:
    height, width = sprite.shape
    for dot, ink in _INKS.items():
        ys, xs = np.nonzero(sprite == dot)
        pixels[ys + ground - height, xs + middle - width // 2] = ink


def _nave(width: int, height: int, floor: int) -> Pixels:
    ys, xs = np.indices((height, width), dtype=float)
    xs -= width // 2 - 0.5
    across = np.abs(xs)
    grain = np.frombuffer(Random(1).randbytes(height * width), np.uint8).reshape(height, width) / 255

    def lit(colour: NDArray[np.int_], share: Pixels) -> Pixels:
        return np.asarray(colour * share[..., np.newaxis], dtype=float)

    def glow(x: Pixels, y: Pixels, reach: float) -> Pixels:
        return np.asarray(np.exp(-np.hypot(x, y) / reach), dtype=float)

    moon_y = floor - 15.5
    beyond = np.hypot(xs, ys - moon_y) - MOON_RADIUS
    rays = 1 + 0.18 * np.cos(14 * np.arctan2(across, ys - moon_y))
    sky = lit(VIOLET, np.exp(-beyond.clip(0) / (9 * rays))) + lit(CORONA, 0.8 * np.exp(-(beyond**2) / 1.6))
    pixels = sky * np.where(beyond < 0, 0.55 + 0.45 * np.exp(np.minimum(beyond, 0)), 1)[..., np.newaxis]
    firelight = glow(across - BRAZIERS_APART, ys - floor + 4, 5.5)
    throne = _sprite(_THRONE, mirrored=True)
    pixels += NIGHT + lit(FIRE, 0.5 * firelight)
    _stand(pixels, throne, width // 2, floor)
    # The floor is polished, and mirrors all that stands behind it.
    below = np.arange(floor, height)
    sheen = 0.5 * np.exp(-(((floor - ys[floor:]) / 4) ** 2)) * (0.75 + 0.25 * (below % 2))[:, np.newaxis]
    mirrored = pixels[np.maximum(0, floor - 1 - 2 * (below - floor))] - NIGHT
    pixels[floor:] = NIGHT + mirrored.clip(0) * sheen[..., np.newaxis] + lit(FIRE, 0.6 * firelight)[floor:]
    pixels[floor:] += lit(VIOLET, 0.4 * glow(xs / 5, ys - floor, 4))[floor:]
    for distance, breadth, light, forward in PILLARS:
        foot, springing = floor + forward, floor - 19 - 2 * forward
        arch = (np.maximum(0, springing - ys) / (3.2 + forward / 5)) ** 2
        flare = 1.0 * ((ys >= foot - 2) | (np.abs(ys - springing) < 1))
        depth = across - (distance - arch - flare)
        stone = (depth >= 0) & (depth < breadth + 2 * flare + arch / 3) & (ys < foot)
        courses = np.where((ys - foot) % 4 == 0, 0.72, 1) * (0.85 + 0.3 * grain)
        rim = light * np.exp(-depth.clip(0) / (breadth / 2.2)) * glow(0 * xs, ys - moon_y - 4, 17) * courses
        pixels[stone] = (0.6 * NIGHT + lit(VIOLET, rim) + lit(FIRE, 0.9 * firelight * courses))[stone]
    for side in (-1, 1):
        _stand(pixels, _sprite(_BRAZIER), width // 2 + side * BRAZIERS_APART, floor + 2)
    pixels += lit(FIRE, 0.7 * glow(xs + 14.5, ys - floor + 6, 3))
    _stand(pixels, _sprite(_WANDERER), width // 2 - 17, floor + 3)
    return pixels


def _letter(pixels: Pixels, text: str, top: int) -> None:
    letters = [
        np.array([[dot == "#" for dot in row + "."] for row in _LETTERS[each].split()]) for each in text
    ]
    dots = np.hstack(letters)[:, :-1]
    ys, xs = np.nonzero(dots)
    left = (pixels.shape[1] - dots.shape[1]) // 2
    pixels[top + ys + 1, left + xs] *= 0.3
    pixels[top + ys, left + xs] = GOLD + (EMBER - GOLD) * (ys / ys.max())[:, np.newaxis]


@lru_cache(maxsize=4)
def _picture(width: int, height: int, art_height: int, is_title: bool) -> NDArray[np.uint8]:
    scale = max(1, min(art_height // LEAST_HEIGHT, width // 100))
    room = art_height // scale
    floor = min(room - 4, room // 2 + 19)
    pixels = _nave(-(-width // scale), -(-height // scale), floor)
    if is_title:
        _letter(pixels, "MIDNIGHT THRONE", max(1, (floor - 34) // 2))
    else:
        pixels *= BACKDROP_SHARE
    return pixels.clip(0, 255).astype(np.uint8).repeat(scale, 0).repeat(scale, 1)[:height, :width]


def title_rows(console: Console) -> int:
    """How many the picture may have, above the menu."""
    return min(console.height - ROWS_FOR_THE_MENU, console.height * 3 // 4)


def draw_title_art(console: Console, rows: int, *, is_title: bool = True) -> None:
    """It fills the screen. Under so many rows there is only floor, smooth enough to be written on.

    Behind another screen it is dimmed, and has no lettering.
    """
    pixels = _picture(console.width, 2 * console.height, 2 * rows, is_title)
    cells = console.rgb
    cells["ch"][:rows], cells["fg"], cells["bg"] = ord(UPPER_HALF), pixels[0::2], pixels[1::2]
