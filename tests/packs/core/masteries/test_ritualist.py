import pytest

from engine.api import BACK
from packs.core.rules.companions import summon
from packs.core.rules.people import servants
from tests.packs.core.harness import FAIL, PASS
from tests.packs.core.masteries.scenes import (
    adept,
    make_vulnerable,
    pick,
    taken,
)
from tests.packs.core.proofs import proves


@proves("mastery", "ritualist")
def test_a_ritual_makes_its_caster_immune_until_their_next_turn(game):
    hero, foe = adept(game, "ritualist")
    game.give(hero, "ritual_ingredient")
    game.dice(d100=[PASS])
    game.use(hero, "astral_punishment", foe)
    assert (taken(game, hero, "blunt"), taken(game, hero, "psychic")) == (0, 0)
    game.tick(hero, "turn_start")
    assert taken(game, hero, "blunt") == 4


def test_other_spells_give_no_immunity(game):
    hero, foe = game.duel(masteries={"ritualist": 1, "flamecaster": 1})
    game.dice(d100=[PASS])
    game.use(hero, "fire_bolt", foe)
    assert taken(game, hero, "blunt") == 4


@proves("mastery", "ritualist")
def test_five_crafting_supplies_make_an_ingredient_at_camp(game):
    hero = game.hero(masteries={"ritualist": 1})
    game.explore()
    game.give(hero, "ration")
    game.give(hero, "crafting_supplies", 11)
    game.survivor(hero).exhaustion = 12
    game.dice(d20=[12], d4=[1])
    game.scene.play("camp", *["core:craft_ritual_ingredient"] * 2, "sleep")
    assert (game.count(hero, "ritual_ingredient"), game.count(hero, "crafting_supplies")) == (2, 1)
    assert (game.survivor(hero).exhaustion, "Camp Check D20-2" in game.scene.log) == (3, True)


@proves("ability", "astral_punishment")
def test_astral_punishment_deals_d4_arcane_for_each_ingredient(game):
    hero, foe = adept(game, "ritualist")
    assert not game.can_use(hero, "astral_punishment")
    make_vulnerable(game, foe, "arcane")
    game.give(hero, "ritual_ingredient", 4)
    game.answer("spend:3")
    game.dice(d100=[FAIL], d4=[2, 3, 4])
    pick(game, hero, "astral_punishment", foe)
    assert (game.lost(foe), game.count(hero, "ritual_ingredient"), game.pool(hero, "aether")) == (6, 1, 15)


def test_each_amount_shows_its_odds_and_going_back_costs_nothing(game):
    hero, foe = adept(game, "ritualist")
    game.give(hero, "ritual_ingredient", 2)
    game.answer(BACK)
    pick(game, hero, "astral_punishment", foe)
    one, two, _ = game.scene.player.questions[0].options
    assert (one.odds().damage, two.odds().damage) == pytest.approx((0.7 * 0.75, 0.7 * 1.5))
    assert (game.count(hero, "ritual_ingredient"), game.pool(hero, "aether")) == (2, 20)


@proves("ability", "ethereal_blessing")
def test_ethereal_blessing_heals_the_whole_side_d6_for_each_ingredient(game):
    hero, friend = game.hero(masteries={"ritualist": 2}), game.hero()
    servant = summon(game.run, hero, "core:raised_skeleton")
    game.give(hero, "ritual_ingredient", 2)
    assert not game.can_use(hero, "ethereal_blessing")
    for who in (hero, friend, servant):
        game.set(who, health=1)
    game.answer("spend:2")
    game.dice(d6=[3, 4] * 3)
    pick(game, hero, "ethereal_blessing")
    assert [game.pool(who, "health") for who in (hero, friend, servant)] == [8, 8, 8]
    assert game.conditions(hero) == {}


@proves("ability", "mental_purification")
def test_mental_purification_restores_1_sanity_for_each_ingredient(game):
    hero = game.hero(masteries={"ritualist": 3})
    game.give(hero, "ritual_ingredient", 3)
    game.set(hero, sanity=5)
    game.answer("spend:3")
    pick(game, hero, "mental_purification")
    assert (game.pool(hero, "sanity"), game.count(hero, "ritual_ingredient")) == (8, 0)


@proves("ability", "enslavement")
def test_enslavement_makes_a_servant_for_2_ingredients(game):
    hero, foe = adept(game, "ritualist")
    game.give(hero, "ritual_ingredient")
    assert not game.can_use(hero, "enslavement")
    game.give(hero, "ritual_ingredient")
    game.dice(d100=[FAIL])
    game.use(hero, "enslavement", foe)
    assert (servants(game.run, hero), game.count(hero, "ritual_ingredient")) == ([foe], 0)


@proves("ability", "arcane_torrent")
def test_arcane_torrent_deals_2d10_to_one_foe_for_each_ingredient(game):
    hero, *foes = adept(game, "ritualist", foes=3)
    make_vulnerable(game, foes[2], "arcane")
    game.give(hero, "ritual_ingredient", 5)
    game.answer("spend:2")
    game.dice(d100=[FAIL] * 2, d10=[10, 5, 10, 5])
    pick(game, hero, "arcane_torrent", foes[2])
    assert ([game.lost(foe) for foe in foes], game.count(hero, "ritual_ingredient")) == ([6, 0, 12], 3)
    assert game.scene.player.questions[0].option("spend:4") is None
