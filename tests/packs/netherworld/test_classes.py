"""Each class's own rules."""

import pytest

from engine.api import FightResult, Modifiers, current_fight, inflict
from packs.netherworld.components.blasphemous import Gifted
from packs.netherworld.entries.flags import Forsaken, NeedsNoFood
from packs.netherworld.rules.defences import foe_attacks
from packs.netherworld.rules.madness import change_madness, check_madness
from packs.netherworld.rules.party import is_a
from packs.netherworld.rules.rolls import save
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, can, carry, do, face, stat, to_hit, wield
from tests.packs.netherworld.pantheon import summon
from tests.packs.netherworld.proofs import proves, proves_each
from tests.packs.netherworld.underfoot import Loaded


@proves_each(
    "class",
    {
        # Life at level 6, then the bonus to hit a humanoid, the undead and a demon with the starting weapon.
        "warrior": (12, 6, 6, 6),
        "cleric": (10, 3, 6, 3),
        "cleric_of_zur": (10, 3, 6, 3),
        "cleric_of_foryos": (10, 3, 6, 3),
        "barbarian": (13, 7, 7, 7),
        "elf": (10, 6, 6, 6),
        "dwarf": (11, 6, 6, 6),
        "demonologist": (9, 2, 2, 5),
        "cambion": (10, 3, 3, 3),
        "swashbuckler": (10, 3, 3, 3),
        "paladin": (12, 6, 6, 6),
    },
)
def test_life_and_attack(game, key, case):
    who = game.hero(key)
    hits = [to_hit(game, who, face(game, type=each)) for each in ("humanoid", "undead", "demon")]
    assert (*game.life(who), *hits) == case


@proves("class", "rogue")
def test_a_rogue_adds_the_level_to_defence_to_traps_and_against_outnumbered_minions(game):
    rogue = game.party()[2]
    assert [to_hit(game, rogue, face(game, life=heads)) for heads in (3, 4)] == [5, -1]
    assert (bonus(game, rogue, "defence"), bonus(game, rogue, "save", None, "traps")) == (7, 6)


def test_a_swashbuckler_adds_half_the_level_to_defence_and_strikes_again_with_a_light_weapon(game):
    who, boss = game.hero("swashbuckler"), face(game, "boss")
    game.answer("")
    game.dice(d8=[3, 3, 4])
    game.settle(until=lambda: current_fight(game.run).round == 2)
    assert (game.life(who, boss), to_hit(game, who, boss)) == ([10, 19], 3)


@proves("class", "wizard")
def test_a_wizard_has_two_more_spells_than_levels_and_casts_at_the_level(game):
    wizard = game.hero("wizard")
    assert (sum(game.sheet(wizard).spells.values()), bonus(game, wizard, "casting")) == (8, 6)


def test_a_barbarians_rage_takes_the_best_of_three_dice_and_doubles_the_wounds_four_times(game):
    barbarian, boss = game.hero("barbarian"), face(game, "boss", life=40)
    for _ in range(4):
        do(game, barbarian, "rage", boss, d8=[1, 5, 2])
    carry(game, barbarian, "scroll", full("fireball"))
    assert (game.life(boss), can(game, barbarian)) == ([40 - 4 * 4], set())


def test_an_elf_loses_the_level_with_a_two_handed_weapon_and_a_dwarf_with_a_bow(game):
    elf, dwarf = wield(game, game.hero("elf"), "maul"), wield(game, game.hero("dwarf"), "bow")
    foe = face(game)
    assert (to_hit(game, elf, foe), to_hit(game, dwarf, foe)) == (1, 0)


@pytest.mark.parametrize("hero_class", ["elf", "cambion"])
def test_heavy_armour_stops_some_casters(game, hero_class):
    who = wield(game, game.hero(hero_class), "greatsword")
    face(game)
    assert can(game, who)
    assert not can(game, wield(game, who, "heavy_armour"))


@proves("class", "halfling")
def test_a_halfling_rerolls_seven_failures(game):
    halfling = game.hero("halfling")
    game.answer(*["accept"] * 7)
    game.dice(d8=[*[2, 6] * 7, 2])
    assert [save(game.run, halfling, 6).passed for _ in range(8)] == [True] * 7 + [False]


def test_a_demonologist_is_at_home_among_hellspawn(game):
    who, spawn = game.hero("demonologist"), face(game, type="aberration")
    assert (bonus(game, who, "save", spawn), bonus(game, who, "defence", spawn)) == (6, 3)
    assert (stat(game, who, "reaction_roll", spawn), bonus(game, who, "defence", face(game))) == (-3, 0)


