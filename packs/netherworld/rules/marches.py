"""A march to a far hex: a day's travel after another, until anything happens."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush

from engine.api import Catalog, Position, Run, Tone, hex_neighbours, until_changed
from packs.netherworld.components.land import Place
from packs.netherworld.components.party import Life
from packs.netherworld.entries.land import Terrain
from packs.netherworld.rules.exploding import chance_to_reach
from packs.netherworld.rules.land import can_enter, here, journey, land, on_the_map, terrain_of, today
from packs.netherworld.rules.meetings import on_parting
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.travel import climb_to, set_out_for

DAYS_TO_GO_ROUND = 10


def _is_notable(run: Run, place: Place) -> bool:
    if place.landmarks and any(each.unavoidable for each in place.landmarks):
        return True
    return not terrain_of(run, place).open_country


@lru_cache(maxsize=256)
def _days_to_cross(catalog: Catalog, terrain_id: str) -> float:
    """On average, for a party with no bonuses."""
    terrain, days = catalog.get(Terrain, terrain_id), 1.0
    for challenge in filter(None, (terrain.orientation, terrain.climb)):
        days /= chance_to_reach(0, challenge.level)
    return days


def _days_to_climb_out(run: Run, step: Position) -> float:
    """What the first step costs beyond turning back."""
    climb = climb_to(run, step)
    return (
        _days_to_cross(run.catalog, here(run).terrain) * (1 - chance_to_reach(0, climb.level)) if climb else 0
    )


@until_changed
def way_to(run: Run, goal: Position) -> list[Position]:
    """Empty if there is none."""
    return next((way for at, way in ways(run) if at == goal), [])


def ways(run: Run) -> Iterator[tuple[Position, list[Position]]]:
    """Each known hex with the quickest way there, keeping to open country where it can. The nearest first."""
    frontier: list[tuple[float, Position, list[Position]]] = [(0, journey(run).at, [])]
    unreached = {place.at: place for place in land(run).places.values()}
    while frontier:
        days, at, way = heappop(frontier)
        if not unreached.pop(at, None):
            continue
        yield at, way
        for step in hex_neighbours(at):
            if (place := unreached.get(step)) and can_enter(run, place):
                more = _days_to_cross(run.catalog, place.terrain) + DAYS_TO_GO_ROUND * _is_notable(run, place)
                more += 0 if way else _days_to_climb_out(run, step)
                heappush(frontier, (days + more, step, [*way, step]))


def _life_left(run: Run) -> int:
    return sum(run.world.get(who, Life).current for who in fighters(run))


def march_to(run: Run, goal: Position) -> None:
    journey(run).bound_for, journey(run).life_at_dawn = goal, _life_left(run)
    set_out_for(run, way_to(run, goal)[0])


def march_on(run: Run) -> None:
    way = journey(run)
    goal, way.bound_for = way.bound_for, None
    if goal is None or goal == way.at:
        return
    troubled = today(run).eventful or way.days_to_lose or _life_left(run) < way.life_at_dawn
    if troubled or (way.days_here <= 1 and _is_notable(run, here(run))) or not way_to(run, goal):
        run.say("The party halts.", Tone.DIM)
    else:
        march_to(run, goal)


@on_parting
def halt(run: Run) -> None:
    if on_the_map(run):
        journey(run).bound_for = None
