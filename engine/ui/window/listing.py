"""The screens around a run: a list on the left, and on the right all about the line under the cursor."""

from collections.abc import Callable, Collection, Sequence

from engine.rules.questions import BACK, Option
from engine.rules.views import Line
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.display import Surface
from engine.ui.window.field import Field
from engine.ui.window.inputs import ENTER, ESCAPE
from engine.ui.window.options import OptionList
from engine.ui.window.palette import BACKGROUND
from engine.ui.window.title_art import draw_title_art
from engine.ui.window.wrapping import wrapped_rows

WIDTH, HEIGHT, LIST_WIDTH = 104, 29, 54


def framed(canvas: Canvas, title: str, hints: Sequence[tuple[str, str]], width: int, height: int) -> Box:
    """A panel over the title picture, with its keys below it. Gives the space inside."""
    draw_title_art(canvas.console, canvas.whole.height, is_title=False)
    box = canvas.whole.centred(width, height + 1)
    canvas.panel(box.top(box.height - 1), title)
    bar = box.last_row
    canvas.text(bar.x, bar.y, " " * bar.width)
    canvas.paint(bar, BACKGROUND)
    canvas.hints(bar.inset(1, 0), hints)
    return box.top(box.height - 1).inset(3, 2)


def choose_from(
    surface: Surface,
    title: str,
    options: OptionList,
    *,
    verb: str = "choose",
    notes: Sequence[Line] = (),
    hints: Sequence[tuple[str, str]] = (),
    turns: Collection[str] = (),
    beside: Callable[[Canvas, Box, Option], object] | None = None,
    height: int = HEIGHT,
) -> str:
    """Gives an option's id, BACK, or one of the keys in `turns`. `beside` draws the right-hand side."""
    while True:
        canvas = surface.canvas()
        inside = framed(canvas, title, [(ENTER, verb), *hints, (ESCAPE, "back")], WIDTH, height)
        foot = wrapped_rows(notes, inside.width)[:4]
        canvas.rows(inside.below(inside.height - len(foot)), foot)
        listing, right = inside.top(inside.height - len(foot) - bool(foot)).split(LIST_WIDTH, gap=3)
        options.draw(canvas, listing)
        if beside:
            beside(canvas, right, options.current)
        else:
            canvas.rows(right, options.explanation(right.width))
        event = surface.show(canvas)
        if (key := canvas.as_key(event)) == ESCAPE or key in turns:
            return BACK if key == ESCAPE else key
        if chosen := options.respond(canvas, event):
            return chosen.id


def ask_text(surface: Surface, title: str, prompt: str) -> str | None:
    """Gives None if the player backs out."""
    field = Field()
    while True:
        canvas = surface.canvas()
        inside = framed(canvas, title, [(ENTER, "done"), (ESCAPE, "back")], len(prompt) + 6, field.height + 6)
        canvas.text(inside.x, inside.y, prompt)
        field.draw(canvas, inside.below(2))
        event = surface.show(canvas)
        if (key := canvas.as_key(event)) in (ENTER, ESCAPE):
            return field.typed if key == ENTER else None
        field.respond(canvas, event)
