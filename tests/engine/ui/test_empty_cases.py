"""Front ends that are given nothing where a game usually gives something."""

import pytest

from engine.errors import UserError
from engine.rules.questions import Option, Question
from engine.rules.views import TileMap, View
from engine.testing import registry_of
from engine.ui.map_words import map_in_words
from engine.ui.new_game import NewGame
from engine.ui.window.scene import Scene
from engine.ui.window.stage import Stage


def test_a_new_game_with_no_campaign_to_play_says_so():
    with pytest.raises(UserError, match="No pack with a campaign"):
        NewGame(registry_of()).options()


def test_a_map_that_is_only_remembered_has_no_size_to_tell():
    assert map_in_words(View(map=TileMap(0, 0, [",,"], [], (0, 0)))) == []


def test_a_target_that_no_option_is_for_leaves_the_others_on_offer():
    stage, jab = Stage(), Option("jab:2", "Jab", target=2)
    stage.target = 3
    question = Question(kind="turn", prompt="", actor=1, default=jab.id, options=[jab], top_level=True)
    assert Scene(question, stage).options.current is jab
