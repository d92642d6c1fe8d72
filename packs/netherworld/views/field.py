"""Open ground, for fights that have no room of their own."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice, product
from math import dist

from engine.api import (
    Catalog,
    Marker,
    Position,
    Run,
    Shape,
    Side,
    Stone,
    TileMap,
    growth_of,
    scatter,
    standing,
    stone_of,
)
from packs.netherworld.components.meetings import Footing
from packs.netherworld.entries.land import Terrain
from packs.netherworld.rules import land
from packs.netherworld.rules.chronicle import times_done
from packs.netherworld.rules.hordes import heads
from packs.netherworld.rules.meetings import MET_FOES
from packs.netherworld.views.battle import first_in_line, foe_marker, follower_markers

LEFT, TOP, WIDTH, HEIGHT = -7, -7, 31, 25
MIDDLE, PARTY_STANDS = (8, 5), (4, 5)
TILES = list(product(range(LEFT, LEFT + WIDTH), range(TOP, TOP + HEIGHT)))
FIELD = Shape.of({at: "." for at in TILES if dist(MIDDLE, (at[0], at[1])) < WIDTH / 2})
CLEARING = 6
MOST_HEADS_SHOWN = 20


def battlefield(run: Run) -> TileMap:
    """Each day and meeting is a new visit, so that the party does not stand where a fight left it."""
    markers, stone = [*_foes(run), *follower_markers(run, PARTY_STANDS)], Stone()
    day = 0
    if land.on_the_map(run):
        terrain, day = land.terrain_here(run), land.land(run).day
        markers = [*_scenery(run.catalog, terrain.id, land.journey(run).at), *markers]
        stone = stone_of(run.catalog, terrain.name)
    return TileMap(
        FIELD.left,
        FIELD.top,
        FIELD.rows,
        markers,
        PARTY_STANDS,
        -1 - day - times_done(run, MET_FOES),
        stone=stone,
        outdoors=True,
        leader=first_in_line(run),
    )


@cache
def _beyond_the_clearing() -> dict[Position, float]:
    return {
        at: dist(MIDDLE, (at[0], MIDDLE[1] + 1.3 * (at[1] - MIDDLE[1]))) - CLEARING for at in FIELD.tiles()
    }


@lru_cache(maxsize=4)
def _scenery(catalog: Catalog, terrain_id: str, place: Position) -> list[Marker]:
    """It thickens away from the fight."""
    terrain = catalog.get(Terrain, terrain_id)
    signs = terrain.scenery or terrain.glyph.replace(" ", "")
    beyond = _beyond_the_clearing()
    strewn = [
        Marker(at, signs[int(scatter(at, place) * len(signs))], terrain.colour, terrain.name)
        for at, distance in beyond.items()
        if distance > 0 and scatter(place, at) < distance / 12
    ]
    return [*strewn, *growth_of(catalog, terrain.name, (at for at in beyond if beyond[at] > -2), place)]


def _foes(run: Run) -> Iterator[Marker]:
    """Each group is a loose crowd around its own spot."""
    taken: set[Position] = set()
    for who in sorted(standing(run, Side.FOES), key=lambda who: heads(run, who)):
        free = (at for at in _around(run.world.get(who, Footing).at) if at not in taken)
        for at in islice(free, min(MOST_HEADS_SHOWN, heads(run, who))):
            taken.add(at)
            yield foe_marker(run, who, at)


@lru_cache(maxsize=64)
def _around(spot: Position) -> list[Position]:
    free = (at for at in FIELD.tiles() if at[0] > PARTY_STANDS[0] + 2)
    return sorted(free, key=lambda at: dist(at, spot) * (1 + 2 * scatter(at)))
