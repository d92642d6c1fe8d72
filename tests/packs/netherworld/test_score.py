"""The house rule for scores, as docs/scores.md gives it, and what a run counts on the way."""

from engine.api import RUN, Ending, Outcome
from engine.runs.deeds import Deeds
from engine.runs.log import Log
from packs.netherworld.components.party import Kit
from packs.netherworld.rules.attacks import attack
from packs.netherworld.rules.awards import award
from packs.netherworld.rules.muster import make_party
from packs.netherworld.views.reckoning import reckon
from packs.netherworld.vocabulary.quests import HOLY_SYMBOL


def test_a_victory_scores_for_the_living_their_levels_kills_and_wealth(game):
    game.hero(level=8), game.hero("cleric")
    game.stores.gold, game.stores.necros = 100, 59
    game.world.put(RUN, Ending(Outcome.VICTORY, "won"))
    points = game.run.campaign.reckon(game.run, slain=7).points
    assert sum(points.values()) == 1000 + 2 * 100 + 2 * 100 + 7 * 10 + 15
    assert points["Levels above 6"] == 200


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
