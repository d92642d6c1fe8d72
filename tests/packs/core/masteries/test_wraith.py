import pytest

from packs.core.rules.companions import summon
from packs.core.rules.traps import avoidance
from packs.core.terms import Skill
from tests.packs.core.harness import HIT, LEG, MISS
from tests.packs.core.masteries.scenes import (
    adept,
    attack_score,
    defence_score,
    odds,
)
from tests.packs.core.proofs import proves


@proves("mastery", "wraith")
def test_acrobatics_stands_in_for_dodge_against_attacks_and_traps_but_not_in_flight(game):
    hero, foe = adept(game, "wraith", tier=1, acrobatics=70)
    assert (defence_score(game, hero, foe), game.score(hero, "dodge", against=foe)) == (70, 70)
    assert (avoidance(game.run, hero, Skill.DODGE).total.value, game.score(hero, "dodge")) == (70, 50)


@proves("ability", "combat_awareness")
def test_combat_awareness_adds_20_to_defence_for_the_fight(game):
    hero, foe = adept(game, "wraith")
    game.use(hero, "combat_awareness")
    game.tick(hero, "defence")
    assert (defence_score(game, hero, foe), game.can_use(hero, "combat_awareness")) == (70, False)
    game.tick(hero, "fight")
    assert defence_score(game, hero, foe) == 50


@proves("ability", "spatial_awareness")
def test_spatial_awareness_adds_20_to_acrobatics_against_traps_alone(game):
    hero = game.hero(masteries={"wraith": 2})
    skills = (Skill.ACROBATICS, Skill.DODGE, Skill.ATHLETICS)
    assert [avoidance(game.run, hero, skill).total.value for skill in skills] == [70, 70, 50]
    assert game.score(hero, "acrobatics") == 50


@proves("ability", "create_an_opening")
def test_create_an_opening_adds_30_to_each_allys_next_attack(game):
    hero, foe = adept(game, "wraith")
    assert not game.can_use(hero, "create_an_opening")
    friend, servant = game.hero(), summon(game.run, hero, "core:raised_skeleton")
    game.use(hero, "create_an_opening")
    assert [attack_score(game, who, foe) for who in (hero, friend, servant)] == [60, 90, 80]
    game.tick(friend, "attack")
    assert attack_score(game, friend, foe) == 60


@proves("ability", "create_a_weakness")
def test_create_a_weakness_gives_its_maker_10_and_1_damage_against_one_foe(game):
    hero, foe = adept(game, "wraith")
    friend = game.hero(name="Friend")
    game.dice(d100=HIT * 3, d20=[LEG] * 3, d4=[4] * 3)
    game.use(hero, "create_a_weakness", foe)
    assert (game.lost(foe), game.can_use(hero, "create_a_weakness")) == (1, False)
    assert [(attack_score(game, who, foe), game.attack(who, foe).dealt) for who in (hero, friend)] == [
        (70, 2),
        (60, 1),
    ]


@proves("ability", "rapid_strike")
def test_rapid_strike_attacks_again_only_after_a_hit(game):
    hero, foe = adept(game, "wraith")
    game.dice(d100=[*MISS, *HIT, *HIT], d20=[LEG] * 2, d4=[2, 2])
    game.use(hero, "rapid_strike", foe)
    game.use(hero, "rapid_strike", foe)
    assert game.lost(foe) == 2


def test_rapid_strikes_odds_count_both_blows_or_leave_the_damage_unsaid(game):
    hero, foe = adept(game, "wraith")
    game.inflict(foe, "paralyzed")
    # A D4 deals 0.75 on average, and twice that on the 1 in 10 blows that find the head.
    assert odds(game, hero, "rapid_strike", foe).damage == pytest.approx(2 * 0.75 * 1.1)
    game.inflict(hero, "wound_up")
    assert odds(game, hero, "rapid_strike", foe).damage is None
