"""Fira Code, drawn into a tileset one glyph at a time as the screen needs it."""

from functools import cache, lru_cache

import fontpkg_fira_code
import numpy as np
import tcod.console
import tcod.tileset
from PIL import Image, ImageDraw, ImageFont

from engine.ui.window.patterns import PATTERNS, draw_pattern

FONT_FILE = fontpkg_fira_code.ROOT / "files" / "FiraCode[wght].ttf"
FONT_SIZE, SMALLEST_SIZE = 16, 8
WIDE_BASE = 0x40000
"""A map tile is two cells wide. Its halves live in an unused plane, two code points for each character.

It is the lowest such plane, since a tileset takes memory for every code point up to its highest.
"""
TALL_BASE = 0x50000
"""So do the upper and lower halves of a character that straddles two rows."""
SMOOTHING = 4
UPPER_HALF, RISING, FALLING = "▀", "◢", "◥"


def wide(glyph: str) -> int:
    """The code point of a map tile's left half. The right half is the next."""
    return WIDE_BASE + 2 * (ord(glyph) if ord(glyph) < 0x8000 else ord("?"))


def tall(glyph: str) -> int:
    """The code point of a straddling character's upper half. The lower half is the next."""
    return wide(glyph) - WIDE_BASE + TALL_BASE


def character_of(code: int) -> str:
    """Either half reads as the whole."""
    base = TALL_BASE if code >= TALL_BASE else WIDE_BASE
    return chr((code - base) // 2 if code >= base else code)


def _face(size: int, weight: str) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_name(weight)
    return face


@cache
def _plain_face(size: int) -> ImageFont.FreeTypeFont:
    return _face(size, "Regular")


@cache
def has_glyph(character: str) -> bool:
    """What the font lacks is drawn as a box, just as a code point that is no character is."""
    drawn, box = (_plain_face(FONT_SIZE).getmask(each) for each in (character, "\uffff"))
    return bytes(drawn) != bytes(box)


def cell_size(size: int) -> tuple[int, int]:
    """In pixels."""
    face = _plain_face(size)
    return round(face.getlength("M")), sum(face.getmetrics())


@lru_cache(maxsize=1)
def largest_size(most: int, pixels: tuple[int, int], grid: tuple[int, int]) -> int:
    """The largest font, up to the most, with which so many cells fit in so many pixels."""

    def fits(size: int) -> bool:
        return all(
            cell * count <= room for cell, count, room in zip(cell_size(size), grid, pixels, strict=True)
        )

    return next(filter(fits, range(most, SMALLEST_SIZE, -1)), SMALLEST_SIZE)


class Font:
    def __init__(self, size: int = FONT_SIZE) -> None:
        self.size, self._text, self._map = size, _plain_face(size), _face(size + size // 5, "SemiBold")
        self._ascent = self._text.getmetrics()[0]
        self.width, self.height = cell_size(size)
        self.tileset = tcod.tileset.Tileset(self.width, self.height)
        self._drawn: set[int] = set()
        self._add(ord(" "))

    def cover(self, console: tcod.console.Console) -> None:
        """Draw whatever glyphs the console uses for the first time."""
        for code in set(console.ch.ravel().tolist()) - self._drawn:
            self._add(code)

    def _add(self, code: int) -> None:
        if code >= TALL_BASE:
            character, half = divmod(code - TALL_BASE, 2)
            both = Image.new("L", (self.width, 2 * self.height))
            both.paste(self._letter(chr(character)), (0, self.height // 2))
            pixels = np.array(both)[half * self.height : (half + 1) * self.height]
        elif code >= WIDE_BASE:
            character, half = divmod(code - WIDE_BASE, 2)
            pixels = np.array(self._tile(chr(character)))[:, half * self.width : (half + 1) * self.width]
        else:
            pixels = np.array(self._letter(chr(code)))
        self.tileset[code] = np.ascontiguousarray(pixels)
        self._drawn.add(code)

    def _letter(self, character: str) -> Image.Image:
        image = Image.new("L", (self.width, self.height))
        pen = ImageDraw.Draw(image)
        if character == UPPER_HALF:
            pen.rectangle((0, 0, self.width, self.height // 2 - 1), fill=255)
        elif character in (RISING, FALLING):
            width, height = SMOOTHING * self.width, SMOOTHING * self.height
            large = Image.new("L", (width, height))
            corner = (0, height) if character == RISING else (0, 0)
            ImageDraw.Draw(large).polygon([corner, (width, 0), (width, height)], fill=255)
            return large.reduce(SMOOTHING)
        else:
            pen.text((0, self._ascent), character, fill=255, font=self._text, anchor="ls")
        return image

    def _tile(self, character: str) -> Image.Image:
        width, height = 2 * self.width, self.height
        if character in PATTERNS:
            return draw_pattern(character, width, height)
        image = Image.new("L", (width, height))
        pen = ImageDraw.Draw(image)
        x1, y1, x2, y2 = pen.textbbox((0, 0), character, font=self._map)
        pen.text(((width - x1 - x2) / 2, (height - y1 - y2) / 2), character, fill=255, font=self._map)
        return image

    def picture(self, console: tcod.console.Console) -> Image.Image:
        """The console's exact pixels, with no window."""
        self.cover(console)
        return Image.fromarray(self.tileset.render(console)).convert("RGB")
