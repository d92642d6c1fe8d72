"""The map's tiles that no font has. Each is named by a character, and a string of them holds its variants."""

from PIL import Image, ImageDraw

BRICKS, ASHLAR, ROCKS, BONES = "\u2400", "\u2401\u2402", "\u2403\u2404\u2405", "\u2406"
FLAGSTONE, GRIT = "\u2407\u2407\u2407\u2407\u2408\u2409", "\u240a\u240b\u240c"
PLANKS, ARCH = "\u240d", "\u240e"
PATTERNS = BRICKS + ASHLAR + ROCKS + BONES + FLAGSTONE + GRIT + PLANKS + ARCH
SIDE = 80
"""Patterns are drawn on a square of this size, and then scaled to the tile."""

_BOULDERS = (
    ((0, 0, 46, 40), (50, 2, 78, 34), (0, 44, 28, 78), (32, 40, 78, 78)),
    ((0, 2, 30, 46), (34, 0, 78, 42), (2, 50, 50, 78), (54, 46, 78, 76)),
    ((2, 0, 76, 28), (0, 32, 42, 78), (46, 32, 78, 54), (46, 58, 78, 78)),
)
_SPECKS = (((36, 36),), ((16, 52), (56, 20)), ((48, 56),))
_CRACKS = (((0, 28), (20, 36), (28, 52)), ((52, 76), (56, 56), (76, 44)))


def draw_pattern(character: str, width: int, height: int) -> Image.Image:
    image = Image.new("L", (SIDE, SIDE))
    pen = ImageDraw.Draw(image)
    if character == BRICKS:
        for box, shade in (((0, 0, 75, 35), 255), ((0, 40, 35, 75), 205), ((40, 40, 79, 75), 225)):
            pen.rectangle(box, fill=shade)
    elif character in ASHLAR:
        pen.rectangle((0, 0, 75, 75), fill=130)
        pen.polygon(((0, 0), (75, 0), (0, 75)), fill=255)
        pen.rectangle((8, 8, 67, 67), fill=(225, 200)[ASHLAR.index(character)])
    elif character in ROCKS:
        for box, shade in zip(_BOULDERS[ROCKS.index(character)], (255, 190, 215, 235), strict=True):
            pen.rounded_rectangle(box, radius=11, fill=shade)
    elif character == BONES:
        for x in (0, 40):
            pen.rounded_rectangle((x, 0, x + 35, 39), radius=14, fill=245)
            for eye in (x + 6, x + 21):
                pen.ellipse((eye, 14, eye + 9, 25), fill=20)
        for y, shade in ((44, 200), (62, 170)):
            pen.rounded_rectangle((0, y, 75, y + 13), radius=6, fill=shade)
    elif character in FLAGSTONE:
        pen.rectangle((76, 0, 79, 79), fill=255)
        pen.rectangle((0, 76, 79, 79), fill=255)
        if cracked := ord(character) - ord(FLAGSTONE[0]):
            pen.line(_CRACKS[cracked - 1], fill=200, width=4)
    elif character in GRIT:
        for x, y in _SPECKS[GRIT.index(character)]:
            pen.rectangle((x, y, x + 7, y + 7), fill=255)
    elif character == PLANKS:
        for left in (4, 28, 52):
            pen.rectangle((left, 4, left + 19, 75), fill=255)
        pen.ellipse((50, 34, 64, 48), fill=0)
    else:
        pen.rounded_rectangle((12, 12, 67, 110), radius=26, outline=255, width=8)
    return image.resize((width, height), Image.Resampling.BOX)
