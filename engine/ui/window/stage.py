"""The scene behind every question: status, map and foes, with the target and what is pointed at."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.ecs.world import Entity
from engine.maps.areas import Position
from engine.rules.questions import Option, Question
from engine.rules.views import Card, Line, Meter, Section, View
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.hexview import HexView
from engine.ui.window.inputs import BACK_TAB, TAB, Input, Pointer
from engine.ui.window.layout import Layout
from engine.ui.window.map_spots import explain_map
from engine.ui.window.mapview import MapView
from engine.ui.window.notes import card_note
from engine.ui.window.palette import BACKGROUND, TEXT
from engine.ui.window.panels import card_row, card_rows, draw_status
from engine.ui.window.spots import Spot
from engine.ui.window.wrapping import wrap, wrapped_rows


def _draw_foot(canvas: Canvas, panel: Box, text: str) -> None:
    """It ends on the frame, and any lines before that hide what is under them."""
    lines = wrap(text, panel.width - 4)
    for y, line in enumerate(lines, panel.bottom - len(lines)):
        if y < panel.bottom - 1:
            canvas.text(panel.x + 1, y, " " * (panel.width - 2))
        canvas.text(panel.x + 1, y, f" {line} ", TEXT)


class Stage:
    def __init__(self) -> None:
        self.view = View()
        self.map = MapView()
        self.land = HexView()
        self.target: Entity | None = None
        self.cursor: Position | None = None
        self.question: Question | None = None
        self.about: Callable[[Position], Section] = lambda at: Section("", ())

    def set_view(self, view: View, question: Question | None = None) -> None:
        self.view, self.question, self.cursor = view, question, None
        self.map.take_in(view.map)
        if self.card_of(self.target) is None:
            self.target = None

    def card_of(self, entity: Entity | None) -> Card | None:
        return next((card for card in self.view.cards if card.entity == entity), None)

    def entity_at(self, at: Position | None) -> Entity | None:
        markers = self.view.map.markers if self.view.map else ()
        return next((m.entity for m in markers if m.at == at and self.card_of(m.entity)), None)

    def draw(
        self,
        canvas: Canvas,
        layout: Layout,
        keys: Iterable[tuple[Position, str]] = (),
        far: Option | None = None,
    ) -> None:
        """`far` is the option whose route is lit: the one under the pointer, or marked in a list."""
        draw_status(canvas, layout.status, self.view.status)
        inside = canvas.panel(layout.map, self.view.title, fill=BACKGROUND)
        caption = wrapped_rows(self.view.caption, inside.width)
        canvas.rows(inside.below(inside.height - len(caption)), caption)
        box, name = inside.inset(-1, 0).top(inside.height - len(caption)), ""
        if tiles := self.view.map:
            self.map.draw(canvas, box, tiles, self.target, self.cursor)
            for at, key in keys:
                self.map.label_doorway(canvas, tiles, at, key)
            name = self.map.describe(tiles, self.cursor) if self.cursor else ""
        elif land := self.view.land:
            lit = [self.cursor, *(far.route if far else ())]
            self.land.draw(canvas, box, land, lit, dict(keys))
            name = next((each.name for each in land.hexes if each.at == self.cursor), "")
        else:
            page = inside.top(inside.height - len(caption))
            canvas.rows(page, wrapped_rows([Line(self.view.description)], page.width))
        _draw_foot(canvas, layout.map, ", ".join(filter(None, (far.label, far.note))) if far else name)
        explain_map(canvas, box, self)

    def draw_side(self, canvas: Canvas, side: Box, reserve: int) -> Box:
        """The foes, or with none the description beside a map. Gives the space left below."""
        inside = side.inset()
        room = max(1, side.height - reserve - 2)
        cards = card_rows(
            self.view.cards,
            self.target or next((c.entity for c in self.view.cards), None),
            inside.width,
            max(room, min(len(self.view.cards), inside.height // 2)),
        )
        description = self.view.description if self.view.map or self.view.land else ""
        rows = [row for _, row in cards] or wrapped_rows([Line(description)], inside.width)
        height = len(cards) or min(len(rows), room)
        # A panel that held only "… more" would tell nothing.
        if not (cards or (description and side.height - reserve - 2 >= min(len(rows), 2))):
            return side
        canvas.rows(canvas.panel(side.top(height + 2), self.view.cards_title if cards else ""), rows)
        for index, (entity, row) in enumerate(cards):
            canvas.button(inside.row(index), f"card {entity}")
            if isinstance(row, Meter) and (card := self.card_of(entity)):
                canvas.tracks[card_row(entity)] = inside.row(index)
                canvas.spots.add(Spot(inside.row(index), partial(card_note, card), usable=True))
                if entity == (self.target or cards[0][0]):
                    canvas.spots.start = inside.x, inside.y + index
        return side.below(height + 2)

    def respond(self, canvas: Canvas, event: Input) -> None:
        """Tab, or a click on a card, picks the target."""
        key, cards = canvas.as_key(event), [card.entity for card in self.view.cards]
        if isinstance(event, Pointer):
            button = canvas.button_at(event.cell)
            self.cursor = (self.map.tile_under if self.view.map else self.land.hex_under)(event.cell)
            on_card = int(button.removeprefix("card ")) if button.startswith("card ") else None
            self.target = on_card if on_card and event.clicked else self.target
        elif key:
            self.cursor = None
        if key in (TAB, BACK_TAB) and cards:
            index = cards.index(self.target) if self.target in cards else 0
            self.target = cards[(index + (1 if key == TAB else -1)) % len(cards)]

    def hints(self) -> list[tuple[str, str]]:
        return [(TAB, "next foe")] if len(self.view.cards) > 1 else []
