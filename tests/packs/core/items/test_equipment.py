"""Wearing and wielding, wear and repair, and the belt."""

import pytest

from engine.api import Side
from packs.core.rules.attack_terms import attack_check, best_defence, spend_defence, standard_attack
from packs.core.rules.equipment import equip, held_weapon, slots_for
from packs.core.rules.wear import belt_check, break_thing, roll_integrity
from packs.core.terms import BELT_SLOTS, Slot
from tests.packs.core.harness import ARM, MISS
from tests.packs.core.items.kit import camp, loot, off_hand, strike, things, wear


@pytest.mark.parametrize(
    ("gear", "left_on"),
    [
        (("light_bracers", "light_greaves", "light_helmet", "full_plate"), ["light_helmet", "full_plate"]),
        (("full_plate", "light_greaves"), ["light_greaves"]),
        (
            ("light_bracers", "gloves", "light_greaves", "boots"),
            ["light_bracers", "gloves", "light_greaves", "boots"],
        ),
        (("dagger", "torch", "greatsword"), ["greatsword"]),
        (("greatsword", "buckler"), ["buckler"]),
        (("ring", "ring", "ring"), ["ring", "ring"]),
    ],
)
def test_what_can_be_worn_together(game, gear, left_on):
    worn = [thing.item.removeprefix("core:") for thing in things(game, game.hero(*gear)) if thing.slot]
    assert worn == left_on


def test_two_weapons_cost_30_and_give_2_damage_and_a_free_parry(game):
    hero, foe = game.duel("test:dummy", "flail", first=Side.FOES)
    off_hand(game, hero, "cudgel")
    assert attack_check(game.run, standard_attack(game.run, hero, foe)).total.value == 50 + 5 + 10 - 30
    assert strike(game, hero, foe, d6=[3]) == 2
    parries = []
    for _ in range(3):
        defence = best_defence(game.run, standard_attack(game.run, foe, hero))
        spend_defence(game.run, defence)
        parries.append(defence.total.value)
    assert parries == [55, 55, 35]


def test_a_belt_has_four_slots_and_a_belt_check_destroys_one(game):
    hero = game.hero()
    flares = game.give(hero, "flare", 5)
    assert slots_for(game.run, hero, flares) == []
    wear(game, hero, game.give(hero, "belt"))
    for slot in BELT_SLOTS:
        assert slots_for(game.run, hero, flares) == [slot]
        equip(game.run, hero, flares, slot)
    assert slots_for(game.run, hero, flares) == []
    game.dice(d4=[3, 3])
    belt_check(game.run, hero)
    belt_check(game.run, hero)
    assert (game.count(hero, "flare"), slots_for(game.run, hero, flares)) == (4, [Slot.BELT_3])


def test_found_armour_is_one_step_worn(game):
    hero = game.hero()
    loot(game, hero, "armour", d20=[17], d10=[9])
    assert things(game, hero)[0].integrity == 10


def test_only_what_was_used_rolls_integrity_and_a_d4_can_be_lost(game):
    hero, foe = game.duel("test:dummy", "light_bracers", "light_greaves")
    bracers, greaves = things(game, hero)
    for dice, left in (({"d6": [3]}, 6), ({"d6": [2]}, 4), ({"d4": [1]}, 4)):
        strike(game, foe, hero, at=ARM, d4=[1])
        game.dice(**dice)
        roll_integrity(game.run, hero)
        assert bracers.integrity == left
    assert things(game, hero) == [greaves]


def test_a_shield_is_used_by_any_defence(game):
    hero, foe = game.duel("test:dummy", "standard_shield")
    game.dice(d100=MISS, d8=[1])
    game.attack(foe, hero)
    roll_integrity(game.run, hero)
    assert things(game, hero)[0].integrity == 6


def test_repairs_take_2_supplies_each_and_2_exhaustion_in_all(game):
    hero = game.hero("heavy_helmet", "flail", "ration")
    game.explore()
    helmet, flail = things(game, hero)[:2]
    helmet.integrity, game.survivor(hero).exhaustion = 4, 10
    break_thing(game.run, hero, flail)
    assert slots_for(game.run, hero, flail) == []
    game.give(hero, "crafting_supplies", 7)
    camp(game, *(f"core:repair:{thing.id}" for thing in (helmet, helmet, flail)), "sleep", check=12)
    assert (helmet.integrity, held_weapon(game.run, hero), game.count(hero, "crafting_supplies")) == (
        8,
        flail,
        1,
    )
    assert game.survivor(hero).exhaustion == 2


@pytest.mark.parametrize(("fists", "armed"), [(50, True), (80, False)])
def test_an_empty_hand_takes_a_weapon_unless_fists_are_better(game, fists, armed):
    hero = game.hero(unarmed_combat=fists)
    game.give(hero, "cudgel")
    game.scene.apply("take_up_arms", hero)
    assert bool(held_weapon(game.run, hero)) is armed
