"""The parts of the main screen: status, foes' cards, and the log."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby

from attrs import define, frozen

from engine.ecs.world import Entity
from engine.rules.views import Card, Line, Meter, Row, Sheet, Tone
from engine.runs.log import Message
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.notes import message_note
from engine.ui.window.palette import BACKGROUND, DIM, KEY, TONES, mix
from engine.ui.window.spots import Hover, Spot
from engine.ui.window.wrapping import fit, section_rows, wrap, wrapped_rows

OLD_NEWS_FADE = 0.45
MIN_SIDE_WIDTH = 39
MAX_LOG_WIDTH = 140
"""Any wider, and the eye loses the way from a line to its dice."""
OPENING_LINES = 2
WEIGHTS = {
    Tone.LOOT: 2,
    Tone.BAD: 2,
    Tone.MIND: 2,
    Tone.TITLE: 1,
    Tone.WARNING: 1,
    Tone.GOOD: 1,
    Tone.DIM: -1,
}
"""Which lines are kept when the news does not fit."""
STATUS_ROW = "status"
"""What effects call the first row of the status."""


@frozen
class Layout:
    status: Box
    map: Box
    side: Box
    log: Box
    hints: Box

    @staticmethod
    @lru_cache(maxsize=4)
    def of(whole: Box, *, short_log: bool = False) -> "Layout":
        log_height = 1 if short_log else min(14, max(7, whole.height // 4))
        top = whole.top(whole.height - log_height - 1)
        status, rest = top.split(min(30, max(25, whole.width // 5 + 2)))
        middle, side = rest.split(rest.width - min(48, max(MIN_SIDE_WIDTH, whole.width // 3)))
        lower, _ = whole.inset(1, 0).below(top.height).split(min(MAX_LOG_WIDTH, whole.width - 2))
        return Layout(status, middle, side, lower.top(log_height), lower.below(log_height))

    @property
    def stage(self) -> Box:
        """The map and the side panel together."""
        return Box(self.map.x, self.map.y, self.map.width + self.side.width, self.map.height)


def draw_status(canvas: Canvas, box: Box, sheet: Sheet) -> None:
    inside = canvas.panel(box, sheet.title)
    rows = section_rows(sheet.sections, inside.width)
    if len(rows) > inside.height:
        rows = [row for section in sheet.sections for row in section_rows([section], inside.width)]
    canvas.rows(inside, rows)
    canvas.button(box.row(0), "c")
    canvas.tracks[STATUS_ROW] = inside.row(0)


def card_row(who: Entity) -> str:
    """What effects call the first row of a foe's card."""
    return f"card {who}"


def card_rows(
    cards: Sequence[Card], target: Entity | None, width: int, height: int
) -> list[tuple[Entity, Row]]:
    """In a tight space the other foes' cards shrink first, and then the target's."""

    def rows(lines_for_target: int, lines_for_others: int) -> list[tuple[Entity, Row]]:
        listed: list[tuple[Entity, Row]] = []
        for card in cards:
            chosen = card.entity == target
            lines = card.lines if chosen else [line for line in card.lines if line.tone is not Tone.DIM]
            shown = wrapped_rows(lines, width)[: lines_for_target if chosen else lines_for_others]
            life = card.life
            if chosen:
                life = Meter(f"► {life.label}", life.value, life.maximum, life.tone, why=life.why)
            listed += [(card.entity, row) for row in (*wrapped_rows([life], width), *shown)]
        return listed

    sizes = ((9, 9), (5, 1), (4, 0), (2, 0), (0, 0))
    fitting = next((each for size in sizes if len(each := rows(*size)) <= height), None)
    return _around_the_target(rows(0, 0), target, height) if fitting is None else fitting


def _around_the_target(
    rows: list[tuple[Entity, Row]], target: Entity | None, height: int
) -> list[tuple[Entity, Row]]:
    """The last row stands for the foes who are out of sight, and a click on it picks the next of them."""
    end = max([height - 1, *(number for number, (who, _) in enumerate(rows, 1) if who == target)])
    shown = rows[end - height + 1 : end]
    in_sight = {who for who, row in shown if isinstance(row, Meter)}
    others = [who for who, row in rows[end:] + rows[:end] if isinstance(row, Meter) and who not in in_sight]
    return [*shown, (others[0], Line(f"… {len(others)} more", "Tab", Tone.DIM))]


@define
class LogLine:
    message: Message
    text: str
    dice: str = ""


def log_lines(messages: Sequence[Message], width: int, *, whole_dice: bool = False) -> list[LogLine]:
    """Messages cut to single lines. The dice go on the right of the last, or with `whole_dice`, below it."""
    lines = []
    for message in messages:
        *earlier, last = wrap(message.text, width) or [""]
        for line in earlier:
            lines.append(LogLine(message, line))
        room = width - len(last) - 2
        if whole_dice and len(message.dice) > room:
            lines += [
                LogLine(message, last),
                *(LogLine(message, "", d) for d in wrap(message.dice, width - 2)),
            ]
        else:
            dice = message.dice if whole_dice else message.main_dice or message.folded_dice
            lines.append(LogLine(message, last, fit(dice, room) if room > 8 else ""))
    return lines


def draw_log_line(canvas: Canvas, row: Box, line: LogLine, fade: float = 0) -> None:
    ink = mix(TONES[line.message.tone], BACKGROUND, fade)
    canvas.pair(row, line.text, line.dice, ink, mix(DIM, BACKGROUND, fade))
    hover = Hover.ALWAYS if line.message.rolls else Hover.NEVER
    canvas.spots.add(Spot(row, partial(message_note, line.message), hover))


def _weightiest(lines: Sequence[LogLine], room: int) -> list[LogLine]:
    """The last message, and then by their tones, the later first. They keep their order."""

    messages = [list(parts) for _, parts in groupby(lines, key=lambda line: id(line.message))]

    def weight(index: int) -> tuple[bool, int, int]:
        return index == len(messages) - 1, WEIGHTS.get(messages[index][0].message.tone, 0), index

    kept: dict[int, list[LogLine]] = {}
    for index in sorted(range(len(messages)), key=weight, reverse=True):
        # A piece of a message makes no sense, so only the last may be cut.
        if len(messages[index]) <= room or not kept:
            kept[index] = messages[index][-room:] if room else []
            room -= len(kept[index])
    return [line for index in sorted(kept) for line in kept[index]]


def draw_log(canvas: Canvas, box: Box, messages: Sequence[Message], first_new: int) -> None:
    """What happened since the last move is bright. If it does not all fit, the move itself stays in sight."""
    new = log_lines(messages[first_new:], box.width)
    old = log_lines(messages[max(0, first_new + len(new) - box.height) : first_new], box.width)
    lines = ([(line, OLD_NEWS_FADE) for line in old] + [(line, 0.0) for line in new])[-box.height :]
    gap = OPENING_LINES if len(new) > box.height > OPENING_LINES else None
    if gap:
        kept = _weightiest(new[gap:], box.height - gap - 1)
        lines = [(line, 0.0) for line in (*new[: gap + 1], *kept)]
    for index, (line, fade) in enumerate(lines):
        if index == gap:
            end = canvas.text(box.x, box.y + index, f"… {len(new) - len(lines) + 1} more lines: ", DIM)
            canvas.text(end, box.y + index, canvas.keymap.shown("m"), KEY)
            canvas.button(box.row(index), "m")
        else:
            draw_log_line(canvas, box.row(index), line, fade)
