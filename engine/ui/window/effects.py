"""Short effects, laid over a finished screen. They hold nothing up: any key ends them, and is acted on."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from math import inf
from typing import TypeAlias

import numpy as np
from attrs import frozen

from engine.ecs.world import Entity
from engine.maps.areas import Position
from engine.rules.events import Cast, Damaged, Died, Event, TrackStepped
from engine.rules.views import Tone
from engine.ui.window.canvas import Canvas
from engine.ui.window.display import Surface
from engine.ui.window.inputs import Input, Key, is_click
from engine.ui.window.mapview import MapView
from engine.ui.window.overlay import Overlay
from engine.ui.window.palette import BRIGHT, KEY, TONES, Colour, from_hex
from engine.ui.window.panels import STATUS_ROW, card_row

FRAME_SECONDS = 1 / 30
LENGTH, GAP, LATEST_START = 14, 6, 20
"""In frames: of one effect, from one to the next, and to the last, however many there are."""
MOST_EVENTS = 24
RISE = 2
"""How many tiles a number floats through."""
FLIGHT = 0.5
"""The share of a cast's time that its bolt takes to arrive."""

Painter: TypeAlias = Callable[[Overlay, float], None]
"""Draws an effect as it is when this share of its time has gone."""


@frozen
class Cue:
    start: int
    paint: Painter


class Effects:
    def __init__(self, map_view: MapView) -> None:
        self._map = map_view
        self._events: list[Event] = []
        self._cues: list[Cue] = []
        self._frame = 0
        self.fallen: list[Entity] = []
        """Those whose deaths are staged."""

    def observe(self, event: Event) -> None:
        if isinstance(event, Damaged | Died | Cast | TrackStepped):
            self._events = [*self._events, event][-MOST_EVENTS:]

    def begin(self, *, wanted: bool = True) -> None:
        """Stage what has happened since the last question. The map must have its new view."""
        events, self._events = self._events if wanted else [], []
        self.fallen = [event.who for event in events if isinstance(event, Died)]
        staged = [painters for event in events if (painters := list(self._painters(event)))]
        gap = min(GAP, LATEST_START / max(1, len(staged) - 1))
        self._cues = [Cue(round(n * gap), paint) for n, painters in enumerate(staged) for paint in painters]
        self._frame = 0

    def show(self, surface: Surface, canvas: Canvas) -> Input:
        """Show a screen and wait for input, playing meanwhile whatever is left to play."""
        event = self._play(surface, canvas)
        if event is None or _cuts_short(event):
            self._cues = []
        return event or surface.show(canvas)

    def show_for(self, surface: Surface, canvas: Canvas, seconds: float) -> Input | None:
        """Likewise, but only for so long."""
        first = self._frame
        event = self._play(surface, canvas, until=first + int(seconds / FRAME_SECONDS))
        return event or surface.show_for(canvas, max(0, seconds - (self._frame - first) * FRAME_SECONDS))

    def play_out(self, surface: Surface, canvas: Canvas) -> None:
        """Over a screen that is about to give way to another. A key or a click brings that on."""
        while (event := self._play(surface, canvas)) and not _cuts_short(event):
            pass
        self._cues = []

    def _play(self, surface: Surface, canvas: Canvas, until: float = inf) -> Input | None:
        if not self._cues:
            return None
        overlay, event = Overlay(canvas, self._map), None
        while event is None and self._frame < min(until, self._cues[-1].start + LENGTH):
            for cue in self._cues:
                if 0 <= self._frame - cue.start < LENGTH:
                    cue.paint(overlay, (self._frame - cue.start) / LENGTH)
            self._frame += 1
            event = surface.show_for(canvas, FRAME_SECONDS)
            overlay.wipe()
        return event

    def _where(self, who: Entity) -> list[Position]:
        """Of a crowd, those who have just fallen, or else one who stands."""
        return self._map.vacated_by(who) or self._map.tiles_of(who)[:1]

    def _painters(self, event: Event) -> Iterator[Painter]:
        match event:
            case Damaged() if struck := self._where(event.target):
                colour = KEY if event.critical else BRIGHT if event.tone is Tone.PLAIN else TONES[event.tone]
                if event.amount:
                    yield from (partial(_flash, at, colour) for at in struck)
                if event.critical:
                    yield partial(_burst, struck[0], colour)
                way_up = list(islice(self._map.clear_above(struck[0]), RISE))
                yield partial(_number, way_up, colour, f"{-event.amount}{'!' * event.critical}")
            case Damaged() if event.amount:
                # With no place on a map, as in the arena, it is the victim's panel that is struck.
                row = STATUS_ROW if event.tone is Tone.BAD else card_row(event.target)
                yield partial(_shudder, row, KEY if event.critical else TONES[Tone.BAD])
            case Died():
                yield from (partial(_death, at) for at in self._where(event.who))
            case Cast() if caster := self._where(event.caster):
                colour = from_hex(event.colour) if event.colour else TONES[Tone.MAGIC]
                ends = [at for who in event.targets if who != event.caster for at in self._where(who)[:1]]
                yield from [partial(_bolt, caster[0], at, colour) for at in ends] or [
                    partial(_burst, caster[0], colour)
                ]
            case TrackStepped():
                yield partial(_shudder, event.track, TONES[event.tone])


def _cuts_short(event: Input) -> bool:
    """The pointer may drift without spoiling the show."""
    return isinstance(event, Key) or is_click(event)


def _flash(at: Position, colour: Colour, overlay: Overlay, time: float) -> None:
    if time < 0.5:
        overlay.glow(at, colour, 0.8 * (1 - 2 * time), reach=1.3)


def _number(way_up: list[Position], colour: Colour, text: str, overlay: Overlay, time: float) -> None:
    overlay.write(way_up[int(time * RISE)], text, colour, min(1, 3.5 * (1 - time)))


def _burst(at: Position, colour: Colour, overlay: Overlay, time: float) -> None:
    overlay.glow(at, colour, 0.6 * (1 - time), reach=1.2, radius=3.5 * time)


def _death(at: Position, overlay: Overlay, time: float) -> None:
    overlay.glow(at, TONES[Tone.BAD], 0.6 * (1 - time), reach=1.5 + 1.5 * time)
    overlay.sign(at, "☠", BRIGHT, min(1, 2 * (1 - time)))


def _bolt(start: Position, end: Position, colour: Colour, overlay: Overlay, time: float) -> None:
    if time >= FLIGHT:
        overlay.glow(end, colour, 0.8 * (1 - time) / (1 - FLIGHT), reach=3)
        return
    for lag, glyph in ((0.3, "∙"), (0.15, "•"), (0, "☼")):
        x, y = np.rint(start + np.subtract(end, start) * max(0, time / FLIGHT - lag)).astype(int).tolist()
        overlay.glow((x, y), colour, 0.5 - 1.3 * lag, reach=2.5)
        if (x, y) != start:
            overlay.sign((x, y), glyph, BRIGHT, 1 - 2 * lag)


def _shudder(label: str, colour: Colour, overlay: Overlay, time: float) -> None:
    overlay.jolt(label, (1, 0, -1, 0)[round(time * LENGTH) % 4] * (time < 0.75), colour, 0.6 * (1 - time))
