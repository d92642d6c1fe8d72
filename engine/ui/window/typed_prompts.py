"""Prompts that are typed into: a name, or the faces of real dice."""

from engine.content.schema import MAX_NAME_LENGTH
from engine.rules.questions import BadAnswerError, Question
from engine.rules.views import Line, Tone
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.field import LETTERS, NUMBERS, Field
from engine.ui.window.font import has_glyph
from engine.ui.window.inputs import ENTER, Input
from engine.ui.window.layout import Layout
from engine.ui.window.palette import KEY
from engine.ui.window.prompts import Prompt
from engine.ui.window.stage import Stage
from engine.ui.window.wrapping import wrapped_rows

NO_GLYPHS = "The window shows letters that its font lacks as boxes. Saves, morgues and text play keep them."


class TextEntry(Prompt):
    def __init__(self, question: Question, stage: Stage) -> None:
        super().__init__(question, stage)
        self._field = Field(NUMBERS if question.dice else LETTERS)
        self._refusal = ""

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        box = canvas.whole.top(layout.map.height).centred(max(MAX_NAME_LENGTH + 8, 48), 16)
        self._draw_form(canvas, canvas.panel(box), f"Type one, or press Enter for {self.question.default}.")

    def _draw_form(self, canvas: Canvas, box: Box, advice: str) -> None:
        prompt = wrapped_rows([Line(self.question.prompt, tone=Tone.TITLE)], box.width)
        box = box.below(canvas.rows(box, prompt) + 1)
        self._field.draw(canvas, box)
        warning = self._refusal if all(map(has_glyph, self._field.typed)) else NO_GLYPHS
        note = Line(warning, tone=Tone.WARNING) if warning else Line(advice, tone=Tone.DIM)
        canvas.rows(box.below(self._field.height + 1), wrapped_rows([note], box.width))

    def respond(self, canvas: Canvas, event: Input) -> str | None:
        self._field.respond(canvas, event)
        if canvas.as_key(event) == ENTER:
            try:
                return self.question.accept(self._field.typed)
            except BadAnswerError as error:
                self._field.typed, self._refusal = "", str(error)
        return None

    def hints(self) -> list[tuple[str, str]]:
        return [(ENTER, "done")]

    def claims(self, key: str) -> bool:
        return len(key) == 1


class DiceEntry(TextEntry):
    """The scene behind it can be looked at but not used, since a rule is half done."""

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        box = canvas.whole.top(layout.map.height).centred(48, 15)
        if self.view.status.sections:
            self.stage.draw(canvas, layout)
            box = self.stage.draw_side(canvas, layout.side, reserve=box.height)
            canvas.spots.allow_for_change()
        faces = "each face, with spaces between" if len(self.question.dice) > 1 else "the face"
        advice = f"Type {faces}. Enter alone lets the program roll."
        self._draw_form(canvas, canvas.panel(box, edge=KEY), advice)

    def hints(self) -> list[tuple[str, str]]:
        return [(ENTER, "done" if self._field.typed else "roll for me")]
