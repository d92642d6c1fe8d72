from packs.core.rules.people import servants
from tests.packs.core.harness import FAIL, HIT, LEG, PASS
from tests.packs.core.masteries.scenes import (
    adept,
    against_a_knight,
    attack_score,
    defence_score,
    taken,
)
from tests.packs.core.proofs import proves


@proves("mastery", "mindbinder")
def test_foes_attack_a_mindbinder_at_minus_10(game):
    hero, foe = adept(game, "mindbinder")
    assert (attack_score(game, foe, hero), defence_score(game, foe, hero)) == (30, 30)


@proves("ability", "mental_suppression")
def test_mental_suppression_stops_spells_until_the_casters_next_turn(game):
    hero, foe = against_a_knight(game, "mindbinder")
    game.dice(d100=[FAIL])
    game.use(hero, "mental_suppression", foe)
    game.tick(foe, "turn")
    game.act(foe, "Zap")
    game.tick(hero, "turn_start")
    assert game.lost(hero) == 0
    game.dice(d100=[FAIL], d6=[5])
    game.act(foe, "Zap")
    assert game.lost(hero) == 2


def test_mental_suppression_is_not_offered_against_a_foe_with_no_spells(game):
    hero, _ = adept(game, "mindbinder")
    assert not game.can_use(hero, "mental_suppression")


@proves("ability", "mental_healing")
def test_mental_healing_restores_d4_sanity_once_between_camps(game):
    hero = game.hero(masteries={"mindbinder": 2})
    game.set(hero, sanity=5)
    game.dice(d4=[3])
    game.use(hero, "mental_healing")
    assert (game.pool(hero, "sanity"), game.can_use(hero, "mental_healing")) == (8, False)
    game.tick(hero, "camp")
    assert game.can_use(hero, "mental_healing")


@proves("ability", "calm")
def test_calm_ends_the_fight_once_every_foe_is_calmed_and_leaves_only_the_way_out(game):
    hero = game.hero(masteries={"mindbinder": 3})
    game.explore()
    foes = [game.foe(), game.foe()]
    fight = game.fight(*foes)
    game.dice(d100=[FAIL, PASS, FAIL])
    game.use(hero, "calm", foes[0])
    game.act(foes[0], "Poke")
    assert (fight.result, game.lost(hero)) == (None, 0)
    game.use(hero, "calm", foes[1])
    question = game.scene.play()
    assert (question.kind, question.option("search"), game.survivor(hero).xp) == ("explore", None, 0)


def test_a_wound_ends_the_calm(game):
    hero, foe, _ = adept(game, "mindbinder", foes=2)
    game.dice(d100=[FAIL, PASS])
    game.use(hero, "calm", foe)
    taken(game, foe, "fire")
    assert game.conditions(foe) == {}


def test_overseers_cannot_be_calmed_dominated_or_enslaved(game):
    hero, _ = game.duel("infernal_tormentor", masteries={"mindbinder": 5, "ritualist": 5})
    game.give(hero, "ritual_ingredient", 2)
    assert [game.can_use(hero, each) for each in ("calm", "domination", "enslavement")] == [False] * 3


@proves("ability", "domination")
def test_domination_turns_a_foe_who_fights_on_and_stays_afterwards(game):
    hero = game.hero(masteries={"mindbinder": 4})
    game.explore()
    thrall, foe = game.foe(), game.foe(health=1)
    game.fight(thrall, foe)
    game.set(thrall, health=7)
    game.inflict(hero, "frightened", source=thrall)
    game.dice(d100=[FAIL, *HIT], d20=[LEG], d6=[2], d4=[1])
    game.use(hero, "domination", thrall)
    assert (game.pool(thrall, "health"), game.conditions(hero)) == (7, {})
    game.act(thrall, "Poke")
    game.settle()
    assert (servants(game.run, hero), game.pool(thrall, "health")) == ([thrall], 50)


@proves("ability", "mind_of_stone")
def test_mind_of_stone_paralyses_for_d4_rounds(game):
    hero, foe = adept(game, "mindbinder")
    game.dice(d100=[FAIL], d4=[3])
    game.use(hero, "mind_of_stone", foe)
    assert game.duration(foe, "paralyzed") == ("turn", 3)
