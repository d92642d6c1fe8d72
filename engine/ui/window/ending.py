"""The summary of a run that has ended."""

from collections.abc import Callable

from engine.ecs.components import Outcome
from engine.rules.views import Line, Tone
from engine.runs.game import Game
from engine.runs.morgue import morgue_text
from engine.runs.obituary import Obituary
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.display import Surface
from engine.ui.window.inputs import ESCAPE, Key
from engine.ui.window.log_panel import draw_log_line, log_lines
from engine.ui.window.pages import COLUMN_GAP, columns, show_messages, show_sheet, show_text
from engine.ui.window.palette import DIM, TEXT, TITLE, TONES
from engine.ui.window.wrapping import wrap, wrapped_rows

ENDINGS = {
    Outcome.DEATH: ("D E A T H", Tone.BAD),
    Outcome.VICTORY: ("V I C T O R Y", Tone.GOOD),
    Outcome.RETREAT: ("R E T R E A T", Tone.WARNING),
}
WIDTH, COLUMNS = 112, 3
# Enter must not leave: it is the key most likely to be hammered at the moment of death.
HINTS = (("c", "character"), ("m", "messages"), ("f", "morgue file"), (ESCAPE, "leave"))


def show_ending(surface: Surface, game: Game, draw_behind: Callable[[Canvas], None]) -> None:
    obituary, messages = game.obituary, game.log.messages
    while True:
        canvas = surface.canvas()
        draw_behind(canvas)
        canvas.shade()
        _draw_summary(canvas, obituary)
        canvas.hints(canvas.whole.inset(1, 0).last_row, HINTS)
        event = surface.show(canvas)
        key = "" if isinstance(event, Key) and (event.held or event.hammered) else canvas.as_key(event)
        if key == ESCAPE:
            return
        if key == "m":
            show_messages(surface, messages)
        elif key == "f":
            text = morgue_text(obituary, messages, game.save.header.packs)
            show_text(surface, "Morgue file", [obituary.morgue_notice, "", *text.splitlines()])
        elif key == "c":
            for sheet in obituary.sheets:
                show_sheet(surface, sheet, closers="c")


def _draw_summary(canvas: Canvas, obituary: Obituary) -> None:
    record, space = obituary.record, canvas.whole.top(canvas.whole.height - 1)
    heading, tone = ENDINGS[record.ending.outcome]
    width = min(WIDTH, space.width) - 6
    told = (
        (record.ending.text or record.ending.cause, TEXT),
        (f"“{record.epitaph}”", DIM),
        (obituary.standing, TONES[Tone.LOOT]),
    )
    head = [(heading, TONES[tone]), *((line, ink) for text, ink in told for line in wrap(text, width))]
    column_width = (width + COLUMN_GAP) // COLUMNS - COLUMN_GAP
    facts = columns(obituary.sections, COLUMNS, column_width, 1)
    foot = wrapped_rows([Line(obituary.morgue_notice, tone=Tone.DIM)], width)
    needed = len(head) + max(map(len, facts)) + len(foot) + 4
    # The earliest blows give way where the window is short.
    blows = list(obituary.last_blows)
    while len(lines := log_lines(blows, width, whole_dice=True)) > max(0, space.height - needed - 2):
        del blows[0]
    needed += len(lines) + 2 * bool(lines)
    margin = int(needed + 2 <= space.height)
    inside = canvas.panel(space.centred(WIDTH, needed + 2 * margin), edge=TONES[tone]).inset(1, margin)
    for row, (line, ink) in enumerate(head):
        canvas.centre(inside.row(row), line, ink)
    rest = inside.top(inside.height - len(foot)).below(len(head) + 1)
    if lines:
        canvas.text(rest.x, rest.y, "The last blows", TITLE)
        for row, blow in enumerate(lines, 1):
            draw_log_line(canvas, rest.row(row), blow)
        rest = rest.below(len(lines) + 2)
    for number, rows in enumerate(facts):
        canvas.rows(
            Box(rest.x + number * (column_width + COLUMN_GAP), rest.y, column_width, rest.height), rows
        )
    canvas.rows(inside.below(inside.height - len(foot)), foot)
