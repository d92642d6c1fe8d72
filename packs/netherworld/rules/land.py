"""The hex map: where the party is, what lies around it, and what lasts there."""

from functools import lru_cache

from engine.api import (
    HEX_DIRECTIONS,
    RUN,
    Catalog,
    Option,
    Position,
    Run,
    Tone,
    choose,
    d,
    hex_at,
    hex_distance,
    hex_neighbours,
    hex_step,
    only,
    row_for,
    until_change_in,
)
from packs.netherworld.components.land import Journey, Land, Landmark, Place, Today
from packs.netherworld.entries.land import Chart, Terrain
from packs.netherworld.entries.towns import Charter
from packs.netherworld.rules.party import heroes, leader
from packs.netherworld.rules.stores import stores

CHART = "netherworld:known_parts"
LONGEST_DETOUR = 8


def _key(at: Position) -> str:
    return f"{at[0]},{at[1]}"


def chart(run: Run) -> Chart:
    return run.catalog.get(Chart, run.world.state(Land).chart or CHART)


def choose_chart(run: Run) -> None:
    """Once in a run, and only if a pack has added one. The newest is the default."""
    if len(charts := run.catalog.all(Chart)) > 1 and not run.world.state(Land).chart:
        choices = [(Option(each.id, each.name, detail=each.text), each.id) for each in reversed(charts)]
        run.world.put(RUN, Land(chart=choose(run, leader(run), "land", "Into which land?", choices)))


def land(run: Run) -> Land:
    """It begins as the chart."""
    state = run.world.state(Land)
    if not state.places:
        known = chart(run)
        state.places = {_key(at): Place(at, known.legend[word]) for at, word in known.words.items()}
    return state


def gate_hexes(run: Run) -> list[Position]:
    return [hex_at(*each) for each in chart(run).gates]


@until_change_in(only(Journey))
def on_the_map(run: Run) -> bool:
    """False in a skirmish or a lone dungeon, and at home."""
    return run.world.has(RUN, Journey)


@until_change_in(only(Journey))
def journey(run: Run) -> Journey:
    return run.world.get(RUN, Journey)


def party_hex(run: Run) -> Position | None:
    """None away from the map. In a dungeon, it is the hex above."""
    return journey(run).at if on_the_map(run) else None


def today(run: Run) -> Today:
    return run.world.state(Today)


@until_change_in(only(Land, "places", "chart"), only(Place, "at"))
def known_places(run: Run) -> dict[Position, Place]:
    return {place.at: place for place in land(run).places.values()}


def place_at(run: Run, at: Position) -> Place | None:
    return known_places(run).get(at)


@until_change_in(known_places, only(Journey, "at"))
def here(run: Run) -> Place:
    return known_places(run)[journey(run).at]


def terrain_of(run: Run, place: Place) -> Terrain:
    return run.catalog.get(Terrain, place.terrain)


@until_change_in(here, only(Place, "terrain"))
def terrain_here(run: Run) -> Terrain:
    return terrain_of(run, here(run))


@lru_cache(maxsize=8)
def charters_by_terrain(catalog: Catalog) -> dict[str, Charter]:
    return {each.terrain: each for each in reversed(catalog.all(Charter))}


@lru_cache(maxsize=8)
def stronghold_terrains(catalog: Catalog) -> list[str]:
    """Any town that is not a city is a stronghold."""
    return [terrain for terrain, charter in charters_by_terrain(catalog).items() if not charter.city]


def in_terrain(run: Run, *terrains: str) -> bool:
    return on_the_map(run) and here(run).terrain in terrains


def places_of(run: Run, *terrains: str) -> list[Place]:
    """The known hexes of these terrains, the nearest first."""
    return nearest_first(run, [place for place in land(run).places.values() if place.terrain in terrains])


def nearest_first(run: Run, places: list[Place]) -> list[Place]:
    origin = journey(run).at if on_the_map(run) else (0, 0)
    return sorted(places, key=lambda place: (hex_distance(origin, place.at), place.at))


def trenches(run: Run) -> Place:
    """The chart's first `harrowing` hex or, if it has none, its first gate."""
    known = chart(run)
    charted = (
        at for at, word in known.words.items() if run.catalog.get(Terrain, known.legend[word]).harrowing
    )
    return reveal(run, next(charted, gate_hexes(run)[0]))


