"""Finding the way from area to area."""

from collections.abc import Container

from engine.ecs.world import Entity, World
from engine.maps.areas import Area, Doorway


def route(
    world: World, start: Entity, to: Container[Entity] | None = None, avoiding: Container[Entity] = ()
) -> list[Entity]:
    """The doorways through visited areas to the nearest of `to`, or else of the unexplored. Empty if none."""
    reached: list[tuple[Entity, Area, list[Entity]]] = [(start, world.get(start, Area), [])]
    seen = {start}
    for here, area, path in reached:
        for doorway in area.doorways:
            if path and doorway == path[-1]:
                continue
            there = world.get(doorway, Doorway).beyond(here)
            if there is None:
                if to is None:
                    return [*path, doorway]
            elif there not in seen and there not in avoiding:
                beyond = world.get(there, Area)
                if not beyond.visited if to is None else there in to:
                    return [*path, doorway]
                seen.add(there)
                if beyond.visited:
                    reached.append((there, beyond, [*path, doorway]))
    return []