@pytest.mark.parametrize(("face_rolled", "life"), [(3, 8), (4, 9)])
def test_a_demonologist_adds_the_level_once_where_a_wizard_would_too(game, face_rolled, life):
    who, demon = game.hero("demonologist"), face(game, type="demon")
    game.dice(d8=[face_rolled])
    game.scene.apply({"do": "save", "level": 10, "adds": {"wizard": "level"}, "fail": ["wound"]}, demon, who)
    assert game.life(who) == [life]


def test_a_demonologist_heals_for_madness_and_cannot_be_blessed(game):
    who, cleric = game.hero("demonologist"), game.hero("cleric")
    game.set_life(who, 4)
    change_madness(game.run, who, 2)
    inflict(game.run, who, full("cursed"))
    assert (game.life(who), game.sheet(who).madness, can(game, cleric, "peace")) == ([6], 0, {"healing"})


def test_a_cambion_adds_the_level_to_madness_checks_and_rerolls_them(game):
    who = game.hero("cambion")
    game.dice(d6=[6, 5, 4])
    check_madness(game.run, who)
    check_madness(game.run, who, -2)
    assert (game.sheet(who).madness, sum(game.sheet(who).spells.values())) == (0, 6)


def test_a_cambion_eats_nothing_shuns_holy_water_and_is_forsaken_at_3_madness(game):
    who = game.hero("cambion")
    carry(game, who, "holy_water")
    face(game, type="demon")
    change_madness(game.run, who, 2)
    assert not Modifiers(game.run, who).has(Forsaken)
    change_madness(game.run, who, 1)
    assert Modifiers(game.run, who).has(Forsaken)
    assert Modifiers(game.run, who).has(NeedsNoFood)
    assert "holy_water" not in can(game, who)


def test_a_cambion_buys_one_red_gift_and_one_black_for_2_xp_rolls_each(game):
    who = game.hero("cambion")
    game.stores.xp_rolls, game.run.dice = 7, Loaded(1)
    game.answer("die:black")
    for _ in range(2):
        do(game, who, "grow_a_gift", timing="peace")
    assert sorted(game.world.get(who, Gifted).names) == ["black", "red"]
    assert (game.stores.xp_rolls, "grow_a_gift" in can(game, who, "peace")) == (3, False)
    assert game.conditions(who)["misshapen"] == 2 * 2


def test_a_blasphemous_one_hates_a_cleric_of_zur(game):
    warrior, cleric = game.hero(), game.hero("cleric_of_zur")
    game.dice(d8=[1])
    foe_attacks(game.run, summon(game))
    assert game.life(warrior, cleric) == [12, 9]


def test_a_paladin_has_seven_prayer_points_for_healing_and_failed_saves_and_knows_no_fear(game):
    paladin, warrior = game.hero("paladin"), game.hero()
    game.set_life(warrior, 1)
    for _ in range(6):
        do(game, paladin, "lay_on_hands", warrior, "peace")
    game.answer("accept")
    game.dice(d8=[2, 6])
    assert save(game.run, paladin, 6).passed
    assert save(game.run, paladin, 12, "fear").passed
    assert (game.life(warrior), can(game, paladin, "peace")) == ([7], set())


@pytest.mark.parametrize(
    ("rank", "d8", "result"), [("minion", [], "avoided"), ("boss", [4], "avoided"), ("boss", [3], None)]
)
def test_zur_buys_peace_with_the_undead_for_a_blessing_and_1_life(game, rank, d8, result):
    cleric = game.hero("cleric_of_zur")
    face(game, rank, "undead", level=10)
    do(game, cleric, "seal_of_zur", d8=d8)
    assert current_fight(game.run).result == (result and FightResult(result))
    assert (game.life(cleric), game.sheet(cleric).spells[full("blessing")]) == ([9], 2)
    assert is_a(game.run, cleric, full("cleric"))


def test_a_cleric_who_has_lost_all_spells_has_no_blessing_to_forgo(game):
    cleric = game.hero("cleric_of_zur")
    face(game, type="undead")
    inflict(game.run, cleric, full("forsaken_by_zur"))
    assert can(game, cleric) == set()


def test_a_paladin_will_not_read_escape_and_turned_to_stone_heals_nobody(game):
    paladin = game.hero("paladin")
    carry(game, paladin, "scroll", full("escape"))
    game.set_life(paladin, 5)
    face(game)
    assert can(game, paladin) == {"lay_on_hands"}
    inflict(game.run, paladin, full("petrified"))
    assert can(game, paladin, "peace") == set()


@proves("condition", "wrath_of_foryos")
def test_foryos_turns_a_blessing_into_the_full_level_against_demons(game):
    cleric, demon = game.hero("cleric_of_foryos", 7), face(game, type="demon")
    do(game, cleric, "wrath_of_foryos")
    assert (to_hit(game, cleric, demon), game.sheet(cleric).spells[full("blessing")]) == (7, 2)
