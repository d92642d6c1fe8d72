"""Real dice, typed in."""

import ast
import json
import re
from contextlib import suppress
from pathlib import Path

import pytest

import packs
from engine.dice.expression import Dice
from engine.dice.typed_faces import read_faces
from engine.rules.campaign import Setup
from engine.rules.events import Rolled
from engine.rules.questions import Quit
from engine.rules.tables import Table
from engine.runs.bots import BasicBot
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.runs.loop import capture, new_run
from engine.runs.replay import Replay
from engine.runs.table_dice import TableDice
from engine.testing import registry_of

REGISTRY = registry_of("core", "netherworld")


class Roller(BasicBot):
    """Types one face for every die, and quits after so many other answers."""

    def __init__(self, face, answers=10**6, dice=10**6):
        self.face, self.left, self.prompts, self.rolls = face, [answers, dice], [], []

    def observe(self, event):
        self.rolls += [event] * isinstance(event, Rolled)

    def answer(self, question):
        self.left[bool(question.dice)] -= 1
        if min(self.left) < 0:
            raise Quit
        if not question.dice:
            return super().answer(question)
        self.prompts.append(question.prompt)
        return " ".join(self.face for _ in question.dice)


def played(player, campaign="core:first_domain", table_dice=True, path=None):
    setup = Setup(quick=True, table_dice=table_dice)
    with (
        Game.resume(REGISTRY, path)
        if path
        else Game.start(REGISTRY, new_save_path(), REGISTRY.campaign(campaign), setup, 3) as game
    ):
        with suppress(Quit):
            game.play(player)
        return game.save.path, capture(REGISTRY, game.run)


@pytest.mark.parametrize(
    ("typed", "dice", "faces"),
    [
        ("3 5", (6, 6), (3, 5)),
        (" 3, 8", (6, 8), (3, 8)),
        ("00", (100,), (100,)),
        ("07", (100,), (7,)),
        ("0", (10,), (10,)),
        ("", (6,), ()),
    ],
)
def test_faces_are_read_as_dice_show_them(typed, dice, faces):
    assert read_faces(typed, dice) == faces


@pytest.mark.parametrize(
    ("typed", "dice", "refusal"),
    [
        ("7", (6,), "A D6 cannot show '7'. It shows 1 to 6."),
        ("0", (100,), "A D100 cannot show '0'."),
        ("²", (6,), "A D6 cannot show '²'."),
        ("8", (6, 6), "2D6 takes 2 numbers, one for each die, such as 3 3."),
        (",", (6,), "D6 takes one number"),
    ],
)
def test_wrong_faces_are_refused(typed, dice, refusal):
    with pytest.raises(ValueError, match=re.escape(refusal)):
        read_faces(typed, dice)


def test_one_roll_is_one_question_and_leaves_out_dice_that_nobody_owns(monkeypatch):
    player = Roller("4")
    run = new_run(REGISTRY, REGISTRY.campaign(None), player, 1)
    run.dice = TableDice(run)
    monkeypatch.setattr(type(run), "in_tick", True)
    run.roll(Dice((6, 3, 4, 6), 1), "Gold")
    run.dice.pick("abcdef")
    run.world.close()
    first, own, *rest = player.rolls[0].faces
    assert (player.prompts, first, rest) == (["Roll 2D6+D4: Gold"], 4, [4, 4])
    assert own <= 3


@pytest.mark.parametrize("campaign", ["core:first_domain", "netherworld:skirmish"])
def test_typed_faces_decide_the_checks_and_empty_answers_change_nothing(campaign):
    played(player := Roller("3", answers=12), campaign)
    assert {roll.faces for roll in player.rolls if roll.target is not None} == {(3,)}
    assert played(Roller("", answers=12), campaign)[1] == played(Roller("", answers=12), campaign, False)[1]


def test_a_run_resumes_in_the_middle_of_its_dice_and_replays():
    _, unbroken = played(Roller("3", dice=40))
    path, _ = played(Roller("3", dice=25))
    assert played(Roller("3", dice=15), path=path)[1] == unbroken
    replay = Replay(REGISTRY, path)
    replay.play()
    assert capture(REGISTRY, replay.run) == unbroken
    replay.run.world.close()


def test_the_record_is_marked(midnight_home):
    played(Roller(""), "netherworld:skirmish")
    (record,) = midnight_home.glob("records/*.json")
    assert "table dice" in json.loads(record.read_text(encoding="utf-8"))["marks"]


def test_json_asks_for_dice_and_refuses_a_wrong_face(midnight):
    _, output, _ = midnight("play", "--json", "--quick", "--table-dice", "--seed", 1, typed="101\n")
    asked, refusal, again = map(json.loads, output.splitlines()[-3:])
    assert (asked["input"], refusal["type"], again) == ("dice", "error", asked)
    assert f"D{asked['dice'][0]} " in refusal["text"]


def test_a_prompt_says_more_than_the_log_does():
    played(player := Roller("3", answers=1))
    assert "Roll D6: Fall into the necropolis, in damage" in player.prompts
    assert "Fall D6: 3" in [roll.text for roll in player.rolls]


def test_a_tables_prompt_says_what_it_decides():
    played(player := Roller("3", answers=1), "core:necropolis")
    assert "Roll D10: Overseer (who rules the Domain)" in player.prompts
    assert not [table.id for table in REGISTRY.catalog.all(Table) if not table.decides]


def test_every_roll_of_the_two_games_says_what_it_is_for():
    sources = {path: path.read_text(encoding="utf-8") for path in Path(packs.__path__[0]).rglob("*.py")}
    assert not [
        f"{path.name}:{call.lineno}"
        for path, source in sources.items()
        if "run.roll(" in source
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and ast.unparse(call.func).endswith("run.roll") and not call.keywords
    ]
