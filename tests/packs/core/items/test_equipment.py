"""Weapons, armour and common gear, against the book's tables."""

import pytest

from engine.api import Side
from packs.core.entries.items import Item
from packs.core.rules.attack_terms import attack_check, best_defence, spend_defence, standard_attack
from packs.core.rules.belongings import belongings, capacity, load
from packs.core.rules.equipment import belt_check, break_thing, equip, held_weapon, roll_integrity, slots_for
from packs.core.rules.light import burn_for_next_area, is_lit, rooms_of_light, update_darkness
from packs.core.rules.people import here
from packs.core.rules.rest import camp_modifier
from packs.core.terms import BELT_SLOTS, Slot
from tests.packs.core.harness import ARM, FAIL, MISS, PASS
from tests.packs.core.items.kit import armour, camp, loot, names, strike, things, wear

WEAPONS = """
Bardiche|15|slashing|polearms|0|two_handed
Bastard Sword|30|slashing|slashing_weapons|5|versatile parry
Fauchard|10|slashing|polearms|0|two_handed
Claw|20|slashing|unarmed_combat|10|parry fast
Cudgel|5|blunt|blunt_weapons|5|simple
Dagger|5|piercing|slashing_weapons|10|fast
Flail|30|blunt|blunt_weapons|5|
Glaive|15|slashing|polearms|0|two_handed
Greataxe|50|slashing|slashing_weapons|-10|two_handed
Great Cudgel|20|blunt|blunt_weapons|-10|two_handed powerful
Greatsword|80|slashing|slashing_weapons|-5|two_handed powerful
Halberd|15|slashing|polearms|0|two_handed
Hatchet|5|slashing|slashing_weapons|5|simple
Harpoon|10|piercing|polearms|5|
Improvised Weapon|1|blunt|polearms|-10|two_handed
Brass Knuckles|5|blunt|unarmed_combat|10|simple fast
Light Hammer|5|blunt|blunt_weapons|5|fast
"""
UNPRINTED_WEAPONS = (
    "Longsword, Mallet, Mace, Morning Star, Pike, Pilum, Iron-Shod Staff, Rapier, Sabre, Scimitar, Shiv, "
    "Short Sword, Spear, Warhammer, War Pick"
)
# Protection, Integrity, then cost and maneuverability for the full suit and for the torso piece.
SUITS = {
    "thick_cloth": (1, 6, 80, -10, 40, -5),
    "soft_leather": (1, 8, 120, -15, 60, -5),
    "skin_scales": (2, 8, 150, -15, 75, -10),
    "lamellar": (2, 8, 200, -20, 100, -15),
    "rigid_leather": (2, 8, 250, -20, 125, -15),
    "metal_scales": (2, 10, 300, -25, 150, -20),
    "chainmail": (2, 8, 300, -20, 150, -15),
    "brigandine": (3, 10, 350, -25, 175, -20),
    "plate": (3, 12, 400, -30, 200, -20),
}
GRADES = {"light": (20, 1, 6, -5), "medium": (40, 2, 8, -10), "heavy": (60, 3, 10, -15)}
SHIELDS = {
    "buckler": (20, 5, 6, "normal"),
    "standard_shield": (40, 10, 8, "normal"),
    "full_shield": (60, 15, 8, "normal"),
    "wall_shield": (100, 20, 8, "heavy"),
}
GOODS = {
    "normal": {
        "backpack": 500,
        "belt": 1000,
        "belt_lamp": 1500,
        "crowbar": 50,
        "lamp": 200,
        "pouch": 100,
        "thieves_kit": 200,
    },
    "heavy": {"sleeping_bag": 200},
    "light": {"bandage": 10, "candle": 2, "flare": 20, "lamp_oil": 5, "lockpick": 5, "ration": 5, "torch": 10}
    | {"ritual_ingredient": 10, "attunement_crystal": 50, "cooking_ingredients": 5, "crafting_supplies": 5},
}
BARE = {"head": 0, "torso": 0, "arms": 0, "legs": 0}
MANEUVERS = ("acrobatics", "dodge", "stealth")


def entry(game, item):
    return game.run.catalog.get(Item, f"core:{item}")


def wearing(game, item):
    """Cost, Integrity, armour by group, and what becomes of the maneuver skills and Perception."""
    hero = game.hero(item)
    (maneuvers,) = {game.score(hero, skill) - 50 for skill in MANEUVERS}
    facts = entry(game, item).cost, things(game, hero)[0].integrity
    return *facts, armour(game, hero), maneuvers, game.score(hero, "perception") - 50


def found(game, table, **dice):
    hero = game.hero()
    loot(game, hero, table, **dice)
    return ", ".join(names(game, hero))


