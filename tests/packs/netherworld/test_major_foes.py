import pytest

from engine.api import FightResult, Side, current_fight, is_alive, standing
from engine.runs.arena import Match, fight_in_arena
from engine.testing import registry_of
from packs.netherworld.entries.foes import Foe
from packs.netherworld.rules.defences import foe_attacks
from packs.netherworld.rules.flight import can_flee, flee
from packs.netherworld.rules.ruleset import Netherworld
from tests.packs.netherworld.bestiary import (
    finish,
    harm,
    hit,
    kinds,
    level,
    moment,
    next_round,
    open_meeting,
    spell,
    strike,
)
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, can, carry, do, wield
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried


def lictor(game, power):
    """With four Cambions."""
    return game.fight("lictor", d6=[power, 3, 2, 1])


def despoiler(game, power):
    return game.fight("tentacled_despoiler", d3=[1, 1], d6=[power])


@proves("foe", "drinkers_of_null")
def test_drinkers_come_d3_together_and_drink_magic_in_order(game):
    cleric, drinker = game.hero("cleric"), game.fight("drinkers_of_null", d3=[3])
    sheet, game.stores.soul_cubes = game.sheet(cleric), 1
    sheet.spells = {full("healing"): 1}
    carry(game, cleric, "healing_potion")
    carry(game, cleric, "scroll", full("sleep"))
    seen = []
    for _ in range(4):
        hit(game, drinker, cleric)
        seen.append((sum(sheet.spells.values()), game.stores.soul_cubes, carried(game, cleric)[3:]))
    both = ["healing_potion", "scroll"]
    assert seen == [(0, 1, both), (0, 0, both), (0, 0, ["healing_potion"]), (0, 0, [])]
    assert game.life(cleric, *game.foes()) == [10, 3, 3, 3]
    for foe in game.foes():
        harm(game, foe, cleric, 3)
    game.settle()
    assert game.stores.xp_rolls == 1


@proves("foe", "time_feeder")
def test_the_time_feeder_marks_vanishes_collects_and_returns(game):
    warrior, feeder = game.hero(), game.fight("time_feeder")
    hit(game, feeder, warrior)
    hit(game, feeder, warrior)
    harm(game, feeder, warrior, 3, d6=[3, 2])
    assert (game.life(warrior), game.foes()) == ([12], [])
    for face in (1, 5):
        finish(game, FightResult.AVOIDED)
        game.fight("zombies", 1)
        next_round(game, d6=[face])
    assert game.life(warrior, *game.foes()) == [10, 1, 8]
    harm(game, game.foes()[1], warrior, 8, d6=[6] * 8)
    assert game.conditions(warrior) == {}


def test_a_time_feeder_that_has_vanished_once_is_not_shaken_off_by_flight(game):
    game.run.rules = Netherworld()
    warrior, feeder = game.hero(), game.fight("time_feeder")
    harm(game, feeder, warrior, 2, d6=[3, 2])
    for ending in (FightResult.AVOIDED, FightResult.FLED):
        finish(game, ending)
        game.fight("zombies", 1)
        next_round(game, d6=[5])
        assert game.life(*game.foes()) == [1, 8]


@proves("foe", "psionic_brain_cannon")
def test_the_cannon_fires_before_bows_at_everyone_through_armour_and_twice_at_those_who_flee(game):
    archer, warrior = wield(game, game.hero(), "bow"), game.hero()
    cannon = game.fight("psionic_brain_cannon", d3=[1], d6=[1])
    assert open_meeting(game) is Side.FOES
    next_round(game, d8=[6] * 6, d2=[1, 1])
    foe_attacks(game.run, cannon)
    flee(game.run)
    assert game.life(archer, warrior) == [9, 9]


@proves("foe", "ferryman_of_death")
def test_the_ferryman_brings_skeletons_passes_on_plague_and_turns_spells_back(game):
    wizard, ferryman = game.hero("wizard"), game.fight("ferryman_of_death", d3=[3], d6=[2, 1, 2])
    spell(game, wizard, "lightning", ferryman, d8=[2], d6=[5])
    spell(game, wizard, "lightning", ferryman, d8=[2], d6=[6])
    hit(game, ferryman, wizard, 1)
    assert (game.life(wizard, *game.foes()), game.conditions(wizard)) == ([6, 6, 3], {"dark_plague": 1})


