"""The screens before and after a run, in the window and as text."""

import io

import pytest

from engine.rules.campaign import Setup
from engine.runs.bots import BasicBot
from engine.runs.game import Game
from engine.runs.home import new_save_path, unfinished_runs
from engine.runs.seeds import daily_seed
from engine.testing import registry_of
from engine.ui.settings import Palette, Settings, SettingsFile
from engine.ui.text_title import text_title_screen
from engine.ui.window.app import play_in_window, show_loading, title_screen
from engine.ui.window.headless import HeadlessSurface

REGISTRY = registry_of("core", "netherworld")
SMALLEST = (100, 30)


def shown(*keys, grid=SMALLEST):
    surface = HeadlessSurface(keys, grid)
    title_screen(surface, REGISTRY)
    return surface.text


@pytest.fixture
def typed(monkeypatch, capsys):
    def run(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        text_title_screen(REGISTRY)
        return capsys.readouterr().out

    return run


def saved_header():
    (run,), _ = unfinished_runs()
    with Game.resume(REGISTRY, run.path) as game:
        return game.save.header


def finished(campaign):
    path = new_save_path()
    with Game.start(REGISTRY, path, REGISTRY.campaign(campaign), Setup("Ada", quick=True), 1) as game:
        game.play(BasicBot())
        return path, game.obituary


def test_the_picture_needs_no_packs():
    show_loading(surface := HeadlessSurface())
    assert "Loading" in surface.text


def test_a_first_game_is_two_presses_of_enter_away():
    assert "Domain 1" in shown("Enter", "Enter")


def test_the_new_game_screen_sets_the_game_the_players_and_the_seed():
    shown("n", "2", "p", "s", *"771", "Backspace", "Enter", "q")
    header = saved_header()
    assert (header.campaign, header.setup.players, header.seed) == ("core:necropolis", 2, 77)


def test_a_game_for_one_takes_one_player_whatever_was_set_before(typed):
    typed("n", "p", "5", "d", "q")
    header = saved_header()
    assert (header.campaign, header.setup.players, header.seed) == ("netherworld:expedition", 1, daily_seed())


def test_a_save_is_deleted_only_after_a_yes(typed):
    shown("n", "q")
    assert "for good" in shown("r", "Enter", "d")
    shown("r", "Enter", "d", "Enter")
    typed("r", "1", "d", "")
    assert len(unfinished_runs()[0]) == 1
    assert "Continue" not in shown("r", "Enter", "d", "y")
    typed("n", "q")
    typed("r", "1", "d", "y")
    assert unfinished_runs() == ([], [])


@pytest.mark.parametrize("campaign", ["core:necropolis", "netherworld:skirmish"])
def test_the_summary_fits_the_smallest_window(campaign):
    path, obituary = finished(campaign)
    with Game.resume(REGISTRY, path) as game:
        play_in_window(surface := HeadlessSurface(["Enter"], SMALLEST), game)
    told = [obituary.standing, "Morgue file", *(section.title for section in obituary.sections)]
    told += [blow.text for blow in obituary.last_blows[-1:]]
    assert [text for text in told if text not in surface.text] == []
    assert "…" not in surface.text


def test_a_grave_gives_its_epitaph_its_morgue_and_its_replay(typed):
    path, obituary = finished("netherworld:skirmish")
    assert obituary.record.epitaph.split()[0] in shown("g")
    assert "1. Ada" in shown("g", "Tab")
    assert "Seed 1" in shown("g", "Enter", "m")
    assert "Replay: " in shown("g", "Enter", "r")
    assert "LAST MESSAGES" in typed("g", "1", "1")
    path.unlink()
    obituary.record.morgue_path.unlink()
    assert "cannot be replayed" in shown("g", "Enter", "r")
    assert "no morgue file" in shown("g", "Enter", "m")


def test_the_title_screen_names_each_damaged_record(midnight_home, typed):
    (midnight_home / "records").mkdir(parents=True)
    for name, text in {"empty": "", "cut": '{"campaign": "', "odd": "[1]"}.items():
        (midnight_home / "records" / f"{name}.json").write_text(text)
    for screen in (shown("w", grid=(200, 60)), typed()):
        assert all(f"{name}.json" in screen for name in ("empty", "cut", "odd"))


def test_settings_are_changed_from_the_text_title_and_kept(typed):
    assert "Hints (off)" in typed("s", "h", "c", "")
    assert SettingsFile().current == Settings(palette=Palette.COLOUR_BLIND, hints=False)
    assert "Hint:" not in typed("n", "q")


def test_a_failure_in_play_is_told_in_full_before_the_title_returns(tmp_path):
    (pack := tmp_path / "boom").mkdir()
    (pack / "pack.toml").write_text('id = "boom"\nname = "Boom"\nversion = "1"\nrequires = ["core"]')
    (pack / "__init__.py").write_text(
        "from engine.api import hookimpl\n@hookimpl\ndef damage_dealt():\n    raise ValueError('Boom')"
    )

    def after(*keys):
        title_screen(
            surface := HeadlessSurface(["n", "s", "1", "Enter", "q", *keys]), registry_of("core", pack)
        )
        return " ".join(line.strip("│ ") for line in surface.text.splitlines())

    page = after()
    assert all(part in page for part in ("The pack 'boom' failed", "The save is good", "Esc back"))
    assert all(part in after("Esc") for part in ("The pack 'boom' failed", "c Continue"))
