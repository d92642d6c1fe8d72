"""Hover cards and look mode."""

import pytest

from engine.dice.sources import SeededDice
from engine.rules.campaign import Setup
from engine.rules.views import Line
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.ui.settings import SettingsFile
from engine.ui.window.app import play_in_window
from engine.ui.window.box import Box
from engine.ui.window.display import WindowClosed
from engine.ui.window.headless import HeadlessSurface
from engine.ui.window.inputs import Pointer
from engine.ui.window.inspector import Inspector
from engine.ui.window.wrapping import wrapped_rows
from tests.engine.ui.test_window import REGISTRY, cell_of, play

FIGHT = {"campaign": "netherworld:skirmish"}
HEXES = {"campaign": "netherworld:expedition"}


@pytest.fixture(autouse=True)
def no_hints():
    SettingsFile().change(hints=False)


def point(at, *before, clicked=False, **game):
    return *before, Pointer(cell_of(play(*before, **game), at), clicked)


def test_a_number_explains_itself_under_the_pointer_and_leads_to_the_codex():
    assert "it shrinks to a D6" in " ".join(play(*point("Tension")).replace("│", " ").split())
    assert "Moving and noise" in play(*point("Tension"), "/")
    assert "40 = Dodge 40" in play(*point("Dodge", "c"))


def test_look_mode_reaches_the_panels_by_key_and_leaves_the_game_as_it_was():
    assert "Maximum 11" in play("x", "Tab", "Tab")
    assert play("x", "Tab", "Left", "Down", "Enter", "Esc", "Esc") == play()


def test_it_begins_at_the_foe_whose_numbers_open_in_full():
    assert "Level 8 = base 8" in play("x", "Enter", **FIGHT)
    assert "Foe, " in play("x", "/", **FIGHT)


def test_a_room_that_was_left_has_a_card():
    assert "You wake among the executed" in play("x")


def test_a_hex_has_a_card_and_the_cursor_can_lead_the_party_there():
    assert "Once there" in play("Enter", "Enter", "x", "Up", **HEXES)
    assert play("Enter", "Enter", "x", "Up", ".", **HEXES) == play("Enter", "Enter", "1", **HEXES)


def test_a_line_of_the_log_opens_to_its_dice_after_a_resume_too():
    path, campaign = new_save_path(), REGISTRY.campaign(FIGHT["campaign"])
    with Game.start(REGISTRY, path, campaign, Setup(quick=True), 1) as game:
        play_in_window(surface := HeadlessSurface(["a", "a"]), game)
        x, y = cell_of(surface.text, " vs ")
        rolls = [message.rolls for message in game.log.messages]
    with Game.resume(REGISTRY, path) as game:
        play_in_window(surface := HeadlessSurface(["m", "x", *["Up"] * len(rolls)]), game)
        assert [message.rolls for message in game.log.messages] == rolls
    assert any("Modifiers: 6 = Warrior 6" in text_of(each) for each in surface.screens)
    assert "Target " in play("a", "a", Pointer((x, y), clicked=True), **FIGHT)


def text_of(canvas):
    return "\n".join("".join(map(chr, row)) for row in canvas.console.ch.tolist())


def test_rows_that_do_not_fit_open_in_a_card_that_scrolls():
    surface = HeadlessSurface([Pointer((1, 2), clicked=True), "Enter", "End"], (100, 30))
    inspector = Inspector(surface)
    with pytest.raises(WindowClosed):
        while True:
            canvas = inspector.canvas()
            canvas.rows(Box(0, 0, 20, 3), wrapped_rows([Line("word " * 900 + "last")], 20))
            inspector.show(canvas)
    assert "word last" in surface.text


@pytest.mark.parametrize("campaign", ["core:necropolis", "netherworld:expedition", "netherworld:delve"])
def test_looking_about_at_random_never_fails(campaign):
    dice = SeededDice(3, campaign)
    keys = ["Tab", "Up", "Down", "Left", "Right", "y", "n"]
    inputs = []
    for _ in range(5):
        pointer = Pointer((dice.die(100) - 1, dice.die(30) - 1))
        inputs += ["Enter", pointer, "x", *(dice.pick(keys) for _ in range(4)), "Esc"]
    surface = HeadlessSurface([*inputs, "x"], (100, 30))
    play(campaign=campaign, surface=surface)
    assert not surface.inputs and "Tab next" in surface.text
