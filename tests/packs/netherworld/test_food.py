"""Foraging, meals, starvation and rest."""

import pytest

from engine.api import inflict
from packs.netherworld.rules import food, land
from tests.packs.netherworld.outdoors import pick, stand_in


def forage(game, *faces):
    game.dice(d8=faces)
    food.forage(game.run)
    food.eat(game.run)


@pytest.mark.parametrize(
    ("terrain", "level"), [("caverns", 4), ("canyons", 5), ("plateau", 5), ("mountains", 6)]
)
@pytest.mark.parametrize(("margin", "rations"), [(-1, 6), (0, 10)])
def test_a_foraging_save_feeds_the_party_for_the_day(game, terrain, level, margin, rations):
    game.party()
    game.stores.rations = 10
    stand_in(game, terrain)
    forage(game, level + margin)
    assert game.stores.rations == rations


@pytest.mark.parametrize(("before", "after"), [(0, 8), (37, 40)])
def test_each_hero_gains_the_margin_up_to_ten_rations_each(game, before, after):
    game.party()
    game.stores.rations = before
    stand_in(game, "caverns")
    forage(game, 6)
    assert game.stores.rations == after


@pytest.mark.parametrize(
    ("terrain", "classes", "face"),
    [
        ("caverns", ["demonologist", "demonologist"], 3),
        ("caverns", ["barbarian", "barbarian"], 4),
        ("caverns", ["dwarf", "dwarf"], 5),
        ("mountains", ["dwarf", "dwarf"], 5),
    ],
)
def test_some_classes_forage_better(game, terrain, classes, face):
    for each in classes:
        game.hero(each)
    stand_in(game, terrain)
    forage(game, face)
    assert game.stores.rations == 2


def test_food_grows_scarce_with_each_day_in_a_row(game):
    game.hero()
    stand_in(game, "caverns")
    land.journey(game.run).days_here = 3
    forage(game, 6)
    assert (game.stores.rations, land.today(game.run).hungry) == (0, [])


def test_nobody_forages_after_fleeing(game):
    hero = game.hero()
    stand_in(game, "caverns")
    land.today(game.run).fled = True
    forage(game)
    assert game.life(hero) == [11]


def test_the_weakest_eat_first_and_the_rest_lose_1_life(game):
    party = game.party()
    game.stores.rations = 2
    food.eat(game.run)
    assert game.life(*party) == [11, 9, 9, 8]


@pytest.mark.parametrize(("first", "life", "captives"), [("party", 12, 1), ("captives", 11, 2)])
def test_a_captive_who_goes_unfed_dies(game, first, life, captives):
    hero = game.hero()
    game.stores.rations, game.stores.captives = 2, 2
    game.answer(first, *["decline"] * (captives < 2))
    food.eat(game.run)
    assert (game.life(hero), game.stores.captives) == ([life], captives)


def test_captives_live_on_rations_even_when_the_party_forages(game):
    game.hero()
    game.stores.rations, game.stores.captives = 5, 3
    stand_in(game, "caverns")
    forage(game, 4)
    assert game.stores.rations == 2


@pytest.mark.parametrize(("answer", "expected"), [("accept", (12, 1, 0)), ("decline", (11, 0, 1))])
def test_eating_flesh_is_a_choice_and_a_madness_check(game, answer, expected):
    hero = game.hero()
    game.stores.flesh = 1
    game.answer(answer)
    game.dice(d6=[6] * (answer == "accept"))
    food.eat(game.run)
    assert (*game.life(hero), game.sheet(hero).madness, game.stores.flesh) == expected


def test_feeding_flesh_to_captives_is_one_madness_check_a_day(game):
    hero = game.hero()
    game.stores.flesh, game.stores.captives = 5, 3
    food.feed(game.run, hero)
    game.answer("accept")
    game.dice(d6=[6])
    food.eat(game.run)
    assert (game.sheet(hero).madness, game.stores.flesh, game.stores.captives) == (1, 2, 3)


def test_a_captive_is_ten_rations_of_flesh_and_a_madness_check(game):
    hero = game.hero()
    game.stores.captives = 1
    stand_in(game, "dust_sea")
    pick(game, "butcher", d6=[6])
    assert (game.sheet(hero).madness, game.stores.flesh, game.stores.captives) == (1, 10, 0)


def test_food_beyond_ten_rations_each_is_left_behind(game):
    game.hero()
    game.stores.rations = 30
    food.eat(game.run)
    assert game.stores.rations == 10


def test_some_need_no_food(game):
    game.scene.define('source = "house"\n[condition.dusty]\nname = "Dusty"\nmodifiers = ["needs_no_food"]')
    hero = game.hero()
    inflict(game.run, hero, "test:dusty")
    food.eat(game.run)
    assert game.life(hero) == [12]


def test_without_the_food_rules_nobody_forages_or_starves(game):
    del game.run.catalog.entries["switch"][food.FOOD_RULES]
    hero = game.hero()
    game.stores.captives = 1
    stand_in(game, "caverns")
    forage(game)
    assert (game.life(hero), game.stores.captives) == ([12], 1)


@pytest.mark.parametrize(
    ("terrain", "level"), [("dust_sea", 6), ("mountains", 5), ("caverns", 4), ("canyons", 3)]
)
@pytest.mark.parametrize("passes", [True, False])
def test_a_day_in_camp_mends_those_who_ate(game, terrain, level, passes):
    fed, hungry = game.hero(), game.hero()
    game.set_life(fed, 3), game.set_life(hungry, 5)
    game.stores.rations = 1
    stand_in(game, terrain)
    pick(game, "camp", d6=[1], d8=[*[1] * (terrain != "dust_sea"), level if passes else level - 1])
    assert game.life(fed, hungry) == [3 + passes, 4]
