"""The loot tables, making and attuning a magic item, and Mastery amulets."""

import pytest

from engine.api import Table
from engine.testing import registry_of
from packs.core.components.things import Belongings
from packs.core.rules.descriptions import describe
from packs.core.rules.equipment import slots_for, unequip
from packs.core.rules.learning import next_abilities
from packs.core.rules.prices import selling_price
from packs.core.rules.sharing import gift_offers
from tests.packs.core.harness import FAIL
from tests.packs.core.items.kit import attune, camp, found, loot, magic, names, offered, strike, things, wear

MASTERIES = (
    "Abyssal Reaver, Arcanist, Brawler, Bulwark, Duskblade, Emissary, Flamecaster, Frostweaver, Gravecaller, "
    "Hexmancer, Icon Caller, Mindbinder, Ritualist, Stormbrand, Tracker, Umbra Phantom, Weapon Master, "
    "Wraith, Wrathspawn, Zealot"
)
FLAMECASTER, FROSTWEAVER, STORMBRAND, RING = 7, 8, 14, 7


def find_amulet(game, hero, *faces):
    game.dice(d20=faces)
    game.scene.apply("find_amulet", hero)
    return things(game, hero)[-1]


def test_valuables(game):
    for faces, name, dice in (
        ((1, 5), "Unknown Potion", {"d100": [FAIL]}),
        ((6, 12), "Attunement Crystal", {}),
        ((13, 16), "Rusted Chain", {"d20": [4]}),
        ((17, 20), "Unattuned Ring", {"d8": [RING], "d10": [1]}),
    ):
        for face in faces:
            game.dice(d20=[face])
            assert found(game, "valuables", **dice) == name


def test_precious_items(game):
    assert found(game, "precious_items", d20=[15], d8=[RING], d10=[1]) == "Unattuned Ring"
    assert found(game, "precious_items", d20=[20, 8]) == "Doomheart Seed"


def test_the_loot_table(game):
    assert [found(game, "loot", d6=[face], d100=[50]) for face in (1, 3)] == ["Crowbar"] * 2
    assert [found(game, "loot", d6=[face], d20=[6]) for face in (4, 5)] == ["Attunement Crystal"] * 2
    assert found(game, "loot", d6=[6], d20=[16, 8]) == "Doomheart Seed"


@pytest.mark.parametrize(
    ("face", "dice", "name"),
    [
        (1, {"d100": [16]}, "Dagger"),
        (1, {"d100": [97, 100, 19]}, "Flail"),
        (2, {"d20": [5], "d3": [2]}, "Medium Helmet"),
        *(
            (face, {}, name)
            for face, name in enumerate(("Belt", "Boots", "Gloves", "Amulet", "Ring", "Ring"), 3)
        ),
    ],
)
def test_the_type_of_a_magic_item(game, face, dice, name):
    game.dice(d20=[1])
    assert found(game, "precious_items", d8=[face], d10=[6], **dice) == f"Unattuned {name}"


@pytest.mark.parametrize("face", [97, 100])
def test_a_random_weapon_may_be_magic(game, face):
    assert found(game, "random_weapon", d100=[face, 16], d10=[9]) == "Unattuned Dagger"


@pytest.mark.parametrize(("face", "price"), [(1, 200), (5, 200), (6, 400), (8, 400), (9, 600), (10, 600)])
def test_rarity_sets_the_price_even_of_a_belt(game, face, price):
    hero = game.hero()
    loot(game, hero, "precious_items", d20=[1], d8=[3], d10=[face])
    assert selling_price(game.run, things(game, hero)[0]) == price


def test_nothing_tells_the_rarity_before_attuning(game):
    hero = game.hero()
    loot(game, hero, "precious_items", d20=[1], d8=[3], d10=[9])
    (belt,) = things(game, hero)
    assert "Sells for 200 to 600¢" in describe(game.run, belt)
    assert "Epic" not in describe(game.run, belt) + game.scene.log
    assert "Rarity" not in game.scene.log
    belt.attuned = True
    assert "Epic magic item" in describe(game.run, belt)


def test_every_item_has_one_of_fifty_quirks(game):
    hero, quirks = game.hero(), game.run.catalog.get(Table, "core:quirks").rows
    assert [(len(row.roll), row.house) for row in quirks] == [(2, False)] * 31 + [(2, True)] * 19
    loot(game, hero, "precious_items", d20=[1], d8=[RING], d10=[1])
    assert sum(row.text in describe(game.run, things(game, hero)[0]) for row in quirks) == 1


def test_an_unattuned_weapon_is_plain_and_an_attuned_one_magical(game):
    hero, specter = game.hero(), game.foe("raised_specter")
    game.fight(specter)
    flail = wear(game, hero, magic(game, hero, "flail"))
    assert strike(game, hero, specter, d6=[5]) == 0
    game.dice(d20=[2])
    attune(game, hero, flail)
    assert strike(game, hero, specter, d6=[5]) == 2


@pytest.mark.parametrize(
    ("faces", "name"),
    [
        ([2], "Flail of Haste"),
        ([2, 2, 4], "Keen Flail of Haste"),
        ([1, 8, 2, 6], "Barbed Flail of Cold Wrath and Haste"),
    ],
)
def test_an_item_is_named_for_its_properties_and_has_none_twice(game, faces, name):
    hero = game.hero()
    flail = magic(game, hero, "flail", rarity={1: 1, 3: 2, 4: 3}[len(faces)])
    game.dice(d20=faces)
    attune(game, hero, flail)
    assert names(game, hero) == [name]


