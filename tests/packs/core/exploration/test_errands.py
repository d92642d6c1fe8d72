"""Pressing on, and travel to a known place."""

import pytest

from engine.api import Area, Doorway, Shape
from packs.core.components.places import Chamber, Lock, Standing
from packs.core.rules.domains import add_doorway
from packs.core.rules.light import burning, rooms_of_light
from packs.core.rules.people import chamber, current_domain, here
from packs.core.views.scene import view
from tests.packs.core.exploration.ledger import NOISY, NORMAL, QUIET, tension, wanderer


@pytest.fixture
def row(game):
    """Lays out areas in a row beyond Here and There. Each is a name, then its marks."""
    who = wanderer(game)

    def lay_out(*areas):
        last, made = game.world.each(Area)[-1][0], {"hero": who}
        for number, (name, *marks) in enumerate(areas, 2):
            room = Chamber(name, corridor="corridor" in marks, exit="exit" in marks)
            area = Area(Shape(5 * number, 0, ("....",) * 4), visited="new" not in marks)
            made[name] = game.world.spawn(area, room)
            doorway = add_doorway(
                game.run, Doorway((5 * number - 1, 1), [last, made[name]], closed="door" in marks)
            )
            last, made[f"way to {name}"] = made[name], doorway
        return made

    return lay_out


def walk(game, *answers, rooms):
    game.dice(d8=[QUIET] * rooms)
    game.scene.play(*answers)
    return chamber(game.run).name


def test_pressing_on_goes_through_old_rooms_and_new_corridors_to_the_first_new_room(game, row):
    row(("Passage", "new", "corridor"), ("Crypt", "new"), ("Vault", "new"))
    assert walk(game, "press_on", rooms=3) == "Crypt"
    assert rooms_of_light(game.run) == 17


def test_pressing_on_tells_its_cost(game, row):
    row(("Crypt", "new"))
    tension(game).sides = 6
    facts = {line.text: line.value for line in game.scene.play().option("press_on").facts()}
    assert facts == {"Rooms of light": "20 → 18", "Tension rolls": "2", "The darkness rises": "17%"}


def test_pressing_on_stops_when_the_light_is_low(game, row):
    row(("Crypt", "new"))
    burning(game.run)[1].fuel = 4
    assert walk(game, "press_on", rooms=1) == "There"
    assert "the light is running out" in game.scene.log


def test_a_drawn_domain_that_is_all_seen_offers_no_pressing_on(game, row):
    current_domain(game.run).plan = "core:first_domain"
    assert game.scene.play().option("press_on") is None


def test_travel_stops_at_a_wound(game, row):
    game.inflict(row(("Stair", "exit"))["hero"], "bleeding")
    assert walk(game, "travel", "travel:exit", rooms=1) == "There"


def test_travel_stops_when_the_darkness_rises(game, row):
    row(("Stair", "exit"))
    tension(game).sides = 4
    game.dice(d4=[NOISY], d100=[1])
    assert walk(game, "travel", "travel:exit", rooms=0) == "There"


def test_travel_warns_of_foes_and_stops_short_of_them(game, row):
    den = row(("Den",), ("Stair", "exit"))["Den"]
    game.world.get(game.foe(), Standing).area = den
    way = game.scene.play("travel").option("travel:exit")
    assert (way.note, way.odds().chance) == ("3 rooms, past foes", pytest.approx(1 - 1 / 4 * 1 / 3 * 1 / 2))
    assert walk(game, "travel", "travel:exit", rooms=1) == "There"


def test_travel_does_not_slip_through_a_locked_door(game, row):
    areas = row(("Stair", "exit", "door"))
    game.dice(d20=[20], d8=[QUIET, NORMAL])
    assert game.scene.play("travel", "travel:exit").kind == "lock"
    assert here(game.run) != areas["Stair"]
    assert game.world.get(areas["way to Stair"], Lock).locked


def test_pressing_on_ends_beside_the_door_that_it_tries(game, row):
    row(("Crypt", "new", "door"))
    assert game.scene.play().option("press_on").at == (4, 1)
    game.dice(d20=[20], d8=[QUIET, NORMAL])
    assert game.scene.play("press_on").kind == "lock"
    assert view(game.run).map.viewer == (8, 1)
