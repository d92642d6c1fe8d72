"""The hex map in the window."""

import pytest

from engine.maps.hexes import HEX_DIRECTIONS, hex_step
from engine.rules.questions import Option, Question
from engine.rules.views import Hex, HexMap, View
from engine.ui.window.headless import HeadlessSurface
from engine.ui.window.inputs import Key, Pointer
from engine.ui.window.layout import Layout
from engine.ui.window.scene import Scene
from engine.ui.window.stage import Stage

WAYS = [way for way in HEX_DIRECTIONS if way != "south-east"]


def shown(viewer=(0, 0), grid=(120, 36), pointing=None):
    hexes = [Hex((0, 0), "~~~", "#808080", "Marsh"), Hex((0, -1), "^^^", "#808080", "Hills", mark="IV")]
    keys = {way: str(number) for number, way in enumerate(HEX_DIRECTIONS, 1)}
    options = [
        *(Option(way, way, keys[way], at=hex_step(viewer, way)) for way in WAYS),
        Option("home", "Home"),
    ]
    stage, surface = Stage(), HeadlessSurface(grid=grid)
    stage.set_view(View(land=HexMap(hexes, viewer)))
    scene = Scene(
        Question(kind="hex", prompt="", actor=1, default="north", options=options, pointing=pointing), stage
    )
    surface.screens.append(canvas := surface.canvas())
    scene.draw(canvas, Layout.of(canvas.whole))
    return lambda event: scene.respond(canvas, event), surface.text


def cell_of(screen, text):
    return next((line.index(text), y) for y, line in enumerate(screen.splitlines()) if text in line)


@pytest.mark.parametrize(
    ("key", "way"),
    [("Up", "north"), ("u", "north-east"), ("j", "south"), ("Left", "south-west"), ("6", "north-west")],
)
def test_a_key_crosses_to_the_next_hex(key, way):
    respond, _ = shown()
    assert respond(Key(key)) == way


def test_the_digit_of_a_closed_side_does_nothing():
    respond, _ = shown()
    assert respond(Key("3")) is None


def test_a_click_crosses_only_to_a_hex_beside_the_party():
    respond, screen = shown()
    x, y = cell_of(screen, "@")
    assert respond(Pointer(cell_of(screen, "IV"), clicked=True)) == "north"
    assert respond(Pointer((x - 4, y + 1), clicked=True)) == "south-west"
    assert respond(Pointer((x, y + 4), clicked=True)) is None


def test_a_click_further_off_takes_what_the_question_offers_for_that_hex():
    respond, screen = shown(pointing=lambda at: Option(f"far {at}", "Far"))
    x, y = cell_of(screen, "@")
    assert respond(Pointer((x, y + 4), clicked=True)) == "far (0, 2)"
    assert respond(Pointer(cell_of(screen, "IV"), clicked=True)) == "north"


@pytest.mark.parametrize("grid", [(100, 30), (200, 60)])
@pytest.mark.parametrize("viewer", [(40, -3), (-9, -30)])
def test_the_party_stays_in_sight_however_far_it_goes(viewer, grid):
    assert "@" in shown(viewer, grid)[1]


def test_the_way_to_a_far_hex_is_on_its_card_which_may_hide_the_side_panel():
    question = Question(
        kind="hex",
        prompt="",
        actor=1,
        default="stay",
        options=[Option("stay", "Stay")],
        pointing=lambda at: Option("march", "March", detail="Two days away."),
    )
    stage, surface = Stage(), HeadlessSurface()
    stage.set_view(View(land=HexMap([Hex((0, 2), "^^^", "#808080", "Hills", mark="IV")], (0, 0))), question)
    stage.cursor = 0, 2
    surface.screens.append(canvas := surface.canvas())
    Scene(question, stage).draw(canvas, Layout.of(canvas.whole))
    card = canvas.spots.at(cell_of(surface.text, "IV")).note
    assert "Two days away." in [row.text for row in card.rows]