def passable(run: Run, at: Position) -> bool:
    """As far as anyone knows."""
    place = place_at(run, at)
    return place is None or can_enter(run, place)


def can_enter(run: Run, place: Place) -> bool:
    return not (place.blocked or terrain_of(run, place).impassable)


def reveal(run: Run, at: Position) -> Place:
    """A hex beyond the chart has its terrain rolled, once."""
    if (place := place_at(run, at)) is None:
        place = land(run).places[_key(at)] = Place(at, _roll_terrain(run, at))
    return place


def _roll_terrain(run: Run, at: Position) -> str:
    while True:
        face = 10 * run.roll(d(6), "Terrain, tens", about="of the new hex") + run.roll(
            d(6), "Terrain, units", about="of the new hex"
        )
        rolled = row_for(chart(run).beyond, face).terrain
        if rolled is None:
            if on_the_map(run) and terrain_here(run).open_country:
                return here(run).terrain
        elif not run.catalog.get(Terrain, rolled).impassable or _has_a_way_round(run, at):
            return rolled


def _has_a_way_round(run: Run, at: Position) -> bool:
    sides = [each for each in hex_neighbours(at) if passable(run, each)]
    reached, edge = {at, *sides[:1]}, sides[:1]
    while edge and not reached.issuperset(sides):
        for step in hex_neighbours(edge.pop(0)):
            if step not in reached and hex_distance(at, step) <= LONGEST_DETOUR and passable(run, step):
                reached.add(step)
                edge.append(step)
    return bool(sides) and reached.issuperset(sides)


def block(run: Run, at: Position) -> bool:
    """Makes a hex impassable, unless it holds something to go back for or is the only way through."""
    place = reveal(run, at)
    place.blocked = terrain_of(run, place).open_country and not place.landmarks and _has_a_way_round(run, at)
    run.say("That hex is impassable now." if place.blocked else "A way through is still open.", Tone.WARNING)
    return place.blocked


def random_hex(run: Run, distance: int = 1) -> Position:
    """So far off in a random direction, which is rolled again if the hex is impassable."""
    while True:
        ways = [hex_step(journey(run).at, direction, distance) for direction in HEX_DIRECTIONS]
        if not any(passable(run, each) for each in ways):
            distance += 1
        elif passable(
            run,
            reveal(run, ways[(face := run.roll(d(6), "Direction", about="in which the place lies")) - 1]).at,
        ):
            return ways[face - 1]


def bearing(origin: Position, goal: Position) -> str:
    """For example, '3 hexes north-east'."""
    distance = hex_distance(origin, goal)
    way = min(HEX_DIRECTIONS, key=lambda each: hex_distance(hex_step(origin, each, distance), goal))
    return f"{distance} hex{'es' * (distance > 1)} {way}" if distance else "here"


def place_site(run: Run, landmark: Landmark, distance: int = 0) -> Place:
    """Here, or so far off in a random direction. A hex holds one landmark of a name."""
    place = reveal(run, random_hex(run, distance)) if distance else here(run)
    if all(each.name != landmark.name for each in place.landmarks):
        place.landmarks.append(landmark)
        run.say(f"Marked on the map: {landmark.name}, {bearing(journey(run).at, place.at)}.", Tone.GOOD)
    if not distance:
        landmark.visited_on = land(run).day
    return place


def remove_site(place: Place, name: str) -> None:
    place.landmarks = [each for each in place.landmarks if each.name != name]


def lose_days(run: Run, days: int = 1) -> None:
    """They are spent in the party's hex once today is over, each with all of a day's steps."""
    if on_the_map(run) and days > 0:
        journey(run).days_to_lose += days
        run.say(f"The party loses {'a day' if days == 1 else f'{days} days'}.", Tone.WARNING)


def stealth_level(run: Run) -> int | None:
    """None where there is no hiding. A camp's +1 to the roll is taken off the level."""
    if not on_the_map(run) or (modifier := terrain_here(run).stealth) is None:
        return None
    return len(heroes(run)) + stores(run).captives + modifier - today(run).camping
