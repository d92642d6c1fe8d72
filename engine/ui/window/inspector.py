"""Hover cards and look mode. They stand between any screen and the surface that shows it."""

from collections.abc import Callable

from attrs import evolve

from engine.maps.areas import Position
from engine.rules.views import Line, Row, Tone
from engine.ui.codex import Article, Codex, words_of
from engine.ui.keys import Keymap
from engine.ui.window.box import Box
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
)
from engine.ui.window.options import CURSOR_KEYS
from engine.ui.window.palette import BACKGROUND, BRIGHT, FRAME, KEY, mix
from engine.ui.window.spots import Hover, Note, Spot, stops, towards
from engine.ui.window.wrapping import fit, wrapped_rows

LOOK, CODEX, USE = "x", "/", "."
NARROW_CARD_WIDTH, CARD_WIDTH, WIDE_CARD_WIDTH, PAGE_WIDTH = 36, 46, 60, 84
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
            self._draw_card(canvas.overlay(), spot, [each for each in keys if canvas.offers(each[0])])

    def _take(self, canvas: Canvas, event: Input) -> Input:
        """The input for the screen itself. If it was meant for this, the screen is only drawn again."""
        if isinstance(event, Pointer):
            self._pointer = event.cell
        key = canvas.as_key(canvas.as_usual(event))
        spot = self._pointed_at(canvas) if key in (LOOK, CODEX) or _is_click(event) else None
        if isinstance(event, Key) or _is_click(event):
            self._pointer = None
        if key == CODEX and canvas.offers(CODEX):
            self._open_codex(spot)
        elif key == LOOK and canvas.offers(LOOK):
            self._cursor = spot.cell if spot else self._start(canvas)
        elif _is_click(event) and not key and spot and not spot.usable:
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
        elif isinstance(event, Pointer) and event.clicked:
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
        self._draw_card(over, spot, keys)
        bar = over.whole.row(over.whole.height - 1)
        over.console.rgb[bar.y] = ord(" "), KEY, BACKGROUND
        use = [(USE, "go there" if spot.on_map else "choose")] * spot.usable
        left = over.text(1, bar.y, "Looking" if note.rows else fit(note.title, 44), BRIGHT) + 3
        over.hints(bar.split(left)[1], [(ESCAPE, "back"), ("←↑↓→", "move"), (TAB, "next"), *keys, *use])
        return over

    def _draw_card(self, canvas: Canvas, spot: Spot, keys: list[tuple[str, str]]) -> None:
        note = self._filled(spot.note)
        if not note.rows:
            return
        screen = canvas.whole.top(canvas.whole.height - 1)
        for width in (NARROW_CARD_WIDTH if spot.on_map else CARD_WIDTH, WIDE_CARD_WIDTH):
            room = _room_beside(screen, spot, width)
            rows = wrapped_rows(_titled(note, room), room.inset().width)
            if len(rows) <= room.inset().height:
                break
        if len(rows) > room.inset().height:
            rows = [*rows[: room.inset().height - 1], Line("There is more, in full.", tone=Tone.DIM)]
        height = len(rows) + 2
        y = max(room.y, min(spot.box.y - 1, room.bottom - height))
        box = Box(room.x, room.y if spot.on_map else y, room.width, height)
        title = note.title if _fits(note.title, box) else ""
        canvas.rows(canvas.panel(box, title, edge=mix(FRAME, KEY, 0.5)), rows)
        _footer(canvas, box, keys)

    def _read(self, spot: Spot, keymap: Keymap) -> None:
        """The whole card, with each of its rows explained."""
        note, offset = self._filled(spot.note), 0
        told: list[Row] = []
        for row in note.rows:
            told += [row, *(Line(why, tone=Tone.DIM) for why in [row.why()] if why)]
        while True:
            canvas = self._surface.canvas()
            canvas.keymap = keymap
            box = canvas.whole.centred(PAGE_WIDTH, canvas.whole.height)
            rows = wrapped_rows(_titled(evolve(note, rows=told), box), box.inset().width)
            box = box.centred(box.width, len(rows) + 2)
            inside = canvas.panel(box, note.title if _fits(note.title, box) else "", edge=KEY)
            spare = max(0, len(rows) - inside.height)
            offset = max(0, min(offset, spare))
            canvas.rows(inside, rows[offset : offset + inside.height])
            more = [(UP, "earlier")] * bool(offset) + [(DOWN, "more")] * (offset < spare)
            _footer(canvas, box, [(ESCAPE, "back"), *more, *self._codex_hint(spot)])
            event = self._surface.show(canvas)
            key = canvas.as_key(canvas.as_usual(event))
            if key in (ESCAPE, ENTER) or (_is_click(event) and not key):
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


def _is_click(event: Input) -> bool:
    return isinstance(event, Pointer) and event.clicked


def _distance(one: Position, other: Position) -> int:
    return abs(one[0] - other[0]) + 2 * abs(one[1] - other[1])


def _fits(title: str, box: Box) -> bool:
    return len(title) <= box.width - 4


def _titled(note: Note, box: Box) -> list[Row]:
    """A title too long for the frame goes inside it."""
    return [*[Line(note.title, tone=Tone.TITLE)] * (not _fits(note.title, box)), *note.rows]


def _footer(canvas: Canvas, box: Box, keys: list[tuple[str, str]]) -> None:
    if length := sum(len(key) + len(meaning) + 4 for key, meaning in keys):
        canvas.text(box.x + 1, box.bottom - 1, " " * (length - 1))
        canvas.hints(box.inset(2, 0).row(box.height - 1), keys)


def _room_beside(screen: Box, spot: Spot, width: int) -> Box:
    """Where a card may lie without hiding its spot. One for the map keeps to the screen's edge."""
    box, gap = spot.box, 4 if spot.on_map else 2
    left, right = min(width, box.x - gap), min(width, screen.right - box.right - gap)
    if spot.on_map and max(left, right) >= NARROW_CARD_WIDTH:
        if left >= min(right, NARROW_CARD_WIDTH):
            return Box(0, 0, left, screen.height)
        return Box(screen.right - right, 0, right, screen.height)
    if max(left, right) >= NARROW_CARD_WIDTH:
        x = box.right + gap if right >= left else box.x - gap - left
        return Box(x, 0, max(left, right), screen.height)
    above, below = screen.top(box.y), screen.below(box.bottom)
    return evolve(max(above, below, key=lambda each: each.height), x=box.x + gap, width=WIDE_CARD_WIDTH)
