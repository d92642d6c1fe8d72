import json
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from shutil import rmtree

import pytest

from engine.dice.sources import SeededDice
from engine.errors import SaveError
from engine.rules.campaign import Setup
from engine.rules.questions import Quit
from engine.runs.bots import BasicBot, RandomBot
from engine.runs.files import drafted
from engine.runs.game import Game
from engine.runs.home import home, new_save_path, unfinished_runs
from engine.runs.loop import capture, digest
from engine.runs.records import read_records
from engine.runs.saves import SaveFile
from engine.testing import registry_of

REGISTRY = registry_of("core", "netherworld")


class Tape:
    """Plays a bot's answers, keeps what it was asked, and quits after so many."""

    def __init__(self, bot, stop_after=None):
        self.bot, self.left, self.asked, self.heard = bot, stop_after, [], []

    def observe(self, event):
        self.heard.append(event.text)

    def answer(self, question):
        self.asked.append((question.kind, question.prompt, [option.id for option in question.options]))
        if self.left == 0:
            raise Quit
        self.left = self.left and self.left - 1
        return self.bot.answer(question)


def start(path, campaign="core:first_domain", seed=1, players=1):
    return Game.start(REGISTRY, path, REGISTRY.campaign(campaign), Setup(quick=True, players=players), seed)


def play(game, player):
    with game, suppress(Quit):
        game.play(player)
        return capture(REGISTRY, game.run), game.log.messages[-20:]


@pytest.fixture
def saved(tmp_path):
    play(start(tmp_path / "run.save"), Tape(BasicBot(), stop_after=5))
    return tmp_path / "run.save"


def edit(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


@pytest.mark.parametrize(
    ("campaign", "seed", "players"),
    [
        ("core:first_domain", 1, 1),
        ("core:necropolis", 2, 1),
        ("core:necropolis", 3, 2),
        ("netherworld:skirmish", 4, 1),
        ("netherworld:expedition", 5, 1),
    ],
)
def test_resuming_at_every_question_equals_unbroken_play(tmp_path, campaign, seed, players):
    whole = Tape(RandomBot(SeededDice(seed, "bot")))
    unbroken = play(start(tmp_path / "whole.save", campaign, seed, players), whole)
    rmtree(home() / "records")  # Or the first run's dead would join the second's second chance.
    bot, asked, heard = RandomBot(SeededDice(seed, "bot")), [], []
    game, resumed = start(tmp_path / "broken.save", campaign, seed, players), None
    while resumed is None:
        tape = Tape(bot, stop_after=1)
        resumed = play(game, tape)
        asked.append(tape.asked[0])
        heard += tape.heard
        game = resumed or Game.resume(REGISTRY, tmp_path / "broken.save")
    assert (resumed, asked, heard) == (unbroken, whole.asked, whole.heard)


def test_a_clean_exit_leaves_one_file(saved):
    assert list(saved.parent.iterdir()) == [saved]


def test_death_is_permanent(saved):
    with Game.resume(REGISTRY, saved) as game:
        ending = game.play(RandomBot(SeededDice(0, "bot")))
    with Game.resume(REGISTRY, saved) as game:
        assert (game.play(Tape(None, stop_after=0)), ending.outcome) == (ending, "death")


def test_a_second_game_on_the_same_save_is_refused(saved):
    with Game.resume(REGISTRY, saved), pytest.raises(SaveError, match="open in another game"):
        Game.resume(REGISTRY, saved)


def in_header(key, value):
    return lambda path: edit(path, f"UPDATE header SET json = json_set(json, '$.{key}', {value})")


def in_state(**changes):
    def spoil(path):
        with closing(sqlite3.connect(path)) as database, database:
            (state,) = database.execute("SELECT state FROM checkpoint").fetchone()
            state = json.dumps(json.loads(state) | changes)
            database.execute("UPDATE checkpoint SET state = ?, hash = ?", (state, digest(state)))

    return spoil


def overwrite(content):
    return lambda path: path.write_bytes(content(path.read_bytes()))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (overwrite(lambda old: b""), "is empty"),
        (overwrite(lambda old: b"Dear diary, " * 50), "not a Midnight Throne save"),
        (overwrite(lambda old: old[: len(old) // 3]), "damaged"),
        (overwrite(lambda old: old[:-100]), "cut short"),
        (lambda path: edit(path, "DELETE FROM journal"), "journal does not fit"),
        (lambda path: edit(path, "UPDATE journal SET number = number + 50"), "journal does not fit"),
        (lambda path: edit(path, "UPDATE checkpoint SET answers = -3"), "journal does not fit"),
        (lambda path: edit(path, f"UPDATE checkpoint SET answers = {2**63 - 1}"), "journal does not fit"),
        (in_state(entities={"0": {"os:system": {}}}), "no pack has the component 'os:system'"),
        (in_state(entities={"0": {"engine:Party": {"members": 5}}}), "Party: .*members"),
        (in_state(last_id="x"), "damaged"),
        (in_state(dice=["a", "b", "c"]), "damaged"),
        (in_header("seed", "'none'"), "Header: .*seed"),
        (in_header("packs", "json('{}')"), "names no pack"),
        (lambda path: edit(path, "PRAGMA application_id = 7"), "not a Midnight Throne save"),
        (lambda path: edit(path, "PRAGMA user_version = 99"), "newer version"),
        (lambda path: edit(path, "UPDATE checkpoint SET state = replace(state, '1', '2')"), "damaged"),
        (lambda path: edit(path, "DELETE FROM checkpoint"), "has no checkpoint"),
        (lambda path: edit(path, "UPDATE checkpoint SET answers = 'many'"), "damaged"),
        (lambda path: edit(path, "UPDATE checkpoint SET state = x'00ff'"), "damaged"),
        (lambda path: edit(path, "UPDATE messages SET json = CAST(x'22ff22' AS TEXT)"), "damaged"),
        (lambda path: edit(path, f"UPDATE header SET json = '{'[' * 100_000}'"), "damaged"),
        (lambda path: edit(path, "DROP TABLE journal"), "damaged"),
        (lambda path: edit(path, "CREATE VIEW spy AS SELECT 1"), "holds what no save does"),
        (
            lambda path: edit(path, "CREATE TRIGGER t AFTER INSERT ON journal BEGIN SELECT 1; END"),
            "no save does",
        ),
        (in_header("setup.players", 10**9), "cannot be played by"),
        (in_header("campaign", "'os:system'"), "No campaign 'os:system'"),
        (in_header("packs.core", "'99.0'"), "saved with core 99.0, which is newer"),
        (in_header('packs."../../evil"', "'1'"), "needs the pack '../../evil'"),
        (lambda path: edit(path, "UPDATE header SET json = '[]'"), "damaged"),
        (
            lambda path: edit(path, "UPDATE header SET json = replace(json, 'netherworld', 'gone')"),
            "pack 'gone'",
        ),
    ],
)
def test_an_unusable_save_is_named_and_left_untouched(saved, spoil, message):
    spoil(saved)
    before = saved.read_bytes()
    with pytest.raises(SaveError, match=rf"run\.save .*{message}"):
        Game.resume(REGISTRY, saved)
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])


