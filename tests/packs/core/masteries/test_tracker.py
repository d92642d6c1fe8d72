from engine.api import Tracks
from packs.core.rules.rest import camp_modifier
from packs.core.rules.search import search
from tests.packs.core.harness import FAIL, HIT, LEG, MISS, PASS
from tests.packs.core.masteries.scenes import (
    adept,
    against_a_knight,
    make_vulnerable,
)
from tests.packs.core.proofs import proves


@proves("mastery", "tracker")
def test_search_and_perception_have_advantage(game):
    hero = game.hero(masteries={"tracker": 1})
    assert [game.check(hero, skill).advantage for skill in ("search", "perception", "dodge")] == [
        True,
        True,
        False,
    ]


@proves("ability", "edible_mushrooms")
def test_edible_mushrooms_come_with_every_successful_search(game):
    hero = game.hero(masteries={"tracker": 1})
    game.explore()
    game.dice(d100=[FAIL])
    search(game.run, hero)
    assert game.count(hero, "cooking_ingredients") == 0
    game.dice(d100=[PASS], d20=[2])
    search(game.run, hero)
    assert game.count(hero, "cooking_ingredients") == 1


@proves("ability", "set_a_trap")
def test_set_a_trap_needs_surprise_and_catches_the_first_attacker_who_misses_it(game):
    hero, wary, careless = adept(game, "tracker", foes=2)
    make_vulnerable(game, careless, "piercing")
    assert not game.can_use(hero, "set_a_trap")
    game.inflict(hero, "ambush")
    game.use(hero, "set_a_trap")
    game.dice(d100=[30, *MISS, 31, *MISS, *MISS], d4=[2, 3, 4])
    for foe in (wary, careless, wary):
        game.act(foe, "Poke")
    assert (game.lost(wary), game.lost(careless), game.can_use(hero, "set_a_trap")) == (0, 6, False)


def test_a_foe_that_the_trap_kills_never_attacks(game):
    hero, foe = against_a_knight(game, "tracker")
    game.set(foe, health=1)
    game.inflict(hero, "ambush")
    game.use(hero, "set_a_trap")
    game.dice(d100=[FAIL], d4=[2, 2, 2])
    game.act(foe, "Stamp")
    assert (game.alive(foe), game.lost(hero)) == (False, 0)


@proves("ability", "camp_concealment")
def test_camp_concealment_adds_2_to_the_camp_check(game):
    game.hero(masteries={"tracker": 3})
    assert camp_modifier(game.run) == 2


@proves("ability", "will_to_survive")
def test_will_to_survive_leaves_1_health_once_between_camps(game):
    hero, foe = adept(game, "tracker")
    game.dice(d100=HIT * 3, d20=[LEG] * 3, d6=[6] * 3)
    for _ in range(2):
        game.tick(hero, "camp")
        game.set(hero, toughness=0, health=2)
        game.act(foe, "Poke")
        assert game.pool(hero, "health") == 1
    game.act(foe, "Poke")
    assert not game.alive(hero)


@proves("ability", "avoid_danger")
def test_avoid_danger_starts_the_tension_die_at_d10(game):
    game.hero(masteries={"tracker": 5})
    game.explore()
    assert game.world.state(Tracks).by_id["tension"].sides == 10
