"""Hover cards and look mode. They stand between any screen and the surface that shows it."""

from collections.abc import Callable

from attrs import evolve

from engine.maps.areas import Position
from engine.rules.views import Line, Tone
from engine.ui.codex import Article, Codex, words_of
from engine.ui.keys import Keymap
from engine.ui.window.canvas import Canvas
from engine.ui.window.codex_screen import show_codex
from engine.ui.window.display import Surface
from engine.ui.window.inputs import (
    BACK_TAB,
    DOWN,
    ENTER,
    ESCAPE,
    STEPS,
    TAB,
    UP,
    WHEEL_DOWN,
    WHEEL_UP,
    Input,
    Key,
    Pointer,
    Redraw,
    is_click,
)
from engine.ui.window.note_cards import draw_beside, draw_in_full
from engine.ui.window.options import CURSOR_KEYS
from engine.ui.window.palette import BACKGROUND, BRIGHT, KEY, mix
from engine.ui.window.spots import Hover, Note, Spot, stops, towards
from engine.ui.window.wrapping import fit

LOOK, CODEX, USE = "x", "/", "."
LONGEST_LABEL = 40
"""A longer row is prose, and no name for the codex to explain."""
CURSOR = mix(BACKGROUND, KEY, 0.36)
_WHEEL = {WHEEL_UP: UP, WHEEL_DOWN: DOWN}


