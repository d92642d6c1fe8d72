"""The hex map, and what the party knows of each hex."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial

from engine.api import (
    HEX_DIRECTIONS,
    Catalog,
    Hex,
    HexMap,
    Line,
    Position,
    Row,
    Run,
    Section,
    Sheet,
    Tone,
    hex_neighbours,
    hex_step,
    only,
    until_change_in,
)
from packs.netherworld.components.land import Landmark, Place
from packs.netherworld.entries.land import Terrain
from packs.netherworld.rules.challenges import CLIMBING, FORAGING, ORIENTATION, REST, party_chance
from packs.netherworld.rules.food import days_of_food
from packs.netherworld.rules.land import (
    journey,
    known_places,
    land,
    nearest_first,
    passable,
    place_at,
    terrain_here,
    terrain_of,
)
from packs.netherworld.rules.land_hooks import caption_rows, status_rows
from packs.netherworld.views import reasons

BLOCKED_GLYPH, BLOCKED_COLOUR = "×××", "#403850"
FEW_DAYS = 2


def hex_name(run: Run, at: Position) -> str:
    place = known_places(run).get(at)
    return _hex(run, place).name if place else "Uncharted"


def hex_rules(run: Run, at: Position) -> str:
    if (place := place_at(run, at)) is None:
        return "Its terrain is rolled on entering."
    terrain = terrain_of(run, place)
    if terrain.numeral and not place.visited:
        return "The chart gives only its number."
    if not terrain.open_country:
        return " ".join(terrain.rules_text(run.catalog)) or terrain.text
    return f"An encounter there on {terrain.encounter}+."


def prospects(run: Run, at: Position) -> str:
    """The party's chance at each save of a hex, on its first day there."""
    if (place := place_at(run, at)) is None or not (terrain := terrain_of(run, place)).open_country:
        return ""
    saves = {
        "forage": (terrain.foraging, FORAGING),
        "rest": (terrain.rest, REST),
        "find the way on": (terrain.orientation, ORIENTATION),
    } | ({"climb across": (terrain.climb, CLIMBING)} if terrain.climb else {})
    chances = (
        f"{name} {party_chance(run, save, kind):.0%}" if save else f"no {name}"
        for name, (save, kind) in saves.items()
        if save or kind != ORIENTATION
    )
    return f"Once there: {', '.join(chances)}."


def _hex(run: Run, place: Place) -> Hex:
    marks = tuple((each.name, each.mark) for each in place.landmarks) if place.landmarks else ()
    return _drawn(run.catalog, place.at, place.terrain, place.visited, place.blocked, marks)


@lru_cache(maxsize=2048)
def _drawn(
    catalog: Catalog,
    at: Position,
    kind: str,
    visited: bool,
    blocked: bool,
    marks: tuple[tuple[str, str], ...],
) -> Hex:
    terrain = catalog.get(Terrain, kind)
    name = f"Place {terrain.numeral}" if terrain.numeral and not visited else terrain.name
    if notes := ["impassable"] * blocked + [landmark for landmark, _ in marks]:
        name += f" ({', '.join(notes)})"
    glyph, colour = (BLOCKED_GLYPH, BLOCKED_COLOUR) if blocked else (terrain.glyph, terrain.colour)
    return Hex(at, glyph, colour, name, visited, "".join([mark for _, mark in marks])[:3] or terrain.numeral)


@until_change_in(known_places, only(Place, "terrain", "visited", "blocked", "landmarks"), Landmark)
def _hexes(run: Run) -> list[Hex]:
    return [_hex(run, place) for place in known_places(run).values()]


def hex_map(run: Run) -> HexMap:
    return HexMap(_hexes(run), journey(run).at)


def description(run: Run) -> str:
    shut = [way for way in HEX_DIRECTIONS if not passable(run, hex_step(journey(run).at, way))]
    return terrain_here(run).text + (f" There is no way {' or '.join(shut)}." if shut else "")


def caption(run: Run) -> list[Line]:
    return caption_rows.gather(run)


@lru_cache(maxsize=8)
def _remarkable_terrains(catalog: Catalog) -> set[str]:
    return {each.id for each in catalog.all(Terrain) if not (each.open_country or each.impassable)}


def notable_places(run: Run) -> list[Place]:
    """Every hex that is more than open country, the nearest first. A stretch of one terrain counts once."""
    remarkable = _remarkable_terrains(run.catalog)
    found = [place for place in land(run).places.values() if place.landmarks or place.terrain in remarkable]
    notable, passed = [], defaultdict[str, set[Position]](set)
    for place in nearest_first(run, found):
        if place.landmarks or (
            not place.blocked and passed[place.terrain].isdisjoint(hex_neighbours(place.at))
        ):
            notable.append(place)
        passed[place.terrain].add(place.at)
    return notable


def legend(run: Run) -> Sheet:
    signs = [Line(f"{each.glyph:^3}  {each.name}") for each in run.catalog.all(Terrain) if not each.numeral]
    signs.append(Line("VII  A place, named on arrival"))
    marks = {each.mark: each.name for place in notable_places(run) for each in place.landmarks}
    signs += [Line(f"{mark:^3}  {name}") for mark, name in marks.items() if mark != Landmark("").mark]
    return Sheet("The chart", [Section("Signs", signs)])


def journey_section(run: Run) -> Section:
    return Section("", [*_journey_rows(run), *status_rows.gather(run)])


def _journey_rows(run: Run) -> Iterator[Row]:
    yield Line("Day", str(land(run).day), why=lambda: "Days in the Netherworld. Each hex takes one.")
    if (days := days_of_food(run)) is not None:
        yield Line(
            "Days of food",
            str(days),
            Tone.BAD if days <= FEW_DAYS else Tone.PLAIN,
            why=partial(reasons.days_of_food, run),
        )
