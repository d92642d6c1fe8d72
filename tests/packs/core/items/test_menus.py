"""The pack and the floor, as a player uses them."""

import pytest

from engine.api import current_fight
from packs.core.rules.belongings import belongings
from packs.core.rules.equipment import slots_for
from packs.core.rules.floors import floor_offers
from packs.core.rules.people import here
from packs.core.rules.turns import take_survivor_action
from packs.core.terms import BELT_SLOTS
from tests.packs.core.items.kit import coins, enchanted, in_pack, names, offered, things, wear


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


@pytest.mark.parametrize(
    ("item", "hangs"), [("crowbar", True), ("thorned_dagger", True), ("greataxe", False), ("boots", False)]
)
def test_a_belt_stores_anything_but_what_is_heavy_or_worn(game, item, hangs):
    hero = game.hero("belt")
    assert (BELT_SLOTS[0] in slots_for(game.run, hero, game.give(hero, item))) == hangs