class Inspector:
    """A screen offers look mode and the codex by putting their keys in its line of hints."""

    def __init__(self, surface: Surface, codex: Callable[[], Codex] | None = None) -> None:
        self._surface, self._codex = surface, codex
        self.settings = surface.settings
        self._pointer: Position | None = None
        self._cursor: Position | None = None
        """Set in look mode."""
        self.topic: str | None = None
        """Where the codex opens if nothing is pointed at."""

    def canvas(self) -> Canvas:
        return self._surface.canvas()

    def show(self, canvas: Canvas) -> Input:
        if self._cursor:
            return self._look(canvas, self._cursor)
        self._hover(canvas)
        return self._take(canvas, self._surface.show(canvas))

    def show_for(self, canvas: Canvas, seconds: float) -> Input | None:
        if self._cursor:
            return self._look(canvas, self._cursor)
        self._hover(canvas)
        event = self._surface.show_for(canvas, seconds)
        return event and self._take(canvas, event)

    def _pointed_at(self, canvas: Canvas) -> Spot | None:
        spot = canvas.spots.at(self._pointer) if self._pointer else None
        return spot if spot and self._is_telling(spot) else None

    def _is_telling(self, spot: Spot) -> bool:
        return spot.on_map or bool(self._filled(spot.note).rows)

    def _hover(self, canvas: Canvas) -> None:
        spot = self._pointed_at(canvas)
        if spot and (spot.hover is Hover.ALWAYS or (spot.hover is Hover.IF_CUT and canvas.spots.cut)):
            keys = [(LOOK, "look closer"), *self._codex_hint(spot)]
            offered = [each for each in keys if canvas.offers(each[0])]
            draw_beside(canvas.overlay(), spot, self._filled(spot.note), offered)

    def _take(self, canvas: Canvas, event: Input) -> Input:
        """The input for the screen itself. If it was meant for this, the screen is only drawn again."""
        if isinstance(event, Pointer):
            self._pointer = event.cell
        key = canvas.as_key(canvas.as_usual(event))
        spot = self._pointed_at(canvas) if key in (LOOK, CODEX) or is_click(event) else None
        if isinstance(event, Key) or is_click(event):
            self._pointer = None
        if key == CODEX and canvas.offers(CODEX):
            self._open_codex(spot)
        elif key == LOOK and canvas.offers(LOOK):
            self._cursor = spot.cell if spot else self._start(canvas)
        elif is_click(event) and not key and spot and not spot.usable:
            self._cursor = spot.cell
        else:
            return event
        return Redraw()

    def _start(self, canvas: Canvas) -> Position | None:
        first = stops(list(filter(self._is_telling, canvas.spots.all())))[:1]
        return canvas.spots.start or (first[0].cell if first else None)

    def _look(self, canvas: Canvas, cursor: Position) -> Input:
        spots = list(filter(self._is_telling, canvas.spots.all()))
        if not spots:
            self._cursor = None
            return Redraw()
        spot = min(spots, key=lambda each: (cursor not in each.box, _distance(each.cell, cursor)))
        over = self._draw_look(canvas, spot)
        event = self._surface.show(canvas)
        key = over.as_key(over.as_usual(event))
        key = _WHEEL.get(key, key)
        if key in STEPS:
            if further := towards(spots, spot, STEPS[key]):
                self._cursor = further.cell
            elif canvas.offers(scroll := {(0, -1): UP, (0, 1): DOWN}.get(STEPS[key], "")):
                return Key(scroll)
        elif key in (TAB, BACK_TAB):
            ring = stops(spots)
            nearest = min(ring, key=lambda each: _distance(each.cell, spot.cell))
            self._cursor = ring[(ring.index(nearest) + (1 if key == TAB else -1)) % len(ring)].cell
        elif key == ENTER and self._filled(spot.note).rows:
            self._read(spot, canvas.keymap)
        elif key == CODEX and self._codex:
            self._open_codex(spot)
        elif key == USE and spot.usable:
            self._cursor = self._pointer = None
            return Pointer(spot.cell, clicked=True)
        elif key in (ESCAPE, LOOK):
            self._cursor = self._pointer = None
        elif is_click(event):
            # A click on nothing, or on the same spot again, puts the card away.
            clicked = next((each for each in spots if event.cell in each.box and each is not spot), None)
            self._cursor, self._pointer = clicked.cell if clicked else None, None
        return Redraw()

    def _draw_look(self, canvas: Canvas, spot: Spot) -> Canvas:
        over = canvas.overlay()
        over.paint(spot.box, KEY if spot.on_map else CURSOR)
        ink = BACKGROUND if spot.on_map else BRIGHT
        over.console.fg[spot.box.y : spot.box.bottom, spot.box.x : spot.box.right] = ink
        note = self._filled(spot.note)
        keys = [(ENTER, "in full")] * bool(note.rows) + self._codex_hint(spot)
        draw_beside(over, spot, note, keys)
        bar = over.whole.last_row
        over.console.rgb[bar.y] = ord(" "), KEY, BACKGROUND
        use = [(USE, "go there" if spot.on_map else "choose")] * spot.usable
        left = over.text(1, bar.y, "Looking" if note.rows else fit(note.title, 44), BRIGHT) + 3
        over.hints(bar.split(left)[1], [(ESCAPE, "back"), ("←↑↓→", "move"), (TAB, "next"), *keys, *use])
        return over

    def _read(self, spot: Spot, keymap: Keymap) -> None:
        note, offset = self._filled(spot.note), 0
        while True:
            canvas = self._surface.canvas()
            canvas.keymap = keymap
            offset = draw_in_full(canvas, note, offset, self._codex_hint(spot))
            event = self._surface.show(canvas)
            key = canvas.as_key(canvas.as_usual(event))
            if key in (ESCAPE, ENTER) or (is_click(event) and not key):
                return
            if key == CODEX and self._codex:
                self._open_codex(spot)
            offset += 3 * CURSOR_KEYS.get(key, 0)

    def _article(self, note: Note) -> Article | None:
        if self._codex is None:
            return None
        codex = self._codex()
        return codex.articles.get(note.entry) if note.entry else codex.best_named_in(note.subject)

    def _filled(self, note: Note) -> Note:
        """A row that only names an entry is explained by the codex."""
        article = None if note.rows or len(note.subject) > LONGEST_LABEL else self._article(note)
        if article is None:
            return note
        words = words_of(note.subject)
        named = [name for name in article.names if words_of(name) == words[: len(words_of(name))]]
        heading = [Line(article.name, tone=Tone.TITLE)] * (article.entry.name not in named)
        return evolve(note, rows=[*heading, *article.paragraphs]) if named else note

    def _codex_hint(self, spot: Spot) -> list[tuple[str, str]]:
        return [(CODEX, "codex")] if self._article(spot.note) else []

    def _open_codex(self, spot: Spot | None) -> None:
        if self._codex:
            codex = self._codex()
            article = self._article(spot.note) if spot else codex.articles.get(("topic", self.topic or ""))
            show_codex(self._surface, codex, article)


def _distance(one: Position, other: Position) -> int:
    return abs(one[0] - other[0]) + 2 * abs(one[1] - other[1])
