"""Past runs: the graves, and each campaign's high scores."""

from functools import partial

from engine.ecs.components import Outcome
from engine.errors import UserError
from engine.plugins.registry import Registry
from engine.rules.questions import BACK, Option, Quit
from engine.rules.views import Line, Tone
from engine.runs.failures import blaming
from engine.runs.morgue import read_morgue
from engine.runs.records import Record
from engine.ui.title import GRAVE_OPTIONS, MORGUE, GravePage, History, grave_facts, replay_of
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.display import Surface, WindowClosed
from engine.ui.window.ending import ENDINGS
from engine.ui.window.inputs import LEFT, RIGHT, TAB
from engine.ui.window.listing import choose_from
from engine.ui.window.options import OptionList
from engine.ui.window.pages import show_text
from engine.ui.window.palette import BRIGHT, FRAME, PANEL, TEXT, TONES, mix
from engine.ui.window.spectator import watch_replay
from engine.ui.window.wrapping import wrap, wrapped_rows

STONE_WIDTH, STONE_HEIGHT = 32, 12
SHOULDERS = (7, 4, 2, 1, 1)
"""How far in from each side the stone's top lies, half a row at a time."""
TURNS = {TAB: 1, RIGHT: 1, LEFT: -1}


def show_graveyard(surface: Surface, registry: Registry, history: History) -> None:
    faults = [Line(fault, tone=Tone.WARNING) for fault in history.faults]
    if not history.records:
        empty = Option(
            BACK, "Back", detail="Nobody lies here yet. Every finished run leaves a grave and a score."
        )
        choose_from(surface, "Graveyard", OptionList([empty], ""), notes=faults, height=12)
        return
    pages, number = history.pages(), 0
    while True:
        page, following = pages[number], pages[(number + 1) % len(pages)]
        options = OptionList(page.options(), "", spare="")
        show = partial(
            choose_from,
            surface,
            page.title,
            options,
            verb="morgue and replay",
            notes=faults,
            hints=[(TAB, following.title)],
            turns=TURNS,
            beside=partial(_draw_listed, page),
        )
        while (chosen := show()) not in (BACK, *TURNS):
            _visit(surface, registry, page.records[int(chosen)])
        if chosen == BACK:
            return
        number = (number + TURNS[chosen]) % len(pages)


def _visit(surface: Surface, registry: Registry, record: Record) -> None:
    options, trouble = OptionList(GRAVE_OPTIONS, MORGUE), ""
    while True:
        chosen = choose_from(
            surface,
            record.names,
            options,
            notes=[Line(trouble, tone=Tone.WARNING)] * bool(trouble),
            beside=lambda canvas, box, _: _draw_grave(canvas, box, record),
        )
        if chosen == BACK:
            return
        trouble = ""
        try:
            if chosen == MORGUE:
                show_text(surface, "Morgue file", [str(record.morgue_path), "", *read_morgue(record)])
            else:
                _replay(surface, registry, record)
        except UserError as error:
            trouble = str(error)


def _replay(surface: Surface, registry: Registry, record: Record) -> None:
    replay = replay_of(registry, record)
    try:
        with blaming(registry):
            watch_replay(surface, replay)
    except WindowClosed:
        raise
    except Quit:
        pass
    finally:
        replay.run.world.close()


def _draw_listed(page: GravePage, canvas: Canvas, box: Box, option: Option) -> None:
    _draw_grave(canvas, box, page.records[int(option.id)])


def _draw_grave(canvas: Canvas, box: Box, record: Record) -> None:
    stone, colour = box.top(STONE_HEIGHT).centred(STONE_WIDTH, STONE_HEIGHT), mix(PANEL, FRAME, 0.6)
    insets = [*SHOULDERS, *[0] * (2 * STONE_HEIGHT - len(SHOULDERS))]
    for row, (upper, lower) in enumerate(zip(insets[::2], insets[1::2], strict=True)):
        line = stone.row(row)
        canvas.text(line.x + lower, line.y, "▀" * (line.width - 2 * lower), PANEL)
        canvas.paint(line.inset(lower, 0), colour)
        canvas.text(line.x + upper, line.y, " " * (line.width - 2 * upper))
    canvas.text(stone.x - 2, stone.bottom, "▀" * (stone.width + 4), FRAME)
    heading, tone = ENDINGS[record.ending.outcome]
    face = stone.inset(2, 0)
    carved = [
        ("HERE LIES" if record.ending.outcome is Outcome.DEATH else heading, TONES[tone]),
        *((line, BRIGHT) for line in wrap(record.names, face.width)[:3]),
        ("", TEXT),
        *((line, TEXT) for line in wrap(record.epitaph, face.width)[:2]),
        ("", TEXT),
        (f"{record.score:,} points", TONES[Tone.LOOT]),
    ]
    if len(record.characters) > 1 and record.ending.outcome is Outcome.DEATH:
        carved[0] = "HERE LIE", TONES[tone]
    for row, (text, ink) in enumerate(carved, 2):
        canvas.centre(face.row(row), text, ink)
    canvas.rows(box.below(STONE_HEIGHT + 2), wrapped_rows(grave_facts(record), box.width))
