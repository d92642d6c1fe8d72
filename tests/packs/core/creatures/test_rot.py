import pytest

from packs.core.rules.exhaustion import change_exhaustion
from packs.core.rules.light import update_darkness
from tests.packs.core.creatures.probes import attack_roll, taken
from tests.packs.core.harness import FAIL, PASS


def rotting(game, stage, **scores):
    hero = game.hero(**scores)
    game.inflict(hero, "rot", stacks=stage)
    return hero


def test_each_camp_advances_it_a_stage_unless_endurance_holds(game):
    hero = rotting(game, 1)
    for face, stage in ((PASS, 1), (FAIL, 2), (FAIL, 3)):
        game.dice(d100=[face])
        game.fire("camped", hero)
        assert game.conditions(hero) == {"rot": stage}


def test_catching_it_again_changes_nothing(game):
    hero = rotting(game, 2)
    game.fight(lord := game.foe("lord_of_dread"))
    game.dice(d100=[FAIL, FAIL])
    game.act(lord, "Weakening Gaze")
    assert game.conditions(hero) == {"rot": 2}


@pytest.mark.parametrize("stage", [1, 7])
def test_from_stage_1_necrotic_damage_is_nothing_and_sacred_is_double(game, stage):
    hero = rotting(game, stage)
    assert (taken(game, hero, "necrotic"), taken(game, hero, "sacred")) == (0, 8)


def test_stage_2_halves_maximum_toughness(game):
    assert [game.maximum(rotting(game, stage, toughness=15), "toughness") for stage in (1, 2)] == [15, 8]


@pytest.mark.parametrize(("stage", "perception"), [(2, 10), (3, 50)])
def test_stage_3_sees_in_the_dark(game, stage, perception):
    hero = rotting(game, stage)
    game.explore(light=None)
    update_darkness(game.run)
    assert game.score(hero, "perception") == perception


@pytest.mark.parametrize(("stage", "left"), [(3, [4, 3, 2, 1]), (4, [5, 4, 4, 3])])
def test_at_stage_4_two_rations_remove_1_exhaustion(game, stage, left):
    hero = rotting(game, stage)
    game.survivor(hero).exhaustion = 5
    game.give(hero, "ration", 4)
    for exhaustion in left:
        game.use(hero, "ration")
        assert game.survivor(hero).exhaustion == exhaustion
    assert game.count(hero, "ration") == 0


@pytest.mark.parametrize(("stage", "d4", "health"), [(4, [], 10), (5, [3], 13)])
def test_stage_5_heals_d4_at_each_camp(game, stage, d4, health):
    hero = rotting(game, stage)
    game.set(hero, health=10)
    game.dice(d4=d4, d100=[PASS])
    game.fire("camped", hero)
    assert game.pool(hero, "health") == health


@pytest.mark.parametrize(("stage", "numb"), [(5, False), (6, True)])
def test_stage_6_has_disadvantage_on_physical_checks(game, stage, numb):
    hero = rotting(game, stage)
    physical = [
        game.check(hero, skill) for skill in ("acrobatics", "athletics", "dodge", "endurance", "stealth")
    ]
    assert {check.disadvantage for check in (*physical, attack_roll(game, hero, game.foe()))} == {numb}
    assert not game.check(hero, "resolve").disadvantage


def test_stage_7_is_immune_to_exhaustion(game):
    heroes = [rotting(game, stage) for stage in (7, 6)]
    for hero in heroes:
        change_exhaustion(game.run, hero, 21)
    assert ([game.alive(hero) for hero in heroes], game.conditions(heroes[0])) == ([True, False], {"rot": 7})


def test_stage_8_ends_the_run(game):
    hero = rotting(game, 7)
    game.dice(d4=[1], d100=[FAIL])
    game.fire("camped", hero)
    assert game.run.ending.cause == "The Rot"
