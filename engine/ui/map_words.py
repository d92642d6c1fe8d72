"""Maps told in words, for those who listen to the game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import atan2, pi, sqrt

from engine.maps.areas import ARCHWAY, COMPASS, DOOR, FLOOR, Position
from engine.maps.hexes import HEX_DIRECTIONS, hex_distance, hex_step
from engine.rules.phrases import counted
from engine.rules.questions import Option
from engine.rules.views import REMEMBERED, HexMap, TileMap, View

BEARINGS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
DOORWAYS = {DOOR: "a door", ARCHWAY: "an open way"}


def _bearing(east: float, south: float) -> str:
    return BEARINGS[round(atan2(east, -south) / (pi / 4)) % len(BEARINGS)]


def _paces(start: Position, end: Position) -> int:
    return max(abs(end[0] - start[0]), abs(end[1] - start[1]))


def _where(start: Position, end: Position) -> str:
    paces, bearing = _paces(start, end), _bearing(end[0] - start[0], end[1] - start[1])
    return f"{counted(paces, 'pace')} {bearing}" if paces else "at your feet"


def _listed(heading: str, parts: Sequence[str]) -> Iterator[str]:
    if parts:
        yield from (f"{heading}:", *(f"  {part}." for part in parts))


def _tiles_of(tiles: TileMap) -> dict[Position, str]:
    rows = enumerate(tiles.rows, tiles.top)
    return {(x, y): symbol for y, row in rows for x, symbol in enumerate(row, tiles.left)}


def _exits(ground: dict[Position, str], options: Sequence[Option]) -> Iterator[str]:
    for (across, down), direction in COMPASS.items():
        for (x, y), symbol in ground.items():
            if symbol in DOORWAYS and ground.get((x - across, y - down)) == FLOOR:
                beyond = (
                    "a known place" if ground.get((x + across, y + down)) == REMEMBERED else "the unknown"
                )
                way = next((option for option in options if option.at == (x, y)), None)
                heading = f"{direction.capitalize()}: "
                told = "; ".join(filter(None, (way.label.removeprefix(heading), way.note))) if way else ""
                yield f"{heading}{DOORWAYS[symbol]} to {beyond}" + f" ({told})" * bool(told)


def _tell_tiles(tiles: TileMap, options: Sequence[Option]) -> Iterator[str]:
    ground, viewer = _tiles_of(tiles), tiles.viewer
    if tiles.outdoors:
        yield "You are on open ground."
    elif floor := [at for at, symbol in ground.items() if symbol == FLOOR]:
        columns, lines = zip(*floor, strict=True)
        wide, deep = len(set(columns)), len(set(lines))
        yield f"This place measures {wide} from west to east and {deep} from north to south, in paces."
    nearest_first = sorted(
        (marker for marker in tiles.markers if marker.name and not marker.follows),
        key=lambda marker: _paces(viewer, marker.at),
    )
    here = [marker for marker in nearest_first if ground.get(marker.at) == FLOOR]
    counts, nearest = Counter(each.name for each in here), {each.name: each.at for each in reversed(here)}
    yield from _listed(
        "Here",
        [
            f"{name}, {f'{count} in all, the nearest ' * (count > 1)}{_where(viewer, nearest[name])}"
            for name, count in counts.items()
        ],
    )
    yield from _listed("Exits", list(_exits(ground, options)))
    far = (marker for marker in nearest_first if marker.landmark and marker not in here)
    yield from _listed("Landmarks", [f"{marker.name}, {_where(viewer, marker.at)}" for marker in far])


def _tell_hexes(land: HexMap) -> Iterator[str]:
    known, (q, r) = {each.at: each for each in land.hexes}, land.viewer

    def name(at: Position) -> str:
        return known[at].name + ", visited" * known[at].visited if at in known else "uncharted"

    def where(at: Position) -> str:
        distance, across = hex_distance(land.viewer, at), at[0] - q
        bearing = _bearing(1.5 * across, sqrt(3) * (at[1] - r + across / 2))
        return f"{distance} hex{'es' * (distance > 1)} {bearing}"

    if land.viewer in known:
        yield f"Here: {known[land.viewer].name}."
    yield from _listed(
        "Around", [f"{way.capitalize()}: {name(hex_step((q, r), way))}" for way in HEX_DIRECTIONS]
    )
    marked = (each.at for each in land.hexes if each.mark and each.at != land.viewer)
    nearest_first = sorted(marked, key=lambda at: hex_distance(land.viewer, at))
    yield from _listed("Landmarks", [f"{name(at)}, {where(at)}" for at in nearest_first])


def map_in_words(view: View, options: Sequence[Option] = ()) -> list[str]:
    """The options tell what is known of each doorway."""
    if view.map:
        return list(_tell_tiles(view.map, options))
    return list(_tell_hexes(view.land)) if view.land else []
