"""A list of options with their keys, a cursor and odds. Every screen that asks something uses it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby
from string import ascii_lowercase, ascii_uppercase

from attrs import define, evolve

from engine.rules.questions import BACK, Odds, Option
from engine.rules.views import Line, Row, Tone
from engine.ui.keys import Keymap
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.inputs import (
    DOWN,
    END,
    ENTER,
    ESCAPE,
    HOME,
    PAGE_DOWN,
    PAGE_UP,
    UP,
    WHEEL_DOWN,
    WHEEL_UP,
    Input,
    Key,
    Pointer,
)
from engine.ui.window.notes import option_note
from engine.ui.window.palette import DIM, HIGHLIGHT, KEY, TITLE, TONES
from engine.ui.window.spots import Hover, Spot
from engine.ui.window.wrapping import wrap, wrapped_rows
from engine.ui.wording import odds_text

DIGITS = "1234567890"
MENU_KEYS = ascii_lowercase + DIGITS + ascii_uppercase
CURSOR_KEYS = {
    UP: -1,
    "k": -1,
    WHEEL_UP: -1,
    DOWN: 1,
    "j": 1,
    WHEEL_DOWN: 1,
    PAGE_UP: -10,
    PAGE_DOWN: 10,
    HOME: -(10**9),
    END: 10**9,
}


def assign_keys(options: Sequence[Option], spare: str, reserved: Iterable[str]) -> list[str]:
    """Each option gets the key that it asks for if that is free, and otherwise the next spare one."""
    taken, keys = set(reserved), []
    for option in options:
        wanted = ESCAPE if option.id == BACK else option.key
        keys.append("" if wanted in taken else wanted)
        taken.add(wanted)
    free = (key for key in spare if key not in taken)
    return [key or next(free, "") for key in keys]


def with_earlier_keys(options: Sequence[Option], earlier: Mapping[str, str]) -> Sequence[Option]:
    """While a list only loses options, the rest keep their keys, so a key pressed twice hits no neighbour."""
    kept = [option if option.key else evolve(option, key=earlier.get(option.id, "")) for option in options]
    keys = [option.key for option in kept if option.id != BACK]
    return kept if all(keys) and len(set(keys)) == len(keys) else options


def scrolled_to(marked: Sequence[int], top: int, length: int, height: int) -> int:
    """A list's first line in sight, moved no more than shows the marked lines and one on each side."""
    return max(0, min(max(marked[-1] - height + 2, min(top, marked[0] - 1)), length - height))


@define
class _ListLine:
    index: int | None
    """Of its option. A heading has none."""
    text: str
    facts: str = ""
    is_first: bool = True


def _broken(label: str, facts: str, width: int) -> list[tuple[str, str]]:
    """The facts follow the label's last line or, if there is no room, go under it."""
    if len(label) + len(facts) + bool(facts) <= width:
        return [(label, facts)]
    *earlier, last = wrap(label, width) or [""]
    if len(last) + len(facts) < width:
        return [*((line, "") for line in earlier), (last, facts)]
    return [*((line, "") for line in (*earlier, last)), *(("", line) for line in wrap(facts, width))]


