from engine.api import DECLINE
from packs.core.rules.armour import armour_by_part
from tests.packs.core.harness import FAIL
from tests.packs.core.masteries.scenes import against_a_knight, attack_score, pick
from tests.packs.core.proofs import proves


@proves("mastery", "emissary")
def test_praying_at_camp_heals_d4_sanity_for_1_exhaustion(game):
    hero = game.hero(masteries={"emissary": 1})
    game.explore()
    game.give(hero, "ration")
    game.set(hero, sanity=5)
    game.survivor(hero).exhaustion = 12
    game.dice(d4=[3, 1], d20=[10])
    game.scene.play("camp", "core:pray", "sleep")
    assert (game.pool(hero, "sanity"), game.survivor(hero).exhaustion) == (5 + 3 + 1, 12 + 1 - 10)


def test_no_one_else_may_pray_or_craft_ritual_ingredients(game):
    game.give(game.hero(), "crafting_supplies", 5)
    game.explore()
    question = game.scene.play("camp")
    assert (question.option("core:pray"), question.option("core:craft_ritual_ingredient")) == (None, None)


@proves("ability", "wound_healing")
def test_wound_healing_heals_d4_toughness_first_for_1_exhaustion(game):
    hero = game.hero(masteries={"emissary": 1})
    assert not game.can_use(hero, "wound_healing")
    game.set(hero, toughness=19, health=10)
    game.dice(d4=[4])
    game.use(hero, "wound_healing")
    assert [game.pool(hero, pool) for pool in ("toughness", "health", "aether")] == [20, 13, 16]
    assert game.survivor(hero).exhaustion == 1


def test_wound_healing_warns_before_the_last_point_of_exhaustion(game):
    hero = game.hero(masteries={"emissary": 1})
    game.set(hero, health=10)
    game.survivor(hero).exhaustion = 20
    game.answer(DECLINE)
    pick(game, hero, "wound_healing")
    assert (game.alive(hero), game.pool(hero, "aether")) == (True, 20)


@proves("ability", "unshakable_faith")
def test_unshakable_faith_adds_40_to_the_next_attack_and_is_the_rounds_free_action(game):
    hero, foe = against_a_knight(game, "emissary")
    game.use(hero, "unshakable_faith")
    assert (attack_score(game, hero, foe), game.can_use(hero, "divine_justice")) == (100, False)
    game.tick(hero, "attack")
    assert attack_score(game, hero, foe) == 60


@proves("ability", "condition_removal")
def test_condition_removal_ends_the_chosen_condition_but_not_the_rot(game):
    hero = game.hero(masteries={"emissary": 3})
    game.inflict(hero, "rot")
    assert not game.can_use(hero, "condition_removal")
    game.inflict(hero, "bleeding")
    game.inflict(hero, "blinded")
    game.answer("condition:2")
    game.use(hero, "condition_removal")
    assert game.conditions(hero) == {"rot": 1, "bleeding": 1}


@proves("ability", "divine_justice")
def test_divine_justice_takes_all_armour_away_for_a_round(game):
    hero, foe = against_a_knight(game, "emissary")
    game.dice(d100=[FAIL])
    game.use(hero, "divine_justice", foe)
    assert not any(armour_by_part(game.run, foe).values())
    game.tick(hero, "turn_start")
    assert armour_by_part(game.run, foe)["chest"] == 2
