"""Growing a dungeon one area at a time, so that nothing overlaps and it never closes up.

Behind each unexplored doorway a small pocket is kept clear, so something always fits there. Some of these
doorways are outlets, with nothing at all in their way, and no area may take the last of those.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from engine.dice.sources import DiceSource
from engine.maps.areas import FLOOR, Area, Bounds, Doorway, Plan, Position, Shape

POCKET_DEPTH = 4
ENDLESS = 10**9


class Opening(NamedTuple):
    """A doorway, and the direction in which it leads out of its area."""

    at: Position
    facing: Position

    @classmethod
    def out_of(cls, area: Area, doorway: Doorway) -> "Opening":
        """One of an area's doorways, as seen from inside."""
        return cls(doorway.at, area.shape.way_out(doorway.at))

    def ahead(self, depth: int) -> Position:
        (x, y), (dx, dy) = self
        return x + dx * depth, y + dy * depth


@lru_cache(maxsize=1024)
def _passage(opening: Opening, length: int, walls: int = 0) -> Bounds:
    """A straight floor beyond a doorway, three tiles wide, and perhaps its walls."""
    (x1, y1), (x2, y2) = sorted((opening.ahead(1), opening.ahead(length)))
    across, down = walls + (x1 == x2), walls + (y1 == y2)
    return x1 - across, y1 - down, x2 + across, y2 + down


def _pocket(opening: Opening) -> Bounds:
    """The smallest area, with its walls."""
    return _passage(opening, POCKET_DEPTH, 1)


def _meeting(bounds: Bounds, others: Iterable[Bounds]) -> Iterator[Bounds]:
    left, top, right, bottom = bounds
    for other in others:
        if other[0] <= right and other[2] >= left and other[1] <= bottom and other[3] >= top:
            yield other


def _meets(bounds: Bounds, others: Iterable[Bounds]) -> bool:
    return any(_meeting(bounds, others))


class Piece(NamedTuple):
    """An area's floor, and its doorways besides the one that it is entered by."""

    shape: Shape
    openings: tuple[Opening, ...]


@lru_cache(maxsize=256)
def orientations(plan: Plan) -> tuple[Piece, ...]:
    """A plan of one area, turned and mirrored in all eight ways."""
    drawn, pieces = plan.shapes[0].tiles(), []
    for xx, xy, yx, yy in (
        (a * s, a * (1 - s), b * (1 - s), b * s) for s in (0, 1) for a in (1, -1) for b in (1, -1)
    ):
        shape = Shape.of({(x * xx + y * xy, x * yx + y * yy): symbol for (x, y), symbol in drawn.items()})
        doors = [(x * xx + y * xy, x * yx + y * yy) for (x, y), _ in plan.openings]
        pieces.append(Piece(shape, tuple(Opening(door, shape.way_out(door)) for door in doors)))
    return tuple(pieces)


def _fittings(entrance: Opening, pieces: Iterable[Piece]) -> Iterator[Piece]:
    """The pieces, moved so that one of their doorways is the entrance."""
    (x, y), inwards = entrance.at, (-entrance.facing[0], -entrance.facing[1])
    for shape, doors in pieces:
        for door in doors:
            if door.facing == inwards:
                dx, dy = x - door.at[0], y - door.at[1]
                rest = [Opening((o.at[0] + dx, o.at[1] + dy), o.facing) for o in doors if o is not door]
                yield Piece(Shape(shape.left + dx, shape.top + dy, shape.rows), tuple(rest))


def _alcove(entrance: Opening) -> Piece:
    """The floor of a pocket, with a way on at its far end."""
    left, top, right, bottom = _passage(entrance, POCKET_DEPTH)
    shape = Shape(left, top, (FLOOR * (right - left + 1),) * (bottom - top + 1))
    return Piece(shape, (Opening(entrance.ahead(POCKET_DEPTH + 1), entrance.facing),))


class Site:
    """The ground beyond one unexplored doorway. `others` are the rest of the unexplored doorways."""

    def __init__(self, built: Sequence[Shape], others: Sequence[Opening]) -> None:
        self._built = [(shape.walls, shape) for shape in built]
        self._pockets = {opening: _pocket(opening) for opening in others}

    def start(self, plans: Sequence[Plan], dice: DiceSource, outlets: int) -> Piece:
        """The first area of a dungeon."""
        for plan in dice.shuffled(plans):
            piece = self._with_room_for_doorways(dice.pick(orientations(plan)))
            if self._leaves(piece, outlets):
                return piece
        shape, onward = _alcove(Opening((0, 0), (1, 0)))
        return Piece(shape, (Opening((0, 0), (-1, 0)), *onward))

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
        drawn = (
            piece
            for plan in dice.shuffled(plans)
            for piece in _fittings(entrance, dice.shuffled(orientations(plan)))
            if self._has_room_for(piece.shape)
        )
        alcove = _alcove(entrance)
        for fitted in chain(drawn, [alcove]):
            piece = Piece(fitted.shape, ()) if dead_end else self._with_room_for_doorways(fitted)
            if self._leaves(piece, outlets):
                return piece
        return Piece(alcove.shape, ())

    def _near(self, bounds: Bounds) -> list[Shape]:
        """The areas whose floors may reach into these bounds."""
        x1, y1, x2, y2 = bounds
        return [
            shape
            for (left, top, right, bottom), shape in self._built
            if left < x2 and right > x1 and top < y2 and bottom > y1
        ]

    def _has_room_for(self, shape: Shape) -> bool:
        """Areas may share a wall, so a new floor needs only to keep off the old walls."""
        in_a_pocket = any(map(shape.has_floor_in, _meeting(shape.walls, self._pockets.values())))
        return not in_a_pocket and not any(map(shape.touches, self._near(shape.walls)))

    def _with_room_for_doorways(self, piece: Piece) -> Piece:
        """A doorway with no room behind it is walled up."""
        kept, pockets = [], list(self._pockets.values())
        for opening in piece.openings:
            pocket = _pocket(opening)
            built_on = [shape for shape in (piece.shape, *self._near(pocket)) if shape.has_floor_in(pocket)]
            if not built_on and not _meets(_passage(opening, POCKET_DEPTH), pockets):
                kept.append(opening)
                pockets.append(pocket)
        return Piece(piece.shape, tuple(kept))

    def _leaves(self, piece: Piece, outlets: int) -> bool:
        """Whether there would be so many outlets, up to two. Two that cross could block each other."""
        if not outlets:
            return True
        pockets = self._pockets | {opening: _pocket(opening) for opening in piece.openings}
        solid = [*[walls for walls, _ in self._built], piece.shape.walls]
        clear: list[Bounds] = []
        # The newest doorways are the likeliest to be clear.
        for opening, own in reversed(pockets.items()):
            line = _passage(opening, ENDLESS)
            if _meets(line, solid) or any(pocket is not own for pocket in _meeting(line, pockets.values())):
                continue
            if outlets == 1 or any(not _meets(line, [other]) for other in clear):
                return True
            clear.append(_passage(opening, ENDLESS, 1))
        return False
