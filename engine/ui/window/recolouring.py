"""The other palettes. Screens are drawn in the standard one, and recoloured whole, maps and all."""

from functools import lru_cache

import numpy as np
import tcod.console
from numpy.typing import NDArray

from engine.rules.views import Tone
from engine.ui.settings import Palette
from engine.ui.window.font import FALLING, RISING, TALL_BASE, UPPER_HALF, WIDE_BASE, tall, wide
from engine.ui.window.palette import BACKGROUND, BRIGHT, FRAME, HIGHLIGHT, KEY, PANEL, TONES, Colour, mix
from engine.ui.window.patterns import FLAGSTONE, GRIT

Colours = NDArray[np.float64]

COLOUR_BLIND_TONES: dict[Tone, Colour] = {
    Tone.PLAIN: (216, 208, 194),
    Tone.DIM: (142, 135, 142),
    Tone.TITLE: (240, 214, 160),
    Tone.GOOD: (136, 228, 255),
    Tone.BAD: (232, 92, 36),
    Tone.WARNING: (255, 184, 72),
    Tone.MAGIC: (96, 136, 255),
    Tone.MIND: (206, 128, 200),
    Tone.LOOT: (250, 250, 60),
}
HIGH_CONTRAST_TONES: dict[Tone, Colour] = {
    Tone.PLAIN: (255, 255, 255),
    Tone.DIM: (200, 200, 204),
    Tone.TITLE: (255, 236, 176),
    Tone.GOOD: (112, 255, 128),
    Tone.BAD: (255, 140, 132),
    Tone.WARNING: (255, 180, 64),
    Tone.MAGIC: (128, 200, 255),
    Tone.MIND: (228, 168, 255),
    Tone.LOOT: (255, 244, 64),
}
_COUNTERPARTS: dict[Palette, dict[Colour, Colour]] = {
    Palette.COLOUR_BLIND: {TONES[tone]: colour for tone, colour in COLOUR_BLIND_TONES.items()}
    | {colour: colour for colour in (BACKGROUND, PANEL, HIGHLIGHT, FRAME, KEY, BRIGHT)},
    Palette.HIGH_CONTRAST: {TONES[tone]: colour for tone, colour in HIGH_CONTRAST_TONES.items()}
    | {BACKGROUND: (0, 0, 0), PANEL: (0, 0, 0), HIGHLIGHT: (0, 32, 112), FRAME: (176, 176, 184)}
    | {KEY: (255, 216, 0), BRIGHT: (255, 255, 255)},
}
TEXT_CONTRAST, MAP_CONTRAST = 7.0, 4.5
"""The least ratios in high contrast: WCAG's levels AAA and AA."""
LIGHT_GROUND = 0.3
"""The luminance above which a ground takes dark ink."""
_PALE_INK = np.full(3, 232.0)
"""Ink of any hue can be made as light as this."""
_SHAPES = [ord(glyph) for glyph in (" ", UPPER_HALF, RISING, FALLING)] + [
    code + half for code in (tall(" "), *map(wide, f" {FLAGSTONE}{GRIT}")) for half in (0, 1)
]
"""Their ink is a piece of ground, and nothing to read."""
_PACKING = np.array((1 << 16, 1 << 8, 1))
_SHARES = np.arange(256) / 255
_LINEAR = np.where(_SHARES <= 0.04045, _SHARES / 12.92, ((_SHARES + 0.055) / 1.055) ** 2.4)
_FADES = np.array([(ground, tone) for ground in (BACKGROUND, PANEL) for tone in TONES.values()], dtype=float)


def luminance(colours: Colours) -> Colours:
    return np.asarray(_LINEAR[colours.astype(np.intp)] @ (0.2126, 0.7152, 0.0722))


def contrast(one: Colours, other: Colours) -> Colours:
    ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05)
    return np.asarray(np.maximum(ratio, 1 / ratio))


def _as_faded_tone(colour: Colour) -> tuple[Colour, Colour, float] | None:
    """The ground, the tone and the share that it was mixed from, as old news and meters are."""
    spans, offsets = _FADES[:, 1] - _FADES[:, 0], colour - _FADES[:, 0]
    shares = (offsets * spans).sum(axis=1) / (spans**2).sum(axis=1)
    errors = np.abs(offsets - spans * shares[:, np.newaxis]).max(axis=1)
    best = int(errors.argmin())
    if errors[best] >= 1 or not 0.1 < shares[best] <= 1:
        return None
    ground, tone = map(tuple, _FADES[best].astype(int).tolist())
    return ground, tone, float(shares[best])


@lru_cache(maxsize=1 << 14)
def _counterpart(colour: Colour, palette: Palette) -> Colour:
    known = _COUNTERPARTS[palette]
    if colour in known:
        return known[colour]
    if faded := _as_faded_tone(colour):
        return mix(known[faded[0]], known[faded[1]], faded[2])
    red, green, blue = _shifted(np.array(colour, dtype=float), palette).astype(int).tolist()
    return red, green, blue


