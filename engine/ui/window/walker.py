"""Steps inside an area. They are free, so they belong to the window and not to the rules."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np
import tcod.path

from engine.maps.areas import FLOOR, Position, surroundings
from engine.rules.views import Marker, TileMap


def tile_at(tiles: TileMap, at: Position) -> str:
    x, y = at[0] - tiles.left, at[1] - tiles.top
    return tiles.rows[y][x] if 0 <= y < len(tiles.rows) and 0 <= x < len(tiles.rows[y]) else " "


def floor_of(tiles: TileMap) -> Sequence[Position]:
    """The party's own area, column by column."""
    return _floor(tiles.left, tiles.top, tuple(tiles.rows))


@lru_cache(maxsize=4)
def _floor(left: int, top: int, rows: tuple[str, ...]) -> Sequence[Position]:
    floored = ((y, row) for y, row in enumerate(rows, top) if FLOOR in row)
    return sorted((x, y) for y, row in floored for x, tile in enumerate(row, left) if tile == FLOOR)


def distance_squared(one: Position, other: Position) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


class Walker:
    def __init__(self) -> None:
        self.at: Position = (0, 0)
        self._visit: int | None = None
        self._open: dict[Position, None] = {}
        """The tiles that can be walked on, column by column."""
        self._trail: list[Position] = []

    def arrive(self, tiles: TileMap) -> None:
        """Take in the map as it now is."""
        blocked = {marker.at for marker in tiles.markers if marker.blocks}
        self._open = {at: None for at in floor_of(tiles) if at not in blocked}
        if tiles.visit != self._visit:
            self._visit, self.at, self._trail = tiles.visit, tiles.viewer, []
        if self.at not in self._open:
            self.at = self._nearest(self._open, self.at) or self.at

    @staticmethod
    def _nearest(among: Iterable[Position], to: Position) -> Position | None:
        return min(among, key=lambda at: distance_squared(at, to), default=None)

    def step_to(self, at: Position) -> bool:
        if at not in self._open:
            return False
        self._trail = [self.at, *self._trail][:8]
        self.at = at
        return True

    def walk_to(self, goal: Position, *, beside: bool = False) -> None:
        """Go to a tile, or as near to it as the floor allows."""
        if beside and goal in surroundings(self.at):
            return
        ends = [at for at in self._open if not (beside and at == goal)]
        end = min(
            ends,
            key=lambda at: (distance_squared(at, goal) // 3, distance_squared(at, self.at)),
            default=None,
        )
        for at in self._path(goal if goal in ends else end or self.at):
            self.step_to(at)

    def _path(self, goal: Position) -> list[Position]:
        if goal == self.at:
            return []
        tiles = np.array([*self._open, self.at])
        corner = tiles.min(axis=0)
        tiles -= corner
        # The spare row and column are for tcod, which refuses a grid that is one tile wide.
        cost = np.zeros(tiles.max(axis=0) + 2, dtype=np.int8)
        cost[tuple(tiles.T)] = 1
        finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=2, diagonal=3))
        finder.add_root(tuple(self.at - corner))
        return [(x, y) for x, y in (finder.path_to(tuple(goal - corner))[1:] + corner).tolist()]

    def place_followers(self, markers: Iterable[Marker]) -> list[tuple[Position, Marker]]:
        """Followers tread in the viewer's steps. Others stand where they are."""
        spots = self._spots_behind()
        return [(next(spots, self.at) if marker.follows else marker.at, marker) for marker in markers]

    def _spots_behind(self) -> Iterator[Position]:
        trodden = [at for at in dict.fromkeys(self._trail) if at != self.at and at in self._open]
        yield from trodden
        near = sorted(self._open, key=lambda at: distance_squared(at, self.at))
        yield from (at for at in near if at != self.at and at not in trodden)
