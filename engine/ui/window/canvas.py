"""Drawing on a console: panels, text, rows of view data, and the places that can be clicked."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import lru_cache, partial
from itertools import groupby

import numpy as np
import tcod.console
from attrs import evolve
from numpy.typing import NDArray

from engine.maps.areas import Position
from engine.rules.views import Line, Meter, Row, Steps, Tone
from engine.ui.keys import Keymap
from engine.ui.window.box import Box
from engine.ui.window.cells import CODE, GROUND, INK, Cells, cells_of, codes_of, packed
from engine.ui.window.inputs import Input, Key, is_click
from engine.ui.window.palette import (
    BACKGROUND,
    BRIGHT,
    DIM,
    FRAME,
    KEY,
    PANEL,
    TEXT,
    TITLE,
    TONES,
    Colour,
    mix,
)
from engine.ui.window.spots import Note, Spot, Spots, row_note, unwrapped, whole_row
from engine.ui.window.wrapping import fit, wrap
from engine.ui.wording import row_text

USUAL_KEYS = Keymap()


@lru_cache(maxsize=2)
def _blank(shape: tuple[int, ...]) -> Cells:
    return np.full(shape, (ord(" "), packed(TEXT), packed(BACKGROUND)), np.uint32)


def _explained(box: Box, rows: list[Row]) -> Iterator[Spot]:
    for _, lines in groupby(enumerate(rows), lambda pair: id(whole_row(pair[1]))):
        (first, part), *rest = lines
        row = whole_row(part)
        cut = not rest and len(row_text(row)) > box.width - 2 * isinstance(row, Meter)
        yield Spot(box.below(first).top(1 + len(rest)), partial(row_note, row, cut=cut))


class Canvas:
    def __init__(self, console: tcod.console.Console) -> None:
        self.console = console
        self.cells = cells_of(console)
        self.cells[:] = _blank(self.cells.shape)
        self._codes, self._inks, self._grounds = (self.cells[..., part] for part in (CODE, INK, GROUND))
        self.whole = Box(0, 0, console.width, console.height)
        self._buttons: list[tuple[Box, str]] = []
        self._offered: set[str] = set()
        self.spots = Spots()
        self.tracks: dict[str, Box] = {}
        """Where each row of steps was drawn, by its label."""
        self.keymap = USUAL_KEYS
        """Hints are given by their usual keys, and show those in force."""
        self.backdrop: NDArray[np.void] | None = None
        """The cells as they were when last shaded."""

    def overlay(self) -> "Canvas":
        """The same console, for drawing what must not change the meaning of a click on this canvas."""
        twin = copy(self)
        twin._buttons, twin._offered, twin.spots = [], set(), Spots()
        return twin

    def cells_in(self, box: Box) -> Cells:
        return self.cells[box.y : box.bottom, box.x : box.right]

    def text(self, x: int, y: int, text: str, colour: Colour = TEXT) -> int:
        """Gives the column after the text. No character acts as a control code."""
        end, whole = x + len(text), self.whole
        if end > whole.width:
            text = text[: max(0, whole.width - x)]
            end = x + len(text)
        if text and 0 <= y < whole.height:
            self._codes[y, x:end], self._inks[y, x:end] = codes_of(text), packed(colour)
        return end

    def centre(self, box: Box, text: str, colour: Colour = TEXT) -> None:
        text = fit(text, box.width)
        self.text(box.x + (box.width - len(text)) // 2, box.y, text, colour)

    def paint(self, box: Box, colour: Colour) -> None:
        self._grounds[box.y : box.bottom, box.x : box.right] = packed(colour)

    def panel(self, box: Box, title: str = "", edge: Colour = FRAME, fill: Colour = PANEL) -> Box:
        """A framed box. A title too long for the frame goes on inside it. Gives the space that is left."""
        self.console.draw_frame(box.x, box.y, box.width, box.height, fg=edge, bg=fill, decoration="╭─╮│ │╰─╯")
        lines = wrap(title, box.width - 4)
        for y, line in enumerate(lines, box.y):
            self.text(box.x + 1, y, f" {line} ", TITLE)
        self._buttons.append((box, ""))
        self.spots.cover(box)
        return box.inset().below(len(lines[1:]))

    def shade(self) -> None:
        """Push all that is drawn into the background, and out of the mouse's reach."""
        self.console.fg[:] = self.console.fg // 3
        self.console.bg[:] = self.console.bg // 2
        self._buttons.clear()
        self._offered.clear()
        self.spots = Spots()
        self.backdrop = self.console.rgb.copy()

    def rows(self, box: Box, rows: Iterable[Row]) -> int:
        """Draw rows that fit their lines. Gives how many lines they took."""
        listed = list(rows)
        is_cut = len(listed) > box.height
        shown = listed[: max(0, box.height - 1)] if is_cut else listed
        for index, row in enumerate(shown):
            self._row(box.row(index), row)
        self.spots.cover(box.top(len(shown)), partial(_explained, box, shown))
        self.spots.cut |= is_cut
        if is_cut and box.height > 0:
            self.more(box.last_row, listed)
        return min(len(listed), box.height)

    def more(self, row: Box, rows: list[Row]) -> None:
        """A line that stands for rows that did not fit, and opens to them all."""
        self.pair(row, "… more", "", DIM)
        self.spots.add(Spot(row, lambda: Note("", unwrapped(rows))))

    def _row(self, box: Box, row: Row) -> None:
        if isinstance(row, Line):
            self.pair(box, row.text, row.value, TONES[row.tone])
        elif isinstance(row, Meter):
            filled = -(-box.width * max(0, min(row.value, row.maximum)) // max(1, row.maximum))
            self.paint(box, mix(PANEL, TONES[row.tone], 0.12))
            self.paint(Box(box.x, box.y, filled, 1), mix(PANEL, TONES[row.tone], 0.45))
            self.pair(box.inset(1, 0), row.label, f"{row.value}/{row.maximum}", BRIGHT)
        else:
            self._steps(box, row)

    def _steps(self, box: Box, row: Steps) -> None:
        self.tracks[row.label] = box
        cells = [f"[{step}]" if step == row.current else f" {step} " for step in row.steps]
        if sum(map(len, cells)) + len(row.label) >= box.width:
            cells = [f"[{row.current}]"]
        width = sum(map(len, cells))
        self.text(box.x, box.y, fit(row.label, box.width - width))
        x, marked = box.right - width, TONES[Tone.WARNING] if row.current == row.steps[-1] else BRIGHT
        for cell in cells:
            x = self.text(x, box.y, cell, marked if cell[0] == "[" else DIM)

    def pair(
        self, box: Box, left: str, right: str, colour: Colour, right_colour: Colour | None = None
    ) -> None:
        right = right and fit(right, box.width)
        if left:
            self.text(box.x, box.y, fit(left, box.width - (len(right) + 1 if right else 0)), colour)
        if right:
            self.text(box.right - len(right), box.y, right, right_colour or colour)

    def hints(
        self, box: Box, hints: Iterable[tuple[str, str]], shorter: Iterable[tuple[str, str]] = ()
    ) -> None:
        """A line of keys and what they do. Each can be clicked. `shorter` words stand in until it fits."""
        x, listed = box.x, [(key, self.keymap.shown(key), meaning) for key, meaning in hints]

        def length(gap: int) -> int:
            return sum([len(shown) + 1 + len(meaning) + gap for _, shown, meaning in listed]) - gap

        for which, word in shorter:
            if length(gap=2) <= box.width:
                break
            listed = [
                (key, shown, min(meaning, word, key=len) if key == which else meaning)
                for key, shown, meaning in listed
            ]
        gap = 2 if length(gap=3) > box.width else 3
        for key, shown, meaning in listed:
            self._offered.add(key)
            if x + len(shown) + 1 + len(meaning) <= box.right:
                end = self.text(self.text(x, box.y, shown, KEY) + 1, box.y, meaning, DIM)
                self.button(Box(x, box.y, end - x, 1), key)
                x = end + gap

    def offers(self, key: str) -> bool:
        """Whether it was among the hints, even if there was no room for it."""
        return key in self._offered

    def button(self, box: Box, key: str) -> None:
        """A click here is as good as this key."""
        self._buttons.append((box, key))

    def button_at(self, cell: Position) -> str:
        return next((key for box, key in reversed(self._buttons) if cell in box), "")

    def as_usual(self, event: Input) -> Input:
        """A rebound key, as the usual key of its action."""
        if isinstance(event, Key) and event.typed and (usual := self.keymap.usual(event.name)) != event.name:
            return evolve(event, name=usual, digit="")
        return event

    def as_key(self, event: Input) -> str:
        """The key that was pressed, or that a click stands for."""
        if isinstance(event, Key):
            return event.name
        return self.button_at(event.cell) if is_click(event) else ""
