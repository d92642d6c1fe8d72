"""Each check of the audit fires, and only when it should."""

import pytest

from engine.rules.views import Line
from engine.ui.window.box import Box
from engine.ui.window.font import wide
from engine.ui.window.inspector import LOOK
from tests.screens.audit import CUT, CUT_BUT_OPENS, DROPPED, NO_GLYPH, OFF_SCREEN, OVERLAP, AuditingSurface

BOX = Box(5, 5, 12, 3)
ROWS = [Line(f"row {number}") for number in range(9)]


def looking(canvas):
    canvas.hints(canvas.whole.row(29), [(LOOK, "look")])


def tile(canvas, glyph):
    canvas.console.ch[5, 5:7] = wide(glyph), wide(glyph) + 1


FAULTY = {
    "a long row": (CUT, lambda c: c.rows(BOX, [Line("far too long for it")])),
    "a long heading": (CUT, lambda c: c.centre(BOX, "far too long for it")),
    "a label squeezed out": (CUT, lambda c: c.pair(BOX, "label", "twelve chars", (0, 0, 0))),
    "a long row with a card": (
        CUT_BUT_OPENS,
        lambda c: (looking(c), c.rows(BOX, [Line("far too long for it")])),
    ),
    "past the right": (OFF_SCREEN, lambda c: c.text(97, 0, "four")),
    "past the left": (OFF_SCREEN, lambda c: c.text(-1, 0, "four")),
    "past the foot": (OFF_SCREEN, lambda c: c.text(0, 30, "four")),
    "a panel past the foot": (OFF_SCREEN, lambda c: c.panel(Box(0, 28, 9, 3))),
    "rows with no look mode": (DROPPED, lambda c: c.rows(BOX, ROWS)),
    "rows with no room at all": (DROPPED, lambda c: (looking(c), c.rows(BOX.top(0), ROWS))),
    "a hint with no room": (DROPPED, lambda c: c.hints(BOX, [("a", "attack"), ("f", "flee")])),
    "text on text": (OVERLAP, lambda c: (c.text(0, 0, "four"), c.text(3, 0, "five"))),
    "text through a frame": (OVERLAP, lambda c: c.text(c.panel(BOX).x, 6, "far too long for it")),
    "text on a frame's foot": (OVERLAP, lambda c: c.text(c.panel(BOX).x, 7, "low")),
    "a map on text": (OVERLAP, lambda c: (c.text(5, 5, "four"), tile(c, "@"))),
    "a letter that the font lacks": (NO_GLYPH, lambda c: c.text(0, 0, "夜")),
    "a tile that the font lacks": (NO_GLYPH, lambda c: tile(c, "夜")),
    "a control character": (NO_GLYPH, lambda c: c.text(0, 0, "a\tb")),
}
SOUND = {
    "a row that just fits": lambda c: c.rows(BOX, [Line("twelve chars")]),
    "text up to the edge": lambda c: c.text(96, 29, "four"),
    "rows that look mode opens": lambda c: (looking(c), c.rows(BOX, ROWS)),
    "a panel over text": lambda c: (c.text(5, 6, "underneath"), c.rows(c.panel(BOX, "Title"), ROWS[:1])),
    "Greek and Cyrillic": lambda c: c.text(0, 0, "Ζωή Зоя Zoë"),
}


def kinds_found(draw):
    with AuditingSurface() as surface:
        canvas = surface.canvas()
        draw(canvas)
        surface.show_for(canvas, 0)
    return {kind for kind, _ in surface.faults}


@pytest.mark.parametrize(("kind", "draw"), FAULTY.values(), ids=list(FAULTY))
def test_a_fault_is_found(kind, draw):
    assert kinds_found(draw) == {kind}


@pytest.mark.parametrize("draw", SOUND.values(), ids=list(SOUND))
def test_a_sound_screen_passes(draw):
    assert kinds_found(draw) == set()
