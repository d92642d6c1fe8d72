"""The log: each message with its dice, and what is kept when the news does not fit."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby, islice

from attrs import define

from engine.rules.views import Tone
from engine.runs.log import Message
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.notes import message_note
from engine.ui.window.palette import BACKGROUND, DIM, KEY, TONES, mix
from engine.ui.window.spots import Hover, Spot
from engine.ui.window.wrapping import fit, wrap

OLD_NEWS_FADE = 0.45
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


def draw_log(
    canvas: Canvas, box: Box, messages: Sequence[Message], first_new: int, *, has_key: bool = True
) -> None:
    """What happened since the last move is bright. If it does not all fit, the move itself stays in sight.

    Without `has_key`, the key for the messages means something else here, and only a click opens them.
    """
    new = log_lines([each for each in messages[first_new:] if not each.is_idle], box.width)
    earlier = (messages[at] for at in reversed(range(first_new)) if not messages[at].is_idle)
    old = log_lines(list(islice(earlier, max(0, box.height - len(new))))[::-1], box.width)
    lines = ([(line, OLD_NEWS_FADE) for line in old] + [(line, 0.0) for line in new])[-box.height :]
    gap = OPENING_LINES if len(new) > box.height > OPENING_LINES else None
    if gap:
        kept = _weightiest(new[gap:], box.height - gap - 1)
        lines = [(line, 0.0) for line in (*new[: gap + 1], *kept)]
    for index, (line, fade) in enumerate(lines):
        if index == gap:
            end = canvas.text(box.x, box.y + index, f"… {len(new) - len(lines) + 1} more lines", DIM)
            if has_key:
                end = canvas.text(end, box.y + index, ": ", DIM)
                canvas.text(end, box.y + index, canvas.keymap.shown("m"), KEY)
            canvas.button(box.row(index), "m")
        else:
            draw_log_line(canvas, box.row(index), line, fade)
