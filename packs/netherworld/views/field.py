"""Open ground, for fights that have no room of their own."""

from collections.abc import Iterator
from itertools import product
from math import dist
from zlib import crc32

from engine.api import Appearance, Marker, Position, Run, Shape, Side, TileMap, standing
from packs.netherworld.components.meetings import Footing
from packs.netherworld.entries.land import Terrain
from packs.netherworld.rules import land
from packs.netherworld.views.battle import follower_markers, heads

LEFT, TOP, WIDTH, HEIGHT = -7, -7, 31, 25
MIDDLE, PARTY_STANDS = (8, 5), (4, 5)
TILES = list(product(range(LEFT, LEFT + WIDTH), range(TOP, TOP + HEIGHT)))
FIELD = Shape.of({at: "." for at in TILES if dist(MIDDLE, (at[0], at[1])) < WIDTH / 2})
CLEARING = 6
BARE_EARTH = "#a09080"
MOST_HEADS_SHOWN = 20


def battlefield(run: Run) -> TileMap:
    markers, ground = [*_foes(run), *follower_markers(run, PARTY_STANDS)], BARE_EARTH
    if land.on_the_map(run):
        terrain = land.terrain_here(run)
        markers, ground = [*_scenery(terrain, land.journey(run).at), *markers], terrain.colour
    return TileMap(FIELD.left, FIELD.top, FIELD.rows, markers, PARTY_STANDS, visit=-1, ground=ground)


def _scatter(*about: object) -> float:
    """From 0 to 1, and always the same for the same things, since looking rolls no dice."""
    return crc32(repr(about).encode()) ** 2 % 1009 / 1009


def _scenery(terrain: Terrain, place: Position) -> Iterator[Marker]:
    """It thickens away from the fight."""
    signs = terrain.scenery or terrain.glyph.replace(" ", "")
    for at in FIELD.tiles():
        if (
            _scatter(place, at)
            < (dist(MIDDLE, (at[0], MIDDLE[1] + 1.3 * (at[1] - MIDDLE[1]))) - CLEARING) / 12
        ):
            yield Marker(at, signs[int(_scatter(at, place) * len(signs))], terrain.colour, terrain.name)


def _foes(run: Run) -> Iterator[Marker]:
    """Each group is a loose crowd around its own spot."""
    free = [at for at in FIELD.tiles() if at[0] > PARTY_STANDS[0] + 2]
    foes = standing(run, Side.FOES)
    for who in sorted(foes, key=lambda who: heads(run, who)):
        look, spot = run.world.get(who, Appearance), run.world.get(who, Footing).at
        free.sort(key=lambda at: dist(at, spot) * (1 + 2 * _scatter(at)))
        for _ in range(min(MOST_HEADS_SHOWN, heads(run, who), len(free))):
            yield Marker(free.pop(0), look.glyph, look.colour, look.name, who, blocks=True)
