"""Weapons, armour and common gear, against the book's tables."""

import pytest

from packs.core.entries.items import Item
from tests.packs.core.items.kit import armour, found, loot, things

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
