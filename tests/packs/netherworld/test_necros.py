"""Paying in necros."""

import pytest

from packs.netherworld.components.heroes import Thrall
from packs.netherworld.rules import necros
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.recruits import recruit
from packs.netherworld.rules.retainers import enthral
from tests.packs.netherworld.harness import full


def test_a_price_is_met_from_the_purse_and_then_as_the_player_chooses(game):
    warrior, held = game.hero(), game.stores
    held.necros, held.rations, held.captives = 3, 2, 1
    game.answer("pay:rations", "pay:captives")
    assert necros.pay(game.run, 20)
    assert (held.necros, held.rations, held.captives, game.life(warrior)) == (0, 0, 0, [7])


def test_a_soul_cube_is_worth_50_and_the_change_is_scrap(game):
    game.hero()
    game.stores.soul_cubes = 1
    game.answer("pay:soul_cubes")
    necros.pay(game.run, 8)
    assert (game.stores.soul_cubes, game.stores.necros) == (0, 42)


@pytest.mark.parametrize(("victim", "worth"), [("captive", 11), ("porter", 12)])
def test_a_victim_bled_dry_pays_their_life_and_10_for_a_madness_check(game, victim, worth):
    warrior, porter = game.hero(), recruit(game.run, full("porter"))
    game.stores.captives = 1
    game.answer(f"bleed_dry:{porter if victim == 'porter' else victim}")
    game.dice(d6=[1])
    necros.pay(game.run, 1)
    assert (game.stores.necros, game.sheet(warrior).madness) == (worth - 1, 1)
    assert game.stores.captives + len(fighters(game.run)) == 2


def test_an_enslaved_demons_blood_is_not_money(game):
    bond = Thrall(full("maggot_men"), game.hero(), fights=1, full_life=9)
    enthral(game.run, full("enslaved_demon"), bond, level=6, life=9)
    assert necros.wealth(game.run) == 11


def test_nobody_bleeds_below_1_life(game):
    warrior = game.hero()
    assert not necros.pay(game.run, 12)
    assert game.life(warrior) == [12]
