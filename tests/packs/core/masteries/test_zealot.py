from engine.api import ACCEPT, DECLINE
from packs.core.rules import checks
from packs.core.rules.companions import summon
from tests.packs.core.harness import FAIL, LEG, PASS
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


def test_an_attack_that_passes_but_is_outrolled_can_be_rolled_again(game):
    hero, foe = adept(game, "zealot")
    game.answer(ACCEPT)
    game.dice(d100=[12, 25, 45], d20=[LEG], d4=[4])
    assert game.attack(hero, foe).hit
    assert prompts(game) == ["Hero passes but loses the Attack check, at 60."]


def test_a_defence_that_passes_but_is_outrolled_can_be_rolled_again_and_the_second_roll_stands(game):
    hero, foe = adept(game, "zealot")
    game.answer(ACCEPT)
    game.dice(d100=[25, 12, 13], d20=[LEG], d6=[5])
    game.act(foe, "Poke")
    assert (game.lost(hero), len(prompts(game))) == (2, 1)


def test_either_side_of_an_opposed_check_can_roll_again_but_only_once(game):
    hero, foe = adept(game, "zealot")
    ours, theirs = game.check(hero, "athletics"), game.check(foe, "athletics")
    game.answer(*[ACCEPT] * 3)
    game.dice(d100=[12, 25, 45, *(25, 12, 45), *(FAIL, 12, 25)])
    assert checks.wins(game.run, ours, theirs)
    assert not checks.wins(game.run, theirs, ours)
    game.tick(hero, "domain")
    assert not checks.wins(game.run, ours, theirs)
    assert len(prompts(game)) == 3
