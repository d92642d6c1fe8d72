"""The main prompt: walking the map, with the choices of this room or this turn beside it."""

from string import ascii_uppercase

from engine.maps.areas import Position
from engine.maps.hexes import HEX_DIRECTIONS
from engine.rules.questions import Option, Question
from engine.rules.views import Line
from engine.ui.keys import COMMANDS
from engine.ui.window.canvas import Canvas
from engine.ui.window.hexview import hex_step_for
from engine.ui.window.inputs import ENTER, STEPS, Input, Key, Pointer, is_click
from engine.ui.window.layout import Layout
from engine.ui.window.options import DIGITS, OptionList
from engine.ui.window.prompts import Prompt
from engine.ui.window.stage import Stage
from engine.ui.window.wrapping import wrapped_rows

COMMAND_KEYS = [command.key for command in COMMANDS]
EXPLANATION = 4
"""So many lines are kept for it, at the cost of the description of the place."""


class Scene(Prompt):
    def __init__(self, question: Question, stage: Stage) -> None:
        super().__init__(question, stage)
        default = question.option(question.default)
        if stage.target is None:
            stage.target = (
                default.target
                if default and default.target
                else next((c.entity for c in stage.view.cards), None)
            )
        self._list_options()

    def _list_options(self) -> None:
        """Only the chosen target's options are listed, so each keeps its key from foe to foe.

        If nothing can be done to it, all are.
        """
        target, default = self.stage.target, self.question.option(self.question.default)
        shown = [option for option in self.question.options if option.target in (None, target)]
        shown = shown or list(self.question.options)
        if default and default not in shown:
            default = next((option for option in shown if option.brief == default.brief), None)
        self._listed_for = target
        # The digit of a hex's closed side must not come to mean something else.
        digits = DIGITS[len(HEX_DIRECTIONS) :] if self.view.land else DIGITS
        self.options = OptionList(
            shown, default.id if default else "", digits + ascii_uppercase, (*STEPS, *COMMAND_KEYS)
        )
        self._default = self.options.current

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        keyed = zip(self.options.options, self.options.keys, strict=True)
        keys = [(option.at, key) for option, key in keyed if option.at and key.isdigit()]
        far = self._far_option()
        self.stage.draw(canvas, layout, keys, far)
        self.options.lay_out(layout.side.inset().width, brief=True, keymap=canvas.keymap)
        rest = self.stage.draw_side(
            canvas, layout.side, reserve=self.options.height + 2 + EXPLANATION * (not self.view.cards)
        )
        is_walk = (self.view.map or self.view.land) and not self.view.cards
        inside = canvas.panel(rest, "" if is_walk else self.question.prompt)
        self.options.draw(canvas, inside.top(self.options.height), brief=True, keymap=canvas.keymap)
        told = (
            wrapped_rows([Line(far.detail)], inside.width) if far else self.options.explanation(inside.width)
        )
        under = inside.below(self.options.height + 1)
        # The pointer cannot reach a "… more" without leaving the far place, whose card has it all.
        if not far or len(told) <= under.height:
            canvas.rows(under, told)

    def _far_option(self) -> Option | None:
        """What a click would do, where the pointer is beyond all the listed options."""
        at, pointing = self.stage.cursor, self.question.pointing
        return pointing(at) if at and pointing and not self._option_at(at) else None

    def respond(self, canvas: Canvas, event: Input) -> str | None:
        event = canvas.as_usual(event)
        self.stage.respond(canvas, event)
        if self.stage.target != self._listed_for:
            self._list_options()
        option = self.options.respond(canvas, event, steer=False) or self._walk(event)
        if option is None:
            # Enter follows the pointer only while it rests on the list.
            if isinstance(event, Pointer) and not canvas.button_at(event.cell).startswith("option "):
                self.options.cursor = self.options.options.index(self._default)
            return None
        self.stage.target = option.target or self.stage.target
        if option.at and self.view.map:
            self.stage.map.walker.walk_to(option.at, beside=True)
        return option.id

    def _walk(self, event: Input) -> Option | None:
        walker = self.stage.map.walker
        if self.view.map is None:
            return self._cross_hex(event)
        if isinstance(event, Key) and event.name in STEPS:
            goal = walker.at[0] + STEPS[event.name][0], walker.at[1] + STEPS[event.name][1]
            if (option := self._option_at(goal)) is None:
                walker.step_to(goal)
            return option
        if is_click(event) and (goal_tile := self.stage.cursor):
            if (option := self._option_at(goal_tile) or self._far_option()) is None:
                walker.walk_to(goal_tile)
            return option
        return None

    def _cross_hex(self, event: Input) -> Option | None:
        if self.view.land is None:
            return None
        if isinstance(event, Key):
            goal = hex_step_for(event.name, self.view.land.viewer)
            return self._option_at(goal) if goal else None
        if is_click(event) and self.stage.cursor:
            return self._option_at(self.stage.cursor) or self._far_option()
        return None

    def _option_at(self, at: Position) -> Option | None:
        """A foe that fills several tiles can be bumped on any of them."""
        entity = self.stage.entity_at(at)
        placed = (option for option in self.question.options if option.at)
        return next((o for o in placed if o.at == at or (entity is not None and o.target == entity)), None)

    def hints(self) -> list[tuple[str, str]]:
        current = self.options.current
        return [(ENTER, current.brief or current.label), *self.stage.hints()]
