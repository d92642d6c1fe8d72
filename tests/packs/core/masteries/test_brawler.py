import pytest

from engine.api import ACCEPT, DECLINE
from tests.packs.core.harness import HIT, LEG, MISS
from tests.packs.core.masteries.scenes import (
    adept,
    attack_score,
    defence_score,
    make_vulnerable,
    odds,
    prompts,
)
from tests.packs.core.proofs import proves


@proves("mastery", "brawler")
def test_bare_hands_deal_d6(game):
    hero, foe = adept(game, "brawler")
    game.dice(d100=HIT, d20=[LEG], d6=[5])
    game.attack(hero, foe)
    assert game.lost(foe) == 2


@proves("mastery", "brawler")
def test_only_a_brawling_weapon_adds_d4(game):
    hero, foe = adept(game, "brawler", "brass_knuckles")
    other = game.hero("cudgel", masteries={"brawler": 1})
    game.dice(d100=HIT * 2, d20=[LEG] * 2, d6=[5, 5], d4=[2])
    assert [game.attack(who, foe).dealt for who in (hero, other)] == [3, 2]


@proves("ability", "feint")
def test_feint_makes_the_next_attack_plus_20_and_is_a_second_reaction(game):
    hero, foe = adept(game, "brawler", tier=1)
    game.answer(ACCEPT, ACCEPT)
    game.dice(d100=[*MISS, 31, *MISS, 30])
    game.act(foe, "Poke")
    assert attack_score(game, hero, foe) == 50 + 10
    game.next_round()
    game.act(foe, "Poke")
    assert attack_score(game, hero, foe) == 50 + 20
    assert prompts(game)[0] == "The Dummy has attacked Hero with Poke."
    game.dice(d100=MISS)
    game.attack(hero, foe)
    assert attack_score(game, hero, foe) == 50 + 10


@proves("ability", "uppercut")
def test_uppercut_deals_2d10_blunt_and_costs_20_on_the_next_defence(game):
    hero, foe = adept(game, "brawler", tier=2)
    make_vulnerable(game, foe, "blunt")
    game.dice(d100=HIT, d20=[LEG], d10=[10, 5])
    game.use(hero, "uppercut", foe)
    assert (game.lost(foe), defence_score(game, hero, foe)) == (12, 30)
    game.tick(hero, "defence")
    assert defence_score(game, hero, foe) == 50


@proves("ability", "overwhelm")
def test_overwhelm_allows_no_defence_once_a_fight(game):
    hero, foe = adept(game, "brawler")
    game.dice(d100=[12], d20=[LEG], d6=[5])
    game.use(hero, "overwhelm", foe)
    assert (game.lost(foe), game.can_use(hero, "overwhelm")) == (2, False)
    game.tick(hero, "fight")
    assert game.can_use(hero, "overwhelm")


def test_a_punch_takes_nothing_from_the_other_weapon_in_hand(game):
    hero, foe = adept(game, "brawler", "cudgel", unarmed_combat=30, blunt_weapons=80)
    assert odds(game, hero, "overwhelm", foe).chance == pytest.approx(0.4)


@proves("ability", "perfect_parry_stance")
def test_perfect_parry_stance_makes_each_further_reaction_minus_10(game):
    hero, foe = adept(game, "brawler")
    game.answer(DECLINE, DECLINE)
    game.dice(d100=MISS * 2)
    game.act(foe, "Poke")
    game.act(foe, "Poke")
    assert defence_score(game, hero, foe) == 30
