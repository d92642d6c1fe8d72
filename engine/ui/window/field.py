"""A line to type into, with keys under it for the mouse to press."""

from collections.abc import Sequence

from engine.content.schema import MAX_NAME_LENGTH
from engine.errors import is_writing
from engine.ui.keys import SPACE, key_name
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.inputs import BACKSPACE, ENTER, Input, Key
from engine.ui.window.palette import BRIGHT, HIGHLIGHT, KEY

LETTERS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklm", "nopqrstuvwxyz", "1234567890-'=")
NUMBERS = ("12345", "67890")
_TYPES = "type "


class Field:
    def __init__(self, keys: Sequence[str] = LETTERS) -> None:
        self.typed = ""
        self._is_numeric = keys == NUMBERS
        self._rows: list[Sequence[str]] = [*keys, (SPACE, BACKSPACE, ENTER)]
        self.height = len(self._rows) + 2

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.paint(box.row(0), HIGHLIGHT)
        canvas.text(canvas.text(box.x, box.y, self.typed[1 - box.width :], BRIGHT), box.y, "▏", KEY)
        for y, row in enumerate(self._rows[: box.below(2).height], box.y + 2):
            x = box.x
            for key in row:
                cap = Box(x, y, len(key_name(key)) + 2, 1)
                canvas.text(x + 1, y, key_name(key), KEY)
                canvas.button(cap, _TYPES + key if len(key) == 1 else key)
                x = cap.right

    def respond(self, canvas: Canvas, event: Input) -> None:
        key = canvas.as_key(event)
        if isinstance(event, Key):
            character = event.digit if event.digit and (self._is_numeric or not event.typed) else key
        else:
            character = key.removeprefix(_TYPES) if key.startswith(_TYPES) else ""
        if key == BACKSPACE:
            self.typed = self.typed[:-1]
        elif len(character) == 1 and is_writing(character):
            self.typed = (self.typed + character)[:MAX_NAME_LENGTH]
