"""The example rulebook, through every front end and tool, and the page that walks through it."""

import ast
import json
import re
from itertools import product
from pathlib import Path
from textwrap import indent

import pytest
from attrs import evolve

from engine.api import (
    RUN,
    Encounter,
    Setup,
    Sheet,
    Side,
    Tracks,
    check_track,
    has_condition,
    inflict,
    queue_encounter,
    standing,
)
from engine.runs.game import Game
from engine.runs.simulation import Trial, simulate
from engine.systems.encounters import EncountersSystem
from engine.testing import registry_of
from engine.ui.window.app import play_in_window
from engine.ui.window.headless import HeadlessSurface

DOCS = Path(__file__).parents[2] / "docs"
BARROW = DOCS / "examples" / "barrow"
FILES = sorted([*BARROW.glob("*.py"), *BARROW.glob("*.toml")])
ALONE = ("--pack", BARROW, "--without", "core", "--without", "netherworld")
ENTER = "\n" * 300


@pytest.fixture
def moor(make_scene):
    return make_scene("barrow:moor", BARROW)


def lives(scene):
    """The robber's, then each foe's, as the screen has them."""
    view = scene.run.view()
    return [view.status.sections[0].rows[0].value, *(card.life.value for card in view.cards)]


def test_it_is_under_300_lines():
    assert sum(len(path.read_text("utf-8").splitlines()) for path in FILES) < 300


