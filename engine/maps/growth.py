"""Growing a dungeon one area at a time, so that nothing overlaps and it never closes up.

Behind each unexplored doorway a small pocket is kept clear, so something always fits there. Some of these
doorways are outlets, with nothing at all in their way, and no area may take the last of those.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from attrs import frozen

from engine.dice.sources import DiceSource
from engine.maps.areas import FLOOR, Area, Doorway, Plan, Position, Shape, neighbours

POCKET_DEPTH = 4


class Opening(NamedTuple):
    """A doorway, and the direction in which it leads out of its area."""

    at: Position
    facing: Position

    @classmethod
    def out_of(cls, area: Area, doorway: Doorway) -> "Opening":
        """One of an area's doorways, as seen from inside."""
        x, y = area.threshold(doorway)
        return cls(doorway.at, (doorway.at[0] - x, doorway.at[1] - y))

    def ahead(self, depth: int, aside: int = 0) -> Position:
        (x, y), (dx, dy) = self.at, self.facing
        return x + dx * depth - dy * aside, y + dy * depth + dx * aside

    def pocket(self, margin: int = 0) -> tuple[Position, ...]:
        """The floor of the smallest area, or with a margin of 1, its walls too."""
        return _pocket(self, margin)

    def looks_at(self, obstacles: Iterable["Bounds"]) -> bool:
        """Whether a straight passage from here, however long, would meet anything within these bounds."""
        x1, y1, x2, y2 = _passage(self, 0)
        return any(
            x1 <= right and x2 >= left and y1 <= bottom and y2 >= top
            for left, top, right, bottom in obstacles
        )


Bounds = tuple[int, int, int, int]


