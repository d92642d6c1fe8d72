"""Tools, bandages, food and lights."""

import pytest

from packs.core.rules.equipment import equip
from packs.core.rules.light import burn_for_next_area, is_lit, rooms_of_light, update_darkness
from packs.core.rules.rest import camp_modifier
from packs.core.terms import Slot
from tests.packs.core.harness import FAIL, PASS
from tests.packs.core.items.kit import off_hand, things


def test_tools_help_from_the_pack_but_not_twice(game):
    hero = game.hero("crowbar", "crowbar", "thieves_kit", "sleeping_bag")
    assert (game.score(hero, "athletics", "forcing"), game.score(hero, "athletics")) == (60, 50)
    assert (game.score(hero, "larceny"), camp_modifier(game.run)) == (55, 1)


def test_a_bandage_needs_medicine_and_heals_once_in_a_room(game):
    hero = game.hero()
    game.give(hero, "bandage", 3)
    game.set(hero, toughness=5)
    game.dice(d100=[FAIL, PASS], d4=[3])
    game.use(hero, "bandage")
    assert not game.can_use(hero, "bandage")
    game.tick(hero, "room")
    game.use(hero, "bandage")
    assert (game.pool(hero, "toughness"), game.count(hero, "bandage")) == (8, 1)


def test_a_bandage_stops_bleeding_but_not_in_a_fight(game):
    hero = game.hero()
    game.give(hero, "bandage", 2)
    game.inflict(hero, "bleeding")
    game.dice(d100=[PASS])
    game.use(hero, "bandage")
    assert game.conditions(hero) == {}
    game.inflict(hero, "bleeding")
    game.fight(game.foe())
    assert not game.can_use(hero, "bandage")


def test_food_relieves_1_exhaustion_and_raw_food_may_cost_1_health(game):
    hero = game.hero("ration", "cooking_ingredients")
    game.survivor(hero).exhaustion = 5
    game.use(hero, "ration")
    game.dice(d100=[FAIL])
    game.use(hero, "cooking_ingredients")
    assert (game.survivor(hero).exhaustion, game.pool(hero, "health"), things(game, hero)) == (3, 19, [])


@pytest.mark.parametrize(
    ("light", "slot", "rooms"),
    [
        ("torch", Slot.OFF_HAND, 20),
        ("candle", Slot.OFF_HAND, 10),
        ("lamp", Slot.OFF_HAND, 20),
        ("belt_lamp", Slot.BELT_1, 20),
    ],
)
def test_how_long_a_light_lasts(game, light, slot, rooms):
    hero = game.hero("belt", "lamp_oil")
    game.explore(light=None)
    equip(game.run, hero, game.give(hero, light), slot)
    update_darkness(game.run)
    for _ in range(rooms):
        burn_for_next_area(game.run)
        assert is_lit(game.run)
    burn_for_next_area(game.run)
    assert not is_lit(game.run)


def test_seeing_in_the_dark_helps_no_one_else(game):
    game.scene.define('[condition.owl]\nname = "Owl"\nmodifiers = ["core:sees_in_dark"]')
    owl, friend = game.hero(), game.hero()
    game.explore(light=None)
    game.inflict(owl, "test:owl")
    update_darkness(game.run)
    assert (game.score(owl, "search"), game.score(friend, "search")) == (50, 10)
    game.inflict(friend, "test:owl")
    off_hand(game, owl, "torch")
    burn_for_next_area(game.run)
    assert rooms_of_light(game.run) == 20
