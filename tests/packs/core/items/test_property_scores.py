"""Magic properties that raise a score or protect their wearer."""

from packs.core.components.combatants import RoundTally
from packs.core.rules.attack_terms import best_defence, standard_attack
from packs.core.rules.belongings import capacity
from packs.core.rules.exhaustion import resistance
from tests.packs.core.harness import LEG
from tests.packs.core.items.enchanted import (
    ACID,
    COLD,
    facing,
    passes,
    rows,
)
from tests.packs.core.items.kit import armour, hurt, strike


@rows("damage_ward", armour=(1, 2, 3, 4), belt=1, boots=1, gloves=1, ring=1)
def test_damage_of_one_type_falls_by_the_rarity(game, wearer):
    heroes = [wearer(game, rarity=rarity, then=[COLD]) for rarity in (1, 2, 3)]
    assert [hurt(game, hero, 5, "cold") for hero in heroes] == [4, 3, 2]
    assert hurt(game, heroes[0], 5, "fire") == 5


@rows("spell_ward", armour=5, belt=2, boots=2, gloves=2, ring=2)
def test_magic_resistance_rises_by_the_rarity(game, wearer):
    assert [game.score(wearer(game, rarity=n), "magic_resistance") for n in (1, 2, 3)] == [30, 40, 50]


def pools_change(**changes):
    def test(game, wearer):
        hero = wearer(game)
        pools = ("health", "toughness", "aether", "sanity")
        assert {pool: game.maximum(hero, pool) - 20 for pool in pools} == dict.fromkeys(pools, 0) | changes

    return test


def score_becomes(value, *stats):
    def test(game, wearer):
        assert game.score(wearer(game), *stats) == value

    return test


def has_advantage(skill):
    def test(game, wearer):
        hero = wearer(game)
        assert passes(game, hero, 91, stats=(skill,))
        assert not passes(game, hero, 91)

    return test


def is_immune(condition):
    def test(game, wearer):
        hero = wearer(game)
        game.inflict(hero, condition)
        assert game.conditions(hero) == {}

    return test


def armours(group):
    def test(game, wearer):
        assert armour(game, wearer(game)) == {"head": 0, "torso": 0, "arms": 0, "legs": 0, group: 1}

    return test


def rolled_once(pool):
    def test(game, wearer):
        hero = wearer(game, dice={"d10": [7]})
        assert [game.maximum(hero, pool), game.maximum(hero, pool)] == [27, 27]

    return test


def raises_a_chosen_skill(amount):
    def test(game, wearer):
        game.answer("stealth")
        hero = wearer(game)
        assert (game.score(hero, "stealth"), game.score(hero, "reason")) == (50 + amount, 50)

    return test


test_brawn = rows("brawn", armour=6)(pools_change(aether=-5, toughness=10))

test_deep_well = rows("deep_well", armour=7)(pools_change(toughness=-5, aether=10))

test_lucidity = rows("lucidity", ring=7)(pools_change(sanity=5))

test_long_life = rows("long_life", ring=10)(pools_change(health=5))

test_thick_skin = rows("thick_skin", ring=16)(pools_change(toughness=5))

test_evasion = rows("evasion", armour=9)(score_becomes(70, "dodge"))

test_pugilist = rows("pugilist", gloves=7)(score_becomes(80, "unarmed_combat"))

test_deflection = rows("deflection", gloves=14)(score_becomes(60, "polearms", "defence", "parry"))

test_readiness = rows("readiness", weapon=2)(score_becomes(60, "perception", "initiative"))

test_tumbler = rows("tumbler", boots=10)(has_advantage("acrobatics"))

test_soft_tread = rows("soft_tread", boots=11)(has_advantage("stealth"))

test_strong_grip = rows("strong_grip", gloves=6)(has_advantage("athletics"))

test_keen_search = rows("keen_search", boots=14, gloves=11, ring=18)(has_advantage("search"))

test_clear_head = rows("clear_head", armour=17, belt=10, boots=4)(is_immune("stunned"))

test_bravery = rows("bravery", armour=18, belt=11)(is_immune("frightened"))

test_free_stride = rows("free_stride", boots=5)(is_immune("entangled"))

test_limberness = rows("limberness", boots=20)(is_immune("paralyzed"))

test_leg_guard = rows("leg_guard", boots=16)(armours("legs"))

test_arm_guard = rows("arm_guard", gloves=13)(armours("arms"))

test_aether_store = rows("aether_store", gloves=15)(rolled_once("aether"))

test_hardiness = rows("hardiness", gloves=20)(rolled_once("toughness"))

test_expertise = rows("expertise", belt=12, boots=6, gloves=4)(raises_a_chosen_skill(20))

test_aptitude = rows("aptitude", ring=4)(raises_a_chosen_skill(10))


@rows("resistance", armour=8, belt=3)
def test_one_type_of_damage_is_halved(game, wearer):
    hero = wearer(game, then=[ACID])
    assert [hurt(game, hero, 6, kind) for kind in ("acid", "fire")] == [3, 6]


@rows("blur", armour=10)
def test_foes_attack_at_minus_10(game, wearer):
    hero = wearer(game)
    foe = facing(game, hero)
    game.dice(d100=[31, 98])
    assert not game.attack(foe, hero).hit
    game.dice(d100=[30, 98], d20=[LEG], d4=[2])
    assert game.attack(foe, hero).hit


@rows("thorns", armour=11)
def test_a_foe_who_wounds_takes_1(game, wearer):
    hero = wearer(game)
    foe = facing(game, hero)
    strike(game, foe, hero, d4=[1])
    assert game.lost(foe) == 0
    strike(game, foe, hero, d4=[4])
    assert game.lost(foe) == 1


@rows("porter", armour=13, belt=4)
def test_ten_more_slots(game, wearer):
    assert capacity(game.run, wearer(game)) == 20


@rows("stamina", belt=16, boots=7, gloves=5, ring=5)
def test_exhaustion_resistance_rises_by_the_rarity(game, wearer):
    assert [resistance(game.run, wearer(game, rarity=rarity)) for rarity in (1, 2, 3)] == [1, 2, 3]


@rows("reflexes", boots=19)
def test_one_reaction_a_round_is_free(game, wearer):
    hero = wearer(game)
    attack = standard_attack(game.run, facing(game, hero), hero)

    def defence_after(reactions):
        game.world.put(hero, RoundTally(reactions=reactions))
        return best_defence(game.run, attack).total.value

    assert [defence_after(reactions) for reactions in (0, 1, 2)] == [50, 50, 30]
