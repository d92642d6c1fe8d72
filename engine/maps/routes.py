"""Finding the way from area to area."""

from collections import deque
from collections.abc import Callable

from engine.ecs.world import Entity, World
from engine.maps.areas import Area, Doorway


def route(
    world: World, start: Entity, wanted: Callable[[Entity], bool], allowed: Callable[[Entity], bool]
) -> list[Entity] | None:
    """The doorways that lead to the nearest wanted area, through visited and allowed areas only."""
    paths: dict[Entity, list[Entity]] = {start: []}
    frontier = deque([start])
    while frontier:
        here = frontier.popleft()
        for doorway in world.get(here, Area).doorways:
            there = world.get(doorway, Doorway).beyond(here)
            if there in paths or not allowed(there):
                continue
            paths[there] = [*paths[here], doorway]
            if wanted(there):
                return paths[there]
            if world.get(there, Area).visited:
                frontier.append(there)
    return None
