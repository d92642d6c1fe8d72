"""The four merchants."""

import pytest

from engine.api import current_fight
from packs.netherworld.rules.attacks import attack
from packs.netherworld.rules.chronicle import times_done
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.merchants import visit_merchant
from packs.netherworld.rules.stalls import Market
from packs.netherworld.rules.underground import find
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import carry
from tests.packs.netherworld.proofs import proves, proves_each
from tests.packs.netherworld.purposes import carried
from tests.packs.netherworld.underfoot import Loaded, go_below


def shop(game, merchant, *answers, attackable=False, **dice):
    game.dice(**dice)
    game.answer(*answers)
    visit_merchant(game.run, full(merchant), Market(attackable=attackable))


def test_a_lictor_pays_200_for_a_netherworld_item_and_sells_potions_at_50(game):
    warrior = game.hero()
    sign = carry(game, warrior, "sign_of_the_elders")
    shop(game, "lictor", "sell", f"sell:{sign.id}", "buy", "buy:netherworld:healing_potion", "leave")
    assert (game.stores.necros, carried(game, warrior)[-1]) == (150, "healing_potion")


@pytest.mark.parametrize(("face", "purse"), [(5, 20), (4, 16)])
def test_salamandrines_lack_an_item_on_5_or_6(game, face, purse):
    game.hero()
    game.stores.necros = 20
    shop(game, "salamandrine_men", "buy", "buy:netherworld:lantern", "leave", d6=[1, 1, face])
    assert game.stores.necros == purse


@pytest.mark.parametrize(("face", "clues"), [(3, 0), (4, 1)])
def test_demons_sell_one_clue_which_is_false_on_1_to_3(game, face, clues):
    game.hero()
    game.stores.necros = 20
    shop(game, "demons", "buy", "buy:clues", "leave", d6=[2] * 19 + [face])
    assert (game.stores.necros, game.stores.clues) == (12, clues)


def test_a_cube_bought_at_a_discount_cannot_be_paid_for_with_a_cube_at_a_profit(game):
    game.hero()
    game.stores.soul_cubes = 1
    game.answer("buy", "buy:soul_cubes", "pay:soul_cubes", "leave")
    visit_merchant(game.run, full("lictor"), Market(favour=10))
    assert (game.stores.soul_cubes, game.stores.necros) == (1, 0)


def test_nobody_buys_a_cube_for_more_than_they_sell_it(game):
    game.hero()
    game.stores.soul_cubes = 1
    shop(game, "chaos_lord", "sell", "sell:soul_cubes", "leave", d6=[1] * 9)
    assert game.stores.necros == 42


@proves_each(
    "merchant",
    {
        "salamandrine_men": ("Salamandrine Traders", 4, 0),
        "demons": ("Awakening Horrors", 20, 2),
        "chaos_lord": ("Chaos Lord", 12, 0),
        "lictor": ("Lictor", 5, 0),
    },
)
def test_a_merchant_can_be_attacked(game, key, case):
    name, d6, d3 = case
    game.hero()
    shop(game, key, "rob", attackable=True, d6=[1] * d6, d3=[1] * d3)
    assert foe_of(game.run, current_fight(game.run).foes[0]).name == name


@proves("foe", "salamandrine_traders")
def test_a_traders_blood_burns_at_level_3(game):
    warrior = game.hero()
    foe = game.fight("salamandrine_traders", 9)
    game.dice(d8=[2, 2])
    attack(game.run, warrior, foe)
    assert game.life(warrior, foe) == [11, 8]


@pytest.mark.parametrize(("merchant", "purse", "life"), [("salamandrine_men", 20, 8), ("chaos_lord", 16, 12)])
def test_salamandrines_alone_refuse_the_curios_of_a_shrine(game, merchant, purse, life):
    (hero,) = go_below(game, "shrine", d6=[6])
    find(game.run, "gold", 20)
    game.run.dice = Loaded(1)
    shop(game, merchant, "buy", "buy:netherworld:lantern", *["pay:blood"] * (life < 12), "leave")
    assert (game.stores.necros, game.life(hero)) == (purse, [life])


def test_a_merchant_who_sells_a_clue_and_lives_is_an_informant(game):
    game.hero()
    game.stores.necros = 20
    shop(game, "demons", "buy", "buy:clues", "leave", d6=[2] * 19 + [4])
    assert times_done(game.run, "left an informant alive") == 1
