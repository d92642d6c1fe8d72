import pytest

from engine.ecs.world import World
from engine.maps.areas import Area, Doorway, Shape
from engine.maps.routes import route


@pytest.fixture
def way():
    """A ring of a, b, c, d and e. Off c is u, unvisited, with v behind it. Off d is nothing yet."""
    world, names = World(), {}
    areas = {name: world.spawn(Area(Shape(0, 0, (".",)), visited=name != "u")) for name in "abcdeuv"}
    for sides in ("ab", "bc", "cd", "de", "ea", "cu", "uv", "d"):
        doorway = world.spawn(Doorway((0, 0), [areas[side] for side in sides]))
        names[doorway] = sides
        for side in sides:
            world.get(areas[side], Area).doorways.append(doorway)

    def find(to=None, avoiding=""):
        path = route(world, areas["a"], to and [areas[n] for n in to], [areas[n] for n in avoiding])
        return " ".join(names[doorway] for doorway in path)

    yield find
    world.close()


def test_a_route_is_the_shortest_that_avoids_what_it_must(way):
    assert (way("c"), way("ce"), way("c", avoiding="b")) == ("ab bc", "ea", "ea de cd")
    assert way("c", avoiding="be") == ""


def test_a_route_may_end_in_an_unvisited_area_but_not_cross_one(way):
    assert (way("u"), way("v")) == ("ab bc cu", "")


def test_a_route_without_a_goal_leads_to_what_is_unvisited_or_not_yet_grown(way):
    assert (way(avoiding="e"), way(avoiding="b"), way(avoiding="be")) == ("ab bc cu", "ea de d", "")
