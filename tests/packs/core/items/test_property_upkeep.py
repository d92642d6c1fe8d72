"""Magic properties that work between fights, and what all properties have in common."""

from importlib import import_module

from engine.api import RUN, Tracks
from packs.core.components.places import Expedition
from packs.core.rules.equipment import equip, unequip
from packs.core.rules.light import is_lit
from packs.core.rules.rest import catch_breath
from packs.core.rules.wear import belt_check
from packs.core.terms import Slot
from tests.packs.core.items.enchanted import (
    BASES,
    CHECKED,
    attuned,
    rows,
    used_up_until,
)
from tests.packs.core.items.kit import things


def betters_sleep(pool):
    def test(game, wearer):
        hero = wearer(game)
        game.explore()
        game.set(hero, **{pool: 5})
        game.dice(d4=[4, 4])
        game.fire("camped", hero)
        assert game.pool(hero, pool) == 9
        game.world.get(RUN, Expedition).camp_halvings[hero] = 1
        game.fire("camped", hero)
        assert game.pool(hero, pool) == 11

    return test


test_sound_sleep = rows("sound_sleep", belt=13, ring=13)(betters_sleep("health"))

test_sweet_dreams = rows("sweet_dreams", belt=14, ring=14)(betters_sleep("sanity"))


@rows("radiance", armour=12, belt=19)
def test_it_is_a_light(game, wearer):
    wearer(game)
    game.explore(light=None)
    assert is_lit(game.run)


@rows("second_wind", armour=16, belt=9)
def test_half_of_all_victories_restore_toughness(game, wearer):
    hero = wearer(game)
    game.set(hero, toughness=5)
    game.dice(d6=[4, 3], d4=[2])
    game.fire("victory", hero)
    game.fire("victory", hero)
    assert game.pool(hero, "toughness") == 7


@rows("safekeeping", belt=(6, 7, 8))
def test_a_belt_check_breaks_nothing(game, wearer):
    hero = wearer(game)
    equip(game.run, hero, game.give(hero, "flare"), Slot.BELT_1)
    belt_check(game.run, hero)
    assert game.count(hero, "flare") == 1


@rows("stillness", belt=15, ring=15)
def test_one_instance_of_madness_is_ignored(game, wearer):
    hero = wearer(game)
    for madness in ("restless", "restless", "yielding"):
        game.inflict(hero, madness)
    assert (game.score(hero, "search"), game.score(hero, "resolve")) == (40, 40)
    game.answer("core:yielding")
    game.use(hero, "stillness")
    assert (game.score(hero, "search"), game.score(hero, "resolve")) == (30, 50)
    assert used_up_until(game, hero, "stillness", "camp")


@rows("scavenger", boots=13)
def test_crafting_supplies_are_doubled(game, wearer):
    hero = wearer(game)
    for item in ("crafting_supplies", "cooking_ingredients"):
        game.scene.apply({"do": "find", "item": item, "count": 3}, hero)
    assert (game.count(hero, "crafting_supplies"), game.count(hero, "cooking_ingredients")) == (6, 3)


@rows("calm_breath", ring=6)
def test_catching_breath_leaves_the_tension_die(game, wearer):
    hero = wearer(game)
    game.explore()
    game.dice(d10=[1])
    catch_breath(game.run, hero)
    assert game.world.state(Tracks).by_id["tension"].sides == 8


def test_a_property_works_only_while_its_item_is_worn(game):
    hero = attuned("ring", 10, game)
    unequip(game.run, hero, things(game, hero)[0])
    assert game.maximum(hero, "health") == 20


def test_every_row_is_checked():
    for subject in ("attacks", "scores", "uses"):
        import_module(f"tests.packs.core.items.test_property_{subject}")
    assert {(table, face) for table in BASES for face in range(1, 21)} == CHECKED