def off_hand(game, hero, item):
    return equip(game.run, hero, game.give(hero, item), Slot.OFF_HAND)


@pytest.mark.parametrize("row", WEAPONS.strip().splitlines())
def test_a_weapon_is_as_printed(game, row):
    name, cost, damage, skill, speed, traits = row.split("|")
    item = entry(game, name.lower().replace(" ", "_"))
    assert (item.cost, item.damage_type, item.skill, item.speed) == (int(cost), damage, skill, int(speed))
    assert [trait.removeprefix("core:") for trait in item.traits] == traits.split()
    assert (item.two_handed, item.weight) == (
        (True, "heavy") if "two_handed" in traits else (False, "normal")
    )


def test_the_random_weapon_table(game):
    printed = [row.partition("|")[0] for row in WEAPONS.strip().splitlines()]
    for index, name in enumerate(printed + UNPRINTED_WEAPONS.split(", ")):
        assert [found(game, "random_weapon", d100=[3 * index + step]) for step in (1, 3)] == [name, name]


@pytest.mark.parametrize("kind", SUITS)
def test_body_armour_is_as_printed(game, kind):
    protection, integrity, suit_cost, suit_penalty, cost, penalty = SUITS[kind]
    body = dict.fromkeys(("torso", "arms", "legs"), protection)
    assert wearing(game, f"full_{kind}") == (suit_cost, integrity, BARE | body, suit_penalty, 0)
    assert wearing(game, f"{kind}_torso") == (cost, integrity, BARE | {"torso": protection}, penalty, 0)
    assert (entry(game, f"full_{kind}").weight, entry(game, f"{kind}_torso").weight) == ("heavy", "normal")


@pytest.mark.parametrize("grade", GRADES)
def test_helmets_bracers_and_greaves_are_as_printed(game, grade):
    cost, protection, integrity, perception = GRADES[grade]
    assert wearing(game, f"{grade}_helmet") == (cost, integrity, BARE | {"head": protection}, 0, perception)
    assert wearing(game, f"{grade}_bracers") == (cost, integrity, BARE | {"arms": protection}, -5, 0)
    assert wearing(game, f"{grade}_greaves") == (cost, integrity, BARE | {"legs": protection}, -5, 0)


@pytest.mark.parametrize("shield", SHIELDS)
def test_a_shield_is_as_printed_and_helps_a_dodge_too(game, shield):
    item, bonus = entry(game, shield), game.score(game.hero(shield), "dodge", "defence") - 50
    assert (item.cost, bonus, item.integrity, item.weight) == SHIELDS[shield]


def test_common_goods_are_as_printed(game):
    for weight, costs in GOODS.items():
        assert {item: (entry(game, item).cost, entry(game, item).weight) for item in costs} == {
            item: (cost, weight) for item, cost in costs.items()
        }


def test_tools_help_from_the_pack_but_not_twice(game):
    hero = game.hero("crowbar", "crowbar", "thieves_kit", "sleeping_bag")
    assert (game.score(hero, "athletics", "forcing"), game.score(hero, "athletics")) == (60, 50)
    assert (game.score(hero, "larceny"), camp_modifier(game.run)) == (55, 1)


def test_the_ordinary_items_table(game):
    plain = {11: "Backpack", 16: "Bandage", 21: "Sleeping Bag", 26: "Belt", 31: "Belt Lamp", 36: "Candle"}
    plain |= {46: "Crowbar", 51: "Flare", 61: "Lamp", 66: "Lamp Oil", 71: "Lockpick", 76: "Pouch"}
    for low, name in plain.items():
        assert [found(game, "ordinary_items", d100=[face]) for face in (low, low + 4)] == [name, name]
    counted = {
        1: "Crafting Supplies",
        6: "Cooking Ingredients",
        91: "Ritual Ingredients",
        96: "Ritual Ingredients",
    }
    for low, name in counted.items():
        assert {found(game, "ordinary_items", d100=[face], d4=[3]) for face in (low, low + 4)} == {
            f"3 {name}"
        }
    assert found(game, "ordinary_items", d100=[41], d10=[3]) == "Mysteries of Death"
    assert found(game, "ordinary_items", d100=[60, 9], d20=[1]) == "Gem"
    assert found(game, "ordinary_items", d100=[81], d8=[1], d20=[5], d3=[1]) == "Light Helmet"
    assert found(game, "ordinary_items", d100=[90, 16]) == "Dagger"


