"""The screen on which a player chooses the packs and switches of a new game."""

from engine.plugins.registry import Registry
from engine.rules.questions import BACK, Option
from engine.rules.views import Line, Tone
from engine.runs.home import packs_folder
from engine.ui.choosing import pack_options, toggled
from engine.ui.window.canvas import wrapped_rows
from engine.ui.window.display import Surface
from engine.ui.window.inputs import ENTER, ESCAPE
from engine.ui.window.options import OptionList


def choose_packs(surface: Surface, registry: Registry, turned_off: tuple[str, ...]) -> tuple[str, ...]:
    """Gives the ids of the packs and switches that are off."""
    cursor = ""
    while True:
        options = OptionList([*pack_options(registry, turned_off), Option(BACK, "Back", group=" ")], cursor)
        chosen = None
        while chosen is None:
            canvas = surface.canvas()
            whole = canvas.whole
            inside = canvas.panel(whole.top(whole.height - 1).centred(110, 32), "Packs for a new game").inset(
                1, 1
            )
            folder = wrapped_rows(
                [Line(f"Data packs can be dropped into {packs_folder()}", tone=Tone.DIM)], inside.width
            )
            canvas.rows(inside.below(inside.height - len(folder)), folder)
            listing, right = inside.top(inside.height - len(folder) - 1).split(52, gap=3)
            options.draw(canvas, listing)
            canvas.rows(right, options.explanation(right.width))
            canvas.hints(whole.inset(1, 0).row(whole.height - 1), [(ENTER, "on or off"), (ESCAPE, "back")])
            chosen = options.respond(canvas, surface.show(canvas))
        if chosen.id == BACK:
            return turned_off
        cursor, turned_off = chosen.id, toggled(registry, turned_off, chosen.id)
