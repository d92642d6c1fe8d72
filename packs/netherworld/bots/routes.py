"""Finding a way over the hexes that the map shows."""

from collections.abc import Iterator
from heapq import heappop, heappush

from attrs import frozen

from engine.api import Hex, HexMap, Option, Position, Question, hex_neighbours, hex_step

UNCHARTED, DISLIKED = 7, 25
SEARCHED_FOG = 20
"""The search gives up once it has covered so many times the known land."""
_COSTS = {
    "Canyons": 3,
    "Caverns": 3,
    "Shrine": 2,
    "Stronghold": 2,
    "Windswept Plateau": 4,
    "Dust Sea": 5,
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

    def is_met_by(self, place: Hex) -> bool:
        suits = self.is_named_in(place.name) if self.names else _cost(place) < DISLIKED
        return suits and not (self.unvisited and place.visited) and place.at not in self.but


NEW_COUNTRY = Goal(unvisited=True)


def _cost(place: Hex) -> int:
    name = place.name.partition(" (")[0]
    if name in _CITIES or (name.startswith("The ") and name not in _COSTS):
        return CITY
    return UNCHARTED if name == "Uncharted" else _COSTS.get(name, DISLIKED)


def _neighbours(known: dict[Position, Hex], at: Position) -> Iterator[Hex]:
    """The way may lead through fog."""
    for near in hex_neighbours(at):
        place = known.get(near)
        if place and "impassable" not in place.name and "Chasm" not in place.name:
            yield place
        elif place is None:
            yield Hex(near, "", "", "Uncharted")


def route(land: HexMap, goal: Goal) -> list[Position]:
    """The cheapest way to another hex that meets the goal, or none."""
    known = {place.at: place for place in land.hexes}
    if goal.names and not any(goal.is_met_by(place) for place in land.hexes):
        return []
    frontier: list[tuple[int, list[Position]]] = [(0, [land.viewer])]
    seen, wanted = {land.viewer}, set()
    while frontier and len(seen) < len(known) * SEARCHED_FOG:
        cost, way = heappop(frontier)
        if way[-1] in wanted:
            return way[1:]
        for place in _neighbours(known, way[-1]):
            if place.at not in seen:
                seen.add(place.at)
                if goal.is_met_by(place):
                    wanted.add(place.at)
                heappush(frontier, (cost + _cost(place), [*way, place.at]))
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
            land = question.view().land
            self._goal, self._route = goal, route(land, goal) if land else []
        return ways.get(self._route[0]) if self._route else None


def position(question: Question) -> Position | None:
    """Where the party stands, from where one of its ways leads."""
    for option in question.options:
        if option.at and option.id.startswith("travel:"):
            return hex_step(option.at, option.id.removeprefix("travel:"), -1)
    return None