@proves("foe", "eye_of_fearful_flame")
def test_the_eye_burns_or_frightens(game):
    warrior, cleric, _, _ = party = game.party()
    eye = game.fight("eye_of_fearful_flame")
    moment(game, "turn_start", eye, d6=[3], d8=[3, 4, 2, 2])
    moment(game, "turn_start", eye, d6=[4], d8=[2, 4, 3, 3])
    assert (game.life(*party), standing(game.run, Side.PARTY)) == ([11, 10, 9, 7], [warrior, cleric])


@proves("foe", "salamandrine_oracle")
@proves("condition", "dazzled")
def test_the_oracle_foresees_blows_ignores_spells_and_dazzles_when_cut(game):
    warrior, wizard, oracle = game.hero(), game.hero("wizard"), game.fight("salamandrine_oracle", d3=[3])
    strike(game, warrior, oracle, 6, 3)
    assert (game.life(oracle), "fireball" in can(game, wizard)) == ([10], False)
    harm(game, oracle, warrior, 2, "slashing")
    assert bonus(game, warrior, "attack", oracle) == 6 - 2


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


@proves("foe", "minotaur")
def test_the_first_defence_against_a_minotaur_is_at_minus_1(game):
    warrior, minotaur = game.hero(), game.fight("minotaur")
    game.dice(d8=[3, 3])
    foe_attacks(game.run, minotaur)
    assert game.life(warrior) == [11]


@proves("foe", "iron_eater")
def test_an_iron_eater_takes_armour_then_the_shield(game):
    warrior, eater = game.hero(), game.fight("iron_eater")
    hit(game, eater, warrior)
    hit(game, eater, warrior)
    assert (game.life(warrior), carried(game, warrior)) == ([12], ["sword"])


@proves("foe", "chimera")
@proves("condition", "out_of_breath")
def test_a_chimera_may_breathe_in_place_of_its_attacks(game):
    warrior, chimera = game.hero(), game.fight("chimera")
    moment(game, "turn_start", chimera, d6=[2], d8=[3])
    assert (game.life(warrior), game.run.rules.start_turn(game.run, chimera)) == ([11], 0)
    moment(game, "turn_end", chimera)
    assert game.run.rules.start_turn(game.run, chimera) == 1


@proves("foe", "catoblepas")
def test_a_catoblepas_opens_with_its_gaze(game):
    party = game.hero(), game.hero()
    moment(game, "fight_start", game.fight("catoblepas"), d8=[3, 4])
    assert game.life(*party) == [11, 12]


@proves("foe", "giant_spider")
def test_a_spider_poisons_and_bars_flight(game):
    warrior, spider = game.hero(), game.fight("giant_spider")
    hit(game, spider, warrior, 2)
    assert (game.life(warrior), can_flee(game.run)) == ([10], False)


@proves("foe", "gremlins")
def test_gremlins_steal_and_go(game):
    warrior = game.hero()
    moment(game, "fight_start", game.fight("gremlins"), d6=[1], d3=[1], d2=[1])
    assert (carried(game, warrior), current_fight(game.run).result) == ([], FightResult.AVOIDED)


@proves("foe", "chaos_lord")
@proves("power", "evil_eye")
@proves("condition", "overlooked")
def test_a_chaos_lords_evil_eye(game):
    warrior = game.hero()
    moment(game, "fight_start", game.fight("chaos_lord", d6=[4]), d8=[3])
    assert bonus(game, warrior, "defence") == 2


@proves("power", "draining_touch")
def test_a_chaos_lords_draining_touch(game):
    warrior = game.hero()
    hit(game, game.fight("chaos_lord", d6=[5]), warrior, 3)
    assert game.sheet(warrior).level == 5


@proves("power", "hellfire_blast")
def test_a_chaos_lords_hellfire(game):
    party = game.hero(), game.hero("cleric")
    moment(game, "fight_start", game.fight("chaos_lord", d6=[6]), d8=[5, 3])
    assert game.life(*party) == [10, 10]


def test_every_foe_can_be_fought_in_the_arena():
    registry = registry_of("netherworld")
    for foe in registry.catalog.all(Foe):
        assert 0 <= fight_in_arena(registry, Match(foe.id, bot="random"), 1).win_rate <= 1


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
