import pytest

from engine.api import RUN, Side, current_fight, standing
from packs.core.components.combatants import Phantom
from packs.core.components.places import Expedition
from packs.core.rules.forgiveness import set_forgiving_death
from packs.core.rules.levels import advance, can_advance
from tests.packs.core.proofs import proves

DEADLY_BLOW = {"do": "damage", "dice": 99, "direct": True}


def forgiven(game, flamecaster=1, bulwark=1):
    hero = game.hero(masteries={"flamecaster": flamecaster, "bulwark": bulwark})
    set_forgiving_death(game.run, True)
    game.explore()
    return hero


def fall(game, hero, source=None, blow=DEADLY_BLOW):
    game.dice(d10=[3, 4, 5, 6])
    game.scene.apply(blow, source or hero, hero)


def come_round(game, hero, *lost):
    game.answer(*lost)
    game.settle()
    while can_advance(game.run, hero):
        advance(game.run, hero)


def tiers(game, hero):
    return list(game.survivor(hero).masteries.values())


def test_without_the_option_death_is_final(game):
    hero = game.hero()
    game.scene.apply(DEADLY_BLOW, hero)
    assert game.run.ending is not None


@proves("trait", "forgiving_death")
def test_the_fallen_regain_2d10_health_and_sanity_and_lose_3_abilities_of_their_choice(game):
    hero = forgiven(game, flamecaster=4, bulwark=3)
    game.set(hero, sanity=2)
    fall(game, hero)
    assert (game.pool(hero, "health"), game.pool(hero, "sanity")) == (7, 13)
    come_round(game, hero, "core:summon_fire_elemental", "core:sword_and_shield", "core:cage_of_fire")
    assert (tiers(game, hero), game.survivor(hero).ability_points) == ([2, 2], 0)


def test_each_mastery_keeps_its_first_ability(game):
    hero = forgiven(game, flamecaster=3)
    fall(game, hero)
    come_round(game, hero)
    assert tiers(game, hero) == [1, 1]


def test_health_that_is_lost_without_a_blow_is_covered(game):
    hero = forgiven(game)
    fall(game, hero, blow={"do": "lose", "pool": "health", "amount": 99})
    assert game.pool(hero, "health") == 7


@pytest.mark.parametrize("end", [{"do": "exhaust", "amount": 21}, {"do": "perish", "cause": "Madness"}])
def test_other_ends_are_not_forgiven(game, end):
    game.scene.apply(end, forgiven(game))
    assert game.run.ending is not None


def test_the_foes_move_on_and_give_no_xp(game):
    hero, foe = forgiven(game), game.foe()
    room = game.world.get(RUN, Expedition).area
    game.fight(foe)
    fall(game, hero, foe)
    come_round(game, hero)
    assert (current_fight(game.run), game.world.exists(foe), game.survivor(hero).xp) == (None, False, 0)
    assert game.world.get(RUN, Expedition).area == room


def test_an_overseer_stays_in_its_lair_but_lets_the_party_leave(game):
    hero, overseer = forgiven(game), game.foe("infernal_tormentor")
    game.fight(overseer)
    fall(game, hero, overseer)
    come_round(game, hero)
    assert current_fight(game.run) is None
    assert game.alive(overseer)
    assert game.world.get(RUN, Expedition).truce


@pytest.mark.parametrize(("fighting", "left"), [(True, 2), (False, 1)])
def test_each_death_costs_abilities_but_one_flurry_of_blows_is_one_death(game, fighting, left):
    hero, foe = forgiven(game, flamecaster=5), game.foe()
    if fighting:
        game.fight(foe)
    fall(game, hero, foe)
    fall(game, hero, foe)
    come_round(game, hero)
    assert tiers(game, hero) == [left, 1]


def test_a_double_is_not_forgiven(game):
    hero, double = game.hero(), game.hero(name="Shadow")
    set_forgiving_death(game.run, True)
    game.world.put(double, Phantom(hero))
    game.scene.apply(DEADLY_BLOW, double)
    assert not game.alive(double)


def test_a_companion_is_not_forgiven(game):
    game.scene.apply({"do": "summon", "creature": "fire_elemental"}, forgiven(game))
    companion = standing(game.run, Side.PARTY)[-1]
    game.scene.apply(DEADLY_BLOW, companion)
    assert not game.alive(companion)
