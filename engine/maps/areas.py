"""Areas, the doorways between them, and plans drawn as text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TypeAlias

from attrs import define, field, frozen

from engine.ecs.world import Entity

Position: TypeAlias = tuple[int, int]
"""A tile's column and row, or a hex's axial coordinates."""
Bounds: TypeAlias = tuple[int, int, int, int]
"""A rectangle of tiles: its first column and row, and its last."""

WALL, FLOOR, DOOR, ARCHWAY, NOTHING = "#", ".", "+", "'", " "
"""The character that stands for this tile in a plan or a tile map."""
COMPASS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}
_STRETCH = re.compile(f"[^{NOTHING}]+")


def neighbours(at: Position) -> list[Position]:
    """The four tiles beside this one, clockwise from north."""
    x, y = at
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def surroundings(at: Position) -> list[Position]:
    return [(at[0] + dx, at[1] + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


# Without slots, since with them a cached property slows the reading of every field.
@frozen(slots=False, cache_hash=True)
class Shape:
    """A floor in its place. Any character but a space is floor; all but '.' mark what stands there."""

    left: int
    top: int
    rows: tuple[str, ...]

    @classmethod
    def of(cls, tiles: dict[Position, str]) -> "Shape":
        columns, lines = zip(*tiles, strict=True)
        left, top = min(columns), min(lines)
        width = max(columns) - left + 1
        rows = [[NOTHING] * width for _ in range(top, max(lines) + 1)]
        for (x, y), symbol in tiles.items():
            rows[y - top][x - left] = symbol
        return cls(left, top, tuple(map("".join, rows)))

    def tiles(self) -> Mapping[Position, str]:
        return self._tiles

    @cached_property
    def _tiles(self) -> dict[Position, str]:
        return {
            (self.left + x, self.top + y): symbol
            for y, row in enumerate(self.rows)
            for x, symbol in enumerate(row)
            if symbol != NOTHING
        }

    @property
    def centre(self) -> Position:
        return self.left + len(self.rows[0]) // 2, self.top + len(self.rows) // 2

    @cached_property
    def walls(self) -> Bounds:
        """The rectangle that holds the floor and its walls."""
        return self.left - 1, self.top - 1, self.left + len(self.rows[0]), self.top + len(self.rows)

    def has_floor_in(self, bounds: Bounds) -> bool:
        left, top, right, bottom = bounds
        if right < self.left or bottom < self.top:
            return False
        columns = slice(left - self.left if left > self.left else 0, right - self.left + 1)
        for row in self.rows[top - self.top if top > self.top else 0 : bottom - self.top + 1]:
            if row[columns].strip(NOTHING):
                return True
        return False

    def touches(self, other: "Shape") -> bool:
        """Whether the two floors overlap, or leave no room for a wall between them."""
        for y, row in enumerate(self.rows, self.top):
            for stretch in _STRETCH.finditer(row):
                if other.has_floor_in(
                    (self.left + stretch.start() - 1, y - 1, self.left + stretch.end(), y + 1)
                ):
                    return True
        return False

    def way_out(self, doorway: Position) -> Position:
        """The step from this floor into a doorway in its wall."""
        return _way_out(self.rows, doorway[0] - self.left, doorway[1] - self.top)


@lru_cache(maxsize=2048)
def _way_out(rows: tuple[str, ...], x: int, y: int) -> Position:
    floor = Shape(0, 0, rows)
    return next((x - a, y - b) for a, b in neighbours((x, y)) if floor.has_floor_in((a, b, a, b)))


@define
class Area:
    """A room or a corridor."""

    shape: Shape
    doorways: list[Entity] = field(factory=list)
    visited: bool = False

    def threshold(self, doorway: "Doorway") -> Position:
        """The floor tile just inside a doorway."""
        (x, y), (dx, dy) = doorway.at, self.shape.way_out(doorway.at)
        return x - dx, y - dy

    def direction_of(self, doorway: "Doorway") -> str:
        return COMPASS[self.shape.way_out(doorway.at)]


@define
class Doorway:
    """The way between two areas."""

    at: Position
    areas: list[Entity]
    closed: bool = False

    def beyond(self, area: Entity) -> Entity | None:
        """None if nothing has been grown there yet."""
        for other in self.areas:
            if other != area:
                return other
        return None


@frozen(cache_hash=True)
class Plan:
    """A map drawn as text: '#' walls, '+' doors, apostrophes for archways, and floor between them."""

    shapes: tuple[Shape, ...]
    openings: tuple[tuple[Position, str], ...]

    @staticmethod
    def parse(rows: Sequence[str]) -> "Plan":
        return Plan._parsed(tuple(rows))

    @staticmethod
    @lru_cache(maxsize=256)
    def _parsed(rows: tuple[str, ...]) -> "Plan":
        drawn = Shape(0, 0, rows).tiles()
        floor = {at: symbol for at, symbol in drawn.items() if symbol not in (WALL, DOOR, ARCHWAY)}
        openings = tuple((at, symbol) for at, symbol in drawn.items() if symbol in (DOOR, ARCHWAY))
        return Plan(tuple(_connected(floor)), openings)

    def shapes_beside(self, at: Position) -> list[int]:
        return [
            n for n, shape in enumerate(self.shapes) if not shape.tiles().keys().isdisjoint(neighbours(at))
        ]


def _connected(floor: dict[Position, str]) -> Iterator[Shape]:
    while floor:
        start = next(iter(floor))
        reached, tiles = [start], {start: floor.pop(start)}
        for tile in reached:
            for at in neighbours(tile):
                if at in floor:
                    tiles[at] = floor.pop(at)
                    reached.append(at)
        yield Shape.of(tiles)
