"""The ways through a dungeon, and where foes hold them."""

from engine.api import Area, Doorway, Entity, Run, route
from packs.netherworld.rules.underground import chamber, chambers, delving, ruin


def way_to(run: Run, goal: Entity) -> list[Entity] | None:
    """The doorways that lead to an area, or up to and through a doorway."""
    if door := run.world.find(goal, Doorway):
        before = way_to(run, door.areas[0])
        return None if before is None else [*before, goal]
    start = delving(run).area
    return [] if goal == start else route(run.world, start, (goal,)) or None


def guarded_rooms(run: Run) -> list[Entity]:
    return [area for area, room in chambers(run).items() if room.pending and area != delving(run).area]


def is_guarded(run: Run, goal: Entity) -> bool:
    return _leads_past(run, way_to(run, goal) or [], guarded_rooms(run))


def _leads_past(run: Run, doorways: list[Entity], held: list[Entity]) -> bool:
    return bool(held) and any(
        area in held for each in doorways for area in run.world.get(each, Doorway).areas
    )


def last_safe_area(run: Run, goal: Entity) -> Entity | None:
    """None if no foes hold the way there."""
    area, held = delving(run).area, guarded_rooms(run)
    for doorway in way_to(run, goal) or []:
        beyond = run.world.get(doorway, Doorway).beyond(area)
        if beyond is None or beyond in held:
            return area
        area = beyond
    return None


def next_goal(run: Run) -> Entity | None:
    """The nearest shut door or, with none left, the last room. A way that is free of foes comes first."""
    here = delving(run).area
    if at_hand := _shut_doors(run, here):
        return at_hand[0]
    level = chambers(run, chamber(run).depth)
    goals = [door for area in level for door in _shut_doors(run, area)]
    if not goals and not ruin(run).cleared:
        goals = [area for area, room in level.items() if room.last and area != here]
    if len(goals) < 2:
        return goals[0] if goals else None
    held = guarded_rooms(run)

    def trouble(goal: Entity) -> tuple[bool, int]:
        way = way_to(run, goal) or []
        return _leads_past(run, way, held), len(way)

    return min(goals, key=trouble)


def _shut_doors(run: Run, area: Entity) -> list[Entity]:
    place = run.world.get(area, Area)
    return [each for each in place.doorways if run.world.get(each, Doorway).closed] if place.visited else []
