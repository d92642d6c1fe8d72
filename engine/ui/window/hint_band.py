"""A hint, shown where it hides nothing and takes no key."""

from attrs import evolve

from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.layout import Layout
from engine.ui.window.palette import BACKGROUND, BRIGHT, KEY, mix
from engine.ui.window.wrapping import wrap

LABEL = " Hint "
LEAST_LOG = 4


def draw_hint(canvas: Canvas, layout: Layout, text: str) -> Layout:
    """It takes the top of the log or, if that is short, the foot of the panels. Gives what is left."""
    lines = wrap(text, layout.log.width - len(LABEL) - 2)
    from_panels = min(len(lines), max(0, LEAST_LOG + len(lines) - layout.log.height))
    band = Box(layout.log.x, layout.log.y - from_panels, layout.log.width, len(lines))
    canvas.paint(band, mix(BACKGROUND, KEY, 0.14))
    canvas.text(band.x, band.y, LABEL, KEY)
    for index, line in enumerate(lines):
        canvas.text(band.x + len(LABEL) + 1, band.y + index, line, BRIGHT)
    status, middle, side = (
        box.top(box.height - from_panels) for box in (layout.status, layout.map, layout.side)
    )
    return evolve(
        layout, status=status, map=middle, side=side, log=layout.log.below(len(lines) - from_panels)
    )