def _shifted(colours: Colours, palette: Palette) -> Colours:
    """What sets green apart from red is moved to the axis of blue and yellow, which these eyes do see."""
    if palette is Palette.COLOUR_BLIND:
        greener = colours[..., 1] - colours[..., 0]
        colours[..., 2] = (colours[..., 2] + np.where(greener > 0, 3 * greener, greener // 4)).clip(0, 255)
    return colours


def _counterparts(colours: NDArray[np.uint8], palette: Palette, on_map: NDArray[np.bool_]) -> Colours:
    """A map has too many colours to look each one up, and they stand for no tone."""
    packed = colours.astype(np.int32) @ _PACKING
    changed, sought = _shifted(colours.astype(float), palette), ~on_map | (packed == _PACKING @ BACKGROUND)
    distinct, places = np.unique(packed[sought], return_inverse=True)
    found = [_counterpart((each >> 16, each >> 8 & 255, each & 255), palette) for each in distinct.tolist()]
    changed[sought] = np.array(found, dtype=float).reshape(-1, 3)[places]
    return changed


def _darken_for_text(colours: Colours, among: NDArray[np.bool_]) -> None:
    """A bar or a hex is darkened whole. If it were only behind its letters, they would stand on patches."""
    among = among & (luminance(colours) <= LIGHT_GROUND)
    while (too_light := among & (contrast(colours, _PALE_INK) < TEXT_CONTRAST)).any():
        colours[too_light] = (colours[too_light] * 0.95).round()


def _pull_apart(ink: Colours, ground: Colours, least: Colours) -> None:
    """Ink is brightened in its own hue while it can be. Ground is darkened only if that is not enough."""
    faint = np.flatnonzero(least > 1)
    for step in range(24):
        faint = faint[contrast(ink[faint], ground[faint]) < least[faint]]
        if not faint.size:
            return
        light, dark = ink[faint], ground[faint]
        is_dark_ink = (luminance(dark) > np.maximum(LIGHT_GROUND, luminance(light)))[:, np.newaxis]
        room = 255 / light.max(axis=1, keepdims=True).clip(1)
        # No more than is lacking, or stones of nearly one shade would come out far apart.
        gain = np.sqrt(least[faint] / contrast(light, dark)).clip(1.02, 1.6)[:, np.newaxis]
        brighter = np.where(room > 1.05, (light + 1) * np.minimum(room, gain), light + (255 - light) * 0.2)
        ink[faint] = np.where(is_dark_ink, light * 0.5, brighter).clip(0, 255).round()
        ground[faint] = np.where(is_dark_ink | (step < 10), dark, dark * 0.8).round()


def _recoloured_cells(
    cells: NDArray[np.void], palette: Palette, behind: NDArray[np.bool_]
) -> NDArray[np.void]:
    codes = cells["ch"]
    is_slope = (codes == ord(RISING)) | (codes == ord(FALLING))
    on_map = (codes >= WIDE_BASE) | is_slope
    ink, ground = _counterparts(cells["fg"], palette, on_map), _counterparts(cells["bg"], palette, on_map)
    if palette is Palette.HIGH_CONTRAST:
        is_picture = ((codes >= WIDE_BASE) & (codes < TALL_BASE)) | (codes == ord(UPPER_HALF))
        _darken_for_text(ground, ~is_picture)
        _darken_for_text(ink, is_slope)
        least = np.where(codes >= WIDE_BASE, MAP_CONTRAST, TEXT_CONTRAST)
        least[np.isin(codes, _SHAPES) | behind] = 1
        _pull_apart(ink, ground, least)
    cells["fg"], cells["bg"] = ink, ground
    return cells


class _LastFrame:
    """Most of a frame is as the last one was, so only the cells that differ are recoloured."""

    def __init__(self, palette: Palette, width: int, height: int) -> None:
        self._palette = palette
        self._shown = tcod.console.Console(width, height)
        self._drawn = np.full((height, width, 3), -1, dtype=np.int32)
        self._behind = np.zeros((height, width), dtype=bool)

    def followed_by(self, console: tcod.console.Console, behind: NDArray[np.bool_]) -> tcod.console.Console:
        drawn = console.rgba.view(np.int32).reshape(self._drawn.shape)
        differ = drawn != self._drawn
        fresh = np.nonzero(differ[..., 0] | differ[..., 1] | differ[..., 2] | (behind != self._behind))
        if fresh[0].size:
            self._shown.rgb[fresh] = _recoloured_cells(console.rgb[fresh], self._palette, behind[fresh])
        self._drawn, self._behind = drawn.copy(), behind
        return tcod.console.Console(console.width, console.height, buffer=self._shown.rgba.copy())


_last_frame = lru_cache(maxsize=1)(_LastFrame)


def recoloured(
    console: tcod.console.Console, palette: Palette, backdrop: NDArray[np.void] | None = None
) -> tcod.console.Console:
    """Cells that are still as in `backdrop` lie behind a box, and stay faint."""
    if palette is Palette.STANDARD:
        return console
    behind = np.zeros(console.ch.shape, dtype=bool) if backdrop is None else console.rgb == backdrop
    return _last_frame(palette, console.width, console.height).followed_by(console, behind)
