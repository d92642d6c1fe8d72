"""The real display, on SDL's driver that shows nothing."""

from itertools import count
from time import sleep

import pytest
import tcod.event
from tcod.cffi import lib
from tcod.event import KeySym, Modifier, MouseButton, Scancode

from engine.testing import registry_of
from engine.ui.settings import SettingsFile
from engine.ui.window.app import title_screen
from engine.ui.window.display import Display
from engine.ui.window.font import Font
from engine.ui.window.inputs import Pointer

# tcod warns of a call that it makes itself.
pytestmark = pytest.mark.filterwarnings("ignore:Assign to a tile:DeprecationWarning")


@pytest.fixture
def display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    # SDL reads the environment only once.
    lib.SDL_SetHint(b"SDL_VIDEO_DRIVER", b"dummy")
    with Display.open() as display:
        yield display


@pytest.fixture
def send(display, monkeypatch):
    """Shows a screen while these events come, and gives all that the display makes of them."""

    def send(*events):
        display.show_for(display.canvas(), 0)
        queue = iter(events)
        with monkeypatch.context() as patch:
            patch.setattr(tcod.event, "get", lambda: queue)
            return list(iter(lambda: display.show_for(display.canvas(), 0), None))

    return send


def click(x, y, seconds):
    position = tcod.event.Point(x, y)
    return tcod.event.MouseButtonDown(
        position=position, button=MouseButton.LEFT, timestamp_ns=int(seconds * 1e9)
    )


def test_a_zoom_is_remembered_and_clicks_land_after_it(send):
    send(*[tcod.event.KeyDown(scancode=Scancode.MINUS, sym=KeySym.MINUS, mod=Modifier.LCTRL)] * 3)
    assert SettingsFile().current.zoom == 70
    font = Font(11)
    assert send(click(90.5 * font.width, 20.5 * font.height, 1))[-1] == Pointer((90, 20), clicked=True)


def test_an_echoed_click_counts_once_and_a_double_click_twice(send):
    inputs = send(click(5, 5, 1), click(5, 5, 1.0002), click(5, 5, 1.15))
    assert sum(isinstance(each, Pointer) for each in inputs) == 2


@pytest.mark.parametrize("keys", ["", "nq11x"], ids=["title", "play"])
def test_an_idle_window_sleeps_until_the_next_event(display, monkeypatch, keys):
    """A wait with no time limit costs nothing. Polling, or animating for ever, never comes to one."""
    typed, polls = [tcod.event.TextInput(text=key) for key in keys], count()

    def get():
        assert next(polls) < 500
        return ()

    def wait(timeout=None):
        if timeout is not None:
            sleep(timeout)
            return get()
        return [typed.pop(0) if typed else tcod.event.Quit()]

    monkeypatch.setattr(tcod.event, "get", get)
    monkeypatch.setattr(tcod.event, "wait", wait)
    title_screen(display, registry_of("core"))
    assert not typed


def test_a_window_too_small_for_its_zoom_gets_a_smaller_font_and_clicks_land(display, send):
    display._context.sdl_window.size = 800, 500
    send()
    font, grid = Font(12), display.canvas().whole
    assert (grid.width, grid.height) == (800 // font.width, 500 // font.height)
    assert send(click(90.5 * font.width, 20.5 * font.height, 1))[-1] == Pointer((90, 20), clicked=True)