def leave_the_log_of_a_killed_game(saved):
    log = Path(f"{saved}-wal")
    with Game.resume(REGISTRY, saved) as game:
        with suppress(Quit):
            game.play(Tape(BasicBot(), stop_after=3))
        left = log.read_bytes()
    log.write_bytes(left)
    return log


def test_a_new_save_takes_nothing_from_a_deleted_one_whose_game_was_killed(saved):
    leave_the_log_of_a_killed_game(saved)
    saved.unlink()
    with start(saved, seed=9) as game:
        assert (game.save.header.seed, game.save.journal()) == (9, [])


def test_an_emptied_save_keeps_its_write_ahead_log(saved):
    log = leave_the_log_of_a_killed_game(saved)
    saved.write_bytes(b"")
    with pytest.raises(SaveError, match="is empty"):
        Game.resume(REGISTRY, saved)
    assert log.stat().st_size


def test_a_new_run_never_takes_the_place_of_a_save(saved):
    before = saved.read_bytes()
    with pytest.raises(SaveError, match="made by another game"):
        start(saved)
    assert saved.read_bytes() == before


@pytest.mark.parametrize("locked", [lambda save: save, lambda save: save.parent], ids=["file", "folder"])
def test_a_read_only_save_is_not_called_damaged(saved, monkeypatch, locked):
    # File modes would not stop root.
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK or not locked(saved).samefile(path))
    with pytest.raises(SaveError, match="is read-only"):
        Game.resume(REGISTRY, saved)


def test_folders_that_cannot_be_read_are_named(monkeypatch):
    def refuse(folder):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patches:
        patches.setattr(os, "scandir", refuse)
        faults = unfinished_runs()[1] + read_records()[1]
    folders = (home() / "saves", home() / "records")
    assert faults == [f"The folder {each} cannot be read: Permission denied." for each in folders]


