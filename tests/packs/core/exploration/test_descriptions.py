"""What a new area looks like: its shape, its name and its text."""

from statistics import mean

import pytest

from engine.api import FLOOR, Table, neighbours
from engine.testing import registry_of
from packs.core.entries.places import RoomShape

CATALOG = registry_of("core").catalog
SHAPES = list(CATALOG.all(RoomShape))
ROOMS = [shape for shape in SHAPES if not shape.corridor]
CORRIDORS = [shape for shape in SHAPES if shape.corridor]


def rows(table):
    return CATALOG.get(Table, f"core:{table}").rows


def doorways(shapes):
    return [len(shape.plan.openings) for shape in shapes]


def size(shape):
    floor = shape.plan.shapes[0]
    return len(floor.rows[0]), len(floor.rows)


def test_there_are_shapes_enough_that_a_domain_seldom_repeats_one():
    assert len(ROOMS) >= 28
    assert len(CORRIDORS) >= 10


def test_a_domain_branches_more_often_than_it_ends():
    assert set(doorways(ROOMS)) == {1, 2, 3, 4}
    assert set(doorways(CORRIDORS)) == {2, 3, 4}
    assert doorways(ROOMS).count(1) <= 4
    assert 2.3 <= mean(doorways(SHAPES)) <= 2.5


def test_every_shape_fits_the_map_panel():
    assert [room.id for room in ROOMS if not (5 <= size(room)[0] <= 13 and 5 <= size(room)[1] <= 11)] == []
    assert [corridor.id for corridor in CORRIDORS if not 6 <= max(size(corridor)) <= 14] == []


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.id)
def test_the_middle_is_bare_however_the_shape_is_turned(shape):
    floor, (width, height) = shape.plan.shapes[0], size(shape)
    middles = {
        (floor.left + x, floor.top + y)
        for x in (width // 2, (width - 1) // 2)
        for y in (height // 2, (height - 1) // 2)
    }
    assert {floor.tiles().get(at) for at in middles} == {FLOOR}


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.id)
def test_a_doorway_has_wall_on_both_sides(shape):
    lines = shape.map.splitlines()
    drawn = {(x, y): symbol for y, line in enumerate(lines) for x, symbol in enumerate(line)}
    for at, _ in shape.plan.openings:
        north, east, south, west = (drawn.get(beside) for beside in neighbours(at))
        assert north == south == "#" or east == west == "#"


@pytest.mark.parametrize(
    ("table", "faces", "printed"), [("room_descriptions", 100, 17), ("corridor_descriptions", 20, 16)]
)
def test_each_face_has_a_short_description_and_ours_are_marked(table, faces, printed):
    assert [row.roll.low for row in rows(table)] == list(range(1, faces + 1))
    assert [
        row.name for row in rows(table) if not (0 < len(row.name) <= 24 and 0 < len(row.text) <= 130)
    ] == []
    assert [row.roll.low for row in rows(table) if not row.house] == list(range(1, printed + 1))


def test_no_two_places_share_a_name():
    tables = ("room_descriptions", "corridor_descriptions", "domain_names")
    names = [row.name for table in tables for row in rows(table)]
    assert len(set(names)) == len(names)


def test_a_domain_has_a_short_name():
    assert len(rows("domain_names")) >= 25
    assert all(0 < len(row.name) <= 22 for row in rows("domain_names"))
