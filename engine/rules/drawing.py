"""From areas and doorways to the tile map that front ends show."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.ecs.world import Entity
from engine.maps.areas import ARCHWAY, DOOR, FLOOR, NOTHING, WALL, Doorway, Position, Shape
from engine.rules.views import REMEMBERED, Light, Marker, Stone, TileMap


def draw_areas(
    here: Shape,
    remembered: Iterable[Shape],
    doorways: Iterable[Doorway],
    markers: Sequence[Marker],
    *,
    viewer: Position,
    visit: int = 0,
    light: Light | None = None,
    stone: Stone | None = None,
    leader: Entity | None = None,
) -> TileMap:
    """Walls are wherever floor ends."""
    openings = tuple((doorway.at, DOOR if doorway.closed else ARCHWAY) for doorway in doorways)
    drawn = _walled(here, tuple(remembered), openings)
    light, stone = light or Light(), stone or Stone()
    return TileMap(drawn.left, drawn.top, drawn.rows, markers, viewer, visit, light, stone, leader=leader)


@lru_cache(maxsize=4)
def _walled(here: Shape, remembered: tuple[Shape, ...], openings: tuple[tuple[Position, str], ...]) -> Shape:
    floors = [(stretch, REMEMBERED) for shape in remembered for stretch in _stretches(shape)]
    floors += [(stretch, FLOOR) for stretch in _stretches(here)]
    ys, starts, ends = zip(*(stretch for stretch, _ in floors), strict=True)
    left, top = min(starts) - 1, min(ys) - 1
    blank = NOTHING * (max(ends) + 1 - left)
    rows = [list(blank) for _ in range(top, max(ys) + 2)]
    for (y, start, end), _ in floors:
        for row in rows[y - top - 1 : y - top + 2]:
            row[start - left - 1 : end - left + 1] = WALL * (end - start + 2)
    for (y, start, end), tile in floors:
        rows[y - top][start - left : end - left] = tile * (end - start)
    for (x, y), tile in openings:
        rows[y - top][x - left] = tile
    return Shape(left, top, tuple(map("".join, rows)))


@lru_cache(maxsize=128)
def _stretches(shape: Shape) -> list[tuple[int, int, int]]:
    """Each unbroken line of floor: its row, its first column, and the column after its last."""
    return [
        (y, shape.left + floor.start(), shape.left + floor.end())
        for y, row in enumerate(shape.rows, shape.top)
        for floor in re.finditer(f"[^{NOTHING}]+", row)
    ]
