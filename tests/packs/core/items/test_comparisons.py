"""What a thing or a deal would change, and taking a deal back."""

from copy import deepcopy

from packs.core.rules.belongings import belongings, load
from packs.core.rules.merchant import trade
from tests.packs.core.items.kit import in_pack


def facts(game, option_id, question=0):
    """As they read while the question stood, if nothing has changed since."""
    return {line.text: line.value for line in game.scene.player.questions[question].option(option_id).facts()}


def shopper(game, *gear, coins=200):
    hero = game.hero(*gear)
    game.explore()
    belongings(game.run, hero).coins = coins
    return hero


def visit(game, hero, *answers):
    game.answer(*answers)
    trade(game.run, hero)


def test_a_weapon_is_compared_with_the_one_in_hand(game):
    hero = game.hero("cudgel", blunt_weapons=40, slashing_weapons=60)
    dagger = game.give(hero, "dagger")
    in_pack(game, hero, "back")
    shown = facts(game, f"item:{dagger.id}")
    assert ("In place of the Cudgel:" in shown, shown["Attack"]) == (True, "65 → 80")


def test_what_is_worn_tells_what_it_would_take_with_it(game):
    hero = game.hero("heavy_helmet")
    in_pack(game, hero, "back")
    shown = facts(game, f"item:{belongings(game.run, hero).things[0].id}")
    assert ("Without it:" in shown, shown["Armour: head"].endswith("→ 0")) == (True, True)


def test_a_shield_warns_that_it_takes_the_torchs_hand(game):
    hero = game.hero()
    game.explore()
    shield = game.give(hero, "buckler")
    in_pack(game, hero, "back")
    assert facts(game, f"item:{shield.id}")["Light"] == "lost"


def test_a_purchase_and_a_sale_tell_the_purse_and_pack_that_they_leave(game):
    hero = shopper(game, coins=130)
    visit(game, hero, "buy:armour", "back", "back")
    shown, slots = facts(game, "buy:core:heavy_helmet", 1), load(game.run, hero)
    visit(game, hero, "buy:armour", "buy:core:heavy_helmet", "back", "sell", "back", "back")
    assert (shown["Coins"], shown["Slots filled"]) == ("130 → 70", f"{slots} → {load(game.run, hero)}")
    helmet = f"item:{belongings(game.run, hero).things[-1].id}"
    assert facts(game, helmet, -2) == {"Coins": "70 → 100", "Slots filled": f"{load(game.run, hero)} → 1"}


def test_deals_are_taken_back_last_first_and_leave_no_trace(game):
    hero = shopper(game, "cudgel")
    before, cudgel = deepcopy(game.world.components(hero)), belongings(game.run, hero).things[0]
    attack = game.score(hero, "blunt_weapons", "attack")
    visit(
        game,
        hero,
        "sell",
        f"item:{cudgel.id}",
        "back",
        "buy:armour",
        "buy:core:heavy_helmet",
        "undo",
        "undo",
        "back",
        "back",
    )
    assert (game.world.components(hero), game.score(hero, "blunt_weapons", "attack")) == (before, attack)
    assert game.scene.player.questions[-1].option("undo") is None


def test_leaving_the_counter_makes_a_deal_final(game):
    hero = shopper(game)
    visit(game, hero, "buy:armour", "buy:core:heavy_helmet", "back", "back")
    visit(game, hero, "back")
    assert game.scene.player.questions[-1].option("undo") is None
