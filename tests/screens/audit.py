"""A canvas that notes whatever a player could not read, and a surface that gathers those notes."""

import sys
from collections import deque
from contextlib import ExitStack
from unittest.mock import patch

import numpy as np
import tcod.console

from engine.ui.window.canvas import Canvas
from engine.ui.window.font import FALLING, RISING, TALL_BASE, UPPER_HALF, WIDE_BASE, character_of, has_glyph
from engine.ui.window.headless import HeadlessSurface
from engine.ui.window.inspector import LOOK
from engine.ui.window.patterns import PATTERNS
from engine.ui.window.wrapping import fit
from engine.ui.wording import row_text

GRIDS = [(100, 30), (200, 60)]
CUT, OFF_SCREEN, DROPPED, OVERLAP, NO_GLYPH = "cut", "off the screen", "dropped", "overlap", "no glyph"
CUT_BUT_OPENS = "cut, though look mode has the rest"
BLANK = ord(" ")


def can_draw(character, *, on_map=False):
    drawn_by_hand = PATTERNS if on_map else (UPPER_HALF, RISING, FALLING)
    return character in drawn_by_hand or (character.isprintable() and has_glyph(character))


class AuditedCanvas(Canvas):
    def __init__(self, console, wholes):
        """`wholes` has the text that each shortened one came from."""
        super().__init__(console)
        self._wholes, self._faults, self._cuts, self._hidden = wholes, [], [], []
        self._ch, self._options = console.ch, []
        self._ink = np.full_like(console.ch, BLANK)
        """The text and the frames that ought to be in sight."""

    def __str__(self):
        return "\n".join(map(self._row_at, range(self.whole.height)))

    def _row_at(self, y):
        return "".join(map(character_of, self.console.ch[y].tolist())).strip()

    def text(self, x, y, text, *colour):
        if text.strip() and not ((x, y) in self.whole and (x + len(text.rstrip()) - 1, y) in self.whole):
            self._faults.append((OFF_SCREEN, text))
            return x + len(text)
        if not (text and (x, y) in self.whole):
            return x + len(text)
        cells = np.s_[y, x : x + len(text)]
        ink = self._ink[cells].tolist()
        under = set(ink) != {BLANK} and {
            chr(a) for a, b in zip(ink, self._ch[cells], strict=True) if a == b != BLANK
        }
        # Blanks rub out on purpose, and a label between blanks may sit on a frame.
        if text.strip() and under and not (under == {"─"} and text[0] == text[-1] == " "):
            self._faults.append((OVERLAP, f"{text} | over | {self._row_at(y)}"))
        if not text.isprintable():
            self._faults.append((NO_GLYPH, ascii(text)))
        if "…" in text:
            for short in [short for short in self._wholes if short and short in text]:
                self._cuts.append(((x + text.index(short), y), self._wholes[short]))
        end = super().text(x, y, text, *colour)
        self._ink[cells] = self._ch[cells]
        return end

    def pair(self, box, left, right, *colours):
        super().pair(box, left, right, *colours)
        if "" in self._wholes:
            self._cuts.append(((box.x, box.y), self._wholes.pop("")))

    def panel(self, box, title="", *colours, **named):
        if (box.x, box.y) not in self.whole or (box.right - 1, box.bottom - 1) not in self.whole:
            self._faults.append((OFF_SCREEN, f"the panel {title!r}"))
        cells = np.s_[box.y : box.bottom, box.x : box.right]
        self._ink[cells] = BLANK
        self._cuts[:] = [each for each in self._cuts if each[0] not in box]
        self._hidden[:] = [each for each in self._hidden if each[0] not in box]
        inside = super().panel(box, title, *colours, **named)
        self._ink[cells] = self.console.ch[cells]
        return inside

    def shade(self):
        super().shade()
        self._ink[:] = BLANK
        self._cuts.clear()
        self._hidden.clear()

    def rows(self, box, rows):
        listed = list(rows)
        lost = [text for row in listed[max(0, box.height - 1) :] if (text := row_text(row))]
        used = super().rows(box, listed)
        if len(listed) > box.height and lost:
            self._hidden.append(((box.x, box.bottom - 1) if box.height > 0 else (-1, -1), lost[-1]))
        return used

    def hints(self, box, hints, *shorter):
        listed, before = list(hints), len(self._buttons)
        super().hints(box, listed, *shorter)
        drawn = {key for _, key in self._buttons[before:]}
        self._faults += [
            (DROPPED, f"the hint {key} {meaning}") for key, meaning in listed if key not in drawn
        ]

    def button(self, box, key):
        super().button(box, key)
        self._options += [(box.x + 1, box.y)] * key.startswith("option ")

    def _opens_to(self, cell, text):
        """Whether look mode is on offer, and shows this text on the card of that cell."""
        spot = self.offers(LOOK) and cell in self.whole and self.spots.at(cell)
        told = " ".join([spot.note.title, spot.note.subject, *map(row_text, spot.note.rows)]) if spot else ""
        return all(word.strip(",;") in told for word in text.removeprefix("► ").split())

    def faults(self):
        ch = self.console.ch
        found = [*self._faults]
        for cell, whole in self._cuts:
            # The log's margin is only a glimpse of the dice, which its card and the messages give in full.
            if not ((spot := self.spots.at(cell)) and spot.note.title == "The dice"):
                found.append((CUT_BUT_OPENS if self._opens_to(cell, whole) else CUT, whole))
        for cell, text in self._hidden:
            if not any(self._opens_to(each, text) for each in (cell, *self._options)):
                found.append((DROPPED, text))
        spoilt = (self._ink != BLANK) & (ch != BLANK) & (ch != self._ink)
        found += [
            (OVERLAP, f"a picture | over | {self._row_at(y)}") for y in np.flatnonzero(spoilt.any(axis=1))
        ]
        for code in np.unique(ch[ch > 126]).tolist():
            if not can_draw(character_of(code), on_map=WIDE_BASE <= code < TALL_BASE):
                found.append((NO_GLYPH, character_of(code)))
        return found


