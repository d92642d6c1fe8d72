"""`midnight play`."""

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from engine.cli.options import PackFolders, Players, Without, check_players, loaded
from engine.cli.window import open_display
from engine.dice import MAX_SEED

if TYPE_CHECKING:
    from engine.runs.game import Game


def play(
    text: Annotated[bool, typer.Option("--text", help="Play in the terminal.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Play by JSON lines.")] = False,
    campaign: Annotated[str | None, typer.Option(metavar="ID", help="Which game to start.")] = None,
    seed: Annotated[int | None, typer.Option(min=0, max=MAX_SEED, metavar="N", help="Fix the dice.")] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's seed, the same for everyone.")] = False,
    name: Annotated[str, typer.Option(help="The character's name.")] = "",
    quick: Annotated[bool, typer.Option("--quick", help="Make a random character or party.")] = False,
    players: Players = 1,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Save here, or resume it if it exists."),
    ] = None,
    wizard: Annotated[bool, typer.Option("--wizard", help="Allow cheats, on the key &. Unscored.")] = False,
    table_dice: Annotated[
        bool, typer.Option("--table-dice", help="Roll real dice, and type them in.")
    ] = False,
    without: Without = None,
    pack: PackFolders = None,
) -> None:
    """Start a run, or resume one."""
    from engine.rules.campaign import Setup
    from engine.rules.questions import BadAnswerError, checked_name
    from engine.runs import library
    from engine.runs.game import Game
    from engine.runs.home import new_save_path
    from engine.runs.seeds import daily_seed
    from engine.ui.jsonl import play_as_json

    if text and as_json:
        raise typer.BadParameter("choose one of --text and --json")
    if daily and seed is not None:
        raise typer.BadParameter("choose one of --seed and --daily")
    try:
        setup = Setup(
            checked_name(name.strip()), quick, players, tuple(without or ()), wizard, table_dice=table_dice
        )
    except BadAnswerError as error:
        raise typer.BadParameter(str(error), param_hint="--name") from None
    registry = loaded(pack)
    output = sys.stdout
    with redirect_stdout(sys.stderr if as_json else output):  # what a pack prints is not JSON
        if save and os.path.lexists(save):
            game = Game.resume(registry, save)
        else:
            chosen = library.chosen(registry, setup.switched_off)[0].campaign(campaign)
            check_players(chosen, players)
            game = Game.start(
                registry, save or new_save_path(), chosen, setup, daily_seed() if daily else seed
            )
        with game:
            if as_json:
                play_as_json(game, output)
            else:
                _front_end(text)(game)


def _front_end(text: bool) -> "Callable[[Game], None]":
    from engine.ui.text import play_as_text

    if text or (display := open_display()) is None:
        return play_as_text

    def in_window(game: "Game") -> None:
        from engine.ui.window.app import play_in_window

        with display, suppress(KeyboardInterrupt):
            play_in_window(display, game)

    return in_window
