from tests.packs.core.harness import FAIL, HIT, LEG
from tests.packs.core.masteries.scenes import (
    adept,
    make_vulnerable,
    taken,
)
from tests.packs.core.proofs import proves


@proves("mastery", "abyssal_reaver")
def test_a_victory_gives_1_temporary_toughness_until_the_next_camp(game):
    hero = game.hero(masteries={"abyssal_reaver": 1})
    game.explore()
    game.fire("victory", hero)
    game.fire("victory", hero)
    assert (game.pool(hero, "toughness"), game.maximum(hero, "toughness")) == (22, 20)
    game.dice(d20=[20], d4=[1])
    game.scene.play("camp", "rest")
    assert game.pool(hero, "toughness") == 20


@proves("ability", "demonic_pact")
def test_demonic_pact_costs_3_sanity_and_keeps_off_fear_and_poison(game):
    hero, _ = adept(game, "abyssal_reaver")
    game.inflict(hero, "frightened")
    game.inflict(hero, "poisoned")
    assert (game.maximum(hero, "sanity"), game.conditions(hero), taken(game, hero, "poison")) == (17, {}, 0)


@proves("ability", "demonic_shroud")
def test_demonic_shroud_burns_whoever_wounds_the_wearer_until_the_fight_ends(game):
    hero, foe = adept(game, "abyssal_reaver")
    make_vulnerable(game, foe, "infernal")
    game.use(hero, "demonic_shroud")
    assert not game.can_use(hero, "demonic_shroud")
    game.dice(d100=HIT * 2, d20=[LEG] * 2, d6=[1, 5], d4=[3])
    game.act(foe, "Poke")
    assert game.lost(foe) == 0
    game.act(foe, "Poke")
    assert game.lost(foe) == 2
    game.tick(hero, "fight")
    assert game.conditions(hero) == {}


@proves("ability", "soul_harvest")
def test_soul_harvest_restores_1_sanity_for_each_foe_that_it_kills(game):
    hero, *foes = adept(game, "abyssal_reaver", foes=3)
    game.set(hero, sanity=5)
    game.set(foes[0], health=1)
    game.set(foes[2], health=1)
    game.dice(d100=[FAIL] * 3, d6=[2] * 6)
    game.use(hero, "soul_harvest", foes[0])
    assert (game.pool(hero, "sanity"), game.lost(foes[1])) == (7, 2)
