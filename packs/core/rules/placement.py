"""Where things stand on the map. This is for the eye, so it uses the cosmetic dice."""

from functools import lru_cache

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
    return open_floor(run, journey.area)[room.exit or room.way_back]


def party_point(run: Run) -> Position:
    """Beside the door that it last tried, or else where it came in."""
    journey = expedition(run)
    if journey and journey.door_tried in (area := run.world.get(journey.area, Area)).doorways:
        return area.threshold(run.world.get(journey.door_tried, Doorway))
    return arrival_point(run)


def open_floor(run: Run, area_id: Entity) -> tuple[Position, ...]:
    """Bare tiles clear of the doorways, from the middle outwards."""
    area = run.world.get(area_id, Area)
    thresholds = frozenset(area.threshold(run.world.get(doorway, Doorway)) for doorway in area.doorways)
    return _from_the_middle(area.shape, thresholds)


@lru_cache(maxsize=64)
def _from_the_middle(shape: Shape, last: frozenset[Position]) -> tuple[Position, ...]:
    x, y = shape.centre
    bare = [at for at, symbol in shape.tiles().items() if symbol == FLOOR]
    return tuple(sorted(bare, key=lambda at: (at in last, (at[0] - x) ** 2 + (at[1] - y) ** 2)))


def stairs_point(run: Run, area_id: Entity) -> Position:
    return open_floor(run, area_id)[0]


def free_spot(run: Run) -> Position:
    area = here(run)
    if not run.world.has(area, Area):
        return 0, 0
    taken = {place.at for _, place in run.world.each(Standing) if place.area == area}
    avoided = {*taken, arrival_point(run), run.world.get(area, Chamber).merchant}
    floor = open_floor(run, area)
    # The middle tile is kept for any stairs.
    return run.cosmetic_dice.pick([at for at in floor[1:] if at not in avoided][:CLOSEST_SPOTS] or floor)


def give_place(run: Run, entity: Entity) -> None:
    run.world.put(entity, Standing(here(run), free_spot(run)))
