"""Each folder here holds one release's saves, from scripts/sample_saves.py. None may ever stop opening."""

import json
import shutil
from contextlib import closing, suppress
from pathlib import Path

import pytest

from engine.api import Side, standing
from engine.ecs.world import World
from engine.rules.questions import Quit
from engine.runs.bots import make_bot
from engine.runs.game import Game
from engine.testing import registry_of

REGISTRY = registry_of("core", "netherworld")
SAVES = sorted(Path(__file__).parent.glob("*/*.save"))
ANSWERS = 60


class Returning:
    def __init__(self, game):
        self.game, self.bot, self.seen, self.said = game, make_bot(REGISTRY, "random", 0), [], []

    def observe(self, event):
        self.said.append(event.text)

    def answer(self, question):
        party = [self.game.run.name(who) for who in standing(self.game.run, Side.PARTY)]
        self.seen.append({"campaign": question.campaign, "question": question.kind, "party": party})
        if len(self.seen) > ANSWERS:
            raise Quit
        return self.bot.answer(question)


def test_there_are_saves_from_exploring_a_fight_a_camp_and_the_netherworld():
    assert {path.stem for path in SAVES} >= {
        "exploring",
        "fighting",
        "in_camp",
        "expedition",
        "second_chance",
    }


@pytest.mark.parametrize("old", SAVES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_an_old_save_opens_where_it_was_left_and_plays_on(old, tmp_path):
    copy = Path(shutil.copy(old, tmp_path))
    with Game.resume(REGISTRY, copy) as game:
        names = [name for (name,) in game.save._database.execute("SELECT name FROM regions")]
        for name in names:
            with closing(World()) as scratch:
                REGISTRY.components.load(scratch, json.loads(game.save.region(name)))
        player = Returning(game)
        with suppress(Quit):
            game.play(player)
    assert player.seen[0] == json.loads((old.parent / "seen.json").read_text("utf-8"))[old.stem]
    assert not any("no longer fit" in text for text in player.said)
    assert len(player.seen) > 1
    with Game.resume(REGISTRY, copy) as game:
        assert game.log.messages