class OptionList:
    def __init__(
        self, options: Sequence[Option], default: str, spare: str = MENU_KEYS, reserved: Iterable[str] = "jk"
    ) -> None:
        self.options = options
        self.keys = assign_keys(options, spare, reserved)
        self.cursor = next((index for index, option in enumerate(options) if option.id == default), 0)
        self.cursor_cell = 0, 0
        self._first_line = 0
        self._in_sight = [self.cursor]
        self._odds: dict[str, Odds] = {}
        self._facts: dict[str, Sequence[Line]] = {}
        self._laid_out: tuple[int, bool] | None = None
        self._lines = self._list_lines(str.splitlines, lambda option: [(option.label, "")])

    def _list_lines(
        self, heading_of: Callable[[str], Sequence[str]], parts_of: Callable[[Option], list[tuple[str, str]]]
    ) -> list[_ListLine]:
        lines: list[_ListLine] = []
        group = ""
        for index, option in enumerate(self.options):
            if option.group != group:
                group = option.group
                lines += [_ListLine(None, line) for line in (*[""] * bool(index), *heading_of(group))]
            for number, (text, facts) in enumerate(parts_of(option)):
                lines.append(_ListLine(index, text, facts, not number))
        return lines

    def lay_out(self, width: int, *, brief: bool = False, keymap: Keymap | None = None) -> None:
        """Give more lines to each option that is too long for one. This may add to `height`."""
        room = width - max(map(len, self._shown_keys(keymap))) - 1

        def parts_of(option: Option) -> list[tuple[str, str]]:
            odds = self.odds(option)
            facts = " ".join(filter(None, (option.note, odds_text(odds)))) if odds else option.note
            return _broken(option.brief if brief and option.brief else option.label, facts, room)

        if self._laid_out != (room, brief):
            self._laid_out, self._lines = (
                (room, brief),
                self._list_lines(partial(wrap, width=width), parts_of),
            )

    def _shown_keys(self, keymap: Keymap | None) -> list[str]:
        return list(map(keymap.shown, self.keys)) if keymap else self.keys

    @property
    def height(self) -> int:
        return len(self._lines)

    @property
    def current(self) -> Option:
        return self.options[self.cursor]

    def odds(self, option: Option) -> Odds | None:
        if option.odds and option.id not in self._odds:
            self._odds[option.id] = option.odds()
        return self._odds.get(option.id)

    def explanation(self, width: int) -> list[Row]:
        """All that there is to say about the option under the cursor."""
        odds = self.odds(self.current)
        if self.current.id not in self._facts:
            self._facts[self.current.id] = self.current.facts()
        facts = self._facts[self.current.id]
        lines = [*facts, Line(self.current.detail), Line(odds.why if odds else "", tone=Tone.DIM)]
        return wrapped_rows([line for line in lines if line.text], width)

    def draw(self, canvas: Canvas, box: Box, *, brief: bool = False, keymap: Keymap | None = None) -> None:
        self.lay_out(box.width, brief=brief, keymap=keymap)
        marked = [number for number, line in enumerate(self._lines) if line.index == self.cursor]
        self._first_line = scrolled_to(marked, self._first_line, self.height, box.height)
        keys, lines = self._shown_keys(keymap), self._lines[self._first_line : self._first_line + box.height]
        self._in_sight = [line.index for line in lines if line.index is not None] or [self.cursor]
        row, key_width = 0, max(map(len, keys))
        for index, grouped in groupby(lines, lambda line: line.index):
            parts = list(grouped)
            if index is None:
                for number, heading in enumerate(parts, row):
                    canvas.pair(box.row(number), heading.text, "", TITLE)
            else:
                place = Box(box.x, box.y + row, box.width, len(parts))
                self._draw_option(canvas, place, index, keys[index].rjust(key_width), parts)
            row += len(parts)
        if self._first_line:
            canvas.text(box.right, box.y, "↑", KEY)
            canvas.button(Box(box.right, box.y, 2, 1), WHEEL_UP)
        if self._first_line + box.height < self.height:
            canvas.text(box.right, box.bottom - 1, "↓", KEY)
            canvas.button(Box(box.right, box.bottom - 1, 2, 1), WHEEL_DOWN)

    def _draw_option(self, canvas: Canvas, box: Box, index: int, key: str, parts: list[_ListLine]) -> None:
        option, wide_box = self.options[index], box.inset(-1, 0)
        if index == self.cursor:
            self.cursor_cell = box.x, box.y
            canvas.paint(wide_box, HIGHLIGHT)
            canvas.text(wide_box.x, box.y, "›", KEY)
        canvas.text(box.x, box.y, key * parts[0].is_first, KEY)
        indent = len(key) + 1
        for y, part in enumerate(parts, box.y):
            canvas.pair(
                Box(box.x + indent, y, box.width - indent, 1), part.text, part.facts, TONES[option.tone], DIM
            )
        canvas.button(wide_box, f"option {index}")
        canvas.spots.add(Spot(box, partial(option_note, option), Hover.IF_CUT, usable=True))

    def respond(self, canvas: Canvas, event: Input, *, steer: bool = True) -> Option | None:
        """The option that this input chooses, if any. With `steer`, arrows move the cursor."""
        if isinstance(event, Pointer) and (button := canvas.button_at(event.cell)).startswith("option "):
            self.cursor = int(button.removeprefix("option "))
            return self.current if event.clicked else None
        key = canvas.as_key(event)
        if isinstance(event, Key) and event.typed and event.digit and key not in self.keys:
            key = event.digit
        if key and key in self.keys:
            self.cursor = self.keys.index(key)
            return self.current
        if key in CURSOR_KEYS and (steer or key in (WHEEL_UP, WHEEL_DOWN)):
            step = CURSOR_KEYS[key]
            if isinstance(event, Pointer) and key in (WHEEL_UP, WHEEL_DOWN):
                self.cursor = self._in_sight[-1 if step > 0 else 0]
            wraps = key in (UP, DOWN, "j", "k")
            self.cursor = (
                (self.cursor + step) % len(self.options)
                if wraps
                else max(0, min(len(self.options) - 1, self.cursor + step))
            )
        return self.current if key == ENTER else None
