"""Every tile or hex in sight, as a place to look at."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import TYPE_CHECKING

from engine.maps.areas import NOTHING, Position
from engine.rules.events import capitalised
from engine.rules.questions import Option
from engine.rules.views import REMEMBERED, HexMap, Line, Row, TileMap, Tone
from engine.ui.window.box import Box
from engine.ui.window.canvas import Canvas
from engine.ui.window.notes import card_note, option_rows
from engine.ui.window.spots import Hover, Note, Spot
from engine.ui.window.walker import tile_at

if TYPE_CHECKING:
    from engine.ui.window.stage import Stage


def explain_map(canvas: Canvas, box: Box, stage: Stage) -> None:
    if tiles := stage.view.map:
        canvas.spots.cover(box, partial(_tiles, box, stage, tiles))
    elif land := stage.view.land:
        canvas.spots.cover(box, partial(_hexes, box, stage, land))


def _boxes(box: Box, under: Callable[[Position], Position | None]) -> dict[Position, Box]:
    cells: dict[Position, list[Position]] = defaultdict(list)
    for y, x in product(range(box.y, box.bottom), range(box.x, box.right)):
        if (at := under((x, y))) is not None:
            cells[at].append((x, y))
    corners = {at: (*each[0], *each[-1]) for at, each in cells.items()}
    return {at: Box(x, y, right - x + 1, low - y + 1) for at, (x, y, right, low) in corners.items()}


def _listed(stage: Stage) -> dict[Position, Option]:
    options = stage.question.options if stage.question else ()
    return {option.at: option for option in reversed(options) if option.at}


def _tiles(box: Box, stage: Stage, tiles: TileMap) -> Iterator[Spot]:
    """The party first, since look mode begins at the first that is notable."""
    walker, listed = stage.map.walker, _listed(stage)
    markers = dict(walker.place_followers(tiles.markers))
    boxes, foes_seen = _boxes(box, stage.map.tile_under), set()
    for at in sorted(boxes, key=lambda at: at != walker.at):
        marker, tile = markers.get(at), tile_at(tiles, at)
        if card := stage.card_of(marker.entity if marker else None):
            first = card.entity not in foes_seen
            foes_seen.add(card.entity)
            yield Spot(boxes[at], partial(card_note, card), on_map=True, notable=first, usable=True)
        elif tile != NOTHING:
            landmark = bool(marker and marker.landmark)
            hover = Hover.ALWAYS if at in listed or landmark or tile == REMEMBERED else Hover.NEVER
            tell = partial(_place_note, stage, at, partial(stage.map.describe, tiles, at))
            notable = at == walker.at or at in listed or landmark
            yield Spot(boxes[at], tell, hover, on_map=True, notable=notable, usable=True)


def _hexes(box: Box, stage: Stage, land: HexMap) -> Iterator[Spot]:
    known, listed, boxes = (
        {each.at: each for each in land.hexes},
        _listed(stage),
        _boxes(box, stage.land.hex_under),
    )
    for at in sorted(boxes, key=lambda at: at != land.viewer):
        if at in known or at in listed:
            tell = partial(_place_note, stage, at, partial(str, known[at].name if at in known else ""))
            notable = at == land.viewer or (at in known and bool(known[at].mark))
            # A hex's first column is the slant that it shares with its neighbour.
            face = boxes[at].split(min(1, boxes[at].width - 1))[1]
            yield Spot(face, tell, on_map=True, notable=notable, usable=True)


def _place_note(stage: Stage, at: Position, name: Callable[[], str]) -> Note:
    place, question = stage.about(at), stage.question
    title = capitalised(name()) or place.title or "The ground"
    rows: list[Row] = [Line(place.title, tone=Tone.TITLE)] if place.title not in ("", title) else []
    rows += place.rows
    far = question.pointing(at) if question and question.pointing else None
    if option := _listed(stage).get(at) or far:
        told = {row.text for row in rows if isinstance(row, Line)}
        more = [row for row in option_rows(option) if not (isinstance(row, Line) and row.text in told)]
        rows += [*[Line("")] * bool(rows), Line(option.label, tone=Tone.TITLE), *more]
    return Note(title, rows, f"{title}. {place.title}")