def test_the_armour_tables(game):
    for low, name in {
        1: "Soft Leather",
        3: "Rigid Leather",
        5: "Chainmail",
        7: "Metal Scales",
        9: "Plate",
    }.items():
        assert found(game, "armour", d20=[4], d10=[low]) == f"{name} Torso"
        assert found(game, "armour", d20=[17], d10=[low + 1]) == f"Full {name}"
    pieces = [found(game, "armour", d20=[face], d3=[3]) for face in (8, 9, 12, 13, 16)]
    assert pieces == ["Heavy Helmet", "Heavy Bracers", "Heavy Bracers", "Heavy Greaves", "Heavy Greaves"]


def test_all_four_shields_can_be_found(game):
    shields = [found(game, "random_armour", d8=[8], d4=[1], d10=[face]) for face in (3, 4, 7, 8)]
    assert shields == ["Buckler", "Standard Shield", "Standard Shield", "Wall Shield"]
    assert found(game, "random_armour", d8=[8], d4=[4]) == "Full Shield"


def test_there_are_ten_books_of_lore(game):
    assert len({found(game, "books_of_lore", d10=[face]) for face in range(1, 11)} - {""}) == 10


def test_resources(game):
    finds = [found(game, "resources", d10=[face]) for face in (2, 3, 6, 7)]
    assert finds == ["", "Cooking Ingredient", "Cooking Ingredient", "Crafting Supplies"]


@pytest.mark.parametrize(
    ("dice", "faces"), list(enumerate([(1, 2), (3, 6), (7, 11), (12, 15), (16, 18), (19, 20)], 1))
)
def test_a_gem_is_worth_its_d100s(game, dice, faces):
    hero = game.hero()
    for face in faces:
        loot(game, hero, "gems", d20=[face], d100=[30] * dice)
    assert [gem.value for gem in things(game, hero)] == [30 * dice] * 2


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


def test_a_bandage_needs_medicine_and_heals_once_in_a_room(game):
    hero = game.hero()
    game.give(hero, "bandage", 3)
    game.set(hero, toughness=5)
    game.dice(d100=[FAIL, PASS], d4=[3])
    game.use(hero, "bandage")
    assert not game.can_use(hero, "bandage")
    game.tick(hero, "room")
    game.use(hero, "bandage")
    assert (game.pool(hero, "toughness"), game.count(hero, "bandage")) == (8, 1)


def test_a_bandage_stops_bleeding_but_not_in_a_fight(game):
    hero = game.hero()
    game.give(hero, "bandage", 2)
    game.inflict(hero, "bleeding")
    game.dice(d100=[PASS])
    game.use(hero, "bandage")
    assert game.conditions(hero) == {}
    game.inflict(hero, "bleeding")
    game.fight(game.foe())
    assert not game.can_use(hero, "bandage")


def test_food_relieves_1_exhaustion_and_raw_food_may_cost_1_health(game):
    hero = game.hero("ration", "cooking_ingredients")
    game.survivor(hero).exhaustion = 5
    game.use(hero, "ration")
    game.dice(d100=[FAIL])
    game.use(hero, "cooking_ingredients")
    assert (game.survivor(hero).exhaustion, game.pool(hero, "health"), things(game, hero)) == (3, 19, [])


@pytest.mark.parametrize(
    ("light", "slot", "rooms"),
    [
        ("torch", Slot.OFF_HAND, 20),
        ("candle", Slot.OFF_HAND, 10),
        ("lamp", Slot.OFF_HAND, 20),
        ("belt_lamp", Slot.BELT_1, 20),
    ],
)
def test_how_long_a_light_lasts(game, light, slot, rooms):
    hero = game.hero("belt", "lamp_oil")
    game.explore(light=None)
    equip(game.run, hero, game.give(hero, light), slot)
    update_darkness(game.run)
    for _ in range(rooms):
        burn_for_next_area(game.run)
        assert is_lit(game.run)
    burn_for_next_area(game.run)
    assert not is_lit(game.run)


def test_seeing_in_the_dark_helps_no_one_else(game):
    game.scene.define('[condition.owl]\nname = "Owl"\nmodifiers = ["core:sees_in_dark"]')
    owl, friend = game.hero(), game.hero()
    game.explore(light=None)
    game.inflict(owl, "test:owl")
    update_darkness(game.run)
    assert (game.score(owl, "search"), game.score(friend, "search")) == (50, 10)
    game.inflict(friend, "test:owl")
    off_hand(game, owl, "torch")
    burn_for_next_area(game.run)
    assert rooms_of_light(game.run) == 20


@pytest.mark.parametrize(("fists", "armed"), [(50, True), (80, False)])
def test_an_empty_hand_takes_a_weapon_unless_fists_are_better(game, fists, armed):
    hero = game.hero(unarmed_combat=fists)
    game.give(hero, "cudgel")
    game.scene.apply("take_up_arms", hero)
    assert bool(held_weapon(game.run, hero)) is armed
