import pytest

from engine.api import FightResult, kill
from packs.core.components.combatants import Phantom
from packs.core.rules.companions import summon
from packs.core.rules.people import expedition, survivors
from tests.packs.core.harness import FAIL, HIT, LEG, PASS
from tests.packs.core.masteries.scenes import (
    adept,
    attack_score,
    make_vulnerable,
    party,
    pick,
)
from tests.packs.core.proofs import proves


@proves("mastery", "umbra_phantom")
def test_the_dark_gives_10_magic_resistance_and_5_sanity(game):
    hero = game.hero(masteries={"umbra_phantom": 1})
    assert (game.score(hero, "magic_resistance"), game.maximum(hero, "sanity")) == (30, 25)


@proves("ability", "shadow_madness")
def test_shadow_madness_deals_d6_psychic_for_each_sanity_spent(game):
    hero, foe = adept(game, "umbra_phantom")
    make_vulnerable(game, foe, "psychic")
    game.answer("spend:3")
    game.dice(d100=[FAIL], d6=[2, 5, 6])
    pick(game, hero, "shadow_madness", foe)
    assert (game.lost(foe), game.pool(hero, "sanity"), game.pool(hero, "aether")) == (10, 22, 20)


def test_spending_the_last_sanity_is_marked_and_brings_madness(game):
    hero, foe = adept(game, "umbra_phantom")
    game.set(hero, sanity=1)
    game.answer("spend:1")
    game.dice(d10=[10], d100=[PASS])
    pick(game, hero, "shadow_madness", foe)
    assert (game.scene.player.questions[0].option("spend:1").note, game.survivor(hero).xp) == ("Madness", 100)


@proves("ability", "vanish")
def test_vanish_ends_the_fight_in_place_once_between_camps(game):
    hero = game.hero(masteries={"umbra_phantom": 3})
    game.explore()
    room, fight = expedition(game.run).area, game.fight(game.foe())
    game.use(hero, "vanish")
    assert (fight.result, game.scene.play().kind, expedition(game.run).area) == (
        FightResult.FLED,
        "explore",
        room,
    )
    game.fight(game.foe())
    assert not game.can_use(hero, "vanish")
    game.tick(hero, "camp")
    assert game.can_use(hero, "vanish")


@proves("ability", "reaper")
def test_reaper_restores_d4_sanity_only_on_a_kill(game):
    hero, foe = adept(game, "umbra_phantom", "cudgel")
    game.set(hero, sanity=5)
    game.set(foe, health=3)
    game.dice(d100=HIT * 2, d20=[LEG] * 2, d6=[5, 5], d4=[3])
    game.use(hero, "reaper", foe)
    assert game.pool(hero, "sanity") == 5
    game.use(hero, "reaper", foe)
    assert game.pool(hero, "sanity") == 8


@proves("ability", "shadow_clone")
def test_shadow_clone_fights_as_a_copy_for_d4_plus_1_rounds_and_cannot_clone(game):
    hero, foe = adept(game, "umbra_phantom", "cudgel", blunt_weapons=70)
    game.dice(d4=[1])
    game.use(hero, "shadow_clone")
    _, clone = party(game)
    assert (attack_score(game, clone, foe), game.pool(clone, "aether")) == (95, 10)
    assert (game.can_use(clone, "reaper"), game.can_use(clone, "shadow_clone")) == (True, False)
    game.answer(f"attack:{foe}", "wait")
    game.dice(d100=HIT, d20=[LEG], d6=[5])
    game.take_turn(clone)
    assert (game.lost(foe), game.alive(clone)) == (2, True)
    game.take_turn(clone)
    assert (game.alive(clone), survivors(game.run), game.run.ending) == (False, [hero], None)


@pytest.mark.parametrize("ending", ["fade", "slain"])
def test_a_clones_curses_and_servants_end_with_it(game, ending):
    hero, foe = game.duel(masteries={"umbra_phantom": 5, "hexmancer": 1})
    game.dice(d4=[1], d100=[FAIL])
    game.use(hero, "shadow_clone")
    _, clone = party(game)
    game.use(clone, "sap_vitality", foe)
    servant = summon(game.run, clone, "core:raised_skeleton")
    game.tick(clone, "turn", 2) if ending == "fade" else kill(game.run, clone, "Test", foe)
    assert (game.conditions(foe), game.alive(servant), game.pool(hero, "aether")) == ({}, False, 10)


def test_a_clone_leaves_nothing_behind_after_the_fight(game):
    hero, foe = adept(game, "umbra_phantom")
    game.dice(d4=[4])
    game.use(hero, "shadow_clone")
    summon(game.run, party(game)[1], "core:raised_skeleton")
    kill(game.run, foe, "Test")
    game.settle()
    assert (party(game), game.world.each(Phantom)) == ([hero], [])
