"""A key means the character that it types, wherever the layout puts it."""

from string import ascii_letters, digits, punctuation

import pytest
import tcod.event
from tcod.event import KeySym, Modifier, Scancode

from engine.testing import registry_of
from engine.ui.keys import COMMANDS, MOVES
from engine.ui.window.inputs import Keyboard

CAMPAIGNS = registry_of("core", "netherworld").campaigns.values()
KEYS = {action.key for actions in (COMMANDS, MOVES, *(each.keys for each in CAMPAIGNS)) for action in actions}
PLACES = [
    *(Scancode[name] for name in ("GRAVE", *(f"N{n}" for n in "1234567890"), "MINUS", "EQUALS")),
    *(Scancode[name] for name in (*"QWERTYUIOP", "LEFTBRACKET", "RIGHTBRACKET")),
    *(Scancode[name] for name in (*"ASDFGHJKL", "SEMICOLON", "APOSTROPHE", "BACKSLASH")),
    *(Scancode[name] for name in ("NONUSBACKSLASH", *"ZXCVBNM", "COMMA", "PERIOD", "SLASH", "SPACE")),
]
LAYOUTS = {
    "us": (
        "`1234567890-=qwertyuiop[]asdfghjkl;'\\\\zxcvbnm,./ ",
        '~!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:"||ZXCVBNM<>? ',
        "",
    ),
    "german": (
        "^1234567890ß´qwertzuiopü+asdfghjklöä#<yxcvbnm,.- ",
        "°!\"§$%&/()=?`QWERTZUIOPÜ*ASDFGHJKLÖÄ'>YXCVBNM;:_ ",
        "  ²³   {[]}\\ @ €        ~            |",
    ),
    "french": (
        "²&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù*<wxcvbn,;:! ",
        "²1234567890°+AZERTYUIOP¨£QSDFGHJKLM%µ>WXCVBN?./§ ",
        "  ~#{[|`\\^@]}",
    ),
}
"""What each place types: alone, with Shift, and with AltGr."""


@pytest.mark.parametrize("alt_gr", [Modifier.MODE, Modifier.LCTRL | Modifier.RALT], ids=["x11", "windows"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_command_can_be_typed_on_each_layout(layout, alt_gr):
    levels, acted = LAYOUTS[layout], set()
    for typed, mod in zip(levels, (Modifier.NONE, Modifier.LSHIFT, alt_gr), strict=True):
        for scancode, cap, character in zip(PLACES, levels[0], typed, strict=False):
            if character != " " or cap == " ":
                keyboard = Keyboard()
                down = tcod.event.KeyDown(scancode=scancode, sym=KeySym(ord(cap)), mod=mod)
                (key,) = keyboard.read(down) + keyboard.read(tcod.event.TextInput(text=character))
                assert key.name == character
                acted.add(key.name)
    assert acted >= {*KEYS, *ascii_letters, *digits, *punctuation}


@pytest.mark.parametrize("num_lock", [True, False])
def test_one_press_of_the_numpad_is_one_step_with_numlock_on_or_off(num_lock):
    keyboard, steps = Keyboard(), []
    for digit in "12346789":
        mod = Modifier.NUM if num_lock else Modifier.NONE
        down = tcod.event.KeyDown(scancode=Scancode[f"KP_{digit}"], sym=KeySym[f"KP_{digit}"], mod=mod)
        for event in (down, *[tcod.event.TextInput(text=digit)] * num_lock):
            steps += [key.name for key in keyboard.read(event)]
    assert steps == ["End", "Down", "PgDn", "Left", "Right", "Home", "Up", "PgUp"]
