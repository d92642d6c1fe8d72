"""Buying and selling."""

from engine.api import RUN
from packs.core.components.places import Expedition
from packs.core.entries.items import Item
from packs.core.rules.belongings import belongings
from packs.core.rules.merchant import buy, sell, trade
from tests.packs.core.items.kit import coins, loot, names, offered, things


def at_merchant(game, who, *answers):
    game.answer(*answers)
    trade(game.run, who)


def test_a_merchant_sells_what_the_purse_allows_in_new_condition(game):
    hero = game.hero()
    belongings(game.run, hero).coins = 70
    at_merchant(game, hero, "buy:armour", "buy:core:heavy_helmet", "back", "back")
    assert (coins(game, hero), things(game, hero)[0].integrity, list(offered(game, 2))) == (
        10,
        10,
        ["undo", "back"],
    )


def test_a_merchant_stocks_the_three_lists_and_three_more_goods(game):
    hero = game.hero("backpack")
    belongings(game.run, hero).coins = 2000
    at_merchant(game, hero, "buy:weapon", "back", "buy:armour", "back", "buy:gear", "back", "back")
    assert [len(offered(game, back)) - 1 for back in (6, 4, 2)] == [17 + 15, 27 + 4, 16 + 3]


def test_a_merchant_pays_half_but_all_of_a_gems_worth(game):
    hero = game.hero("flail")
    loot(game, hero, "gems", d20=[1], d100=[77])
    at_merchant(game, hero, "sell", *(f"item:{thing.id}" for thing in things(game, hero)), "back", "back")
    assert (coins(game, hero), things(game, hero)) == (15 + 77, [])


def test_each_merchant_allows_so_many_sales_at_full_price(game):
    hero = game.hero()
    game.explore()
    game.scene.define("""
        [condition.haggler]
        name = "Haggler"
        modifiers = [{ gives = "bonus", to = "full_price_sales", amount = 2 }]
    """)
    game.inflict(hero, "test:haggler")
    flares = f"item:{game.give(hero, 'flare', 5).id}"
    at_merchant(game, hero, "sell", flares, "back", "sell_in_full", flares, flares, "back")
    assert (coins(game, hero), "sell_in_full" in offered(game)) == (10 + 20 + 20, False)
    game.world.get(RUN, Expedition).area += 1
    at_merchant(game, hero, "sell_in_full", flares, "back", "back")
    assert coins(game, hero) == 70


def test_a_merchant_does_not_sell_what_would_not_fit(game):
    hero = game.hero()
    for _ in range(9):
        game.give(hero, "dagger")
    belongings(game.run, hero).coins = 100
    at_merchant(game, hero, "buy:gear", "back", "back")
    # The pouch goes straight on, and the torch would need an eleventh slot.
    assert list(offered(game, 2)) == ["buy:core:pouch", "back"]
    assert game.scene.player.questions[-2].sheet.sections[0].rows[0].text == "Candle"


def test_the_coins_paid_make_room_for_what_they_buy(game):
    hero = game.hero()
    belongings(game.run, hero).coins = 1000
    at_merchant(game, hero, "buy:armour", "buy:core:lamellar_torso", "back", "back")
    assert (names(game, hero), coins(game, hero)) == (["Lamellar Torso"], 900)


def test_whatever_is_bought_and_sold_back_leaves_the_purse_lighter(game):
    hero = game.hero("backpack", "pouch")
    game.explore(light=None)
    for item in (item for item in game.run.catalog.all(Item) if item.for_sale and item.cost):
        belongings(game.run, hero).coins = 1500
        buy(game.run, hero, item)
        sell(game.run, hero, things(game, hero)[-1])
        assert coins(game, hero) < 1500, item.name
