"""Opening the window for a command that has no other way to show its work."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from engine.errors import UserError

if TYPE_CHECKING:
    from engine.ui.window.display import Display


@contextmanager
def in_window() -> Iterator["Display"]:
    from engine.rules.questions import Quit
    from engine.ui.window.display import Display
    from engine.ui.window.opening import NoDisplayError

    try:
        display = Display.open()
    except NoDisplayError:
        raise UserError("There is no display to open a window on.") from None
    with display, suppress(Quit, KeyboardInterrupt):
        yield display
