"""The pack, the floor and the merchant, as a player uses them."""

import pytest

from engine.api import RUN, current_fight
from packs.core.components.places import Expedition
from packs.core.entries.items import Item
from packs.core.rules.belongings import belongings
from packs.core.rules.equipment import slots_for
from packs.core.rules.floors import floor_offers
from packs.core.rules.merchant import buy, sell, trade
from packs.core.rules.people import here
from packs.core.rules.turns import take_survivor_action
from packs.core.terms import BELT_SLOTS
from tests.packs.core.items.kit import enchanted, in_pack, loot, names, offered, things, wear


def coins(game, who):
    return belongings(game.run, who).coins


def at_merchant(game, who, *answers):
    game.answer(*answers)
    trade(game.run, who)


def test_enter_uses_a_thing_but_never_drops_it(game):
    hero = game.hero()
    dagger, crowbar = game.give(hero, "dagger"), game.give(hero, "crowbar")
    in_pack(game, hero, f"item:{dagger.id}", "", f"item:{crowbar.id}", "", "")
    assert (dagger.slot, game.count(hero, "crowbar")) == ("main_hand", 1)


def test_looking_costs_no_action_and_changing_weapon_costs_one(game):
    hero, _ = game.duel()
    dagger, fight = game.give(hero, "dagger"), current_fight(game.run)
    fight.actions_left = 2
    in_pack(game, hero, f"item:{dagger.id}", "back", f"item:{dagger.id}", "equip:main_hand")
    assert fight.actions_left == 1


def test_a_power_from_gear_is_among_the_abilities(game):
    hero, foe = game.duel()
    helmet = wear(game, hero, enchanted(game, hero, "light_helmet", "vines"))
    game.answer(f"ability:core:vines/{helmet.id}:{foe}")
    take_survivor_action(game.run, hero)
    assert game.conditions(foe) == {"entangled": 1}


def test_the_pack_warns_before_exhaustion_resistance_is_fatally_lost(game):
    hero = game.hero()
    ring = wear(game, hero, enchanted(game, hero, "ring", "stamina", 2))
    game.survivor(hero).exhaustion = 21
    in_pack(game, hero, f"item:{ring.id}", "remove", "decline", "back")
    assert (game.alive(hero), ring.slot) == (True, "finger")


def test_one_key_takes_all_that_fits(game):
    hero = game.hero()
    game.explore()
    floor = here(game.run)
    for item in ("backpack", "full_plate", "ration"):
        game.give(floor, item)
    for _ in range(10):
        game.give(hero, "dagger")
    belongings(game.run, floor).coins = 30
    ((_, browse),) = floor_offers(game.run, hero)
    game.answer(f"item:{things(game, floor)[0].id}", "all")
    browse()
    assert (names(game, floor), coins(game, hero)) == ([], 30)


def test_things_and_coins_are_shared_freely_outside_a_fight(game):
    hero, friend = game.hero(), game.hero(name="Friend")
    torches = game.give(hero, "torch", 5)
    belongings(game.run, hero).coins = 70
    thing = f"item:{torches.id}"
    in_pack(
        game,
        hero,
        thing,
        f"give:{friend}",
        thing,
        f"give_all:{friend}",
        "give_coins",
        f"coins:{friend}:50",
        "",
    )
    assert (names(game, hero), names(game, friend)) == ([], ["5 Torches"])
    assert (coins(game, hero), coins(game, friend)) == (20, 50)


def test_giving_takes_a_standard_action_in_a_fight(game):
    friend, (hero, _) = game.hero(name="Friend"), game.duel()
    fight, belongings(game.run, hero).coins = current_fight(game.run), 10
    fight.actions_left = 3
    in_pack(game, hero, f"item:{game.give(hero, 'flare').id}", f"give:{friend}")
    in_pack(game, hero, "give_coins", f"coins:{friend}:10")
    assert (fight.actions_left, names(game, friend), coins(game, friend)) == (1, ["Flare"], 10)


def test_nothing_can_be_given_to_a_full_pack(game):
    hero, friend = game.hero(), game.hero(name="Friend")
    belongings(game.run, friend).coins, belongings(game.run, hero).coins = 1000, 5
    in_pack(game, hero, f"item:{game.give(hero, 'dagger').id}", "back", "back")
    assert (f"give:{friend}" in offered(game, 2), "give_coins" in offered(game)) == (False, False)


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


@pytest.mark.parametrize(
    ("item", "hangs"), [("crowbar", True), ("thorned_dagger", True), ("greataxe", False), ("boots", False)]
)
def test_a_belt_stores_anything_but_what_is_heavy_or_worn(game, item, hangs):
    hero = game.hero("belt")
    assert (BELT_SLOTS[0] in slots_for(game.run, hero, game.give(hero, item))) == hangs
