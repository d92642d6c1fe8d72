"""What the magic items do."""

from engine.api import current_fight, fire
from packs.netherworld.rules.attacks import attack
from packs.netherworld.rules.defences import defend
from packs.netherworld.rules.equipment import can_use, gear_of, in_slot, spares
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.rolls import save
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, can, carry, do, face, to_hit, wield
from tests.packs.netherworld.proofs import proves, proves_each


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


def test_a_demonic_weapon_is_not_put_by_for_a_shield_or_for_bare_hands(game):
    warrior = wield(game, game.hero(), "demonic_weapon")
    game.answer("shape:netherworld:greatsword")
    do(game, warrior, "reshape_the_weapon", timing="peace")
    assert spares(game.run, warrior, "shield") == []
    face(game, "boss", more='immune = ["slashing"]')
    game.answer("")
    game.dice(d8=[4, 6])
    game.settle(until=lambda: current_fight(game.run).round == 2)
    assert in_slot(game.run, warrior, "weapon").name == "Demonic Weapon"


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
