"""From areas and doorways to the tile map that front ends show."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.ecs.world import Entity
from engine.maps.areas import ARCHWAY, DOOR, FLOOR, WALL, Doorway, Position, Shape, surroundings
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
    tiles: dict[Position, str] = {}
    for shape in (here, *remembered):
        tiles |= _walls(shape)
    for shape in remembered:
        tiles |= dict.fromkeys(shape.tiles(), REMEMBERED)
    return Shape.of(tiles | dict.fromkeys(here.tiles(), FLOOR) | dict(openings))


@lru_cache(maxsize=128)
def _walls(shape: Shape) -> dict[Position, str]:
    return {near: WALL for at in shape.tiles() for near in surroundings(at) if near not in shape.tiles()}
