"""What the player did, in terms that do not depend on the keyboard's layout."""

from collections.abc import Callable
from string import digits
from time import monotonic
from typing import TypeAlias, TypeGuard

import tcod.event
from attrs import field, frozen
from tcod.event import KeySym, Modifier, Scancode

from engine.maps.areas import Position

ENTER, ESCAPE, TAB, BACK_TAB, BACKSPACE = "Enter", "Esc", "Tab", "Shift+Tab", "Backspace"
UP, DOWN, LEFT, RIGHT, PAGE_UP, PAGE_DOWN, HOME, END = (
    "Up",
    "Down",
    "Left",
    "Right",
    "PgUp",
    "PgDn",
    "Home",
    "End",
)
WHEEL_UP, WHEEL_DOWN = "WheelUp", "WheelDown"
ZOOM_IN, ZOOM_OUT, FULLSCREEN = "Ctrl++", "Ctrl+-", "F11"
HAMMERING_SECONDS = 0.4

STEPS: dict[str, Position] = {
    **{UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)},
    **{HOME: (-1, -1), PAGE_UP: (1, -1), END: (-1, 1), PAGE_DOWN: (1, 1)},
    **{
        "k": (0, -1),
        "j": (0, 1),
        "h": (-1, 0),
        "l": (1, 0),
        "y": (-1, -1),
        "u": (1, -1),
        "b": (-1, 1),
        "n": (1, 1),
    },
}

_KEYPAD = {
    **{KeySym.KP_8: UP, KeySym.KP_2: DOWN, KeySym.KP_4: LEFT, KeySym.KP_6: RIGHT, KeySym.KP_5: "."},
    **{KeySym.KP_7: HOME, KeySym.KP_9: PAGE_UP, KeySym.KP_1: END, KeySym.KP_3: PAGE_DOWN},
}
_NAMED = {
    **{KeySym.UP: UP, KeySym.DOWN: DOWN, KeySym.LEFT: LEFT, KeySym.RIGHT: RIGHT},
    **{KeySym.HOME: HOME, KeySym.END: END, KeySym.PAGEUP: PAGE_UP, KeySym.PAGEDOWN: PAGE_DOWN},
    **{KeySym.RETURN: ENTER, KeySym.KP_ENTER: ENTER, KeySym.ESCAPE: ESCAPE, KeySym.TAB: TAB},
    **{KeySym.BACKSPACE: BACKSPACE, KeySym.F1: "?", KeySym.F11: FULLSCREEN},
    **_KEYPAD,
}
_ZOOMS = {
    **dict.fromkeys((KeySym.PLUS, KeySym.EQUALS, KeySym.KP_PLUS), ZOOM_IN),
    **dict.fromkeys((KeySym.MINUS, KeySym.KP_MINUS), ZOOM_OUT),
}
_LEVELS = Modifier.SHIFT | Modifier.ALT | Modifier.MODE
_KEYPAD_DIGITS = {KeySym[f"KP_{digit}"]: digit for digit in digits}
_NUMBER_ROW = {Scancode[f"N{digit}"]: digit for digit in digits}


@frozen
class Key:
    """A named key, or the character that was typed."""

    name: str
    held: bool = False
    hammered: bool = False
    """It was pressed again before the player could have read the screen."""
    digit: str = ""
    """The digit on its cap, if it gave something else: a key of the numpad, or of a French number row."""
    typed: bool = field(default=True, eq=False)
    """It is the character that the layout gave, and so can be rebound."""


@frozen
class Pointer:
    """The mouse has moved to a cell, or clicked on it."""

    cell: Position
    clicked: bool = False


@frozen
class Redraw:
    pass


Input: TypeAlias = Key | Pointer | Redraw


def is_click(event: Input) -> TypeGuard[Pointer]:
    return isinstance(event, Pointer) and event.clicked


def _name_of(event: tcod.event.KeyDown) -> str | None:
    # AltGr may come as Ctrl with Alt, and types a character.
    if event.mod & Modifier.CTRL and not event.mod & Modifier.ALT and event.sym in _ZOOMS:
        return _ZOOMS[event.sym]
    name = _NAMED.get(event.sym)
    if name == ENTER and event.mod & Modifier.ALT:
        return FULLSCREEN
    return BACK_TAB if name == TAB and event.mod & Modifier.SHIFT else name


class Keyboard:
    """Characters come from text events, which know the layout. Named keys come from key events."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._last_name, self._last_time = "", 0.0
        self._held = False
        self._after_keypad = False
        self._digit = ""
        self.ctrl_is_down = False

    def read(self, event: tcod.event.Event) -> list[Key]:
        if isinstance(event, tcod.event.KeyboardEvent):
            self.ctrl_is_down = bool(event.mod & Modifier.CTRL)
        match event:
            case tcod.event.KeyDown():
                self._held, self._after_keypad = event.repeat, event.sym in _KEYPAD
                on_row = "" if event.mod & _LEVELS else _NUMBER_ROW.get(event.scancode, "")
                self._digit = _KEYPAD_DIGITS.get(event.sym, on_row)
                return [self._press(name, typed=False)] if (name := _name_of(event)) else []
            # Under NumLock a keypad key also types its digit, which must not act a second time.
            case tcod.event.TextInput() if not self._after_keypad:
                return [self._press(character) for character in event.text]
        return []

    def _press(self, name: str, *, typed: bool = True) -> Key:
        now = self._clock()
        hammered = name == self._last_name and now - self._last_time < HAMMERING_SECONDS
        self._last_name, self._last_time = name, now
        return Key(name, self._held, hammered, self._digit if self._digit != name else "", typed)
