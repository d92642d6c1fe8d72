"""The window shows what has just happened: the last blow of a run, and the scene between real dice."""

from collections import deque
from contextlib import suppress

import pytest

from engine.rules.campaign import Setup
from engine.rules.questions import ACCEPT
from engine.runs.arena import Match
from engine.runs.bots import BasicBot
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.runs.replay import Replay
from engine.testing import registry_of
from engine.ui.window.display import WindowClosed
from engine.ui.window.inputs import ENTER, Key
from engine.ui.window.player import WindowPlayer
from engine.ui.window.spectator import watch_arena, watch_replay
from tests.engine.ui.test_looks import Film


class Shared:
    """A bot plays, and the window is asked only the questions that are `shown`."""

    def __init__(self, window, shown):
        self.window, self.shown, self.answers = window, shown, []

    def observe(self, event):
        self.window.observe(event)

    def answer(self, question):
        if not self.shown(question):
            return BasicBot().answer(question)
        self.answers.append(self.window.answer(question))
        return self.answers[-1]


def play(film, packs, shown, campaign="core:necropolis", **setup):
    registry = registry_of(*packs)
    with Game.start(registry, new_save_path(), registry.campaign(campaign), Setup(**setup), 3) as game:
        player = Shared(WindowPlayer(film, game), shown)
        with suppress(WindowClosed):
            game.play(player)
            player.window.show_ending()
    return player.answers


def test_the_blow_that_ends_a_run_is_seen_before_the_summary():
    play(film := Film(), ["core"], lambda question: False, quick=True)
    assert film.shows("☠")
    assert not film.shows("D E A T H")
    assert "D E A T H" in film.text


def test_it_is_seen_before_a_second_chance_too_which_enter_does_not_throw_away():
    film = Film()
    film.inputs[0] = Key(ENTER)
    packs, offered = ["core", "netherworld"], []

    def shown(question):
        offered.extend([question] * (question.kind == "second_chance"))
        return bool(offered)

    assert play(film, packs, shown, quick=True) == [ACCEPT]
    assert film.shows("☠")


@pytest.mark.parametrize("campaign", ["core:necropolis", "netherworld:delve"])
def test_the_scene_keeps_up_with_real_dice_even_while_a_place_is_built(campaign):
    film = Film()
    film.inputs = deque([Key(ENTER)] * 40)
    play(film, ["core", "netherworld"], lambda question: question.dice, campaign, quick=True, table_dice=True)
    assert "Roll " in film.text
    assert "@@" in film.text


class Pointing(Film):
    """Reads every card of each screen, while the screen is still up."""

    def __init__(self, screens):
        super().__init__()
        self.inputs, self.titles = deque([Key(ENTER)] * screens), set()

    def show(self, canvas):
        self.titles |= {spot.note.title for spot in canvas.spots.all() if spot.note.rows}
        return super().show(canvas)


def test_the_scene_behind_real_dice_has_its_cards():
    play(film := Pointing(12), ["core"], lambda question: question.dice, quick=True, table_dice=True)
    assert any(title.startswith("Toughness") for title in film.titles)


def test_the_pools_of_a_character_in_the_making_explain_themselves():
    sheets = []

    def shown(question):
        sheets.extend([question.sheet] * bool(question.sheet))
        return bool(sheets)

    play(Film(), ["core"], shown)
    (aether,) = (row for row in sheets[0].sections[0].rows if row.text == "Aether")
    assert aether.why().startswith("Rolled on D6+8. It pays for Abilities")


def test_a_replay_plays_the_effects_of_its_blows():
    registry = registry_of("core")
    campaign = registry.campaign("core:necropolis")
    with Game.start(registry, path := new_save_path(), campaign, Setup(quick=True), 3) as game:
        game.play(BasicBot())
    film = Film(Key("e"), *[None] * 1000)
    film.inputs = deque([Key("p")])
    with suppress(WindowClosed):
        watch_replay(film, Replay(registry, path))
    assert film.shows("☠")


def test_with_no_map_a_blow_shakes_the_card_of_its_victim():
    film = Film()
    film.inputs = deque([Key(ENTER)])
    watch_arena(film, registry_of("core"), Match("core:pestilent_rats"), range(5, 6))
    assert film.shows("│   ► Pestilent Rat")
    assert "│   ► Pestilent Rat" not in film.text
