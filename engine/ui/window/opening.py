"""Opening the window. This imports no rules, so that the title picture is up before they are loaded."""

import logging
import os

import tcod.console
import tcod.context
from tcod.cffi import ffi, lib

from engine.ui.window.font import Font
from engine.ui.window.title_art import draw_title_art, title_rows

DEFAULT_GRID = (120, 36)
UNSEEN_DRIVERS = (b"offscreen", b"dummy")


class NoDisplayError(Exception):
    pass


def open_window() -> tuple[tcod.context.Context, Font]:
    lib.SDL_SetLogPriorities(lib.SDL_LOG_PRIORITY_CRITICAL)
    logging.getLogger("tcod").setLevel(logging.CRITICAL)
    # Or else the French key for - would be reported as 6.
    lib.SDL_SetHint(b"SDL_KEYCODE_OPTIONS", b"latin_letters")
    font = Font()
    try:
        context = tcod.context.new(
            columns=DEFAULT_GRID[0],
            rows=DEFAULT_GRID[1],
            tileset=font.tileset,
            title="Midnight Throne",
            vsync=False,
            argv=[],
        )
    except RuntimeError as error:
        raise NoDisplayError(error) from None
    # With no screen, SDL may fall back on a driver that shows nothing. That is right only if asked for.
    if ffi.string(lib.SDL_GetCurrentVideoDriver()) in UNSEEN_DRIVERS and not _driver_was_chosen():
        context.close()
        raise NoDisplayError
    if context.sdl_window:
        context.sdl_window.start_text_input()
    return context, font


def show_title_picture(context: tcod.context.Context, font: Font) -> None:
    console = tcod.console.Console(*DEFAULT_GRID)
    draw_title_art(console, title_rows(console))
    font.cover(console)
    context.present(console, keep_aspect=True, integer_scaling=True, align=(0, 0))


def _driver_was_chosen() -> bool:
    return bool(os.environ.get("SDL_VIDEODRIVER") or os.environ.get("SDL_VIDEO_DRIVER"))
