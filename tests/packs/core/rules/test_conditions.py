"""The fifteen conditions."""

import pytest

from engine.api import cure, current_fight, kill
from engine.systems.initiative import turn_order
from packs.core.rules.attack_terms import attack_check, standard_attack
from packs.core.rules.powers import can_be_harmed
from tests.packs.core.harness import FAIL, HIT, LEG, MISS, PASS


def offered(game):
    return {option.id.split(":")[0] for option in game.scene.player.questions[-1].options}


def wait(game, hero, **dice):
    game.answer("wait")
    game.dice(**dice)
    game.take_turn(hero)


@pytest.mark.parametrize(("stacks", "lost"), [(1, 0), (3, 1), (5, 2)])
def test_bleeding_adds_up_and_is_read_on_the_damage_table(game, stacks, lost):
    hero, _ = game.duel()
    for _ in range(stacks):
        game.inflict(hero, "bleeding")
    wait(game, hero)
    assert game.lost(hero) == lost


@pytest.mark.parametrize("condition", ["bleeding", "burning"])
def test_after_a_fight_a_lasting_hurt_deals_1_in_each_room(game, condition):
    hero = game.hero()
    game.inflict(hero, condition, stacks=9)
    game.fire("room_entered", hero)
    assert game.lost(hero) == 1


def test_blinded_takes_40_from_every_check(game):
    hero = game.hero()
    game.inflict(hero, "blinded")
    assert (game.score(hero, "reason"), game.score(hero, "magic_resistance")) == (10, -20)


def test_burning_deals_d8_until_an_action_puts_it_out(game):
    hero, _ = game.duel()
    game.inflict(hero, "burning")
    game.answer("escape:core:burning:standard")
    game.dice(d8=[8])
    game.take_turn(hero)
    assert (game.lost(hero), game.conditions(hero)) == (3, {})


def test_outside_a_fight_putting_out_flames_costs_2_exhaustion(game):
    hero = game.hero()
    game.explore()
    game.inflict(hero, "burning")
    game.scene.play("escape:core:burning:exploring")
    assert (game.survivor(hero).exhaustion, game.conditions(hero)) == (2, {})


def test_the_charmed_spare_only_their_charmer(game):
    hero, charmer, other = game.hero(), game.foe(), game.foe()
    game.fight(charmer, other)
    game.inflict(hero, "charmed", source=charmer)
    assert can_be_harmed(game.run, hero) == [other]


def test_attacking_the_concealed_takes_a_perception_check(game):
    hero, foe = game.duel()
    game.inflict(foe, "concealed")
    game.dice(d100=[51, 50, *HIT], d20=[LEG], d4=[2])
    assert [game.attack(hero, foe).hit for _ in range(2)] == [False, True]


def test_lifting_cursed_lifts_every_curse(game):
    game.scene.define("""
        [condition.clumsy]
        name = "Clumsy"
        stacking = "add"
        counts_as = ["core:cursed"]
        modifiers = [{ gives = "bonus", to = "dodge", amount = "-10 per stacks" }]
    """)
    hero = game.hero()
    game.inflict(hero, "test:clumsy")
    game.inflict(hero, "test:clumsy")
    assert game.score(hero, "dodge") == 30
    cure(game.run, hero, "core:cursed")
    assert game.score(hero, "dodge") == 50


def test_the_dazed_cannot_attack_but_may_flee(game):
    hero, _ = game.duel(masteries={"flamecaster": 1})
    game.inflict(hero, "dazed")
    wait(game, hero)
    assert offered(game) == {"flee", "wait", "pack"}


def test_the_entangled_cannot_flee_and_struggle_as_a_free_action(game):
    hero, _ = game.duel()
    game.inflict(hero, "entangled")
    wait(game, hero, d100=[51])
    assert "flee" not in offered(game)
    assert [game.score(hero, *stats) for stats in (["dodge"], ["polearms", "attack"], ["reason"])] == [
        30,
        30,
        50,
    ]


def test_a_standard_action_adds_20_to_breaking_free(game):
    hero, _ = game.duel()
    game.inflict(hero, "entangled")
    game.answer("escape:core:entangled:standard")
    game.dice(d100=[70])
    game.take_turn(hero)
    assert game.conditions(hero) == {}


def test_fear_takes_20_from_attacks_until_resolve_holds(game):
    hero, foe = game.duel()
    game.inflict(hero, "frightened", source=foe)
    wait(game, hero, d100=[FAIL])
    assert game.score(hero, "polearms", "attack") == 30
    wait(game, hero, d100=[PASS])
    assert game.conditions(hero) == {}


def test_fear_ends_with_its_cause(game):
    hero, foe = game.duel()
    game.inflict(hero, "frightened", source=foe)
    kill(game.run, foe, "a test")
    assert game.conditions(hero) == {}


def test_the_frozen_act_last_at_minus_10_until_endurance_holds(game):
    hero, foe = game.duel()
    game.inflict(hero, "frozen")
    assert turn_order(game.run, current_fight(game.run).first) == [foe, hero]
    assert (game.score(hero, "reason"), game.score(hero, "magic_resistance")) == (40, 20)
    wait(game, hero, d100=[FAIL])
    wait(game, hero, d100=[PASS])
    assert game.conditions(hero) == {}


def test_ten_frozen_rounds_bring_hypothermia_and_twenty_death(game):
    hero, _ = game.duel()
    game.inflict(hero, "frozen")
    for rounds in range(1, 21):
        assert game.score(hero, "reason") == (40 if rounds <= 10 else -10)
        wait(game, hero, d100=[FAIL])
    assert game.run.ending.cause == "Cold"


def test_the_paralyzed_lose_their_turn_and_are_hit_without_a_roll(game):
    hero, foe = game.duel()
    game.inflict(foe, "paralyzed", clock="turn")
    game.dice(d20=[LEG], d4=[2])
    assert game.attack(hero, foe).dealt == 1
    game.take_turn(foe)
    assert game.conditions(foe) == {}


def test_poison_hurts_each_turn_until_endurance_throws_it_off(game):
    hero, _ = game.duel()
    game.inflict(hero, "poisoned", stacks=3)
    wait(game, hero, d100=[PASS])
    assert (game.lost(hero), game.conditions(hero)) == (1, {})


def test_between_fights_poison_deals_1_and_allows_a_save_in_each_room(game):
    hero = game.hero()
    game.inflict(hero, "poisoned")
    game.dice(d100=[FAIL, PASS])
    for _ in range(3):
        game.fire("room_entered", hero)
    assert game.lost(hero) == 2


def test_the_downed_are_30_easier_to_hit_and_spend_an_action_to_stand(game):
    hero, foe = game.duel()
    game.inflict(foe, "downed")
    assert attack_check(game.run, standard_attack(game.run, hero, foe)).total.value == 90
    game.take_turn(foe)
    assert game.conditions(foe) == {}


def test_a_sleeper_falls_is_hit_critically_without_a_roll_and_wakes(game):
    hero, foe = game.duel()
    game.inflict(foe, "asleep")
    game.dice(d20=[LEG], d4=[2, 2])
    assert (game.attack(hero, foe).critical, game.conditions(foe)) == (True, {"downed": 1})


def test_the_stunned_lose_their_turn_but_still_defend(game):
    hero, foe = game.duel()
    game.inflict(hero, "stunned", clock="turn")
    game.dice(d100=MISS)
    game.attack(foe, hero)
    game.take_turn(hero)
    assert (game.scene.player.questions, game.conditions(hero)) == ([], {})
