"""Every place of both games has its looks, and they get in nobody's way."""

from itertools import cycle

import pytest

from engine.api import Decor, Palette, Plan, Shape, Table, furnish, looks_of, neighbours
from engine.rules.campaign import Setup
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.testing import registry_of
from engine.ui.window.app import play_in_window
from engine.ui.window.headless import HeadlessSurface
from packs.core.rules.domains import THRONE_DOMAIN, THRONE_ROOM

CORE, NETHERWORLD = registry_of("core").catalog, registry_of("netherworld").catalog
FIRST = CORE.entries["domain_plan"]["core:first_domain"]
DUNGEONS = NETHERWORLD.entries["dungeon"].values()


def names(entries):
    return {each.name for each in entries}


def rows(table):
    return names(CORE.get(Table, f"core:{table}").rows)


def test_every_room_and_corridor_has_a_decor_and_none_is_left_over():
    described = rows("room_descriptions") | rows("corridor_descriptions")
    assert names(CORE.all(Decor)) == described | names(FIRST.places.values()) | {THRONE_ROOM[0]}
    rooms = {name for dungeon in DUNGEONS for name in dungeon.room_names}
    assert names(NETHERWORLD.all(Decor)) == rooms | {"The entrance", "The foot of the stair", "A corridor"}


def test_every_domain_dungeon_and_terrain_has_a_palette_of_its_own():
    assert names(CORE.all(Palette)) == rows("domain_names") | {FIRST.name, THRONE_DOMAIN}
    assert len({(each.wall, each.floor) for each in CORE.all(Palette)}) == len(CORE.all(Palette))
    terrains = (each for each in NETHERWORLD.entries["terrain"].values() if not each.impassable)
    assert names(NETHERWORLD.all(Palette)) == names(DUNGEONS) | names(terrains)


def test_a_decor_shows_in_its_room_and_cuts_no_floor_off():
    shapes = CORE.entries["shape"].values()
    for decor, entry in zip(CORE.all(Decor) * 2, cycle(shapes)):
        shape, doorways = entry.plan.shapes[0], tuple(at for at, _ in entry.plan.openings)
        markers = furnish(CORE, "", decor.name, shape, doorways)
        blocked = {marker.at for marker in markers if marker.blocks}
        clear = {at: "." for at in shape.tiles() if at not in blocked}
        assert len(Plan.parse(Shape.of(clear).rows).shapes) == 1, (decor.id, entry.id)
        assert all(clear.keys() & neighbours(at) for at in doorways), (decor.id, entry.id)
        assert markers != furnish(CORE, "", "", shape, doorways), (decor.id, entry.id)


def test_a_place_knows_the_entries_that_make_its_looks():
    found = [each.id for each in looks_of(CORE, "The Ashen Vaults", "The Empty Seat")]
    assert found == [
        f"core:{each}" for each in ("ashen_vaults", "empty_seat", "throne", "blue_fire", "dust", "ash")
    ]


@pytest.mark.parametrize("wanted", [True, False])
def test_the_setting_turns_effects_off(wanted):
    class Counting(HeadlessSurface):
        frames = 0

        def show_for(self, canvas, seconds):
            self.frames += 1

    registry, surface = registry_of("netherworld"), Counting(["Enter"] * 12)
    surface.settings.change(effects=wanted)
    campaign = registry.campaign("netherworld:skirmish")
    with Game.start(registry, new_save_path(), campaign, Setup(quick=True), 1) as game:
        play_in_window(surface, game)
    assert bool(surface.frames) is wanted
