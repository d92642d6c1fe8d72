"""Starting a process, against the least that the same libraries could do."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measuring import Row, medians, python, ratio

GAME = "from engine.cli import main; main()"
BARE_WINDOW = """
import tcod.context
window = tcod.context.new(width=1080, height=720, vsync=False, argv=[])
window.present(window.new_console())
"""
BARE_TYPER = """
import typer
app = typer.Typer(add_completion=False, rich_markup_mode=None)
app.command()(lambda: None)
app()
"""
_UNTIL_FIRST_FRAME = """
import os, tcod.context
present = tcod.context.Context.present
tcod.context.Context.present = lambda *arguments, **named: (present(*arguments, **named), os._exit(0))
"""
_UNTIL_IDLE = """
import os, tcod.event
wait = tcod.event.wait
tcod.event.wait = lambda timeout=None: os._exit(0) if timeout is None else wait(timeout)
"""


def title_screen() -> Iterator[Row]:
    programs = _UNTIL_FIRST_FRAME + BARE_WINDOW, _UNTIL_FIRST_FRAME + GAME, _UNTIL_IDLE + GAME
    bare, picture, menu = medians(5, *(partial(python, "-c", program) for program in programs))
    yield ratio("Start to title screen, against a bare tcod window", picture, bare, at_most=1.5)
    yield ratio("… and on to its menu, with the packs loaded", menu, bare)


def help_text() -> Iterator[Row]:
    bare, game = medians(15, *(partial(python, "-c", program, "--help") for program in (BARE_TYPER, GAME)))
    yield ratio("`midnight --help`, against a bare typer program", game, bare, at_most=1.3)
