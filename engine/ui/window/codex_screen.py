"""The codex in the window: kinds on the left, their entries in the middle, and one of those in full."""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve, frozen

from engine.content.schema import MAX_NAME_LENGTH
from engine.maps.areas import Position
from engine.rules.events import capitalised
from engine.rules.views import Line, Row, Tone
from engine.ui.codex import Article, Codex, kind_label
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.display import Surface
from engine.ui.window.inputs import (
    BACK_TAB,
    BACKSPACE,
    DOWN,
    END,
    ENTER,
    ESCAPE,
    HOME,
    LEFT,
    PAGE_DOWN,
    PAGE_UP,
    RIGHT,
    TAB,
    UP,
    WHEEL_DOWN,
    WHEEL_UP,
    Key,
    Pointer,
)
from engine.ui.window.listing import ask_text
from engine.ui.window.options import scrolled_to
from engine.ui.window.palette import BRIGHT, DIM, HIGHLIGHT, KEY, TEXT
from engine.ui.window.spots import whole_row
from engine.ui.window.wrapping import wrap, wrapped_rows

KINDS_WIDTH, LIST_WIDTH, MOST_WIDTH = 19, 28, 150
HOUSE_MARK = "*"
_SEARCH = "search"
_MOVES = {UP: -1, DOWN: 1, HOME: -9999, END: 9999}
_WHEEL = {WHEEL_UP: -1, WHEEL_DOWN: 1}


@frozen
class _Place:
    """Where the reader is."""

    query: str = ""
    kind: str = ""
    index: int = 0
    link: int | None = None
    offset: int = 0


