"""Necros, treasure, magic items and merchants."""

import pytest

from engine.api import current_fight, fire
from packs.netherworld.rules import necros
from packs.netherworld.rules.combat import attack, defend
from packs.netherworld.rules.equipment import can_use, gear_of
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.rolls import save
from packs.netherworld.rules.trade import Market
from packs.netherworld.vocabulary.merchants import visit_merchant
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, can, carry, do, face, gear, to_hit, wield
from tests.packs.netherworld.proofs import proves, proves_each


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


def test_nobody_bleeds_below_1_life(game):
    warrior = game.hero()
    assert not necros.pay(game.run, 12)
    assert game.life(warrior) == [12]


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
    assert gear(game, rogue)[-1] == case


def test_a_modifier_moves_the_treasure_roll(game):
    game.dice(d6=[6, 4])
    game.scene.apply({"do": "netherworld:treasure", "modifier": 1}, game.hero())
    assert game.stores.soul_cubes == 4


@proves_each(
    "gear",
    {
        "sign_of_the_elders": ("aberration", 1, 1),
        "amulet_against_the_dead": ("undead", 1, 1),
        "ring_of_defence": ("beast", 1, 0),
        "magic_shield": ("beast", 1, 0),
        "magic_armour": ("beast", 1, 0),
    },
)
def test_protections_that_better_a_warriors_plain_gear(game, key, case):
    warrior, foe = game.hero(), face(game, type=case[0])
    before = bonus(game, warrior, "defence", foe)
    wield(game, warrior, key) if key.startswith("magic") else carry(game, warrior, key)
    assert (bonus(game, warrior, "defence", foe) - before, bonus(game, warrior, "save", foe)) == case[1:]


@proves("gear", "exorcised_athame")
def test_the_athame_adds_a_rogues_level_once_a_fight_and_a_cube_rerolls_it(game):
    rogue, warrior = game.hero("rogue"), game.hero()
    foe = face(game, "boss", "demon", level=9)
    for who in (rogue, warrior):
        carry(game, who, "exorcised_athame")
    assert "athame" not in can(game, warrior)
    game.stores.soul_cubes = 1
    game.answer("accept")
    do(game, rogue, "athame", foe, d8=[1, 4])
    assert (game.life(foe), game.stores.soul_cubes, "athame" in can(game, rogue)) == ([19], 0, False)


@proves_each("gear", {"talisman_of_warding": {1: ([], 0), 2: (["accept"], 1), 3: (["accept"] * 2, 2)}})
def test_the_talisman_costs_a_cube_an_adventure_at_2_and_a_cube_a_use_at_3(game, key, case):
    for wards, (answers, cubes) in case.items():
        warrior, game.stores.soul_cubes = game.hero(), 5
        carry(game, warrior, key).charges = wards
        game.answer(*answers)
        game.dice(d8=[2, 2])
        assert [save(game.run, warrior, 9, "traps").throw.total for _ in range(2)] == [2 + wards] * 2
        assert game.stores.soul_cubes == 5 - cubes


@proves("gear", "idol_of_a_blasphemous_one")
def test_the_idol_heals_2d6_for_a_cube(game):
    warrior, game.stores.soul_cubes = game.hero(), 1
    carry(game, warrior, "idol_of_a_blasphemous_one")
    game.set_life(warrior, 1)
    do(game, warrior, "feed_the_idol", timing="peace", d6=[3, 4])
    assert (game.life(warrior), game.stores.soul_cubes) == ([8], 0)


@proves("gear", "demonic_weapon")
def test_a_demonic_weapon_bites_on_1_or_2_until_fed_and_then_on_a_1_against_demons(game):
    warrior, game.stores.soul_cubes = wield(game, game.hero(), "demonic_weapon"), 1
    demon = face(game, "boss", "demon", level=20)
    assert to_hit(game, warrior, demon) == 8
    game.dice(d8=[2, 2, 1])
    attack(game.run, warrior, demon)
    do(game, warrior, "feed_the_weapon")
    attack(game.run, warrior, demon)
    assert game.life(warrior) == [11]
    attack(game.run, warrior, demon)
    assert game.life(warrior) == [10]


