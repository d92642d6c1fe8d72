"""The places on a screen that explain themselves, and the ways from one to the next."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import cached_property, partial

from attrs import define, evolve, field, frozen

from engine.content.catalog import EntryKey
from engine.maps.areas import Position
from engine.rules.views import Line, Row
from engine.ui.window.box import Box
from engine.ui.wording import label_of, row_text

WIDEST_PANEL = 60


@frozen
class Note:
    """What a card says."""

    title: str
    rows: Sequence[Row] = ()
    subject: str = ""
    """Words that may name an entry of the codex."""
    entry: EntryKey | None = None


@frozen
class Part(Line):
    """One line of a row that took several."""

    whole: Line = field(kw_only=True)


def whole_row(row: Row) -> Row:
    return row.whole if isinstance(row, Part) else row


def unwrapped(rows: Sequence[Row]) -> list[Row]:
    wholes = list(map(whole_row, rows))
    return [row for index, row in enumerate(wholes) if not index or row is not wholes[index - 1]]


def row_note(row: Row, *, cut: bool) -> Note:
    why = [Line(text)] if (text := row.why()) else []
    if cut:
        return Note("", [row, *why], label_of(row))
    return Note(row_text(row), why, label_of(row))


class Hover(Enum):
    """When pointing is enough to show a card. Look mode shows them all."""

    ALWAYS = auto()
    IF_CUT = auto()
    """The screen says the same already, unless it ran out of room."""
    NEVER = auto()


@define(slots=False, eq=False)
class Spot:
    box: Box
    _tell: Callable[[], Note]
    hover: Hover = Hover.ALWAYS
    on_map: bool = False
    notable: bool = False
    """Tab stops here."""
    usable: bool = False
    """A click here does something."""

    @cached_property
    def note(self) -> Note:
        return self._tell()

    @property
    def cell(self) -> Position:
        return self.box.x + self.box.width // 2, self.box.y


def _if_still_there(spot: Spot) -> Note:
    try:
        for row in spot.note.rows:
            row.why()
    except LookupError:
        return Note("")
    return spot.note


def _doubted(spots: Callable[[], Iterable[Spot]]) -> list[Spot]:
    return [evolve(spot, tell=partial(_if_still_there, spot)) for spot in spots()]


class Spots:
    def __init__(self) -> None:
        self._layers: list[tuple[Box, Callable[[], Iterable[Spot]]]] = []
        self.cut = False
        """Some rows did not fit."""
        self.start: Position | None = None
        """Where look mode begins."""

    def add(self, spot: Spot) -> None:
        self._layers.append((spot.box, lambda: [spot]))

    def cover(self, box: Box, spots: Callable[[], Iterable[Spot]] = tuple) -> None:
        """Hide what is under a box, and put these in its place. They are made only if someone looks."""
        self._layers.append((box, spots))

    def allow_for_change(self) -> None:
        """In the middle of a rule, what is drawn may be gone or half built. It then has no card."""
        self._layers = [(box, partial(_doubted, spots)) for box, spots in self._layers]

    def at(self, cell: Position) -> Spot | None:
        spots = next((spots() for box, spots in reversed(self._layers) if cell in box), ())
        return next((spot for spot in spots if cell in spot.box), None)

    def all(self) -> list[Spot]:
        return [
            spot
            for index, (_, spots) in enumerate(self._layers, 1)
            for spot in spots()
            if not any(spot.cell in box for box, _ in self._layers[index:])
        ]


def _gap(start: int, end: int, other_start: int, other_end: int) -> int:
    """From one span to another: negative if the other lies before, and 0 if they overlap."""
    return max(0, other_start - end + 1) + min(0, other_end - start - 1)


def towards(spots: Iterable[Spot], origin: Spot, step: Position) -> Spot | None:
    """The nearest in a direction. Up and down keep to their column, so that a page can scroll at its end."""
    here, costs = origin.box, {}
    for spot in spots:
        across = _gap(here.x, here.right, spot.box.x, spot.box.right)
        down = _gap(here.y, here.bottom, spot.box.y, spot.box.bottom)
        if step[0] and step[1]:
            ahead = across * step[0] > 0 and (spot.box.y - here.y) * step[1] > 0
        else:
            ahead = across * step[0] > 0 or (down * step[1] > 0 and not across)
        if ahead:
            costs[spot] = abs(across) + 3 * abs(down), abs(spot.box.y - here.y), abs(spot.box.x - here.x)
    return min(costs, key=costs.__getitem__, default=None)


def stops(spots: Sequence[Spot]) -> list[Spot]:
    """What is notable, and then the top of each list: the panels from left to right, and the log last."""
    listed = [spot for spot in spots if not spot.on_map]

    def continues(spot: Spot, above: Spot) -> bool:
        return (above.box.x, above.usable) == (
            spot.box.x,
            spot.usable,
        ) and 0 <= spot.box.y - above.box.bottom < 3

    tops = [spot for spot in listed if not any(continues(spot, above) for above in listed)]
    tops.sort(key=lambda spot: (spot.box.width > WIDEST_PANEL, spot.box.x, spot.box.y))
    return [*(spot for spot in spots if spot.notable), *tops]
