"""The ways of putting a question on the screen. Each draws itself, and turns input into an answer."""

from collections.abc import Mapping

from engine.rules.questions import DECLINE, Option, Question
from engine.rules.views import Line, Tone, View
from engine.ui.window.canvas import Canvas
from engine.ui.window.inputs import ENTER, ESCAPE, Input
from engine.ui.window.inspector import LOOK
from engine.ui.window.layout import Layout
from engine.ui.window.options import DIGITS, MENU_KEYS, OptionList, with_earlier_keys
from engine.ui.window.palette import KEY
from engine.ui.window.panels import draw_status
from engine.ui.window.stage import Stage
from engine.ui.window.wrapping import section_rows, wrapped_rows

ALWAYS, NEVER = "order:always", "order:never"


class Prompt:
    def __init__(self, question: Question, stage: Stage) -> None:
        self.question = question
        self.stage = stage
        self.view: View = stage.view

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        raise NotImplementedError

    def respond(self, canvas: Canvas, event: Input) -> str | None:
        raise NotImplementedError

    def hints(self) -> list[tuple[str, str]]:
        return []

    def claims(self, key: str) -> bool:
        """Whether this key is the prompt's own, and not one of the window's commands."""
        return False


class Menu(Prompt):
    """A list on the left. On the right, the option under the cursor and the question's sheet."""

    def __init__(self, question: Question, stage: Stage, cursor: str, keys: Mapping[str, str]) -> None:
        super().__init__(question, stage)
        self.options = OptionList(
            with_earlier_keys(question.options, keys), cursor, MENU_KEYS.replace(LOOK, "")
        )

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        box = layout.stage
        if self.view.status.sections:
            draw_status(canvas, layout.status, self.view.status)
        else:
            box = canvas.whole.top(box.height).centred(104, box.height)
        inside = canvas.panel(box, self.question.prompt).inset(1, 1)
        sections = self.question.sheet.sections if self.question.sheet else ()
        listing, right = inside.split(min(48, inside.width // 2), gap=3)
        if sections and inside.width >= 90:
            listing, right = inside.split(inside.width * 3 // 10 + 4, gap=3)
            right, aside = right.split(right.width - 27, gap=3)
            canvas.rows(aside, section_rows(sections, aside.width))
            sections = ()
        self.options.draw(canvas, listing)
        canvas.spots.start = self.options.cursor_cell
        facts, explanation = section_rows(sections, right.width), self.options.explanation(right.width)
        if facts and explanation:
            explanation.insert(0, Line(self.options.current.label, tone=Tone.TITLE))
        used = canvas.rows(right.top(max(right.height // 2, right.height - len(explanation) - 1)), facts)
        canvas.rows(right.below(used + bool(used)), explanation)

    def respond(self, canvas: Canvas, event: Input) -> str | None:
        option = self.options.respond(canvas, event)
        return option.id if option else None

    def hints(self) -> list[tuple[str, str]]:
        return [("↑↓", "move"), (ENTER, "choose")]

    def claims(self, key: str) -> bool:
        return key in self.options.keys


class Dialog(Prompt):
    """A short question that interrupts, in a box over the map."""

    def __init__(self, question: Question, stage: Stage) -> None:
        super().__init__(question, stage)
        options = list(question.options)
        if question.standing_order:
            heading = f"{question.standing_order}:"
            detail = "You are not asked again. The game menu (Esc) takes it back."
            options += [
                Option(ALWAYS, "Always", "A", detail=detail, group=heading, tone=Tone.DIM),
                Option(NEVER, "Never", "N", detail=detail, group=heading, tone=Tone.DIM),
            ]
        self.options = OptionList(options, question.default, DIGITS + MENU_KEYS)

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        chosen = self.options.current
        self.stage.draw(canvas, layout, far=chosen if chosen.route else None)
        side = layout.side.inset()
        prompt = wrapped_rows([Line(self.question.prompt, tone=Tone.TITLE)], side.width)
        self.options.lay_out(side.width)
        height = len(prompt) + self.options.height + 3
        rest = self.stage.draw_side(canvas, layout.side, reserve=height + 6)
        inside = canvas.panel(rest, edge=KEY)
        inside = inside.below(canvas.rows(inside, prompt) + 1)
        explanation = self.options.explanation(side.width)
        # A list that must scroll anyway leaves some room for what is said of each option.
        listed = self.options.height if self.options.height <= inside.height else inside.height * 3 // 5
        self.options.draw(canvas, inside.top(listed))
        canvas.rows(inside.below(listed + 1), explanation)

    def respond(self, canvas: Canvas, event: Input) -> str | None:
        if canvas.as_key(event) == ESCAPE and self._declining_goes_back():
            return DECLINE
        self.stage.respond(canvas, event)
        option = self.options.respond(canvas, event)
        return option.id if option else None

    def _declining_goes_back(self) -> bool:
        option = self.question.option(DECLINE)
        return option is not None and option.navigation

    def hints(self) -> list[tuple[str, str]]:
        return [(ENTER, self.options.current.label), *self.stage.hints()]

    def claims(self, key: str) -> bool:
        return key in self.options.keys or (key == ESCAPE and self._declining_goes_back())