def test_a_demonic_weapon_changes_shape_and_allows_no_other(game):
    warrior = wield(game, game.hero(), "demonic_weapon")
    game.answer("shape:netherworld:maul")
    do(game, warrior, "reshape_the_weapon", timing="peace")
    kits = game.sheet(warrior).kit
    assert "crushing" in gear_of(game.run, kits[-1]).tags
    assert to_hit(game, warrior, face(game)) == 8
    assert not can_use(game.run, warrior, gear_of(game.run, kits[0]))
    assert not any(kit.ready for kit in kits if kit.gear == full("shield"))


@proves("gear", "portable_soul_furnace")
def test_the_furnace_makes_a_cube_of_two_captives_and_must_be_fed(game):
    warrior, game.stores.captives = game.hero(), 2
    carry(game, warrior, "portable_soul_furnace")
    do(game, warrior, "make_a_soul_cube", timing="peace", d6=[6])
    assert (game.stores.captives, game.stores.soul_cubes, game.sheet(warrior).madness) == (0, 1, 1)
    game.answer("feed", "starve")
    game.dice(d3=[1])
    for _ in range(2):
        fire(game.run, "new_day", warrior)
        game.follow_agenda()
    assert (game.life(warrior), foe_of(game.run, game.foes()[0]).name) == ([11], "Forlorn Avatar")


@proves_each("gear", {"wand_of_sleep": ("wand", 0), "fireball_staff": ("staff", 19)})
def test_a_charge_casts_the_spell_and_a_cube_restores_it(game, key, case):
    wizard, foe, game.stores.soul_cubes = game.hero("wizard"), face(game, "boss"), 1
    (kit := carry(game, wizard, key)).charges = 1
    do(game, wizard, key, foe, d8=[3])
    assert (game.life(foe), kit.charges) == ([case[1]], 0)
    do(game, wizard, f"recharge_the_{case[0]}", timing="peace")
    assert (kit.charges, game.stores.soul_cubes) == (1, 0)


@proves("gear", "ring_of_teleportation")
def test_the_ring_passes_one_defence(game):
    warrior, foe = game.hero(), face(game)
    carry(game, warrior, "ring_of_teleportation")
    game.answer("accept")
    game.dice(d8=[1, 1])
    for _ in range(2):
        defend(game.run, warrior, foe)
    assert game.life(warrior) == [11]


@proves("gear", "magic_sword", "scroll_of_banishing", "baton_of_mending")
def test_the_magic_sword_the_banishing_scroll_and_the_baton(game):
    warrior, foe = wield(game, game.hero(), "magic_sword"), face(game, "boss", "demon", life=4)
    assert to_hit(game, warrior, foe) == 7
    carry(game, warrior, "scroll_of_banishing")
    do(game, warrior, "banish", foe)
    assert game.life(foe) == [2]
    game.set_life(wield(game, warrior, "baton_of_mending"), 5)
    game.dice(d8=[6])
    attack(game.run, warrior, foe)
    assert game.life(warrior, foe) == [6, 0]


def shop(game, merchant, *answers, attackable=False, **dice):
    game.dice(**dice)
    game.answer(*answers)
    visit_merchant(game.run, full(merchant), Market(attackable=attackable))


def test_a_lictor_pays_200_for_a_netherworld_item_and_sells_potions_at_50(game):
    warrior = game.hero()
    sign = carry(game, warrior, "sign_of_the_elders")
    shop(game, "lictor", "sell", f"sell:{sign.id}", "buy", "buy:netherworld:healing_potion", "leave")
    assert (game.stores.necros, gear(game, warrior)[-1]) == (150, "healing_potion")


@pytest.mark.parametrize(("face", "purse"), [(2, 20), (3, 16)])
def test_salamandrines_lack_an_item_2_times_in_6(game, face, purse):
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
