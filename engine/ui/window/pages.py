"""Screens that are only read: sheets, help and the message history."""

from collections.abc import Callable, Sequence

from engine.plugins.registry import Registry
from engine.rules.campaign import Campaign
from engine.rules.views import Line, Row, Section, Sheet
from engine.runs.log import Message
from engine.ui.keys import COMMANDS, MOVES, Keymap
from engine.ui.lessons import guide
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.display import Surface
from engine.ui.window.inputs import ENTER, ESCAPE, is_click
from engine.ui.window.inspector import CODEX, LOOK, Inspector
from engine.ui.window.layout import MAX_LOG_WIDTH
from engine.ui.window.log_panel import draw_log_line, log_lines
from engine.ui.window.options import CURSOR_KEYS
from engine.ui.window.wrapping import section_rows, wrap

COLUMN_WIDTH, COLUMN_GAP = 34, 4

MOUSE_AND_SAVING = (
    Section(
        "Mouse",
        [
            Line(
                "Click the floor to walk, a door to take it, a foe to attack, or any choice or hint. "
                "Point at anything to learn more. "
                "Click a number or a line of the log to keep its card open. The right button goes back."
            )
        ],
    ),
    Section(
        "Saving",
        [Line("The run is saved at every move, so you can close the window at any time. Death is final.")],
    ),
)


def _keys_in_force(keymap: Keymap) -> Section:
    return Section(
        "Keys",
        [
            Line(
                "Every choice shows its key. Enter takes the marked one: "
                "the plain attack in a fight, and the way onward outside one."
            ),
            Line("Walk", "arrows, numpad, " + "".join(keymap.shown(move.key) for move in MOVES)),
            Line("Take a door, attack", "walk into it"),
            Line("Next foe", "Tab"),
            *(Line(command.label, keymap.shown(command.key)) for command in COMMANDS),
            Line("Back, or the game menu", "Esc"),
            Line("Zoom", "Ctrl + and -"),
            Line("Fullscreen", "F11"),
        ],
    )


def columns(sections: Sequence[Section], count: int, width: int, height: int) -> list[list[Row]]:
    """Whole sections fill each column in turn. Columns grow past the page only if they must."""
    blocks = [section_rows([section], width) for section in sections]
    while True:
        filled: list[list[Row]] = [[]]
        for block in blocks:
            if filled[-1] and len(filled[-1]) + 1 + len(block) > height:
                filled.append([])
            filled[-1] += [Line("")] * bool(filled[-1]) + block
        if len(filled) <= count:
            return filled
        height += 1


def _scroll(
    surface: Surface, title: str, closers: str, draw: Callable[[Canvas, Box, int], int], start: int
) -> None:
    """`draw` shows the page from a line onward, and gives its length."""
    offset = start
    while True:
        canvas = surface.canvas()
        inside = canvas.panel(canvas.whole.top(canvas.whole.height - 1), title).inset(1, 1)
        spare = max(0, draw(canvas, inside, offset) - inside.height)
        offset = min(offset, spare)
        more = [("Up", "earlier")] * bool(offset) + [("Down", "more")] * (offset < spare)
        hints = [
            (ESCAPE, "back"),
            *more,
            *([(LOOK, "look closer"), (CODEX, "codex")] * isinstance(surface, Inspector)),
        ]
        canvas.keymap = Keymap((), surface.settings.current.keys)
        canvas.hints(canvas.whole.inset(1, 0).last_row, hints)
        event = surface.show(canvas)
        key = canvas.as_key(event)
        if key in (ESCAPE, ENTER, *closers) or (not key and is_click(event)):
            return
        offset = max(0, offset + 3 * CURSOR_KEYS.get(key, 0))


def _in_sight(offset: int, length: int, box: Box) -> slice:
    first = min(offset, max(0, length - box.height))
    return slice(first, first + box.height)


def show_sheet(surface: Surface, sheet: Sheet, closers: str = "") -> None:
    def draw(canvas: Canvas, box: Box, offset: int) -> int:
        count = max(1, min(4, (box.width + COLUMN_GAP) // (COLUMN_WIDTH + COLUMN_GAP)))
        width = (box.width + COLUMN_GAP) // count - COLUMN_GAP
        filled = columns(sheet.sections, count, width, box.height)
        length = max(map(len, filled))
        for number, rows in enumerate(filled):
            canvas.rows(
                Box(box.x + number * (width + COLUMN_GAP), box.y, width, box.height),
                rows[_in_sight(offset, length, box)],
            )
        return length

    _scroll(surface, sheet.title, closers, draw, start=0)


def show_text(surface: Surface, title: str, text: Sequence[str]) -> None:
    def draw(canvas: Canvas, box: Box, offset: int) -> int:
        lines = [part for line in text for part in wrap(line, box.width) or [""]]
        canvas.rows(box, map(Line, lines[_in_sight(offset, len(lines), box)]))
        return len(lines)

    _scroll(surface, title, "", draw, start=0)


def show_help(surface: Surface, registry: Registry, campaign: Campaign) -> None:
    keymap = Keymap(campaign.keys, surface.settings.current.keys)
    sections = [_keys_in_force(keymap), *MOUSE_AND_SAVING, *guide(registry, campaign.id, controls=True)]
    show_sheet(surface, Sheet("Help", sections), closers=keymap.in_force("?"))


def show_messages(surface: Surface, messages: Sequence[Message], closers: str = "m") -> None:
    def draw(canvas: Canvas, box: Box, offset: int) -> int:
        box, _ = box.split(min(box.width, MAX_LOG_WIDTH))
        lines = log_lines(messages, box.width, whole_dice=True)
        for index, line in enumerate(lines[_in_sight(offset, len(lines), box)]):
            draw_log_line(canvas, box.row(index), line)
            canvas.spots.start = box.x, box.y + index
        return len(lines)

    _scroll(surface, "Messages", closers, draw, start=10**9)
