"""Where things stand on the map. This is for the eye, so it uses the cosmetic dice."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import filterfalse, islice

from engine.api import FLOOR, Area, Doorway, Entity, Position, Run, Shape
from packs.core.components.places import Chamber, Standing
from packs.core.rules.people import expedition, here

CLOSEST_SPOTS = 8


def arrival_point(run: Run) -> Position:
    journey = expedition(run)
    if journey is None:
        return 0, 0
    area = run.world.get(journey.area, Area)
    if journey.came_through is not None:
        return area.threshold(run.world.get(journey.came_through, Doorway))
    room = run.world.get(journey.area, Chamber)
    return [*islice(open_floor(run, journey.area), 2)][room.exit or room.way_back]


def party_point(run: Run) -> Position:
    """Beside the door that it last tried, or else where it came in."""
    journey = expedition(run)
    if journey and journey.door_tried in (area := run.world.get(journey.area, Area)).doorways:
        return area.threshold(run.world.get(journey.door_tried, Doorway))
    return arrival_point(run)


def open_floor(run: Run, area_id: Entity) -> Iterator[Position]:
    """Bare tiles from the middle outwards, and last of all those by the doorways."""
    area = run.world.get(area_id, Area)
    shape, thresholds = area.shape, [area.threshold(run.world.get(each, Doorway)) for each in area.doorways]
    in_the_way = []
    for x, y in _from_the_middle(shape.rows):
        if (at := (shape.left + x, shape.top + y)) in thresholds:
            in_the_way.append(at)
        else:
            yield at
    yield from in_the_way


@lru_cache(maxsize=512)
def _from_the_middle(rows: tuple[str, ...]) -> tuple[Position, ...]:
    x, y = Shape(0, 0, rows).centre
    bare = [(a, b) for b, row in enumerate(rows) for a, symbol in enumerate(row) if symbol == FLOOR]
    return tuple(sorted(bare, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2))


def stairs_point(run: Run, area_id: Entity) -> Position:
    return next(open_floor(run, area_id))


def heap_point(run: Run, area_id: Entity) -> Position:
    """Where whatever is on the floor lies."""
    return [*open_floor(run, area_id)][-1]


def free_spot(run: Run) -> Position:
    area = here(run)
    if not run.world.has(area, Area):
        return 0, 0
    taken = [place.at for _, place in run.world.each(Standing) if place.area == area]
    avoided = {*taken, arrival_point(run), run.world.get(area, Chamber).merchant}
    # The middle tile is kept for any stairs.
    free = filterfalse(avoided.__contains__, islice(open_floor(run, area), 1, None))
    return run.cosmetic_dice.pick([*islice(free, CLOSEST_SPOTS)] or [*open_floor(run, area)])


def give_place(run: Run, entity: Entity) -> None:
    run.world.put(entity, Standing(here(run), free_spot(run)))
