"""A grid of flat-topped hexes, in axial coordinates: the first runs east, and the second south."""

from functools import lru_cache

from engine.maps.areas import Position

HEX_DIRECTIONS: dict[str, Position] = {
    "north": (0, -1),
    "north-east": (1, -1),
    "south-east": (1, 0),
    "south": (0, 1),
    "south-west": (-1, 1),
    "north-west": (-1, 0),
}
"""The step to each neighbouring hex, by its compass name."""


def hex_step(at: Position, direction: str, times: int = 1) -> Position:
    """The hex that lies so many steps away in a direction."""
    across, down = HEX_DIRECTIONS[direction]
    return at[0] + across * times, at[1] + down * times


@lru_cache(maxsize=2048)
def hex_neighbours(at: Position) -> tuple[Position, ...]:
    """Clockwise from north, so that a D6 picks one."""
    return tuple((at[0] + across, at[1] + down) for across, down in HEX_DIRECTIONS.values())


def hex_distance(one: Position, other: Position) -> int:
    """How many steps lie between two hexes."""
    across, down = one[0] - other[0], one[1] - other[1]
    return (abs(across) + abs(down) + abs(across + down)) // 2


def hex_at(column: int, row: int) -> Position:
    """From a map drawn in columns, in which the odd ones sit half a hex lower."""
    return column, row - column // 2