def test_it_imports_only_the_api_and_loads_alone():
    nodes = [node for path in BARROW.glob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    outside = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    imports = {ast.unparse(node) for node in outside if not getattr(node, "level", 0)}
    assert {each for each in imports if each.split()[1] not in ("attrs", "typing")} == {
        "from engine import api"
    }
    assert [pack.id for pack in registry_of(BARROW).packs] == ["barrow"]


def test_it_passes_pack_check(midnight):
    assert midnight("pack", "check", BARROW)[0] == 0


@pytest.mark.parametrize(
    ("move", "bronze", "foe", "wins_on", "harm"),
    [("jab", 0, "wight", 6, 2), ("jab", 0, "king", 8, 2), ("heave", 3, "king", 8, 5)],
)
def test_the_odds_shown_are_those_of_all_36_throws(make_scene, move, bronze, foe, wins_on, harm):
    dealt = {}
    for throw in product(range(1, 7), repeat=2):
        scene = make_scene("barrow:moor", BARROW)
        robber, [haunt] = scene.hero(), scene.fight(f"barrow:{foe}")
        for _ in range(bronze):
            inflict(scene.run, robber, "barrow:bronze")
        option, strike = scene.catalog.entries["move"][f"barrow:{move}"].offer(scene.run, robber, haunt)
        odds, before = option.odds(), lives(scene)[1]
        scene.dice.script(d6=throw)
        strike()
        dealt[throw] = before - lives(scene)[1]
    assert dealt == {throw: harm * (sum(throw) >= wins_on) for throw in dealt}
    assert odds.chance == pytest.approx(sum(map(bool, dealt.values())) / 36)
    assert odds.damage == pytest.approx(sum(dealt.values()) / 36)


def test_the_black_dog_joins_the_fight_when_the_lantern_runs_out(moor):
    moor.hero(), moor.fight("barrow:wight")
    moor.dice.script(d8=[2], d6=[1], d4=[2])
    assert [check_track(moor.run, "lantern") for _ in range(3)] == [False, False, True]
    moor.process(EncountersSystem)
    assert list(map(moor.run.name, standing(moor.run, Side.FOES))) == ["the Wight", "the Black Dog"]
    assert moor.only(Tracks).by_id["lantern"].sides == 8


def test_the_kings_crown_and_the_road_are_victory(moor):
    robber, [king] = moor.hero(), moor.fight("barrow:king")
    moor.dice.script(d6=[3, 3, 6, 5, 1, 1, 6, 5])
    step = moor.play(f"barrow:heave:{king}", f"barrow:heave:{king}")
    assert has_condition(moor.run, robber, "barrow:crowned")
    assert (step.kind, moor.world.exists(king)) == ("step", False)
    ground = next(each.ground for each in moor.world.components(RUN) if hasattr(each, "ground"))
    ground[step.option("north").at] = "barrow:heath"
    moor.dice.script(d8=[8])
    assert moor.play("north", "south") is None
    assert moor.run.ending.outcome == "victory"


def test_four_blows_of_the_king_are_death(moor):
    moor.hero(), moor.fight("barrow:king")
    moor.dice.script(d6=[2, 3, *[3, 4, 1, 1] * 3, 3, 4])
    assert moor.play("", "", "") is None
    assert (moor.run.ending.outcome, moor.run.ending.cause, lives(moor)[0]) == ("death", "Barrow King", 0)


def test_as_text_it_is_played_to_the_end(midnight):
    status, told, _ = midnight("play", "--text", "--seed", 3, "--pack", BARROW, typed=f"sheet\nhelp\n{ENTER}")
    assert status == 0
    for part in ("Wat: Life 12/12; Lantern D8", "the die shrinks", "Take the crown", "(72% 1.4 dmg) [a]"):
        assert part in told
    assert re.search(r"^(DEATH|VICTORY)\. ", told, re.MULTILINE)


def test_as_json_a_resumed_run_is_the_unbroken_one_and_replays(midnight, tmp_path):
    def play(save, typed):
        told = midnight("play", "--json", "--seed", 3, "--save", tmp_path / save, *ALONE, typed=typed)[1]
        return list(map(json.loads, told.splitlines()))

    whole, first, rest = play("whole", ENTER), play("cut", "\n" * 9), play("cut", ENTER)
    assert first[:-1] + rest[:-1] == whole[:-1]
    assert rest[-1]["outcome"] == whole[-1]["outcome"]
    assert "replay as recorded" in midnight("replay", tmp_path / "cut", "--verify", "--pack", BARROW)[1]


def test_in_the_window_it_is_played_to_the_end(tmp_path):
    registry, surface = registry_of(BARROW), HeadlessSurface(["Enter"] * 60)
    with Game.start(registry, tmp_path / "save", registry.campaign(None), Setup(), seed=3) as game:
        play_in_window(surface, game)
    assert re.search("D E A T H|V I C T O R Y", surface.text)
    del surface.screens[1:]
    for part in ("Wat", "Lantern", "Steps to go", "@", "^^^", "North-east: "):
        assert part in surface.text


@pytest.mark.parametrize(
    ("left_out", "keys", "parts"),
    [
        ({"land": None}, [], ["Take the crown", "Steps to go", "Where?"]),
        ({"land": None, "status": Sheet()}, ["Enter"], ["Take the crown", "It attacks", "The owner is in"]),
        ({"land": None, "status": Sheet(), "cards": (), "description": ""}, ["Enter"], ["The owner is in"]),
    ],
)
def test_the_window_shows_whatever_part_of_a_view_there_is(left_out, keys, parts, monkeypatch, tmp_path):
    registry, surface = registry_of(BARROW), HeadlessSurface(keys)
    whole = (campaign := registry.campaign(None)).view
    monkeypatch.setattr(campaign, "view", lambda run: evolve(whole(run), **left_out))
    with Game.start(registry, tmp_path / "save", campaign, Setup(), seed=3) as game:
        if keys:
            queue_encounter(game.run, Encounter(foe="barrow:wight"))
        play_in_window(surface, game)
    assert [part for part in parts if part not in surface.text] == []


def test_wizard_mode_spawns_its_foes(midnight):
    told = midnight("play", "--text", "--wizard", "--seed", 3, *ALONE, typed="&\ns\nblack dog\n")[1]
    assert "Black Dog 6/6" in told


def test_the_arena_takes_its_foes(midnight):
    told = midnight("arena", "--foe", "barrow:king", "--fights", 30, "--jobs", 1, "--json", "--pack", BARROW)[
        1
    ]
    assert 0 < json.loads(told)["wins"] < 30


def test_its_bot_wins_some_runs_and_loses_some(midnight):
    options = ("--campaign", "barrow:moor", "--bot", "greedy", "--runs", 12, "--jobs", 1, "--json", *ALONE)
    assert json.loads(midnight("simulate", *options)[1])["outcomes"].keys() == {"victory", "death"}


def test_play_at_random_always_ends():
    report = simulate(registry_of(BARROW), Trial(campaign="barrow:moor", bot="random"), 0, 12)
    assert report.outcomes.keys() <= {"victory", "death"}


def test_the_page_quotes_only_the_example():
    page = (DOCS / "rulebooks.md").read_text("utf-8")
    blocks = re.findall(r"^```(?:python|toml)\n(.*?)\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert blocks
    for name, code in blocks:
        source = (BARROW / name.removeprefix("# ")).read_text("utf-8")
        assert any(f"\n{indent(code, margin)}" in f"\n{source}" for margin in ("", " " * 4, " " * 8)), code
