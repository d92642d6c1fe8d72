"""Finding the way from area to area."""

from collections import deque
from collections.abc import Callable

from engine.ecs.world import Entity, World
from engine.maps.areas import Area, Doorway


def route(
    world: World, start: Entity, wanted: Callable[[Entity | None], bool], allowed: Callable[[Entity], bool]
) -> list[Entity] | None:
    """The doorways to the nearest wanted area, through visited and allowed ones. None is one not grown."""
    paths: dict[Entity, list[Entity]] = {start: []}
    frontier = deque([start])
    while frontier:
        here = frontier.popleft()
        for doorway in world.get(here, Area).doorways:
            there = world.get(doorway, Doorway).beyond(here)
            if there is not None and (there in paths or not allowed(there)):
                continue
            if wanted(there):
                return [*paths[here], doorway]
            if there is not None:
                paths[there] = [*paths[here], doorway]
                frontier += [there] if world.get(there, Area).visited else []
    return None
