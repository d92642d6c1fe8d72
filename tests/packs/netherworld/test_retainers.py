"""Retainers in a fight."""

from engine.api import inflict
from packs.netherworld.rules import food
from packs.netherworld.rules.attacks import attack
from packs.netherworld.rules.defences import foe_attacks
from packs.netherworld.rules.party import fighters
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import face
from tests.packs.netherworld.proofs import proves


def hire(game, hero_class):
    who = game.hero(hero_class, 0)
    game.sheet(who).role = "retainer"
    return who


@proves("class", "man_at_arms")
def test_a_man_at_arms_attacks_at_1_on_an_exploding_d6(game):
    man, foe = hire(game, "man_at_arms"), face(game)
    game.dice(d6=[6, 5])
    attack(game.run, man, foe)
    assert game.life(man, foe) == [4, 18]


@proves("class", "bodyguard")
def test_a_bodyguard_takes_the_attacks_on_the_weakest_hero(game):
    wizard, guard = game.hero("wizard"), hire(game, "bodyguard")
    game.dice(d6=[2, 2])
    foe_attacks(game.run, face(game, life=2))
    assert game.life(wizard, guard) == [8, 1]


@proves("condition", "fanatical")
def test_when_a_hero_dies_a_retainer_stays_on_a_4_and_a_fanatic_always(game):
    warrior, wizard = game.hero(), game.hero("wizard")
    steady, _, fanatic = (hire(game, "lantern_bearer") for _ in range(3))
    inflict(game.run, fanatic, full("fanatical"))
    game.dice(d6=[4, 3])
    game.scene.apply("slay", wizard)
    assert fighters(game.run) == [warrior, steady, fanatic]


def test_one_who_runs_from_a_death_by_gas_is_not_there_to_breathe_it(game):
    dying, other, _ = game.hero(), game.hero(), hire(game, "lantern_bearer")
    game.set_life(dying, 1)
    game.dice(d8=[1, 6], d6=[1])
    game.row("traps", 2)
    assert fighters(game.run) == [other]


def test_one_who_runs_from_a_madman_is_not_offered_the_flesh(game):
    mad, other, _ = game.hero(), game.hero(), hire(game, "lantern_bearer")
    game.set_life(mad, 1)
    game.sheet(mad).madness, game.sheet(mad).level, game.stores.flesh = 1, 1, 5
    food.feed(game.run, other)
    game.answer("accept")
    game.dice(d6=[6, 1])
    food.eat(game.run)
    assert (fighters(game.run), game.stores.flesh) == ([other], 4)


def test_a_draining_touch_kills_a_retainer_who_has_no_level_to_lose(game):
    warrior, bearer = game.hero(), hire(game, "lantern_bearer")
    game.scene.apply("lose_level", bearer)
    assert (fighters(game.run), game.sheet(bearer).level) == ([warrior], 0)
