"""Finding a way over the hexes that the map shows."""

from heapq import heappop, heappush

from attrs import frozen

from engine.api import Option, Position, Question, hex_neighbours
from packs.netherworld.views.glance import Sign, Status

UNCHARTED = Sign()
FOG, CITY, DISLIKED, BARRED = 7, 6, 25, 1000
SEARCHED_FOG = 20
"""The search gives up once it has covered so many times the known land."""
_COSTS = {
    "netherworld:canyons": 3,
    "netherworld:caverns": 3,
    "netherworld:shrine": 2,
    "netherworld:stronghold": 2,
    "netherworld:plateau": 4,
    "netherworld:dust_sea": 5,
    "netherworld:mountains": 8,
    "netherworld:haven": 2,
    "netherworld:guf": 2,
}
"""Country where a party can forage and find its way is cheap."""
_CITIES = ("I", "II", "III", "IV")


@frozen(kw_only=True)
class Goal:
    """A kind of hex, by its terrain, its numeral or a landmark. With none, any that is safe to enter."""

    terrain: str = ""
    numeral: str = ""
    landmark: str = ""
    unvisited: bool = False
    but: tuple[Position, ...] = ()

    @property
    def is_particular(self) -> bool:
        return bool(self.terrain or self.numeral or self.landmark)

    def is_met_at(self, at: Position, sign: Sign) -> bool:
        return self._suits(sign) and not (self.unvisited and sign.visited) and at not in self.but

    def _suits(self, sign: Sign) -> bool:
        if self.terrain:
            return sign.terrain == self.terrain
        if self.numeral:
            return sign.numeral == self.numeral
        return self.landmark in sign.landmarks if self.landmark else _cost(sign) < DISLIKED


NEW_COUNTRY = Goal(unvisited=True)


def _cost(sign: Sign) -> int:
    if sign is UNCHARTED:
        return FOG
    if sign.impassable:
        return BARRED
    return CITY if sign.numeral in _CITIES else _COSTS.get(sign.terrain, DISLIKED)


def route(signs: dict[Position, Sign], start: Position, goal: Goal) -> list[Position]:
    """The cheapest way to another hex that meets the goal, or none. It may lead through fog."""
    if goal.is_particular and not any(goal.is_met_at(at, sign) for at, sign in signs.items()):
        return []
    frontier: list[tuple[int, list[Position]]] = [(0, [start])]
    seen = {start}
    while frontier and len(seen) < len(signs) * SEARCHED_FOG:
        cost, way = heappop(frontier)
        at = way[-1]
        if cost and goal.is_met_at(at, signs.get(at, UNCHARTED)):
            return way[1:]
        for near in hex_neighbours(at):
            if near not in seen and (more := _cost(signs.get(near, UNCHARTED))) != BARRED:
                seen.add(near)
                heappush(frontier, (cost + more, [*way, near]))
    return []


class Navigator:
    """It keeps to a route, and looks at the map again only if the goal changes or the route fails."""

    def __init__(self) -> None:
        self._goal: Goal | None = None
        self._route: list[Position] = []

    def step(self, question: Question, status: Status, goal: Goal) -> Option | None:
        ways = {option.at: option for option in question.options if option.at}
        if (at := status.at) in self._route:
            del self._route[: self._route.index(at) + 1]
        if goal != self._goal or not self._route or self._route[0] not in ways:
            self._goal, self._route = goal, route(status.hexes, at, goal)
        return ways.get(self._route[0]) if self._route else None
