import pytest

from engine.dice.sources import SeededDice
from engine.maps.areas import Plan, Shape, surroundings
from engine.maps.growth import Site, orientations

PLANS = [
    Plan.parse(rows.split())
    for rows in (
        "##+## #...# +...+ #...# ##+##",
        "########### #.........# +.........# #.........# #.........# ######+####",
        "######### +.......+ #########",
        "####### #.....# #.....# #.....# ###+###",
    )
]


def test_a_plan_has_eight_orientations_whose_doorways_face_outwards():
    pieces = orientations(PLANS[1])
    assert len({piece.shape.rows + tuple(door.facing for door in piece.openings) for piece in pieces}) == 8
    assert all(door.ahead(-1) in piece.shape.tiles() for piece in pieces for door in piece.openings)


@pytest.mark.parametrize("plans", [PLANS, PLANS[3:], []], ids=["mixed", "dead ends only", "no shapes"])
@pytest.mark.parametrize("seed", range(6))
def test_a_dungeon_never_overlaps_and_never_closes_up(plans, seed):
    dice = SeededDice(seed, "maps")
    first = Site((), ()).start(plans, dice, outlets=2)
    shapes, unexplored = [first.shape], list(first.openings)
    for number in range(40):
        entrance = unexplored.pop(dice.die(len(unexplored)) - 1)
        piece = Site(shapes, unexplored).grow(
            entrance, plans, dice, 2 if number < 15 else 1, dead_end=number == 15
        )
        near_old_floor = {near for shape in shapes for tile in shape.tiles() for near in surroundings(tile)}
        assert entrance.ahead(1) in piece.shape.tiles()
        assert near_old_floor.isdisjoint(piece.shape.tiles())
        shapes.append(piece.shape)
        unexplored += piece.openings
        assert unexplored


def test_floors_touch_when_no_wall_would_fit_between_them():
    hook = Shape(0, 0, (".....", ".    ", ".    ", ".  .."))
    near = {at for tile in hook.tiles() for at in (tile, *surroundings(tile))}
    for x in range(-4, 8):
        for y in range(-4, 7):
            other = Shape(x, y, (". .", " . "))
            assert hook.touches(other) == other.touches(hook) == (not near.isdisjoint(other.tiles()))
