"""The Settings screen."""

from collections.abc import Callable
from functools import partial

from engine.plugins.registry import Registry
from engine.rules.questions import BACK, Option
from engine.rules.views import Line, Tone
from engine.ui.keys import binding_faults
from engine.ui.settings import Palette, SettingsFile
from engine.ui.window.canvas import wrapped_rows
from engine.ui.window.display import Surface
from engine.ui.window.inputs import ENTER, ESCAPE
from engine.ui.window.keys_screen import rebind_keys
from engine.ui.window.options import OptionList

SETTINGS = Option("settings", "Settings", "s", detail="Keys, colours, zoom, effects and hints.")
KEYS = Option("keys", "Keys…", "b", detail="Give commands, steps and each game's choices other keys.")
PALETTES = {
    Palette.STANDARD: "Dark stone and warm light.",
    Palette.COLOUR_BLIND: "No meaning rests on telling red from green.",
    Palette.HIGH_CONTRAST: "Bright on black, with nothing faint.",
}
SWITCHES = {
    "fullscreen": ("Fullscreen", "F11 or Alt+Enter does the same at any time."),
    "effects": ("Effects", "Short flashes for hits, spells and the like. They never delay a key."),
    "hints": ("Hints", "A few words on each rule when you first meet it."),
}
"""The label and the explanation of each field of `Settings` that is on or off."""


def settings_faults(surface: Surface, registry: Registry) -> list[str]:
    file = surface.settings
    idle = binding_faults(registry.campaigns.values(), file.current.keys)
    return [*filter(None, [file.fault]), *(f"{file.path}: {fault}" for fault in idle)]


def _palette_line(file: SettingsFile) -> tuple[Option, Callable[[], None]]:
    palette, palettes = file.current.palette, list(Palette)
    samples = [Line(f"The colour for {tone}", tone=tone) for tone in Tone]
    option = Option("palette", "Colours", "c", note=palette, detail=PALETTES[palette], facts=lambda: samples)
    return option, partial(file.change, palette=palettes[(palettes.index(palette) + 1) % len(palettes)])


def _lines(surface: Surface, registry: Registry) -> list[tuple[Option, Callable[[], None]]]:
    file, settings = surface.settings, surface.settings.current
    zooming = "Ctrl with + or -, or with the wheel, does the same at any time."
    lines: list[tuple[Option, Callable[[], None]]] = [
        (KEYS, partial(rebind_keys, surface, registry)),
        _palette_line(file),
        (
            Option("larger", "Zoom in", "+", note=f"{settings.zoom}%", detail=zooming),
            partial(file.zoom_by, 1),
        ),
        (Option("smaller", "Zoom out", "-", detail=zooming), partial(file.zoom_by, -1)),
    ]
    for name, (label, detail) in SWITCHES.items():
        is_on = getattr(settings, name)
        option = Option(name, label, label[0].lower(), note="on" if is_on else "off", detail=detail)
        lines.append((option, partial(file.change, **{name: not is_on})))
    return lines


def show_settings(surface: Surface, registry: Registry) -> None:
    file, cursor = surface.settings, ""
    while True:
        lines = _lines(surface, registry)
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
        canvas.hints(whole.inset(1, 0).row(whole.height - 1), [(ENTER, "change"), (ESCAPE, "back")])
        if chosen := options.respond(canvas, surface.show(canvas)):
            if chosen.id == BACK:
                return
            lines[options.cursor][1]()
        cursor = options.current.id
