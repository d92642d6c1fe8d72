"""Finding a way over the hexes that the map shows."""

from collections.abc import Callable
from heapq import heappop, heappush

from engine.api import Hex, HexMap, Position, hex_neighbours

DISLIKED = 12
_COSTS = {"Canyons": 2, "Caverns": 2, "Windswept Plateau": 4, "Mountains": 5, "Dust Sea": 6}
"""Country where a party can forage and find its way is cheap."""


def _cost(place: Hex) -> int:
    return _COSTS.get(place.name.partition(" (")[0], DISLIKED)


def is_fresh_country(place: Hex) -> bool:
    return not place.visited and _cost(place) < DISLIKED


def first_step(land: HexMap, ways: list[Position], wanted: Callable[[Hex], bool]) -> Position | None:
    """Which of the open `ways` begins the cheapest route to a wanted hex."""
    known = {
        place.at: place
        for place in land.hexes
        if "impassable" not in place.name and "Chasm" not in place.name
    }
    frontier = sorted((_cost(known[way]), way, way) for way in ways if way in known)
    seen = {land.viewer}
    while frontier:
        cost, at, step = heappop(frontier)
        if at in seen:
            continue
        seen.add(at)
        if wanted(known[at]):
            return step
        for near in hex_neighbours(at):
            if near in known:
                heappush(frontier, (cost + _cost(known[near]), near, step))
    return None
