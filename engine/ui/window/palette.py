"""Dark stone, warm light, cold memory, and one accent for each meaning."""

from functools import lru_cache
from typing import TypeAlias

from engine.rules.views import Tone

Colour: TypeAlias = tuple[int, int, int]

BACKGROUND: Colour = (11, 10, 14)
PANEL: Colour = (19, 17, 23)
HIGHLIGHT: Colour = (54, 45, 40)
FRAME: Colour = (76, 68, 78)
KEY: Colour = (255, 196, 92)
BRIGHT: Colour = (255, 248, 230)

TONES: dict[Tone, Colour] = {
    Tone.PLAIN: (216, 208, 194),
    Tone.DIM: (142, 135, 142),
    Tone.TITLE: (240, 214, 160),
    Tone.GOOD: (132, 200, 124),
    Tone.BAD: (240, 104, 96),
    Tone.WARNING: (240, 160, 80),
    Tone.MAGIC: (112, 172, 248),
    Tone.MIND: (192, 144, 240),
    Tone.LOOT: (228, 204, 100),
}
TEXT, DIM, TITLE = TONES[Tone.PLAIN], TONES[Tone.DIM], TONES[Tone.TITLE]


@lru_cache(maxsize=256)
def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def from_hex(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text.removeprefix("#"))
    return red, green, blue
