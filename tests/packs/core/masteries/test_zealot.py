from engine.api import ACCEPT, DECLINE
from packs.core.rules import checks
from packs.core.rules.companions import summon
from tests.packs.core.harness import FAIL, PASS
from tests.packs.core.masteries.scenes import (
    adept,
    prompts,
)
from tests.packs.core.proofs import proves


@proves("mastery", "zealot")
def test_three_failed_checks_a_domain_can_be_rolled_again(game):
    hero = game.hero(masteries={"zealot": 1})
    game.answer(DECLINE, *[ACCEPT] * 4)
    game.dice(d100=[FAIL, *[FAIL, PASS] * 3, FAIL, FAIL, PASS])
    assert [checks.passes(game.run, hero, "dodge") for _ in range(5)] == [False, True, True, True, False]
    game.tick(hero, "domain")
    assert checks.passes(game.run, hero, "magic_resistance")
    assert prompts(game)[0] == "Hero fails the Dodge check, at 50."


@proves("ability", "absolution")
def test_absolution_adds_2_health_and_2_sanity_even_to_a_camp_spent_resting(game):
    hero = game.hero(masteries={"zealot": 3})
    game.explore()
    game.give(hero, "ration")
    game.set(hero, health=5, sanity=5)
    game.dice(d20=[10], d4=[1])
    game.scene.play("camp", "rest")
    assert (game.pool(hero, "health"), game.pool(hero, "sanity")) == (5 + 2 + 2, 5 + 1 + 2)


@proves("ability", "divine_will")
def test_divine_will_restores_as_much_sanity_as_it_deals(game):
    hero, foe = adept(game, "zealot")
    game.set(hero, sanity=5)
    game.dice(d100=[FAIL], d4=[4])
    game.use(hero, "divine_will", foe)
    assert game.pool(hero, "sanity") == 7


@proves("ability", "sanctuary")
def test_sanctuary_gives_the_whole_side_20_magic_resistance(game):
    hero, foe = adept(game, "zealot")
    friend, servant = game.hero(), summon(game.run, hero, "core:raised_skeleton")
    game.use(hero, "sanctuary")
    assert [game.score(who, "magic_resistance") for who in (hero, friend, servant, foe)] == [40, 40, 40, 30]
    assert game.maximum(hero, "aether") == 15