def _bounds(tiles: Iterable[Position], margin: int = 1) -> Bounds:
    xs, ys = zip(*tiles, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


@lru_cache(maxsize=128)
def _pocket(opening: Opening, margin: int) -> tuple[Position, ...]:
    depths, sides = range(1 - margin, POCKET_DEPTH + 1 + margin), range(-1 - margin, 2 + margin)
    return tuple(opening.ahead(depth, aside) for depth in depths for aside in sides)


@lru_cache(maxsize=128)
def _passage(opening: Opening, margin: int, length: int = 10**9) -> Bounds:
    return _bounds((opening.ahead(1, -1), opening.ahead(length, 1)), margin)


@frozen
class Piece:
    """An area's floor, and its doorways besides the one that it is entered by."""

    tiles: dict[Position, str]
    openings: tuple[Opening, ...]

    @property
    def shape(self) -> Shape:
        return Shape.of(self.tiles)


@lru_cache(maxsize=256)
def orientations(plan: Plan) -> tuple[Piece, ...]:
    """A plan of one area, turned and mirrored in all eight ways."""
    drawn, pieces = plan.shapes[0].tiles(), []
    for xx, xy, yx, yy in (
        (a * s, a * (1 - s), b * (1 - s), b * s) for s in (0, 1) for a in (1, -1) for b in (1, -1)
    ):
        tiles = {(x * xx + y * xy, x * yx + y * yy): symbol for (x, y), symbol in drawn.items()}
        doors = [(x * xx + y * xy, x * yx + y * yy) for (x, y), _ in plan.openings]
        inside = [next(tile for tile in neighbours(door) if tile in tiles) for door in doors]
        openings = (Opening(d, (d[0] - i[0], d[1] - i[1])) for d, i in zip(doors, inside, strict=True))
        pieces.append(Piece(tiles, tuple(openings)))
    return tuple(pieces)


def _with_walls(floor: Iterable[Position]) -> set[Position]:
    widened = {(x + step, y) for x, y in floor for step in (-1, 0, 1)}
    return {(x, y + step) for x, y in widened for step in (-1, 0, 1)}


@lru_cache(maxsize=128)
def _footprint(shape: Shape) -> tuple[frozenset[Position], Bounds]:
    """An area's floor and walls."""
    floor = shape.tiles()
    return frozenset(_with_walls(floor)), _bounds(floor)


class Site:
    """The ground beyond one unexplored doorway. `others` are the rest of the unexplored doorways."""

    def __init__(self, built: Sequence[Shape], others: Sequence[Opening]) -> None:
        footprints = [_footprint(shape) for shape in built]
        # Areas may share a wall, so a new floor needs only to keep off the old walls.
        self._taken: set[Position] = set()
        self._taken.update(*(tiles for tiles, _ in footprints), *(each.pocket(margin=1) for each in others))
        self._obstacles = [bounds for _, bounds in footprints]
        self._others = list(others)

    def start(self, plans: Sequence[Plan], dice: DiceSource, outlets: int) -> Piece:
        """The first area of a dungeon."""
        for plan in dice.shuffled(plans):
            piece = self._with_room_for_doorways(dice.pick(orientations(plan)))
            if self._outlets(piece) >= outlets:
                return piece
        seed = Opening((0, 0), (1, 0))
        return Piece(dict.fromkeys(seed.pocket(), FLOOR), (Opening(seed.at, (-1, 0)), _onward(seed)))

    def grow(
        self,
        entrance: Opening,
        plans: Sequence[Plan],
        dice: DiceSource,
        outlets: int,
        *,
        dead_end: bool = False,
    ) -> Piece:
        """An area that fits beyond the entrance, and leaves the dungeon this many outlets."""
        for plan in dice.shuffled(plans):
            for fitted in self._fittings(entrance, dice.shuffled(orientations(plan))):
                piece = Piece(fitted.tiles, ()) if dead_end else self._with_room_for_doorways(fitted)
                if self._outlets(piece) >= outlets:
                    return piece
        alcove = Piece(dict.fromkeys(entrance.pocket(), FLOOR), () if dead_end else (_onward(entrance),))
        passage = self._with_room_for_doorways(alcove)
        return passage if self._outlets(passage) >= outlets else Piece(alcove.tiles, ())

    def _fittings(self, entrance: Opening, pieces: Iterable[Piece]) -> Iterator[Piece]:
        for piece in pieces:
            for door in piece.openings:
                if door.facing != (-entrance.facing[0], -entrance.facing[1]):
                    continue
                dx, dy = entrance.at[0] - door.at[0], entrance.at[1] - door.at[1]
                if self._taken.isdisjoint((x + dx, y + dy) for x, y in piece.tiles):
                    tiles = {(x + dx, y + dy): symbol for (x, y), symbol in piece.tiles.items()}
                    rest = (
                        Opening((o.at[0] + dx, o.at[1] + dy), o.facing) for o in piece.openings if o != door
                    )
                    yield Piece(tiles, tuple(rest))

    def _with_room_for_doorways(self, piece: Piece) -> Piece:
        """A doorway with no room behind it is walled up."""
        own = _with_walls(piece.tiles)
        kept = []
        for opening in piece.openings:
            pocket = opening.pocket()
            if self._taken.isdisjoint(pocket) and own.isdisjoint(pocket):
                kept.append(opening)
                own.update(opening.pocket(margin=1))
        return Piece(piece.tiles, tuple(kept))

    def _outlets(self, piece: Piece) -> int:
        """Outlets whose lines cross could block each other later, so only those that do not are counted."""
        unexplored = [*self._others, *piece.openings]
        solid = [*self._obstacles, _bounds(piece.tiles)]
        pockets = {opening: _passage(opening, 1, POCKET_DEPTH) for opening in unexplored}
        clear = [
            opening
            for opening in unexplored
            if not opening.looks_at(solid)
            and not opening.looks_at(bounds for other, bounds in pockets.items() if other != opening)
        ]
        apart = any(
            not first.looks_at([_passage(second, 1)])
            for first in clear
            for second in clear
            if first != second
        )
        return 2 if apart else min(1, len(clear))


def _onward(entrance: Opening) -> Opening:
    return Opening(entrance.ahead(POCKET_DEPTH + 1), entrance.facing)
