from engine.api import ACCEPT
from tests.packs.core.harness import HEAD, HIT, LEG
from tests.packs.core.masteries.scenes import (
    adept,
    attack_score,
    defence_score,
    make_vulnerable,
    prompts,
    taken,
)
from tests.packs.core.proofs import proves


@proves("mastery", "frostweaver")
def test_a_frostweaver_is_immune_to_cold(game):
    hero, _ = adept(game, "frostweaver")
    assert (taken(game, hero, "cold"), taken(game, hero, "fire")) == (0, 4)


@proves("ability", "ice_shield")
def test_ice_shield_adds_30_to_one_parry_and_counts_as_a_reaction_afterwards(game):
    hero, foe = adept(game, "frostweaver")
    game.set(hero, toughness=10)
    game.answer(ACCEPT)
    game.dice(d100=[12, 80], d10=[9])
    game.act(foe, "Poke")
    assert (game.pool(hero, "toughness"), game.pool(hero, "aether")) == (12, 15)
    assert defence_score(game, hero, foe) == 50 - 40


def test_ice_shield_is_not_offered_against_an_attack_that_allows_no_parry(game):
    hero, foe = adept(game, "frostweaver")
    game.dice(d100=[98])
    game.attack(foe, hero, undefendable=True)
    assert prompts(game) == []


@proves("ability", "frost_weapon")
def test_frost_weapon_deals_d6_plus_1_cold_with_the_best_weapon_skill(game):
    hero, foe = adept(game, "frostweaver", polearms=70)
    make_vulnerable(game, foe, "cold")
    game.use(hero, "frost_weapon")
    game.dice(d100=HIT, d20=[LEG], d6=[4])
    game.attack(hero, foe)
    assert (game.lost(foe), attack_score(game, hero, foe), game.maximum(hero, "aether")) == (4, 80, 15)


def test_the_frost_weapon_takes_a_critical_hit_and_re_forms(game):
    hero, foe = adept(game, "frostweaver", aether=5)
    game.use(hero, "frost_weapon")
    game.dice(d100=HIT * 2, d20=[HEAD] * 2)
    game.act(foe, "Poke")
    game.act(foe, "Poke")
    assert game.lost(hero) == 0
