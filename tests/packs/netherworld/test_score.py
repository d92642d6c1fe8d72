"""The house rule for scores, as docs/scores.md gives it, and what a run counts on the way."""

import pytest

from engine.api import RUN, Ending, Outcome
from engine.runs.deeds import Deeds
from engine.runs.log import Log
from packs.netherworld.components.heroes import Training
from packs.netherworld.components.party import Kit
from packs.netherworld.components.revenants import Revenant, Revenants
from packs.netherworld.rules.advancement import gain_level
from packs.netherworld.rules.attacks import attack
from packs.netherworld.rules.awards import award
from packs.netherworld.rules.muster import make_party
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.revenants import raise_the_dead
from packs.netherworld.rules.stores import stores
from packs.netherworld.views.reckoning import reckon
from packs.netherworld.vocabulary.quests import HOLY_SYMBOL


def test_a_victory_scores_for_the_living_their_levels_kills_and_wealth(game):
    game.hero(level=8), game.hero("cleric")
    game.stores.gold, game.stores.necros = 700, 59
    game.world.put(RUN, Ending(Outcome.VICTORY, "won"))
    points = game.run.campaign.reckon(game.run, slain=7).points
    assert sum(points.values()) == 1000 + 2 * 100 + 2 * 100 + 7 * 10 + 15
    assert points["Levels gained"] == 200


@pytest.mark.parametrize("level", [6, 8, 9])
def test_a_party_scores_nothing_for_the_levels_and_gold_that_it_is_mustered_with(game, level):
    make_party(game.run, level=level)
    points = reckon(game.run, 0, {}).points
    assert (points["Levels gained"], points["Wealth"]) == (0, 0)


def test_the_purse_that_a_class_begins_with_is_no_wealth(game):
    game.world.put(game.hero(), Training(purse={"gold": 12, "necros": 8, "flesh": 10}))
    game.stores.gold = 650
    assert reckon(game.run, 0, {}).points["Wealth"] == 3


@pytest.mark.parametrize("level", [3, 8])
def test_the_dead_score_from_the_level_and_the_empty_purse_that_they_wake_with(game, level):
    game.world.put(RUN, Revenants([Revenant("Maren", "netherworld:warrior", level)]))
    raise_the_dead(game.run)
    gain_level(game.run, heroes(game.run)[0])
    stores(game.run).necros = 20
    points = reckon(game.run, 0, {}).points
    assert (points["Levels gained"], points["Wealth"]) == (100, 2)


def test_the_count_of_the_living_is_set_apart_from_the_other_figures(game):
    game.hero()
    assert reckon(game.run, 0, {"days": 3, "hexes": 2}).reached == "Days 3, hexes 2; 1 of 1 alive"


def test_each_minion_is_a_kill_and_each_throw_counts_towards_luck(game, monkeypatch):
    warrior, skeletons = game.hero(), game.fight("skeletons", d6=[4, 4], d8=[7, 8, 3, 1])
    deeds = Deeds()
    monkeypatch.setattr(game.run, "emit", lambda event: deeds.observe(game.run, event, Log()))
    attack(game.run, warrior, skeletons)
    attack(game.run, warrior, skeletons)
    assert list(deeds.slain.values()) == [(18 + 6) // 6]
    assert (deeds.luck.rolls, deeds.luck.made, deeds.luck.due) == (2, 1, 2 * 7 / 8)


def test_what_was_bought_at_the_muster_is_no_find(game):
    make_party(game.run)
    award(game.run, Kit(game.world.new_id(), HOLY_SYMBOL))
    assert len(game.run.campaign.reckon(game.run, slain=0).finds) == 1
