"""What a finished run leaves behind: its record, its score and its morgue file."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from attrs import evolve

from engine.dice import MAX_SEED
from engine.ecs.components import Ending, Outcome
from engine.rules.campaign import Character, Setup
from engine.rules.questions import Quit
from engine.runs import records
from engine.runs.bots import BasicBot
from engine.runs.deeds import Luck
from engine.runs.failures import PlayError
from engine.runs.game import Game
from engine.runs.home import new_save_path, unfinished_runs, write_report
from engine.runs.obituary import file_name
from engine.runs.records import Record, high_scores, read_records, write_record
from engine.runs.replay import Replay
from engine.runs.seeds import seed_from
from engine.testing import registry_of

REGISTRY = registry_of("core", "netherworld")
SKIRMISH = "netherworld:skirmish"
GRAVE = Record(SKIRMISH, "", Ending(Outcome.DEATH, "rats"), [Character("Ada", 1, (), False)], run_id="a")


class Quitter(BasicBot):
    def __init__(self, answers):
        self.left = answers

    def answer(self, question):
        self.left -= 1
        if self.left < 0:
            raise Quit
        return super().answer(question)


def start(campaign=SKIRMISH, seed=1, registry=REGISTRY, **setup):
    return Game.start(
        registry, new_save_path(), registry.campaign(campaign), Setup(quick=True, **setup), seed
    )


def finish(game):
    with game:
        game.play(BasicBot())
        return game.obituary


def test_a_morgue_holds_the_summary_the_sheet_the_belongings_the_messages_the_seed_and_the_packs(
    midnight_home,
):
    obituary = finish(start("core:necropolis", name="../Жанна/李"))
    (path,) = (midnight_home / "morgues").iterdir()
    text, ending = path.read_text(encoding="utf-8"), obituary.record.ending
    assert "-Жанна-李-" in path.name
    assert str(path) in obituary.morgue_notice
    parts = (
        "DEATH",
        ending.cause,
        "The last blows",
        " vs ",
        "Skills",
        "Coins",
        "Rolls on target",
        "LAST MESSAGES",
        "Seed 1",
        "core ",
    )
    assert [part for part in parts if part not in text] == []


@pytest.mark.parametrize(
    ("name", "safe"),
    [("a/b\\c", "a-b-c"), ("..", "nameless"), ("Zoë d'Arc", "Zoë-d-Arc"), ("अर्जुन", "अर्जुन"), ("a:*?\0", "a")],
)
def test_a_file_name_keeps_only_letters_and_digits(name, safe):
    assert file_name(name) == safe


def test_quitting_at_every_few_answers_counts_nothing_twice():
    unbroken, game = finish(start()), start()
    while not game.save.header.finished:
        with suppress(Quit), game:
            game.set_standing_order("anything", None)
            game.play(Quitter(3))
        game = Game.resume(REGISTRY, game.save.path)
    resumed = finish(game)
    assert (resumed.sections, resumed.record.score) == (unbroken.sections, unbroken.record.score)
    assert len(read_records()[0]) == 2


def test_a_record_is_written_once_and_a_damaged_one_is_named_and_never_overwritten(midnight_home):
    write_record(GRAVE)
    write_record(evolve(GRAVE, score=9))
    (broken := midnight_home / "records" / "b.json").write_text("[")
    write_record(evolve(GRAVE, run_id="b"))
    found, (fault,) = read_records()
    assert (found, broken.read_text(), "b.json" in fault) == ([GRAVE], "[", True)


def test_a_run_whose_record_cannot_be_written_is_recorded_when_it_is_continued(midnight_home):
    game = start()
    (in_the_way := midnight_home / "records").touch()
    score = finish(game).record.score
    assert "record of this run could not be written" in game.log.messages[-1].text
    in_the_way.unlink()
    (waiting,), _ = unfinished_runs()
    finish(Game.resume(REGISTRY, waiting.path))
    assert ([record.score for record in read_records()[0]], unfinished_runs()) == ([score], ([], []))
    assert Replay(REGISTRY, waiting.path).play()


@pytest.mark.parametrize(
    ("method", "slip", "told"),
    [
        ("reckon", {"side_effect": KeyError("points")}, "KeyError"),
        ("characters", {"return_value": [Character("Ada", None, (), False)]}, r"characters\[0\]\.level"),
    ],
)
def test_a_run_whose_pack_fails_at_its_end_is_recorded_once_the_pack_is_mended(method, slip, told):
    game = start()
    failing = patch.object(type(game.run.campaign), method, **slip)
    with failing, pytest.raises(PlayError, match=f"{told}.*The save is good"):
        finish(game)
    assert [finish(Game.resume(REGISTRY, game.save.path)).record] == read_records()[0]


def test_a_run_whose_morgue_cannot_be_written_is_over_and_has_its_record(midnight_home):
    game = start()
    (midnight_home / "morgues").touch()
    assert [finish(game).record] == read_records()[0]
    assert "morgue file of this run could not be written" in game.log.messages[-1].text
    assert unfinished_runs() == ([], [])


def test_two_reports_in_one_second_are_both_kept(midnight_home):
    write_report("first")
    write_report("second")
    assert {path.read_text("utf-8") for path in (midnight_home / "reports").iterdir()} == {"first", "second"}


def test_records_that_have_not_changed_are_not_read_again(monkeypatch):
    write_record(GRAVE)
    read_records()
    monkeypatch.delattr(records, "json")
    assert read_records() == ([GRAVE], [])


def test_each_campaign_ranks_its_own_runs_and_the_earlier_of_equals_comes_first():
    low, late, early = (
        evolve(GRAVE, score=score, ended=day) for score, day in ((5, "1"), (9, "3"), (9, "2"))
    )
    other = evolve(GRAVE, campaign="other:game", score=99)
    assert high_scores([low, late, other, early]) == {SKIRMISH: [early, late, low], "other:game": [other]}


def test_a_run_is_told_its_rank_and_a_wizard_has_none():
    write_record(evolve(GRAVE, score=10**6))
    assert "rank 2 of 2" in finish(start()).standing
    wizard = finish(start(wizard=True))
    assert (wizard.standing, wizard.record.morgue_path.is_file()) == ("Wizard mode: unscored.", True)
    assert len(read_records()[0]) == 2


def test_a_chosen_seed_and_an_extra_pack_are_marked(write_pack):
    assert finish(start(seed=None)).record.marks == ()
    modded = registry_of("netherworld", write_pack("eels"))
    assert finish(start(registry=modded)).record.marks == ("chosen seed", "with eels")


def test_the_daily_seed_is_the_date_and_the_scores_command_lists_the_run(midnight):
    played = midnight("play", "--text", "--quick", "--daily", "--campaign", SKIRMISH, typed="\n" * 500)[1]
    (listed,) = json.loads(midnight("scores", "--json")[1])
    assert (listed["rank"], listed["marks"]) == (1, ["daily seed"])
    assert listed["seed"] == int(datetime.now(UTC).strftime("%Y%m%d"))
    assert f"Morgue file: {listed['morgue']}" in played
    assert f"{listed['score']:,}" in midnight("scores")[1]
    assert midnight("play", "--daily", "--seed", 1)[0] == 2


def test_any_words_make_a_seed():
    assert seed_from(" 42 ") == 42
    assert seed_from("Black  Cat") == seed_from("black cat") != seed_from("white cat")
    assert all(0 <= seed_from(odd) <= MAX_SEED for odd in ("-1", "²", str(MAX_SEED + 1), "9" * 9000))


def test_luck_is_measured_against_the_chance_of_each_roll():
    luck = Luck()
    for made in [True] * 60 + [False] * 40:
        luck.count(0.5, made=made)
    assert (luck.made, luck.due, luck.deviations) == (60, 50, 2)
