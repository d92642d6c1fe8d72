"""The house rule for scores, as docs/scores.md gives it."""

from engine.dice.sources import SeededDice
from packs.core.rules.belongings import belongings, use_up
from packs.core.rules.people import expedition
from packs.core.rules.waking import WakingAmongCorpses


def test_a_run_scores_for_domains_levels_kills_and_wealth(game):
    hero = game.hero(level=3)
    game.explore()
    expedition(game.run).deepest = 4
    belongings(game.run, hero).things.clear()
    belongings(game.run, hero).coins = 259
    reckoning = game.run.campaign.reckon(game.run, slain=7)
    assert sum(reckoning.points.values()) == 3 * 500 + 2 * 100 + 7 * 10 + 25
    assert reckoning.reached == "Domain 4, level 3"


def test_what_one_wakes_with_is_no_find(game):
    hero = game.hero()
    game.run.dice = SeededDice(1, "rules")
    game.scene.process(WakingAmongCorpses)
    game.give(hero, "longsword")
    assert [line.text for line in game.run.campaign.reckon(game.run, slain=0).finds] == ["Longsword"]


def test_supplies_that_join_a_starting_stack_are_a_find(game):
    hero = game.hero()
    game.give(hero, "bandage", 4)
    game.run.dice = SeededDice(1, "rules")
    game.scene.process(WakingAmongCorpses)
    use_up(game.run, hero, "core:bandage", 2)
    game.give(hero, "bandage", 3)
    assert [line.text for line in game.run.campaign.reckon(game.run, slain=0).finds] == ["3 Bandages"]


def test_what_one_wakes_with_is_no_wealth(game):
    hero = game.hero()
    game.give(hero, "longsword")
    game.run.dice = SeededDice(1, "rules")
    game.scene.process(WakingAmongCorpses)
    assert game.run.campaign.reckon(game.run, slain=0).points["Wealth"] == 0
