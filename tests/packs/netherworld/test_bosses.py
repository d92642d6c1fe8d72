"""The Netherworld's bosses."""

import pytest

from engine.api import Side, current_fight, is_alive, standing
from tests.packs.netherworld.bestiary import (
    harm,
    hit,
    kinds,
    level,
    moment,
    next_round,
    open_meeting,
    spell,
)
from tests.packs.netherworld.heroics import bonus, can, carry, do, wield
from tests.packs.netherworld.proofs import proves


def lictor(game, power):
    """With four Cambions."""
    return game.fight("lictor", d6=[power, 3, 2, 1])


def despoiler(game, power):
    return game.fight("tentacled_despoiler", d3=[1, 1], d6=[power])


@proves("foe", "lictor")
@proves("power", "nightmare_projection")
def test_a_lictor_has_a_retinue_and_its_nightmares_madden(game):
    warrior, boss = game.hero(), lictor(game, 2)
    hit(game, boss, warrior, 7, 1)
    hit(game, boss, warrior, 6)
    assert (kinds(game), game.sheet(warrior).madness) == (["lictor", "cambions"], 1)


@proves("power", "reanimator_fluids")
def test_reanimator_fluids_add_the_slain_to_the_retinue(game):
    warrior, _, boss = game.hero(), game.hero(), lictor(game, 3)
    game.set_life(warrior, 1)
    hit(game, boss, warrior)
    assert (kinds(game)[1:], game.life(*game.foes())) == (["cambions"] * 2, [9, 4, 1])


@proves("power", "tentacled_face")
@proves("condition", "appalled")
def test_a_tentacled_face_costs_1_on_all_rolls_until_it_dies(game):
    warrior, boss = game.hero(), lictor(game, 4)
    next_round(game, d8=[6])
    next_round(game)
    assert [bonus(game, warrior, roll) for roll in ("attack", "defence", "save")] == [5, 2, -1]
    harm(game, boss, warrior, 9)
    assert game.conditions(warrior) == {}


@proves("power", "awaken_guilt")
def test_guilt_is_a_save_at_the_heros_madness(game):
    party = game.hero(), game.hero(), game.hero()
    game.sheet(party[1]).madness = game.sheet(party[2]).madness = 4
    lictor(game, 5)
    next_round(game, d8=[3, 4])
    assert game.life(*party) == [12, 11, 12]


@proves("foe", "grave_shifter")
def test_the_grave_shifter_sends_a_hero_to_the_trenches(game):
    warrior, wizard, shifter = game.hero(), game.hero("wizard"), game.fight("grave_shifter", d3=[1])
    hit(game, shifter, wizard, 4)
    hit(game, shifter, warrior, 4, 3, d6=[1])
    assert (standing(game.run, Side.PARTY), game.sheet(warrior).madness) == ([wizard], 1)
    assert game.life(warrior) == [12 - 2 - 1]


@proves("foe", "amorphous_spawn", "spawn_parts")
def test_the_spawn_regenerates_and_falls_into_parts(game):
    warrior, spawn = game.hero(), game.fight("amorphous_spawn", d8=[2])
    harm(game, spawn, warrior, 3)
    moment(game, "turn_start", spawn)
    assert game.life(spawn) == [8]
    harm(game, spawn, warrior, 8, d6=[2])
    assert (kinds(game), game.life(*game.foes()), level(game, game.foes()[0])) == (["spawn_parts"], [3], 6)


def test_a_fireball_keeps_the_spawn_dead(game):
    wizard, spawn = game.hero("wizard"), game.fight("amorphous_spawn", d8=[2])
    spell(game, wizard, "fireball", spawn, d8=[5])
    harm(game, spawn, wizard, 9)
    assert game.foes() == []


@proves("foe", "tentacled_despoiler")
@proves("power", "infested")
def test_an_infested_despoiler_sheds_one_kind_of_vermin(game):
    game.hero()
    boss = despoiler(game, 2)
    for faces in ([2, 2, 1, 1], [3], [1, 2, 2]):
        moment(game, "turn_start", boss, d6=faces)
    assert (kinds(game)[1:], game.life(*game.foes())) == (["skeletal_beasts"] * 2, [5, 2, 4])


@proves("power", "embracing")
def test_an_embrace_holds_a_hero_who_fails_a_strength_save(game):
    warrior, barbarian, boss = game.hero(), game.hero("barbarian"), despoiler(game, 3)
    hit(game, boss, warrior, 3)
    hit(game, boss, barbarian, 2)
    assert (game.conditions(warrior), game.conditions(barbarian)) == ({"embraced": 1}, {})


@proves("power", "ageing")
@proves("condition", "years_older")
def test_each_decade_past_40_costs_1_defence_until_a_soul_cube_is_spent(game):
    warrior, elf, boss = game.hero(), game.hero("elf"), despoiler(game, 6)
    hit(game, boss, elf)
    defences, game.stores.soul_cubes = [], 1
    for years in (6, 6, 6, 2):
        hit(game, boss, warrior, d6=[years])
        defences.append(bonus(game, warrior, "defence"))
    do(game, warrior, "grow_younger", timing="peace")
    assert [*defences, bonus(game, warrior, "defence"), game.stores.soul_cubes] == [3, 3, 3, 2, 3, 0]


@proves("foe", "forlorn_avatar")
def test_the_avatar_loses_levels_and_two_to_holy_water_but_none_to_magic(game):
    warrior, avatar = game.hero(), game.fight("forlorn_avatar", d3=[1])
    harm(game, avatar, warrior, 3)
    harm(game, avatar, warrior, 1, "magical")
    carry(game, warrior, "holy_water")
    do(game, warrior, "holy_water", avatar)
    assert level(game, avatar) == 9
    for _ in range(9):
        assert is_alive(game.run, avatar)
        harm(game, avatar, warrior, 1)
    assert game.foes() == []


@proves("condition", "weapon_turned")
def test_a_demonic_weapon_attacks_its_bearer_before_the_avatar(game):
    warrior, avatar = wield(game, game.hero(), "demonic_weapon"), game.fight("forlorn_avatar", d3=[1])
    moment(game, "fight_start", avatar)
    moment(game, "turn_start", warrior, d8=[3])
    moment(game, "turn_start", warrior, d8=[4])
    assert game.life(warrior) == [11]


def test_a_boss_gives_two_xp_rolls_and_its_treasure(game):
    warrior, shifter = game.hero(), game.fight("grave_shifter", d3=[1])
    harm(game, shifter, warrior, 5, d6=[4])
    game.settle(until=lambda: not current_fight(game.run))
    assert (game.stores.xp_rolls, game.stores.soul_cubes) == (2, 4)


def test_a_final_boss_avatar_still_dies_at_level_0(game):
    warrior, avatar = game.hero(), game.fight("forlorn_avatar", d3=[1])
    game.set_life(avatar, 13)
    for _ in range(6):
        harm(game, avatar, warrior, 1, "holy")
    assert game.foes() == []


def test_a_cleric_of_zur_will_not_spend_a_cube_on_youth(game):
    cleric, game.stores.soul_cubes = game.hero("cleric_of_zur"), 1
    hit(game, despoiler(game, 6), cleric, d6=[6])
    assert "grow_younger" not in can(game, cleric, "peace")


@pytest.mark.parametrize("foe", ["iron_eater", "catoblepas"])
def test_some_of_the_living_worlds_monsters_flee(game, foe):
    game.hero()
    game.fight(foe)
    open_meeting(game, "accept", d6=[1])
    assert game.foes() == []
