"""From areas and doorways to the tile map that front ends show."""

from collections.abc import Iterable, Sequence

from engine.maps.areas import ARCHWAY, DOOR, FLOOR, WALL, Doorway, Position, Shape, surroundings
from engine.rules.views import REMEMBERED, Marker, TileMap


def draw_areas(
    here: Shape,
    remembered: Iterable[Shape],
    doorways: Iterable[Doorway],
    markers: Sequence[Marker],
    *,
    viewer: Position,
    visit: int = 0,
    light: int = 8,
) -> TileMap:
    """Walls are wherever floor ends."""
    floor = {at: REMEMBERED for shape in remembered for at in shape.tiles()} | dict.fromkeys(
        here.tiles(), FLOOR
    )
    walls = {near: WALL for at in floor for near in surroundings(at)}
    openings = {doorway.at: DOOR if doorway.closed else ARCHWAY for doorway in doorways}
    drawn = Shape.of(walls | floor | openings)
    return TileMap(drawn.left, drawn.top, drawn.rows, markers, viewer, visit, light)