class AuditingSurface(HeadlessSurface):
    """Use it in a `with`, so that it hears of each text that is shortened."""

    def __init__(self, inputs=(), grid=GRIDS[0]):
        super().__init__(inputs, grid)
        self.settings.change(effects=False)
        self.faults = {}
        """Each has the first screen that showed it."""
        self.waited_at = deque(maxlen=100)
        self.excused = ()
        self.is_hasty = False
        """Its keys come even to a screen that would go on by itself."""
        self._wholes, self._patches = {}, ExitStack()

    def __enter__(self):
        for name, module in list(sys.modules.items()):
            if name.startswith("engine.ui.window.") and getattr(module, "fit", None) is fit:
                self._patches.enter_context(patch.object(module, "fit", self._fit))
        return self

    def __exit__(self, *_):
        self._patches.close()

    def _fit(self, text, width):
        if (short := fit(text, width)) != text:
            self._wholes[short] = text
        return short

    def canvas(self):
        self._wholes.clear()
        return AuditedCanvas(tcod.console.Console(*self.grid), self._wholes)

    def _audit(self, canvas):
        self.screens = [canvas]
        for fault in canvas.faults():
            if fault not in self.faults and fault[0] not in self.excused:
                self.faults[fault] = self.text

    def show(self, canvas):
        self._audit(canvas)
        self.waited_at.append(canvas)
        return super().show(canvas)

    def show_for(self, canvas, seconds):
        if self.is_hasty:
            return self.show(canvas)
        self._audit(canvas)
        return super().show_for(canvas, seconds)

    def report(self):
        return "\n".join(f"{kind}: {what}\n{screen}" for (kind, what), screen in self.faults.items())