def test_a_name_too_long_for_a_file_is_no_unexpected_error(midnight, tmp_path):
    code, _, told = midnight("play", "--text", "--quick", "--save", tmp_path / ("x" * 300))
    assert (code, told.startswith("Cannot write a save")) == (1, True)


def test_a_write_that_fails_halfway_leaves_no_draft(saved):
    before = saved.read_bytes()
    with suppress(OSError), drafted(saved) as draft:
        draft.write_text("half")
        raise OSError
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])


def test_damage_that_only_a_write_finds_stops_play(saved):
    with closing(sqlite3.connect(saved)) as database:
        (root,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'regions'").fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    overwrite(lambda old: old[: (root - 1) * size] + b"\xaa" * size + old[root * size :])(saved)
    before = saved.read_bytes()
    with closing(SaveFile(saved)) as save:
        save.write_checkpoint(save.checkpoint(), {"cellar": "{}"}, [])
        with pytest.raises(SaveError, match="is damaged"):
            save.commit()
    assert saved.read_bytes() == before


def test_quitting_on_a_full_disk_does_not_say_saved(midnight, saved, monkeypatch):
    monkeypatch.setattr(SaveFile, "commit", lambda save: "database or disk is full")
    code, told, warned = midnight("play", "--text", "--save", saved, typed="\n")
    assert (code, "Saved." in told, "last moves could not be written" in warned) == (1, False, True)


def test_a_report_is_still_named_if_the_last_moves_cannot_be_written(saved, monkeypatch):
    monkeypatch.setattr(SaveFile, "commit", lambda save: "database or disk is full")
    with pytest.raises(SaveError, match=r"The details are in .*\nThe last moves"):
        play(Game.resume(REGISTRY, saved), Tape(bot=None))


def test_a_standing_order_that_is_not_on_offer_is_asked_instead(saved):
    with Game.resume(REGISTRY, saved) as game:
        game.set_standing_order("Sneak up on foes", "dawdle")
    play(Game.resume(REGISTRY, saved), tape := Tape(BasicBot(), stop_after=60))
    assert "surprise" in [kind for kind, *_ in tape.asked]


class Browser(BasicBot):
    def answer(self, question):
        return "pack" if question.option("pack") else question.options[0].id


@pytest.mark.parametrize("change", ["fingerprint = 'old'", "answer = 'no such option'"])
def test_answers_that_no_longer_fit_are_dropped_and_the_player_is_told(tmp_path, change):
    play(start(tmp_path / "run.save"), Tape(Browser(), stop_after=2))
    edit(tmp_path / "run.save", f"UPDATE journal SET {change} WHERE number = 1")
    tape = Tape(BasicBot(), stop_after=1)
    play(Game.resume(REGISTRY, tmp_path / "run.save"), tape)
    assert (tape.asked[0][0], "no longer fit the rules" in tape.heard[0]) == ("explore", True)


def test_a_failed_write_is_told_and_made_good_later(saved):
    game = Game.resume(REGISTRY, saved)

    class FullDisk(Tape):
        def answer(self, question):
            game.save._database.execute(f"PRAGMA query_only = {self.left > 2}")
            return super().answer(question)

    first, second = FullDisk(BasicBot(), stop_after=6), Tape(BasicBot(), stop_after=0)
    play(game, first)
    play(Game.resume(REGISTRY, saved), second)
    assert [text.split()[1] for text in first.heard if text.startswith("Saving")] == ["failed", "works"]
    assert second.asked == first.asked[-1:]


def test_a_standing_order_answers_for_the_player_and_outlasts_a_restart(saved):
    with Game.resume(REGISTRY, saved) as game:
        game.set_standing_order("Sneak up on foes", "accept")
    tape = Tape(BasicBot(), stop_after=60)
    play(Game.resume(REGISTRY, saved), tape)
    assert any(text.startswith("Stealth") for text in tape.heard)
    assert "surprise" not in [kind for kind, *_ in tape.asked]


def test_the_list_of_saves_skips_the_finished_and_names_the_broken():
    living, dead, broken = new_save_path(), new_save_path(), new_save_path()
    play(start(living), Tape(BasicBot(), stop_after=1))
    play(start(dead), RandomBot(SeededDice(0, "bot")))
    broken.write_text("?" * 200)
    runs, faults = unfinished_runs()
    assert ([run.path for run in runs], [broken.name in fault for fault in faults]) == ([living], [True])
