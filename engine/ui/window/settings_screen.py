"""The Settings screen."""

from functools import partial

from engine.plugins.registry import Registry
from engine.rules.choices import Offer
from engine.rules.questions import BACK, Option
from engine.rules.views import Line, Tone
from engine.ui.keys import binding_faults
from engine.ui.setting_choices import setting_offers
from engine.ui.window.display import Surface
from engine.ui.window.inputs import ENTER, ESCAPE
from engine.ui.window.keys_screen import rebind_keys
from engine.ui.window.options import OptionList
from engine.ui.window.wrapping import wrapped_rows

SETTINGS = Option("settings", "Settings", "s", detail="Keys, colours, zoom, effects and hints.")
KEYS = Option("keys", "Keys…", "b", detail="Give commands, steps and each game's choices other keys.")


def settings_faults(surface: Surface, registry: Registry) -> list[str]:
    file = surface.settings
    idle = binding_faults(registry.campaigns.values(), file.current.keys) if file.current.keys else ()
    return [*filter(None, [file.fault]), *(f"{file.path}: {fault}" for fault in idle)]


def show_settings(surface: Surface, registry: Registry) -> None:
    file, cursor = surface.settings, ""
    while True:
        lines: list[Offer] = [(KEYS, partial(rebind_keys, surface, registry)), *setting_offers(file)]
        options = OptionList([*(option for option, _ in lines), Option(BACK, "Back", group=" ")], cursor)
        canvas = surface.canvas()
        whole = canvas.whole
        inside = canvas.panel(whole.top(whole.height - 1).centred(96, 27), "Settings").inset(1, 1)
        note = (
            Line(file.fault, tone=Tone.WARNING) if file.fault else Line(f"Kept in {file.path}", tone=Tone.DIM)
        )
        footer = wrapped_rows([note], inside.width)[:4]
        canvas.rows(inside.below(inside.height - len(footer)), footer)
        listing, right = inside.top(inside.height - len(footer) - 1).split(40, gap=4)
        options.draw(canvas, listing)
        canvas.rows(right, options.explanation(right.width))
        canvas.hints(whole.inset(1, 0).last_row, [(ENTER, "change"), (ESCAPE, "back")])
        if chosen := options.respond(canvas, surface.show(canvas)):
            if chosen.id == BACK:
                return
            lines[options.cursor][1]()
        cursor = options.current.id
