"""What a key press has to handle must not grow with the length of the run."""

import json
import sqlite3
from contextlib import closing, suppress

from engine.api import Side, current_fight, standing
from engine.rules.campaign import Setup
from engine.rules.events import Event
from engine.rules.questions import Quit
from engine.runs.bots import BasicBot
from engine.runs.game import Game
from engine.runs.log import MESSAGES_HELD, Bookmark
from engine.runs.wizard import WIZARD
from engine.testing import registry_of
from packs.core.components.combatants import Pools
from packs.core.rules.people import leader
from packs.core.terms import Pool

REGISTRY = registry_of("core")


class Diver(BasicBot):
    """Cannot die. Jumps from each Domain to the next, and calls `on_arrival` once any fight there is over."""

    def __init__(self, run, deepest, on_arrival):
        self.run, self.depth, self.deepest, self.on_arrival = run, 1, deepest, on_arrival

    def answer(self, question):
        if question.kind.startswith("wizard"):
            return str(self.depth) if question.input else "jump"
        if question.top_level:
            self.run.world.get(leader(self.run), Pools).temporary.update(dict.fromkeys(Pool, 9999))
            for foe in standing(self.run, Side.FOES):
                self.run.world.get(foe, Pools).current[Pool.HEALTH] = 1
        if current_fight(self.run) or not question.top_level:
            attacks = [option.id for option in question.options if option.id.startswith("attack:")]
            return attacks[0] if attacks else super().answer(question)
        self.on_arrival()
        if self.depth == self.deepest:
            raise Quit
        self.depth += 1
        return WIZARD.id


def start(path):
    return Game.start(REGISTRY, path, REGISTRY.campaign("core:necropolis"), Setup(quick=True, wizard=True), 1)


def count_values(data):
    """Belongings are left out, since the rules limit what can be carried."""
    if isinstance(data, dict):
        return sum(count_values(each) for name, each in data.items() if name != "core:Belongings")
    return sum(map(count_values, data)) if isinstance(data, list) else 1


def test_the_checkpoint_holds_nothing_of_the_domains_left_behind(tmp_path):
    sizes = []
    with start(tmp_path / "run.save") as game, suppress(Quit):
        game.play(
            Diver(game.run, 60, lambda: sizes.append(count_values(json.loads(game.save.checkpoint().state))))
        )
    # Entrances differ in size. One value more for each Domain would add 50.
    assert len(sizes) == 60
    assert min(sizes[-10:]) < min(sizes[1:11]) + 25


def test_old_messages_leave_the_memory_but_each_is_saved_and_read_once(tmp_path):
    said, read, held, bookmark = [], [], [], Bookmark()

    def chatter():
        held.append(len(game.log.messages))
        read.extend(message.text for message in bookmark.take_news(game.log))
        for _ in range(MESSAGES_HELD // 2):
            said.append(f"Echo {len(said)}")
            game.observe(Event(said[-1]))

    with start(tmp_path / "run.save") as game, suppress(Quit):
        game.play(Diver(game.run, 5, chatter))
    with closing(sqlite3.connect(tmp_path / "run.save")) as database:
        saved = [json.loads(text)["text"] for (text,) in database.execute("SELECT json FROM messages")]
    before_the_last_question = said[: -MESSAGES_HELD // 2]
    assert max(held) == MESSAGES_HELD
    assert [text for text in read if text.startswith("Echo")] == before_the_last_question
    assert [text for text in saved if text.startswith("Echo")] == before_the_last_question
