"""What Settings offers, in the window and the terminal alike."""

from collections.abc import Iterator
from functools import partial

from engine.rules.choices import Offer
from engine.rules.questions import Option
from engine.rules.views import Line, Tone
from engine.ui.settings import Palette, SettingsFile

PALETTES = {
    Palette.STANDARD: "Dark stone and warm light.",
    Palette.COLOUR_BLIND: "No meaning rests on telling red from green.",
    Palette.HIGH_CONTRAST: "Bright on black, with nothing faint.",
}
SWITCHES = {
    "fullscreen": ("Fullscreen", "F11 or Alt+Enter does the same at any time."),
    "effects": ("Effects", "Short flashes for hits, deaths and the like. They never delay a key."),
    "hints": ("Hints", "A few words on each rule when you first meet it."),
}
"""The label and the explanation of each field of `Settings` that is on or off."""
ZOOMING = "Ctrl with + or -, or with the wheel, does the same at any time."


def setting_offers(file: SettingsFile) -> Iterator[Offer]:
    settings = file.current
    palette, palettes = settings.palette, list(Palette)
    samples = [Line(f"The colour for {tone}", tone=tone) for tone in Tone]
    option = Option("palette", "Colours", "c", note=palette, detail=PALETTES[palette], facts=lambda: samples)
    yield option, partial(file.change, palette=palettes[(palettes.index(palette) + 1) % len(palettes)])
    yield Option("larger", "Zoom in", "+", note=f"{settings.zoom}%", detail=ZOOMING), partial(file.zoom_by, 1)
    yield Option("smaller", "Zoom out", "-", detail=ZOOMING), partial(file.zoom_by, -1)
    for name, (label, detail) in SWITCHES.items():
        is_on = getattr(settings, name)
        option = Option(name, label, label[0].lower(), note="on" if is_on else "off", detail=detail)
        yield option, partial(file.change, **{name: not is_on})
