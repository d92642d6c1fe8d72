"""The game as text, with typed lines for input."""

import io

from engine.rules.campaign import Setup
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.runs.log import Message
from engine.testing import registry_of
from engine.ui.settings import Settings
from engine.ui.text import TextPlayer, play_as_text


def test_a_choice_shows_its_key_and_answers_to_it(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"z\nq\n")))
    registry = registry_of("core")
    with Game.start(registry, new_save_path(), registry.campaign(None), Setup(quick=True), 1) as game:
        play_as_text(game)
    output = capsys.readouterr().out
    assert all(part in output for part in ("Make camp [z]", "Camp Check", "Saved."))


def test_minor_rolls_that_nothing_came_of_are_not_printed(capsys):
    registry = registry_of("core")
    with Game.start(registry, new_save_path(), registry.campaign(None), Setup(quick=True), 1) as game:
        game.log.messages[:] = [Message("", dice="Wanderers D6: 4"), Message("A rat.", dice="Rats D6: 1")]
        TextPlayer(game, Settings()).tell_news()
    assert capsys.readouterr().out == "A rat. [Rats D6: 1]\n"
