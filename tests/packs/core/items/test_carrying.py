"""What the pack holds, and what is left on the floor."""

import pytest

from packs.core.rules.belongings import belongings, capacity, load
from packs.core.rules.people import here


@pytest.mark.parametrize(
    ("carried", "coins", "slots"),
    [
        ({"dagger": 1}, 0, 1),
        ({"greatsword": 1}, 0, 2),
        ({"torch": 4, "ration": 3, "ring": 1, "healing_potion": 1, "rusted_chain": 1}, 0, 1),
        ({"torch": 11}, 0, 2),
        ({"mysteries_of_death": 1}, 100, 1),
        ({}, 101, 2),
        ({"gem": 1}, 100, 2),
    ],
)
def test_encumbrance(game, carried, coins, slots):
    hero = game.hero("full_plate", "flail")
    belongings(game.run, hero).coins = coins
    for item, count in carried.items():
        game.give(hero, item, count)
    assert load(game.run, hero) == slots


def test_one_backpack_and_three_pouches_count(game):
    hero = game.hero()
    game.scene.apply({"do": "find", "item": "backpack", "count": 2}, hero)
    game.scene.apply({"do": "find", "item": "pouch", "count": 4}, hero)
    assert (capacity(game.run, hero), load(game.run, hero)) == (10 + 20 + 15, 2)


def test_what_does_not_fit_stays_on_the_floor(game):
    hero = game.hero()
    game.explore()
    game.scene.apply({"do": "find", "item": "torch", "count": 95}, hero)
    game.scene.apply({"do": "find", "item": "ration", "count": 8}, hero)
    game.scene.apply({"do": "coins", "amount": 7}, hero)
    floor = here(game.run)
    assert (game.count(hero, "ration"), game.count(floor, "ration"), belongings(game.run, floor).coins) == (
        5,
        3,
        7,
    )
