"""The treasure tables."""

from tests.packs.netherworld.proofs import proves_each
from tests.packs.netherworld.purposes import carried


@proves_each(
    "table",
    {
        "treasure/1": ({"d6": [4]}, "necros", 20),
        "treasure/2": ({"d6": [4, 5]}, "rations", 9),
        "treasure/3": ({"d3": [2]}, "captives", 2),
        "treasure/6": ({"d3": [3]}, "soul_cubes", 3),
        "treasure/7": ({"d6": [5]}, "soul_cubes", 5),
        "base_treasure/1": ({"d6": [5]}, "gold", 5),
        "base_treasure/2": ({"d6": [5, 2]}, "gold", 7),
        "base_treasure/4": ({"d6": [5, 2]}, "gold", 35),
        "base_treasure/5": ({"d6": [5, 2, 1]}, "gold", 80),
        "abyss_treasure/1": ({"d8": [8]}, "gold", 40),
        "abyss_treasure/2": ({"d6": [1, 2, 3, 4]}, "gold", 100),
        "abyss_treasure/4": ({"d6": [1, 2, 3]}, "gold", 120),
        "abyss_treasure/5": ({"d6": [1, 2, 3, 4]}, "gold", 150),
    },
)
def test_treasure_that_is_counted(game, key, case):
    dice, store, amount = case
    table, face = key.split("/")
    game.hero()
    game.dice(**dice)
    game.row(table, int(face))
    assert getattr(game.stores, store) == amount


ITEMS = {
    "magic_items": "sign_of_the_elders exorcised_athame talisman_of_warding idol_of_a_blasphemous_one "
    "demonic_weapon portable_soul_furnace",
    "base_magic_items": "wand_of_sleep ring_of_teleportation fools_gold magic_sword "
    "healing_potion fireball_staff",
    "abyss_magic_items": "amulet_against_the_dead scroll_of_banishing baton_of_mending ring_of_defence "
    "magic_shield magic_armour",
}


@proves_each(
    "table",
    {
        **{f"{table}/{n}": item for table, items in ITEMS.items() for n, item in enumerate(items.split(), 1)},
        **dict.fromkeys(("treasure/4", "base_treasure/3", "abyss_treasure/3"), "scroll"),
        "treasure/5": "sign_of_the_elders",
        "base_treasure/6": "wand_of_sleep",
        "abyss_treasure/6": "amulet_against_the_dead",
    },
)
def test_treasure_that_is_carried(game, key, case):
    table, face = key.split("/")
    rogue = game.hero("rogue")
    game.dice(d6=[1] * table.endswith("treasure"), d3=[2] * (case == "talisman_of_warding"))
    game.row(table, int(face))
    assert carried(game, rogue)[-1] == case


def test_a_modifier_moves_the_treasure_roll(game):
    game.dice(d6=[6, 4])
    game.scene.apply({"do": "netherworld:treasure", "modifier": 1}, game.hero())
    assert game.stores.soul_cubes == 4
