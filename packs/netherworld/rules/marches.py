"""A march to a far hex: a day's travel after another, until anything happens."""

from functools import lru_cache
from heapq import heappop, heappush
from math import inf

from engine.api import Catalog, Position, Run, Tone, hex_neighbours, only, until_change_in
from packs.netherworld.components.land import Landmark, Place
from packs.netherworld.components.party import Life
from packs.netherworld.entries.land import Terrain
from packs.netherworld.rules.exploding import chance_to_reach
from packs.netherworld.rules.land import (
    can_enter,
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


def _is_notable(run: Run, place: Place) -> bool:
    return not terrain_of(run, place).open_country or any(each.unavoidable for each in place.landmarks)


def _days_to_cross(terrain: Terrain) -> float:
    """On average, for a party with no bonuses."""
    days = 1.0
    for challenge in filter(None, (terrain.orientation, terrain.climb)):
        days /= chance_to_reach(0, challenge.level)
    return days


@lru_cache(maxsize=8)
def _days_in_open_country(catalog: Catalog) -> dict[str, float]:
    return {
        each.id: _days_to_cross(each)
        for each in catalog.all(Terrain)
        if each.open_country and not each.impassable
    }


def _days_to_climb_out(run: Run, step: Position) -> float:
    """What the first step costs beyond turning back."""
    climb = climb_to(run, step)
    return _days_to_cross(terrain_here(run)) * (1 - chance_to_reach(0, climb.level)) if climb else 0


@until_change_in(known_places, only(Place, "terrain", "blocked", "landmarks"), only(Landmark, "unavoidable"))
def _days_in_each_hex(run: Run) -> dict[Position, float]:
    """Of those that can be entered."""
    plain, days = _days_in_open_country(run.catalog), {}
    for at, place in known_places(run).items():
        if place.terrain in plain and not (place.blocked or place.landmarks):
            days[at] = plain[place.terrain]
        elif can_enter(run, place):
            days[at] = _days_to_cross(terrain_of(run, place)) + DAYS_TO_GO_ROUND * _is_notable(run, place)
    return days


def way_to(run: Run, goal: Position) -> list[Position]:
    """Empty if there is none."""
    return ways_to(run, {goal}).get(goal, [])


def ways_to(run: Run, goals: set[Position]) -> dict[Position, list[Position]]:
    """The quickest way to each that has one, over known hexes, keeping to open country where it can."""
    start, days_in = journey(run).at, _days_in_each_hex(run)
    frontier: list[tuple[float, Position, list[Position]]] = [(0, start, [])]
    soonest = dict.fromkeys(days_in, inf) | {start: 0}  # of the hexes that the search has yet to leave
    unreached, found = goals & soonest.keys(), {}
    while frontier and unreached:
        days, at, way = heappop(frontier)
        if soonest.pop(at, None) is None:
            continue
        if at in unreached:
            unreached.remove(at)
            found[at] = way
        for step in hex_neighbours(at):
            if step in soonest:
                then = days + (days_in[step] if way else days_in[step] + _days_to_climb_out(run, step))
                if then <= soonest[step]:
                    soonest[step] = then
                    heappush(frontier, (then, step, [*way, step]))
    return found


def _life_left(run: Run) -> int:
    return sum(run.world.get(who, Life).current for who in fighters(run))


def march_along(run: Run, route: list[Position]) -> None:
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
