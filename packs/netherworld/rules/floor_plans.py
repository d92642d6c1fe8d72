"""Drawing a dungeon, one room or corridor at a time."""

from functools import cache

from engine.api import DOOR, FLOOR, WALL, Area, Doorway, Entity, Opening, Piece, Plan, Run, Site, d
from packs.netherworld.components.dungeons import Chamber, Floor
from packs.netherworld.rules.underground import chamber, chambers, delving, dungeon, ruin

ENTRANCE, STAIR_FOOT, CORRIDOR = "The entrance", "The foot of the stair", "A corridor"
CORRIDOR_UP_TO = 2
ROOM_SIZES = ((5, 5), (7, 5), (5, 7), (7, 7), (9, 5), (9, 7))
CORRIDOR_SIZES = ((5, 1), (7, 1), (9, 1))


def _plan(width: int, height: int, exits: int, *, rounded: bool) -> Plan:
    rows = [[WALL, *FLOOR * width, WALL] for _ in range(height)]
    rows = [[WALL] * (width + 2), *rows, [WALL] * (width + 2)]
    for x, y in ((1, 1), (width, 1), (1, height), (width, height)) if rounded else ():
        rows[y][x] = WALL
    across, down = (width + 1) // 2, (height + 1) // 2
    for x, y in ((0, down), (width + 1, down), (across, 0), (across, height + 1))[: exits + 1]:
        rows[y][x] = DOOR
    return Plan.parse(["".join(row) for row in rows])


@cache
def _in_every_size(exits: int, *, corridor: bool, rounded: bool) -> tuple[Plan, ...]:
    return tuple(
        _plan(*size, exits, rounded=rounded) for size in (CORRIDOR_SIZES if corridor else ROOM_SIZES)
    )


def _plans(run: Run, *, corridor: bool) -> tuple[Plan, ...]:
    exits, rounded = run.map_dice.die(3), not corridor and run.map_dice.die(2) == 1
    return _in_every_size(exits, corridor=corridor, rounded=rounded)


def begin_floor(run: Run) -> None:
    floors = ruin(run).floors
    floors.append(Floor(run.roll(dungeon(run).rooms, "Rooms", about="on this floor")))
    piece = Site((), ()).start(_plans(run, corridor=False), run.map_dice, outlets=1)
    name = STAIR_FOOT if len(floors) > 1 else ENTRANCE
    floors[-1].entrance = _build(
        run, piece, Chamber(ruin=delving(run).ruin, depth=len(floors) - 1, name=name)
    )


def unexplored(run: Run) -> dict[Entity, Doorway]:
    """The doorways of this level that have nothing beyond them yet."""
    areas = (run.world.get(area, Area) for area in chambers(run, chamber(run).depth))
    doorways = {each: run.world.get(each, Doorway) for area in areas for each in area.doorways}
    return {each: doorway for each, doorway in doorways.items() if len(doorway.areas) == 1}


def grow_beyond(run: Run, doorway: Entity) -> Entity:
    depth = chamber(run).depth
    floor, corridor = (
        ruin(run).floors[depth],
        run.roll(d(6), "Room or corridor", about=f"(a corridor on {CORRIDOR_UP_TO} or less)")
        <= CORRIDOR_UP_TO,
    )
    floor.rooms_left -= not corridor
    last = floor.rooms_left == 0
    openings = {
        each: Opening.out_of(run.world.get(way.areas[0], Area), way) for each, way in unexplored(run).items()
    }
    entrance = openings.pop(doorway)
    site = Site([run.world.get(area, Area).shape for area in chambers(run, depth)], list(openings.values()))
    piece = site.grow(entrance, _plans(run, corridor=corridor), run.map_dice, int(not last), dead_end=last)
    name = CORRIDOR if corridor else _room_name(run)
    room = Chamber(ruin=delving(run).ruin, depth=depth, name=name, corridor=corridor, last=last)
    area = _build(run, piece, room)
    run.world.get(area, Area).doorways.append(doorway)
    run.world.get(doorway, Doorway).areas.append(area)
    if last and openings:
        run.say("This is the last room. The doors that the party has not tried lead nowhere.")
        for each in openings:
            run.world.get(run.world.get(each, Doorway).areas[0], Area).doorways.remove(each)
            run.world.destroy(each)
    return area


def _room_name(run: Run) -> str:
    names, used = dungeon(run).room_names, [room.name for room in chambers(run).values()]
    return min(run.cosmetic_dice.shuffled(names), key=used.count)


def _build(run: Run, piece: Piece, room: Chamber) -> Entity:
    area = run.world.spawn(Area(piece.shape), room)
    doorways = [run.world.spawn(Doorway(opening.at, [area], closed=True)) for opening in piece.openings]
    run.world.get(area, Area).doorways += doorways
    return area


def raze(run: Run) -> None:
    for area in chambers(run):
        for doorway in run.world.get(area, Area).doorways:
            if run.world.exists(doorway):
                run.world.destroy(doorway)
        run.world.destroy(area)
    run.world.destroy(delving(run).ruin)