def test_a_description_has_the_items_own_numbers(game):
    hero = game.hero()
    ring = magic(game, hero, "ring", rarity=2)
    game.dice(d20=[1, 8, 2])
    attune(game, hero, ring)
    assert "Cold Warding: 2 less from Cold damage.\nDefiance: +20 Magic Resistance." in describe(
        game.run, ring
    )


def test_attuning_takes_a_crystal_and_1_exhaustion_for_each_item(game):
    hero = game.hero("ration")
    game.explore()
    game.survivor(hero).exhaustion = 12
    game.give(hero, "attunement_crystal", 2)
    rings = [magic(game, hero, "ring") for _ in range(3)]
    game.dice(d20=[10, 10])
    camp(game, *(f"core:attune:{ring.id}" for ring in rings[:2]), "sleep")
    assert f"core:attune:{rings[2].id}" not in offered(game)
    assert (game.survivor(hero).exhaustion, game.count(hero, "attunement_crystal")) == (4, 0)
    assert game.maximum(hero, "health") == 30


def test_some_cannot_attune(game):
    hero = game.hero("attunement_crystal")
    game.explore()
    game.scene.define('[condition.dull]\nname = "Dull"\nmodifiers = ["core:cannot_attune"]')
    game.inflict(hero, "test:dull")
    ring = magic(game, hero, "ring")
    camp(game, "rest")
    assert f"core:attune:{ring.id}" not in offered(game)


def test_magic_things_come_back_from_a_save_as_they_were(game):
    hero, types = game.hero(), registry_of("core").components
    game.dice(d20=[1, 8, 2])
    attune(game, hero, magic(game, hero, "ring", rarity=2))
    before = game.world.get(hero, Belongings)
    types.load(game.world, types.dump(game.world, [hero]))
    assert game.world.get(hero, Belongings) == before
    assert game.score(hero, "magic_resistance") == 40


@pytest.mark.parametrize(("face", "mastery"), list(enumerate(MASTERIES.split(", "), 1)))
def test_the_random_mastery_table(game, face, mastery):
    hero = game.hero(chosen_weapon="dagger")
    find_amulet(game, hero, face)
    assert names(game, hero) == [f"Amulet of the {mastery}"]
    assert [game.run.catalog.name("mastery", each) for each in game.survivor(hero).masteries] == [mastery]


def test_an_amulet_teaches_a_mastery_that_its_finder_lacks(game):
    hero = game.hero(masteries={"frostweaver": 1})
    find_amulet(game, hero, FROSTWEAVER, FLAMECASTER)
    assert game.survivor(hero).masteries == {"core:frostweaver": 1, "core:flamecaster": 0}
    assert "Fire Bolt" in [ability.name for ability in next_abilities(game.run, hero)]


def test_jana_swaps_three_stormbrand_abilities_for_three_of_frostweaver(game):
    jana = game.hero("ration", name="Jana")
    game.explore()
    find_amulet(game, jana, STORMBRAND)
    game.survivor(jana).masteries["core:stormbrand"] = 3
    other = find_amulet(game, jana, FROSTWEAVER)
    assert (slots_for(game.run, jana, other), game.survivor(jana).masteries) == ([], {"core:stormbrand": 3})
    game.survivor(jana).exhaustion = 10
    camp(game, f"core:swap_amulets:{other.id}", "sleep")
    assert (game.survivor(jana).masteries, game.survivor(jana).exhaustion) == ({"core:frostweaver": 3}, 0)


def test_taking_an_amulet_off_is_no_way_round_the_camp(game):
    hero = game.hero()
    first, second = (find_amulet(game, hero, face) for face in (FLAMECASTER, FROSTWEAVER))
    game.survivor(hero).masteries["core:flamecaster"] = 2
    unequip(game.run, hero, first)
    assert (game.survivor(hero).masteries, slots_for(game.run, hero, second)) == ({}, [])
    wear(game, hero, first)
    assert game.survivor(hero).masteries == {"core:flamecaster": 2}


def test_an_amulet_that_is_attuned_at_camp_can_go_on_at_once(game):
    hero = game.hero()
    game.dice(d20=[FLAMECASTER, FROSTWEAVER])
    attune(game, hero, magic(game, hero, "amulet"))
    assert game.survivor(hero).masteries == {"core:flamecaster": 0}
    game.answer("accept")
    attune(game, hero, magic(game, hero, "amulet"))
    assert game.survivor(hero).masteries == {"core:frostweaver": 0}


def test_an_amulet_of_ones_own_mastery_gives_nothing_and_takes_nothing(game):
    giver, adept = game.hero(), game.hero(masteries={"flamecaster": 4})
    amulet = find_amulet(game, giver, FLAMECASTER)
    ((_, give),) = gift_offers(game.run, giver, amulet)
    give()
    unequip(game.run, adept, amulet)
    assert (game.survivor(giver).masteries, game.survivor(adept).masteries) == ({}, {"core:flamecaster": 4})
