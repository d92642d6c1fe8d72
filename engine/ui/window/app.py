"""The window's life: the title screen, a run, its ending, and back."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from attrs import evolve

from engine.errors import UserError
from engine.plugins.registry import Registry
from engine.rules.campaign import Setup
from engine.rules.questions import Option, Quit
from engine.rules.views import Line, Tone
from engine.runs.game import Game
from engine.runs.home import SavedRun, new_save_path, unfinished_runs
from engine.runs.library import packs_left
from engine.ui.choosing import campaigns_left
from engine.ui.window.canvas import wrapped_rows
from engine.ui.window.display import Surface, WindowClosed
from engine.ui.window.options import DIGITS, OptionList
from engine.ui.window.pack_chooser import choose_packs
from engine.ui.window.pages import show_help
from engine.ui.window.palette import DIM
from engine.ui.window.player import WindowPlayer
from engine.ui.window.settings_screen import SETTINGS, settings_faults, show_settings
from engine.ui.window.title_art import draw_title_art

MENU_WIDTH, MENU_HEIGHT, NOTE_HEIGHT = 72, 11, 4
CREDIT = "Unofficial, and not endorsed by the books' authors or publishers."


def _play(surface: Surface, game: Game) -> None:
    player = WindowPlayer(surface, game)
    player.show_ending(game.play(player))


def play_in_window(surface: Surface, game: Game) -> None:
    with suppress(Quit):
        _play(surface, game)


def title_screen(surface: Surface, registry: Registry) -> None:
    trouble: list[str] = []
    with suppress(WindowClosed):
        while open_game := _choose_game(surface, registry, trouble):
            trouble = []
            try:
                with open_game() as game:
                    _play(surface, game)
            except UserError as error:
                trouble = [str(error)]
            except WindowClosed:
                raise
            except Quit:
                pass


def _menu(
    registry: Registry, runs: list[SavedRun], setup: Setup, cursor: str
) -> tuple[OptionList, dict[Option, Callable[[], Game]]]:
    games: dict[Option, Callable[[], Game]] = {}
    for number, run in enumerate(runs):
        played = f"{run.played:%d %b %H:%M}"
        games[Option(f"run:{number}", f"Continue: {run.summary}", "c", note=played)] = partial(
            Game.resume, registry, run.path
        )
    for campaign in campaigns_left(registry, setup.switched_off):
        if setup.players <= campaign.max_players:
            option = Option(campaign.id, f"New: {campaign.name}", "n", detail=campaign.text)
            games[option] = partial(Game.start, registry, new_save_path(), campaign, setup)
    # The latest run comes first, and older ones after the new games.
    listed = sorted(games, key=lambda option: option.id.startswith("run:") and option.id != "run:0")
    seats = Option(
        "players",
        "Players",
        "p",
        note=str(setup.players),
        detail="In co-op, players take turns at one keyboard.",
    )
    found = len(registry.packs) + len(registry.left_out)
    packs = Option(
        "packs",
        "Packs and switches",
        "o",
        note=f"{len(packs_left(registry, setup.switched_off))} of {found} on",
        detail="Choose what a new game is played with. A saved run keeps its own.",
    )
    return OptionList(
        [*listed, seats, packs, SETTINGS, Option("help", "Help", "?"), Option("quit", "Quit", "q")],
        cursor,
        DIGITS,
    ), games


def _choose_game(surface: Surface, registry: Registry, trouble: list[str]) -> Callable[[], Game] | None:
    (runs, faults), setup = unfinished_runs(), Setup()
    options, games = _menu(registry, runs, setup, "")
    while True:
        wrong = (*trouble, *settings_faults(surface, registry), *faults, *map(str, registry.left_out))
        warnings = [Line(fault, tone=Tone.WARNING) for fault in wrong if fault]
        canvas = surface.canvas()
        whole = canvas.whole
        art = whole.top(min(whole.height - MENU_HEIGHT - NOTE_HEIGHT - 1, whole.height * 3 // 5 + 1))
        draw_title_art(canvas, art)
        menu = whole.below(art.height).centred(MENU_WIDTH, whole.height)
        height = min(options.height, MENU_HEIGHT)
        options.draw(canvas, menu.top(height))
        notes = wrapped_rows(warnings or [Line(options.current.detail, tone=Tone.DIM)], MENU_WIDTH)
        canvas.rows(menu.below(height + 1).top(NOTE_HEIGHT - 1), notes)
        canvas.centre(whole.row(whole.height - 1), CREDIT, DIM)
        chosen = options.respond(canvas, surface.show(canvas))
        if chosen and chosen.id == "help":
            show_help(surface, registry.campaign(None))
        elif chosen is SETTINGS:
            show_settings(surface, registry)
        elif chosen and chosen.id == "players":
            most = max(campaign.max_players for campaign in registry.campaigns.values())
            setup = evolve(setup, players=setup.players % most + 1)
            options, games = _menu(registry, runs, setup, chosen.id)
        elif chosen and chosen.id == "packs":
            setup = evolve(setup, switched_off=choose_packs(surface, registry, setup.switched_off))
            options, games = _menu(registry, runs, setup, chosen.id)
        elif chosen:
            return games.get(chosen)