class _CodexScreen:
    def __init__(self, codex: Codex, article: Article | None) -> None:
        self._codex = codex
        self._place = self._place_of(article) if article else _Place()
        self._trail: list[_Place] = []
        self._pointer: Position = (0, 0)
        self._kinds_box = self._page_box = Box(0, 0, 0, 0)
        self._tops: dict[str, int] = {}
        """How far each list is scrolled."""

    def _place_of(self, article: Article) -> _Place:
        kind = article.entry.KIND
        return _Place(kind=kind, index=self._codex.search("", kind).index(article))

    def run(self, surface: Surface) -> None:
        while True:
            matches = self._codex.search(self._place.query)
            counts = {"": len(matches), **Counter(each.entry.KIND for each in matches)}
            found = [each for each in matches if self._place.kind in ("", each.entry.KIND)]
            links = self._codex.links(found[self._place.index]) if found else []
            canvas = surface.canvas()
            self._draw(canvas, counts, found, links)
            event = surface.show(canvas)
            key = canvas.as_key(event)
            if isinstance(event, Pointer):
                self._pointer = event.cell
            if key == ESCAPE and not self._trail:
                return
            if isinstance(event, Key) and (key == BACKSPACE or len(key) == 1):
                typed = self._place.query[:-1] if key == BACKSPACE else self._place.query + key
                self._place = _Place(typed[:MAX_NAME_LENGTH])
            elif key == _SEARCH:
                if (
                    words := ask_text(surface, "Codex", "Search for a name, or any words of a rule.")
                ) is not None:
                    self._place = _Place(words)
            else:
                self._respond(key, list(counts), len(found), links)

    def _respond(self, key: str, kinds: list[str], count: int, links: list[Article]) -> None:
        place, (button, _, number) = self._place, key.partition(" ")
        if key in _WHEEL:
            over = (PAGE_UP, PAGE_DOWN) if self._pointer in self._page_box else (UP, DOWN)
            key = ((LEFT, RIGHT) if self._pointer in self._kinds_box else over)[_WHEEL[key] > 0]
        if key == ESCAPE:
            self._place = self._trail.pop()
        elif key in _MOVES or button == "entry":
            index = int(number) if number else place.index + _MOVES[key]
            self._place = _Place(place.query, place.kind, max(0, min(count - 1, index)))
        elif key in (LEFT, RIGHT) or button == "kind":
            index = int(number) if number else kinds.index(place.kind) + (1 if key == RIGHT else -1)
            self._place = _Place(place.query, kinds[index % len(kinds)])
        elif key in (PAGE_UP, PAGE_DOWN):
            step = self._page_box.height // 2 * (1 if key == PAGE_DOWN else -1)
            self._place = evolve(place, offset=place.offset + step, link=None)
        elif key in (TAB, BACK_TAB) and links:
            link = -(key == BACK_TAB) if place.link is None else place.link + (1 if key == TAB else -1)
            self._place = evolve(place, link=link % len(links))
        elif button == "link" or (key == ENTER and place.link is not None):
            self._trail.append(place)
            self._place = self._place_of(links[int(number) if number else place.link or 0])

    def _draw(
        self, canvas: Canvas, counts: dict[str, int], found: list[Article], links: list[Article]
    ) -> None:
        place, screen = self._place, canvas.whole.centred(MOST_WIDTH, canvas.whole.height)
        inside = canvas.panel(screen.top(screen.height - 1), "Codex")
        field = inside.row(0)
        canvas.paint(field, HIGHLIGHT)
        canvas.button(field, _SEARCH)
        end = canvas.text(canvas.text(field.x + 1, field.y, place.query, BRIGHT), field.y, "▏", KEY)
        canvas.text(end, field.y, "" if place.query else "Type to search", DIM)
        legend = f"{HOUSE_MARK} house rule "
        canvas.text(field.right - len(legend), field.y, legend, DIM)
        self._kinds_box, rest = inside.below(2).split(KINDS_WIDTH, gap=2)
        listing, self._page_box = rest.split(max(LIST_WIDTH, rest.width // 3), gap=3)
        kinds = [
            (capitalised(kind_label(kind)) or "Everything", str(count)) for kind, count in counts.items()
        ]
        self._draw_list(canvas, self._kinds_box, "kind", kinds, list(counts).index(place.kind))
        names = [(each.name, HOUSE_MARK * each.is_house_rule) for each in found]
        self._draw_list(canvas, listing, "entry", names, place.index)
        hints = [(ESCAPE, "back"), ("↑↓", "entry"), ("←→", "kind"), *[(TAB, "next link")] * bool(links)]
        hints += [(ENTER, "follow")] * (place.link is not None)
        if found:
            hints += self._draw_page(canvas, self._page_box, found[place.index], links)
        else:
            canvas.pair(listing.row(0), "Nothing matches.", "", DIM)
        canvas.hints(screen.inset(1, 0).last_row, hints)

    def _draw_list(
        self, canvas: Canvas, box: Box, name: str, rows: Sequence[tuple[str, str]], at: int
    ) -> None:
        lines = [
            (index, f" {part}" if number else part, "" if number else right)
            for index, (left, right) in enumerate(rows)
            for room in [box.width - len(right) - bool(right)]
            for number, part in enumerate(wrap(left, room - 1) if len(left) > room else [left])
        ]
        marked = [number for number, line in enumerate(lines) if line[0] == at] or [0]
        top = self._tops[name] = scrolled_to(marked, self._tops.get(name, 0), len(lines), box.height)
        for number, (index, left, right) in enumerate(lines[top : top + box.height]):
            row = box.row(number)
            if index == at:
                canvas.paint(row.inset(-1, 0), HIGHLIGHT)
            canvas.pair(row, left, right, BRIGHT if index == at else TEXT, DIM)
            canvas.button(row, f"{name} {index}")
        canvas.text(box.right, box.y, "↑" * bool(top), DIM)
        canvas.text(box.right, box.bottom - 1, "↓" * (top + box.height < len(lines)), DIM)

    def _draw_page(
        self, canvas: Canvas, box: Box, article: Article, links: list[Article]
    ) -> list[tuple[str, str]]:
        """Gives the keys that scroll it."""
        linked: list[Row] = [Line(each.name, kind_label(each.entry.KIND), Tone.MAGIC) for each in links]
        see_also = [Line(""), Line("See also", tone=Tone.TITLE), *linked] if links else []
        rows = wrapped_rows([*self._codex.page(article), *see_also], box.width)
        numbers = {id(row): number for number, row in enumerate(linked)}
        link_at = [numbers.get(id(whole_row(row))) for row in rows]
        offset, spare = self._place.offset, max(0, len(rows) - box.height)
        if self._place.link is not None:
            line = link_at.index(self._place.link)
            offset = max(line - box.height + 2, min(offset, line))
        offset = max(0, min(offset, spare))
        self._place = evolve(self._place, offset=offset)
        canvas.rows(box, rows[offset : offset + box.height])
        for index, link in enumerate(link_at[offset : offset + box.height]):
            if link is not None:
                canvas.button(box.row(index), f"link {link}")
                if link == self._place.link:
                    canvas.paint(box.row(index).inset(-1, 0), HIGHLIGHT)
        canvas.text(box.right, box.bottom - 1, "↓" * (offset < spare), DIM)
        return [(PAGE_UP, "earlier")] * bool(offset) + [(PAGE_DOWN, "more")] * (offset < spare)


def show_codex(surface: Surface, codex: Codex, article: Article | None = None) -> None:
    _CodexScreen(codex, article).run(surface)
