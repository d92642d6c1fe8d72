"""Prompts that are typed into: a name, or the faces of real dice. Both have keys for the mouse to press."""

from collections.abc import Sequence

from engine.content.schema import MAX_NAME_LENGTH
from engine.rules.questions import BadAnswerError, Question
from engine.rules.views import Line, Tone
from engine.ui.keys import SPACE, key_name
from engine.ui.window.canvas import Box, Canvas, wrapped_rows
from engine.ui.window.inputs import BACKSPACE, ENTER, Input, Key
from engine.ui.window.palette import BRIGHT, HIGHLIGHT, KEY
from engine.ui.window.panels import Layout
from engine.ui.window.prompts import Prompt
from engine.ui.window.stage import Stage

LETTERS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklm", "nopqrstuvwxyz", "1234567890-'=")
NUMBERS = ("12345", "67890")
EDITING = (SPACE, BACKSPACE, ENTER)
_TYPES = "type "


def _draw_keys(canvas: Canvas, box: Box, rows: Sequence[Sequence[str]]) -> None:
    for y, row in enumerate(rows[: box.height], box.y):
        x = box.x
        for key in row:
            cap = Box(x, y, len(key_name(key)) + 2, 1)
            canvas.text(x + 1, y, key_name(key), KEY)
            canvas.button(cap, _TYPES + key if len(key) == 1 else key)
            x = cap.right


class TextEntry(Prompt):
    def __init__(self, question: Question, stage: Stage) -> None:
        super().__init__(question, stage)
        self._typed = self._refusal = ""

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        box = canvas.whole.top(layout.map.height).centred(max(MAX_NAME_LENGTH + 8, 48), 17)
        advice = f"Type one, or press Enter for {self.question.default}."
        self._draw_form(canvas, canvas.panel(box), advice, LETTERS)

    def _draw_form(self, canvas: Canvas, box: Box, advice: str, keys: Sequence[str]) -> None:
        prompt = wrapped_rows([Line(self.question.prompt, tone=Tone.TITLE)], box.width)
        box = box.below(canvas.rows(box, prompt) + 1)
        canvas.paint(box.row(0), HIGHLIGHT)
        canvas.text(canvas.text(box.x, box.y, self._typed[1 - box.width :], BRIGHT), box.y, "▏", KEY)
        _draw_keys(canvas, box.below(2), [*keys, EDITING])
        note = Line(self._refusal, tone=Tone.WARNING) if self._refusal else Line(advice, tone=Tone.DIM)
        canvas.rows(box.below(len(keys) + 4), wrapped_rows([note], box.width))

    def _character(self, key: Key) -> str:
        return key.name if key.typed else key.digit or key.name

    def respond(self, canvas: Canvas, event: Input) -> str | None:
        key = self._character(event) if isinstance(event, Key) else canvas.as_key(event).removeprefix(_TYPES)
        if key == BACKSPACE:
            self._typed = self._typed[:-1]
        elif key == ENTER:
            try:
                return self.question.accept(self._typed)
            except BadAnswerError as error:
                self._typed, self._refusal = "", str(error)
        elif len(key) == 1 and key.isprintable() and (isinstance(event, Key) or canvas.as_key(event) != key):
            self._typed = (self._typed + key)[:MAX_NAME_LENGTH]
        return None

    def hints(self) -> list[tuple[str, str]]:
        return [(ENTER, "done")]

    def claims(self, key: str) -> bool:
        return len(key) == 1


class DiceEntry(TextEntry):
    """The scene behind it is that of the last question, since a rule is half done."""

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        self.stage.draw(canvas, layout)
        rest = self.stage.draw_side(canvas, layout.side, reserve=15)
        faces = "each face, with spaces between" if len(self.question.dice) > 1 else "the face"
        advice = f"Type {faces}. Enter alone lets the program roll."
        self._draw_form(canvas, canvas.panel(rest, edge=KEY), advice, NUMBERS)

    def _character(self, key: Key) -> str:
        return key.digit or key.name

    def hints(self) -> list[tuple[str, str]]:
        return [(ENTER, "done" if self._typed else "roll for me")]
