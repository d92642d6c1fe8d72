"""Opening the window for a command."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import UserError

if TYPE_CHECKING:
    from engine.ui.window.display import Display


@contextmanager
def in_window() -> Iterator["Display"]:
    """For a command that has no other way to show its work."""
    from engine.rules.questions import Quit
    from engine.ui.window.display import Display
    from engine.ui.window.opening import NoDisplayError

    try:
        display = Display.open()
    except NoDisplayError:
        raise UserError("There is no display to open a window on.") from None
    with display, suppress(Quit, KeyboardInterrupt):
        yield display


def open_display(*, at_title: bool = False) -> "Display | None":
    """For a game, which can also be played as text."""
    from engine.ui.window.opening import NoDisplayError, open_window, show_title_picture

    try:
        context, font = open_window()
    except NoDisplayError:
        print("There is no display to open a window on, so the game is played as text.", file=sys.stderr)
        return None
    if at_title:
        show_title_picture(context, font)
    from engine.ui.window.display import Display

    return Display(context, font)


def open_title_screen(pack_folders: list[Path]) -> None:
    gc.disable()  # until the packs are loaded: nearly all that is made before then is kept
    display = open_display(at_title=True)
    from engine.rules.questions import Quit
    from engine.runs.library import load_to_keep
    from engine.ui.window.app import show_loading, title_screen

    if display is None:
        from engine.ui.text_title import text_title_screen

        text_title_screen(load_to_keep(pack_folders))
    else:
        with display, suppress(Quit, KeyboardInterrupt):
            show_loading(display)
            title_screen(display, load_to_keep(pack_folders))
