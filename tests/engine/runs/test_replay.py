import os
import re
import sqlite3
from contextlib import AbstractContextManager, closing, suppress

import pytest

from engine.api import Setup
from engine.rules.questions import Quit
from engine.runs.arena import Match
from engine.runs.bots import BasicBot
from engine.runs.game import Game
from engine.runs.replay import Replay
from engine.testing import registry_of
from engine.ui.window.display import Display
from engine.ui.window.headless import HeadlessSurface
from engine.ui.window.inputs import ENTER, ESCAPE, Key
from engine.ui.window.spectator import watch_arena, watch_replay

BOTH = registry_of("core", "netherworld")


@pytest.fixture
def save(midnight, tmp_path):
    midnight("play", "--json", "--quick", "--seed", 3, "--save", tmp_path / "run.save", typed="\n" * 25)
    return tmp_path / "run.save"


def test_a_save_verifies_and_is_not_changed(midnight, save):
    before = save.read_bytes()
    assert midnight("replay", save, "--verify")[:2] == (
        0,
        "All 25 answers replay as recorded. The run is not over.\n",
    )
    assert save.read_bytes() == before


def test_a_read_only_save_in_a_read_only_folder_verifies(midnight, save, monkeypatch):
    # File modes would not stop root.
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK or path not in (save, save.parent))
    assert midnight("replay", save, "--verify")[0] == 0


def test_the_moves_that_are_only_in_the_write_ahead_log_are_replayed(save):
    with Game.resume(BOTH, save) as game:
        with suppress(Quit):
            game.play(Onlooker(game))
        assert Replay(BOTH, save).length == 25 + 11


def test_a_finished_run_verifies_to_its_end(midnight, tmp_path):
    midnight(
        "play", "--json", "--campaign", "netherworld:skirmish", "--save", tmp_path / "s", typed="\n" * 500
    )
    assert "The run ends in" in midnight("replay", tmp_path / "s", "--verify")[1]


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE journal SET answer = 'dance' WHERE number = 3",
        "UPDATE journal SET state_hash = 'x' WHERE number > 3",
        "DELETE FROM journal WHERE number = 3",
        "UPDATE header SET json = json_set(json, '$.seed', 4)",
    ],
)
def test_a_save_that_was_tampered_with_fails(midnight, save, edit):
    with closing(sqlite3.connect(save)) as database, database:
        database.execute(edit)
    code, _, errors = midnight("replay", save, "--verify")
    assert (code, "does not replay: at answer" in errors) == (1, True)


class Impatient(HeadlessSurface):
    """Its input comes before any time has passed."""

    def show_for(self, canvas, seconds):
        self.delay = seconds
        return self.show(canvas) if self.inputs else super().show_for(canvas, seconds)


def test_a_replay_can_be_paused_stepped_and_sped_up(save):
    surface = Impatient(["p", ".", ".", "+", "+"])
    with pytest.raises(Quit):
        watch_replay(surface, Replay(BOTH, save))
    assert all(part in surface.text for part in ("Replay: 2 of 25", "p play", "4/s"))


def test_a_replay_skips_to_its_last_moves_and_waits_there(save):
    surface = Impatient(["e"])
    with pytest.raises(Quit):
        watch_replay(surface, Replay(BOTH, save))
    assert "Replay: 15 of 25, paused" in surface.text


def test_a_skip_shows_how_far_it_has_come(save, monkeypatch):
    monkeypatch.setattr("engine.ui.window.spectator.PROGRESS_SECONDS", 0)
    surface = Impatient(["e"])
    with pytest.raises(Quit):
        watch_replay(surface, Replay(BOTH, save))
    del surface.screens[8:]
    assert "Replay: 7 of 25" in surface.text and re.search(r"Skipping .*46/100", surface.text)


def test_a_skip_can_be_stopped(save):
    surface = Impatient(["e", ESCAPE])
    with pytest.raises(Quit):
        watch_replay(surface, Replay(BOTH, save))
    assert "Replay: 1 of 25, paused" in surface.text


def test_left_alone_a_replay_runs_to_its_end(save):
    watch_replay(surface := HeadlessSurface([ENTER]), Replay(BOTH, save))
    assert "The journal ends here." in surface.text


@pytest.mark.parametrize("foe", ["core:pestilent_rats", "netherworld:pale_ones"])
def test_the_arena_can_be_watched_fight_after_fight(foe):
    watch_arena(surface := HeadlessSurface([Key(ENTER)] * 2), BOTH, Match(foe), range(5, 7))
    assert all(part in surface.text for part in ("Seed 6", "in round", " of 2.", "Leave"))


@pytest.mark.parametrize("foe", ["core:pestilent_rats", "netherworld:pale_ones"])
def test_a_watched_fight_shows_its_foes(foe):
    with pytest.raises(Quit):
        watch_arena(surface := Impatient(["p", "."]), BOTH, Match(foe), range(5, 6))
    assert "► P" in surface.text


class Window(Impatient, AbstractContextManager):
    def __exit__(self, *_):
        pass


def test_leaving_a_watched_arena_ends_the_command(midnight, monkeypatch):
    monkeypatch.setattr(Display, "open", lambda: Window(["Esc"]))
    assert midnight("arena", "--foe", "core:pestilent_rats", "--watch") == (0, "", "")


class Onlooker(BasicBot):
    """Looks at everything, as the window may, for its first few questions."""

    def __init__(self, game):
        self.run, self.left = game.run, 12

    def answer(self, question):
        question.view(), self.run.campaign.sheet(self.run)
        self.left -= 1
        if not self.left:
            raise Quit
        return question.default


@pytest.mark.parametrize("campaign", BOTH.campaigns)
def test_a_run_that_was_looked_at_replays_unseen(campaign, tmp_path):
    game = Game.start(BOTH, tmp_path / "run.save", BOTH.campaign(campaign), Setup(quick=True), seed=1)
    with game, suppress(Quit):
        game.play(Onlooker(game))
    replay = Replay(BOTH, tmp_path / "run.save")
    replay.play()
    assert replay.position == replay.length > 0
