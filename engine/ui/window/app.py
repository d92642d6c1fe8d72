"""The window's life: the title screen, a run, its ending, and back."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from engine.errors import UserError
from engine.plugins.registry import Registry
from engine.rules.questions import Quit
from engine.rules.views import Tone
from engine.runs.game import Game
from engine.ui.codex import codex_of
from engine.ui.new_game import NewGame
from engine.ui.title import CODEX, CONTINUE, GRAVEYARD, HELP, NEW, QUIT, SAVES, History
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.codex_screen import show_codex
from engine.ui.window.display import Surface, WindowClosed
from engine.ui.window.graveyard import show_graveyard
from engine.ui.window.inspector import Inspector
from engine.ui.window.options import OptionList
from engine.ui.window.pages import show_help, show_text
from engine.ui.window.palette import DIM, TONES
from engine.ui.window.player import WindowPlayer
from engine.ui.window.settings_screen import SETTINGS, settings_faults, show_settings
from engine.ui.window.starting import continue_saved_run, start_new_game
from engine.ui.window.title_art import draw_title_art, title_rows
from engine.ui.window.wrapping import wrap

MENU_WIDTH, MENU_HEIGHT = 30, 8
CREDIT = "Unofficial, and not endorsed by the books' authors or publishers."
WARNINGS = "w"
SETTLING_SECONDS, MOST_SETTLING_FRAMES = 0.03, 12


def _play(surface: Surface, game: Game) -> None:
    player = WindowPlayer(surface, game)
    game.play(player)
    player.show_ending()


def play_in_window(surface: Surface, game: Game) -> None:
    with suppress(Quit):
        _play(surface, game)


def show_loading(surface: Surface) -> None:
    """The title picture, to stand while the packs load. What is typed meanwhile waits for the menu."""
    for _ in range(MOST_SETTLING_FRAMES):
        canvas = surface.canvas()
        canvas.centre(_draw_title(canvas).row(1), "Loading…", DIM)
        # A new window asks to be redrawn a few times.
        if surface.show_for(canvas, SETTLING_SECONDS) is None:
            return


def title_screen(surface: Surface, registry: Registry) -> None:
    new, chosen = NewGame(registry), ""
    trouble: list[str] = []
    with suppress(WindowClosed):
        while True:
            history = History.read()
            options = OptionList(list(history.title_options(SETTINGS)), chosen)
            wrong = (
                *trouble,
                *settings_faults(surface, registry),
                *history.faults,
                *map(str, registry.left_out),
            )
            chosen = _choose(surface, options, list(filter(None, wrong)))
            trouble = []
            if chosen == QUIT:
                return
            try:
                if game := _follow(surface, chosen, new, history):
                    chosen = ""
                    with game:
                        _play(surface, game)
            except UserError as error:
                # It stays under the menu too, since a key meant for the game may close the page.
                trouble = [str(error)]
                show_text(surface, "Something went wrong", trouble)
            except WindowClosed:
                raise
            except Quit:
                pass


def _follow(surface: Surface, chosen: str, new: NewGame, history: History) -> Game | None:
    codex = partial(codex_of, new.registry, new.registry.catalog, new.campaign.id)
    if chosen == CONTINUE:
        return Game.resume(new.registry, history.runs[0].path)
    if chosen == NEW:
        return start_new_game(surface, new)
    if chosen == SAVES:
        return continue_saved_run(surface, new.registry)
    if chosen == GRAVEYARD:
        show_graveyard(surface, new.registry, history)
    elif chosen == SETTINGS.id:
        show_settings(surface, new.registry)
    elif chosen == HELP:
        show_help(Inspector(surface, codex), new.registry, new.registry.campaign(new.campaign.id))
    elif chosen == CODEX:
        show_codex(surface, codex())
    return None


def _draw_title(canvas: Canvas) -> Box:
    """Gives the space under the picture."""
    whole = canvas.whole
    art_height = title_rows(canvas.console)
    draw_title_art(canvas.console, art_height)
    canvas.centre(whole.last_row, CREDIT, DIM)
    return whole.top(whole.height - 1).below(art_height)


def _choose(surface: Surface, options: OptionList, warnings: Sequence[str]) -> str:
    while True:
        canvas = surface.canvas()
        space = _draw_title(canvas).below(options.height < MENU_HEIGHT)
        options.draw(canvas, space.top(options.height).centred(MENU_WIDTH, options.height))
        notes = space.below(options.height + 1).inset(2, 0)
        told = wrap("\n".join(warnings) or options.current.detail, notes.width)
        fitting = told if len(told) <= notes.height else told[: notes.height - 1]
        for row, line in enumerate(fitting):
            canvas.centre(notes.row(row), line, TONES[Tone.WARNING] if warnings else DIM)
        if warnings:
            canvas.centre(space.row(options.height), options.current.detail, DIM)
        if fitting != told:
            canvas.hints(notes.row(len(fitting)).centred(MENU_WIDTH, 1), [(WARNINGS, "all the warnings")])
        event = surface.show(canvas)
        if warnings and canvas.as_key(event) == WARNINGS:
            show_text(surface, "Warnings", warnings)
        elif chosen := options.respond(canvas, event):
            return chosen.id
