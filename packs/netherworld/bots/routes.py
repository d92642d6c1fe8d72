"""Finding a way over the hexes that the map shows."""

from functools import lru_cache
from heapq import heappop, heappush

from attrs import frozen

from engine.api import HexMap, Option, Position, Question, hex_neighbours, hex_step
from packs.netherworld.bots.reading import status_at

FOG, DISLIKED, BARRED = "Uncharted", 25, 1000
SEARCHED_FOG = 20
"""The search gives up once it has covered so many times the known land."""
_COSTS = {
    "Canyons": 3,
    "Caverns": 3,
    "Shrine": 2,
    "Stronghold": 2,
    "Windswept Plateau": 4,
    "Dust Sea": 5,
    FOG: 7,
    "Mountains": 8,
    "Lost Salamandrine Haven": 2,
    "The Guf": 2,
}
"""Country where a party can forage and find its way is cheap."""
_CITIES = ("Place I", "Place II", "Place III", "Place IV")
CITY = 6


@frozen
class Goal:
    """A kind of hex, by what the map calls it."""

    names: tuple[str, ...] = ()
    """With none, any that is safe to enter."""
    unvisited: bool = False
    but: tuple[Position, ...] = ()

    def is_named_in(self, name: str) -> bool:
        return any(each in name for each in self.names)

    def is_met_at(self, at: Position, name: str, *, visited: bool) -> bool:
        suits = self.is_named_in(name) if self.names else _cost(name) < DISLIKED
        return suits and not (self.unvisited and visited) and at not in self.but


NEW_COUNTRY = Goal(unvisited=True)


@lru_cache(maxsize=256)
def _cost(title: str) -> int:
    if "impassable" in title or "Chasm" in title:
        return BARRED
    name = title.partition(" (")[0]
    if name in _CITIES or (name.startswith("The ") and name not in _COSTS):
        return CITY
    return _COSTS.get(name, DISLIKED)


def route(land: HexMap, goal: Goal) -> list[Position]:
    """The cheapest way to another hex that meets the goal, or none. It may lead through fog."""
    names = {place.at: place.name for place in land.hexes}
    visited = {place.at for place in land.hexes if place.visited}
    if goal.names:
        sought = {name for name in set(names.values()) if goal.is_named_in(name)}
        if not any(
            goal.is_met_at(at, name, visited=at in visited) for at, name in names.items() if name in sought
        ):
            return []
    frontier: list[tuple[int, list[Position]]] = [(0, [land.viewer])]
    seen = {land.viewer}
    while frontier and len(seen) < len(names) * SEARCHED_FOG:
        cost, way = heappop(frontier)
        at = way[-1]
        if cost and goal.is_met_at(at, names.get(at, FOG), visited=at in visited):
            return way[1:]
        for near in hex_neighbours(at):
            if near not in seen and (more := _cost(names.get(near, FOG))) != BARRED:
                seen.add(near)
                heappush(frontier, (cost + more, [*way, near]))
    return []


class Navigator:
    """It keeps to a route, and looks at the map again only if the goal changes or the route fails."""

    def __init__(self) -> None:
        self._goal: Goal | None = None
        self._route: list[Position] = []

    def step(self, question: Question, goal: Goal) -> Option | None:
        ways = {option.at: option for option in question.options if option.at}
        if (at := position(question)) in self._route:
            del self._route[: self._route.index(at) + 1]
        if goal != self._goal or not self._route or self._route[0] not in ways:
            self._goal, self._route = goal, route(status_at(question).hexes, goal)
        return ways.get(self._route[0]) if self._route else None


def position(question: Question) -> Position | None:
    """Where the party stands, from where one of its ways leads."""
    for option in question.options:
        if option.at and option.id.startswith("travel:"):
            return hex_step(option.at, option.id.removeprefix("travel:"), -1)
    return None
