"""A march to a far hex: a day's travel after another, until anything happens."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import inf

from engine.api import Catalog, Position, Run, Tone, hex_neighbours, only, until_change_in
from packs.netherworld.components.land import Landmark, Place
from packs.netherworld.components.party import Life
from packs.netherworld.entries.land import Terrain
from packs.netherworld.rules.exploding import chance_to_reach
from packs.netherworld.rules.land import (
    here,
    journey,
    known_places,
    on_the_map,
    terrain_here,
    terrain_of,
    today,
)
from packs.netherworld.rules.meetings import on_parting
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.travel import climb_to, set_out_for

DAYS_TO_GO_ROUND = 10

Way = tuple[Position, ...]
_Days = frozenset[tuple[Position, float]]
"""Some hexes, each with a number of days."""


def _is_notable(run: Run, place: Place) -> bool:
    return not terrain_of(run, place).open_country or any(each.unavoidable for each in place.landmarks)


def _days_to_cross(terrain: Terrain) -> float:
    """On average, for a party with no bonuses."""
    days = 1.0
    for challenge in filter(None, (terrain.orientation, terrain.climb)):
        days /= chance_to_reach(0, challenge.level)
    return days


@lru_cache(maxsize=8)
def _days_by_terrain(catalog: Catalog) -> dict[str, float]:
    """In a hex with nothing in it."""
    return {
        each.id: _days_to_cross(each) + DAYS_TO_GO_ROUND * (not each.open_country)
        for each in catalog.all(Terrain)
        if not each.impassable
    }


def _days_to_climb_out(run: Run) -> _Days:
    """What each first step costs beyond turning back."""
    terrain = terrain_here(run)
    if not terrain.climb:
        return frozenset()
    days = _days_to_cross(terrain) * (1 - chance_to_reach(0, terrain.climb.level))
    return frozenset((step, days) for step in hex_neighbours(journey(run).at) if climb_to(run, step))


@until_change_in(known_places, only(Place, "terrain", "blocked", "landmarks"), only(Landmark, "unavoidable"))
def _days_in_each_hex(run: Run) -> _Days:
    """Of those that can be entered."""
    plain, days = _days_by_terrain(run.catalog), {}
    for at, place in known_places(run).items():
        if place.blocked or place.terrain not in plain:
            continue
        if place.landmarks:
            days[at] = _days_to_cross(terrain_of(run, place)) + DAYS_TO_GO_ROUND * _is_notable(run, place)
        else:
            days[at] = plain[place.terrain]
    return frozenset(days.items())


def way_to(run: Run, goal: Position) -> list[Position]:
    """Empty if there is none."""
    return list(ways(run).get(goal, ()))


def ways(run: Run) -> Mapping[Position, Way]:
    """The quickest way to each hex that has one, over known hexes, keeping to open country where it can."""
    return _quickest_ways(journey(run).at, _days_in_each_hex(run), _days_to_climb_out(run))


@lru_cache(maxsize=512)
def _quickest_ways(start: Position, hexes: _Days, climbs: _Days) -> Mapping[Position, Way]:
    days_in, days_to_climb = dict(hexes), dict(climbs)
    frontier: list[tuple[float, Position, Way]] = [(0, start, ())]
    soonest = dict.fromkeys(days_in, inf) | {start: 0}  # of the hexes that the search has yet to leave
    found = {}
    while frontier:
        days, at, way = heappop(frontier)
        if soonest.pop(at, None) is None:
            continue
        found[at] = way
        for step in hex_neighbours(at):
            if step in soonest:
                then = days + (days_in[step] if way else days_in[step] + days_to_climb.get(step, 0))
                if then <= soonest[step]:
                    soonest[step] = then
                    heappush(frontier, (then, step, (*way, step)))
    return found


def _life_left(run: Run) -> int:
    return sum(run.world.get(who, Life).current for who in fighters(run))


def march_along(run: Run, route: Sequence[Position]) -> None:
    journey(run).bound_for, journey(run).life_at_dawn = route[-1], _life_left(run)
    set_out_for(run, route[0])


def march_on(run: Run) -> None:
    way = journey(run)
    goal, way.bound_for = way.bound_for, None
    if goal is None or goal == way.at:
        return
    troubled = today(run).eventful or way.days_to_lose or _life_left(run) < way.life_at_dawn
    if troubled or (way.days_here <= 1 and _is_notable(run, here(run))) or not (route := way_to(run, goal)):
        run.say("The party halts.", Tone.DIM)
    else:
        march_along(run, route)


@on_parting
def halt(run: Run) -> None:
    if on_the_map(run):
        journey(run).bound_for = None
