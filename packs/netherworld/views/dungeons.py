"""A dungeon's map and status."""

from collections.abc import Iterator

from engine.api import (
    Area,
    Doorway,
    Entity,
    Light,
    Line,
    Marker,
    Position,
    Run,
    Section,
    Side,
    TileMap,
    Tone,
    View,
    draw_areas,
    furnish,
    standing,
    stone_of,
)
from packs.netherworld.components.dungeons import Chamber
from packs.netherworld.rules.hordes import heads
from packs.netherworld.rules.underground import chamber, chambers, delving, dungeon, has_light, ruin
from packs.netherworld.views import battle, party

LANTERN_LIGHT, GLOOM = Light(12, "#ffe8c0"), Light(2, "#607090")
STAIRLIGHT = "#506888"

ROOMS = "On this level. Neither the entrance nor a corridor counts. Any Final Boss is in the last room."


def stairs_up(run: Run, area: Entity) -> Position:
    x, y = run.world.get(area, Area).shape.centre
    return x - 1, y - 1


def stairs_down(run: Run, area: Entity) -> Position:
    return run.world.get(area, Area).shape.centre


def view(run: Run) -> View:
    return View(
        title=f"{dungeon(run).name}: {chamber(run).name}",
        description=dungeon(run).text,
        status=party.status(run, _section(run)),
        map=_map(run),
        cards=battle.cards_with_odds(run),
        cards_title=battle.cards_title(run),
    )


def _section(run: Run) -> Section:
    depth, levels = chamber(run).depth, dungeon(run).levels
    seen = sum(not room.corridor for room in _visited(run)) - 1
    rows = (
        [Line("Level", f"{depth + 1} of {levels}", why=lambda: "Stairs join the levels.")]
        if levels > 1
        else []
    )
    rows.append(Line("Rooms explored", "all" if ruin(run).cleared else str(seen), why=lambda: ROOMS))
    return Section(
        "",
        rows
        if has_light(run)
        else [*rows, Line("No lantern", "-2", Tone.BAD, why=lambda: "Without a light, rolls are at -2.")],
    )


def _visited(run: Run) -> list[Chamber]:
    level = chambers(run, chamber(run).depth)
    return [room for area, room in level.items() if run.world.get(area, Area).visited]


def _map(run: Run) -> TileMap:
    way = delving(run)
    areas = (run.world.get(each, Area) for each in chambers(run, chamber(run).depth))
    known, here = [area for area in areas if area.visited], run.world.get(way.area, Area)
    doorways = [run.world.get(each, Doorway) for area in known for each in area.doorways]
    x, y = here.shape.centre
    viewer = here.threshold(run.world.get(way.came_through, Doorway)) if way.came_through else (x, y + 1)
    markers = [
        *_furnishings(run),
        *_scenery(run),
        *_foes(run, here, viewer),
        *battle.follower_markers(run, viewer),
    ]
    light = LANTERN_LIGHT if has_light(run) else GLOOM
    shapes = (area.shape for area in known)
    return draw_areas(
        here.shape,
        shapes,
        doorways,
        markers,
        viewer=viewer,
        visit=way.visits,
        light=light,
        stone=stone_of(run.catalog, dungeon(run).name),
        leader=battle.first_in_line(run),
    )


def _furnishings(run: Run) -> Iterator[Marker]:
    for entity, room in chambers(run, chamber(run).depth).items():
        if (area := run.world.get(entity, Area)).visited:
            doorways = tuple(run.world.get(each, Doorway).at for each in area.doorways)
            yield from furnish(run.catalog, dungeon(run).name, room.name, area.shape, doorways)


def _scenery(run: Run) -> Iterator[Marker]:
    depth = chamber(run).depth
    way_up = "the stair up" if depth else "the way out"
    yield Marker(
        stairs_up(run, ruin(run).floors[depth].entrance),
        "<",
        "#ffffff",
        way_up,
        glow=STAIRLIGHT,
        landmark=True,
    )
    for area, room in chambers(run, depth).items():
        centre = stairs_down(run, area)
        if room.stairs:
            yield Marker(centre, ">", "#ffffff", "the stair down", glow=STAIRLIGHT, landmark=True)
        elif room.pending and area != delving(run).area:
            yield Marker(centre, "!", "#e05050", "foes hold this place", landmark=True)
        elif room.lures:
            yield Marker(centre, "?", "#e8c860", room.lures[0].label, landmark=True)


def _foes(run: Run, here: Area, viewer: Position) -> Iterator[Marker]:
    """They fill the room from the far side, and leave the party its own."""
    floor = sorted(here.shape.tiles(), key=lambda at: (at[0] - viewer[0]) ** 2 + (at[1] - viewer[1]) ** 2)
    free = floor[min(len(floor) - 2, max(len(standing(run, Side.PARTY)), len(floor) // 2)) :]
    foes = standing(run, Side.FOES)
    shown = [*foes, *(who for who in foes for _ in range(heads(run, who) - 1))]
    for at, who in zip(free, shown, strict=False):
        yield battle.foe_marker(run, who, at)
