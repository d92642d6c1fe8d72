"""The real display, on SDL's driver that shows nothing."""

import pytest
import tcod.event
from tcod.cffi import lib
from tcod.event import KeySym, Modifier, MouseButton, Scancode

from engine.ui.settings import SettingsFile
from engine.ui.window.display import Display
from engine.ui.window.font import Font
from engine.ui.window.inputs import Pointer

# tcod warns of a call that it makes itself.
pytestmark = pytest.mark.filterwarnings("ignore:Assign to a tile:DeprecationWarning")


@pytest.fixture
def send(monkeypatch):
    """Shows a screen while these events come, and gives all that the display makes of them."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    # SDL reads the environment only once.
    lib.SDL_SetHint(b"SDL_VIDEO_DRIVER", b"dummy")
    with Display.open() as display:

        def send(*events):
            display.show_for(display.canvas(), 0)
            queue = iter(events)
            with monkeypatch.context() as patch:
                patch.setattr(tcod.event, "get", lambda: queue)
                return list(iter(lambda: display.show_for(display.canvas(), 0), None))

        yield send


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
