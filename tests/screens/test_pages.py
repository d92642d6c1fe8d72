"""Every screen around the questions can be read whole, in the smallest window and in a large one."""

from contextlib import suppress

import pytest

from engine.rules.campaign import Setup
from engine.rules.questions import Quit
from engine.runs.bots import BasicBot
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.runs.replay import Replay
from engine.testing import registry_of
from engine.ui.window.app import play_in_window, title_screen
from engine.ui.window.spectator import watch_replay
from tests.packs.playing import Guide
from tests.screens.audit import GRIDS, AuditingSurface

REGISTRY = registry_of("core", "netherworld")
pytestmark = pytest.mark.parametrize("grid", GRIDS, ids=str)


def start(campaign, **setup):
    return Game.start(REGISTRY, new_save_path(), REGISTRY.campaign(campaign), Setup(quick=True, **setup), 1)


def finish(campaign, **setup):
    with start(campaign, **setup) as game:
        game.play(BasicBot())
    return game.save.path


def tour(grid, show, *legs):
    """Each leg is some keys, and then words that the screen which they lead to must have."""
    keys = [key for *pressed, _ in legs for key in pressed]
    with AuditingSurface(keys, grid) as surface, suppress(Quit):
        show(surface)
    assert not surface.faults, surface.report()
    pressed = 0
    for *leg, words in legs:
        pressed += len(leg)
        assert words in (screen := str(surface.waited_at[pressed])), screen


def title(surface):
    title_screen(surface, REGISTRY)


def test_the_title_and_a_new_game(grid):
    tour(
        grid,
        title,
        ("n", *["Down"] * 13, "Begin: quick start"),
        ("o", *["Down"] * 8, "Packs for a new game"),
        ("Esc", "s", *"9" * 20, "Type a number"),
        ("Enter", "Esc", "g", "Nobody lies here"),
    )


def test_settings_keys_help_and_the_codex(grid):
    tour(
        grid,
        title,
        ("s", *["Down"] * 7, "Fullscreen"),
        ("b", "End", "Enter", "Press the new key"),
        ("1", "c", "Usually"),
        ("Esc", "Esc", "?", "Down", "End", "Help"),
        ("Esc", "/", *["Right"] * 3, "Tab", "Codex"),
        (*"a fountain", "a blessed"),
        (*"zzz", "Nothing matches"),
    )


def test_saved_runs_warnings_and_the_graveyard(grid, midnight_home):
    finish("netherworld:skirmish")
    with start("core:first_domain", players=3):
        pass
    for number in range(6):
        (midnight_home / "records" / f"{number}.json").write_text("{")
    tour(
        grid,
        title,
        ("w", "5.json"),
        ("Esc", "r", "Saved runs"),
        ("Enter", "d", "Delete it for good"),
        ("Esc", "Esc", "g", "Tab", "High scores"),
        ("Enter", "m", "End", "Morgue file"),
    )


@pytest.mark.parametrize(("campaign", "players"), [("core:necropolis", 3), ("netherworld:expedition", 1)])
def test_the_screens_of_a_run(grid, campaign, players):
    with start(campaign, players=players, wizard=True) as game, suppress(Quit):
        game.play(Guide(until=lambda question: question.kind in ("explore", "hex")))
    with Game.resume(REGISTRY, game.save.path) as game:
        tour(
            grid,
            lambda surface: play_in_window(surface, game),
            ("c", "End", "look closer"),
            ("Esc", "m", "Messages"),
            ("Esc", "?", "Help"),
            ("Esc", "x", *["Tab"] * 4, "next"),
            ("Esc", "&", "s", "Spawn what?"),
            ("a", "Enter", "Which?"),
            ("Esc", "Esc", "Save and quit"),
        )


@pytest.mark.parametrize("campaign", ["core:first_domain", "netherworld:skirmish"])
def test_an_ending_and_its_replay(grid, campaign):
    path = finish(campaign)
    with Game.resume(REGISTRY, path) as game:
        tour(
            grid,
            lambda surface: play_in_window(surface, game),
            ("morgue file",),
            ("f", "Midnight Throne:"),
            ("Esc", "c", "back"),
        )
    replay = Replay(REGISTRY, path)

    def watch(surface):
        surface.is_hasty = True
        watch_replay(surface, replay)

    tour(grid, watch, ("p", ".", ".", "paused"), ("e", "Replay"))
    replay.run.world.close()
