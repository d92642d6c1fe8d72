"""Drawing a note: as a card beside its spot, or in full."""

from attrs import evolve

from engine.rules.views import Line, Row, Tone
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.inputs import (
    DOWN,
    ESCAPE,
    UP,
)
from engine.ui.window.palette import FRAME, KEY, mix
from engine.ui.window.spots import Note, Spot
from engine.ui.window.wrapping import wrapped_rows

NARROW_CARD_WIDTH, CARD_WIDTH, WIDE_CARD_WIDTH, PAGE_WIDTH = 36, 46, 60, 84


def draw_beside(canvas: Canvas, spot: Spot, note: Note, keys: list[tuple[str, str]]) -> None:
    if not note.rows:
        return
    screen = canvas.whole.top(canvas.whole.height - 1)
    for width in (NARROW_CARD_WIDTH if spot.on_map else CARD_WIDTH, WIDE_CARD_WIDTH):
        room = _room_beside(screen, spot, width)
        rows = wrapped_rows(_titled(note, room), room.inset().width)
        if len(rows) <= room.inset().height:
            break
    if len(rows) > room.inset().height:
        rows = [*rows[: room.inset().height - 1], Line("There is more, in full.", tone=Tone.DIM)]
    height = len(rows) + 2
    y = max(room.y, min(spot.box.y - 1, room.bottom - height))
    box = Box(room.x, room.y if spot.on_map else y, room.width, height)
    title = note.title if _fits(note.title, box) else ""
    canvas.rows(canvas.panel(box, title, edge=mix(FRAME, KEY, 0.5)), rows)
    _footer(canvas, box, keys)


def draw_in_full(canvas: Canvas, note: Note, offset: int, keys: list[tuple[str, str]]) -> int:
    """The whole card from a line onward, with each of its rows explained. Gives the line that it began at."""
    told: list[Row] = []
    for row in note.rows:
        told += [row, *(Line(why, tone=Tone.DIM) for why in [row.why()] if why)]
    box = canvas.whole.centred(PAGE_WIDTH, canvas.whole.height)
    rows = wrapped_rows(_titled(evolve(note, rows=told), box), box.inset().width)
    box = box.centred(box.width, len(rows) + 2)
    inside = canvas.panel(box, note.title if _fits(note.title, box) else "", edge=KEY)
    spare = max(0, len(rows) - inside.height)
    offset = max(0, min(offset, spare))
    canvas.rows(inside, rows[offset : offset + inside.height])
    more = [(UP, "earlier")] * bool(offset) + [(DOWN, "more")] * (offset < spare)
    _footer(canvas, box, [(ESCAPE, "back"), *more, *keys])
    return offset


def _fits(title: str, box: Box) -> bool:
    return len(title) <= box.width - 4


def _titled(note: Note, box: Box) -> list[Row]:
    """A title too long for the frame goes inside it."""
    return [*[Line(note.title, tone=Tone.TITLE)] * (not _fits(note.title, box)), *note.rows]


def _footer(canvas: Canvas, box: Box, keys: list[tuple[str, str]]) -> None:
    if length := sum(len(key) + len(meaning) + 4 for key, meaning in keys):
        canvas.text(box.x + 1, box.bottom - 1, " " * (length - 1))
        canvas.hints(box.inset(2, 0).last_row, keys)


def _room_beside(screen: Box, spot: Spot, width: int) -> Box:
    """Where a card may lie without hiding its spot. One for the map keeps to the screen's edge."""
    box, gap = spot.box, 4 if spot.on_map else 2
    left, right = min(width, box.x - gap), min(width, screen.right - box.right - gap)
    if spot.on_map and max(left, right) >= NARROW_CARD_WIDTH:
        if left >= min(right, NARROW_CARD_WIDTH):
            return Box(0, 0, left, screen.height)
        return Box(screen.right - right, 0, right, screen.height)
    if max(left, right) >= NARROW_CARD_WIDTH:
        x = box.right + gap if right >= left else box.x - gap - left
        return Box(x, 0, max(left, right), screen.height)
    above, below = screen.top(box.y), screen.below(box.bottom)
    return evolve(max(above, below, key=lambda each: each.height), x=box.x + gap, width=WIDE_CARD_WIDTH)
