"""Magic properties that add to an attack, or are one."""

import pytest

from engine.api import Side, current_fight, pass_time
from packs.core.rules.equipment import held_weapon, unequip
from tests.packs.core.harness import FAIL, HIT, LEG, MISS, PASS
from tests.packs.core.items.enchanted import (
    attuned,
    facing,
    rows,
    used_up_until,
)
from tests.packs.core.items.kit import CRITICAL, hurt, strike


def strikes_for_3d10(power):
    def test(game, wearer):
        hero = wearer(game, "greatsword", unarmed_combat=80, slashing_weapons=0)
        foe = facing(game, hero)
        game.dice(d100=[70, 98], d20=[LEG], d10=[10, 8, 4])
        game.use(hero, power, foe)
        assert game.lost(foe) == 8
        assert used_up_until(game, hero, power, "fight")

    return test


def inflicts_on_damage(condition):
    def test(game, wearer):
        hero = wearer(game)
        foe = facing(game, hero)
        strike(game, hero, foe, d6=[1])
        hurt(game, foe, 1, by=hero)
        assert game.conditions(foe) == {}
        strike(game, hero, foe, d6=[2])
        assert game.conditions(foe) == {condition: 1}

    return test


def feeds_on_a_kill(pool):
    def test(game, wearer):
        hero = wearer(game)
        foe = facing(game, hero)
        game.set(foe, health=2)
        strike(game, hero, foe, d6=[2])
        strike(game, hero, foe, d6=[2, 5])
        assert game.pool(hero, pool) == 25

    return test


test_mighty_kick = rows("mighty_kick", boots=18)(strikes_for_3d10("mighty_kick"))

test_mighty_punch = rows("mighty_punch", gloves=10)(strikes_for_3d10("mighty_punch"))

test_wounding = rows("wounding", weapon=6)(inflicts_on_damage("bleeding"))

test_venom = rows("venom", weapon=7)(inflicts_on_damage("poisoned"))

test_feasting = rows("feasting", weapon=10)(feeds_on_a_kill("toughness"))

test_siphoning = rows("siphoning", weapon=12)(feeds_on_a_kill("aether"))


@rows("heavy_hand", gloves=17)
def test_weapon_attacks_deal_1_more(game, wearer):
    hero = wearer(game, "flail")
    foe = facing(game, hero)
    assert strike(game, hero, foe, d6=[4]) == 2
    unequip(game.run, hero, held_weapon(game.run, hero))
    assert strike(game, hero, foe, d4=[4]) == 1


@rows("transmutation", gloves=18)
def test_a_weapon_deals_the_other_type_when_that_is_better(game, wearer):
    hero = wearer(game, "flail", then=[11])
    foe = game.foe("raised_specter")
    game.fight(foe)
    assert strike(game, hero, foe, d6=[5]) == 4


@rows("triumph", gloves=19)
def test_a_kill_heals_1_toughness(game, wearer):
    hero = wearer(game)
    game.set(hero, toughness=5)
    hurt(game, facing(game, hero), 50, by=hero)
    assert game.pool(hero, "toughness") == 6


@rows("elemental_edge", weapon=1)
def test_d4_more_damage_of_the_rolled_type(game, wearer):
    hero = wearer(game, then=[11])
    foe = game.foe("raised_specter")
    game.fight(foe)
    assert strike(game, hero, foe, d6=[5], d4=[2]) == 2 + 1 * 2


@rows("ruin", weapon=3)
def test_a_critical_hit_deals_the_most_it_can(game, wearer):
    hero = wearer(game)
    assert strike(game, hero, facing(game, hero), CRITICAL) == 4


@rows("force", weapon=4)
def test_1_more_damage(game, wearer):
    hero = wearer(game)
    foe = facing(game, hero)
    assert [strike(game, hero, foe, d6=[face]) for face in (3, 4)] == [1, 2]


@rows("returning", weapon=5)
def test_a_dropped_weapon_comes_back(game, wearer):
    hero = wearer(game)
    game.row("critical_failures", 1, hero)
    assert held_weapon(game.run, hero)


@rows("bane", weapon=8)
def test_more_damage_against_one_type_of_foe(game, wearer):
    humanoid, plant, foe = 7, 3, game.foe()
    game.fight(foe)
    for rarity in (1, 2, 3):
        hero = wearer(game, rarity=rarity, dice={"d8": [humanoid]})
        assert [strike(game, hero, foe, d6=[face - rarity]) for face in (4, 5)] == [1, 2]
    assert strike(game, wearer(game, dice={"d8": [plant]}), foe, d6=[4]) == 1


@rows("great_blow", weapon=9)
def test_a_special_attack_once_in_each_room(game, wearer):
    heroes = [wearer(game, rarity=rarity) for rarity in (1, 2, 3)]
    for hero, foe, extra in zip(heroes, facing(game, None, 3), (2, 3, 4), strict=True):
        game.dice(d100=HIT, d20=[LEG], d6=[2] * (1 + extra))
        game.use(hero, "great_blow", foe)
        assert game.lost(foe) == 1 + extra
        assert used_up_until(game, hero, "great_blow", "room")


@rows("arcane_cone", weapon=11)
def test_a_cone_hurts_every_foe_that_does_not_resist(game, wearer):
    heroes = [wearer(game, rarity=rarity) for rarity in (1, 2, 3)]
    foes = facing(game, None, 2)
    for dice, hero in enumerate(heroes, 1):
        game.set(foes[0], health=50)
        game.dice(d100=[FAIL, PASS], d4=[2] * dice)
        game.use(hero, "arcane_cone", foes[0])
        assert [game.lost(foe) for foe in foes] == [dice, 0]
        assert used_up_until(game, hero, "arcane_cone", "room")


@rows("abandon", weapon=13)
def test_all_damage_is_doubled_for_d4_rounds(game, wearer):
    hero = wearer(game)
    foe = facing(game, hero)
    current_fight(game.run).actions_left = 1
    game.dice(d4=[2])
    game.use(hero, "abandon")
    assert (current_fight(game.run).actions_left, game.duration(hero, "in_abandon")) == (1, ("turn", 2))
    assert [strike(game, hero, foe, d6=[5]), strike(game, foe, hero, d4=[2])] == [4, 2]
    game.tick(hero, "turn", 2)
    assert strike(game, hero, foe, d6=[5]) == 2


@rows("first_blood", weapon=14)
def test_the_first_attack_in_a_room_adds_2d6(game, wearer):
    hero = wearer(game)
    foe = facing(game, hero)
    assert [strike(game, hero, foe, d6=[2, 2, 2]), strike(game, hero, foe, d6=[2])] == [3, 1]
    pass_time(game.run, "room")
    game.dice(d100=MISS)
    game.attack(hero, foe)
    assert strike(game, hero, foe, d6=[2]) == 1
    pass_time(game.run, "room")
    assert strike(game, hero, foe, d6=[2, 2, 2]) == 3


@rows("leeching", weapon=15)
def test_a_critical_hit_heals_d10(game, wearer):
    hero = wearer(game)
    foe = facing(game, hero)
    game.set(hero, health=5)
    strike(game, hero, foe, d6=[2])
    strike(game, hero, foe, CRITICAL, d6=[2, 2], d10=[8])
    assert game.pool(hero, "health") == 13


@rows("sixty_six", weapon=16)
def test_66_is_critical_whatever_the_skill(game, wearer):
    hero = wearer(game, blunt_weapons=10)
    assert strike(game, hero, facing(game, hero), [66, 98], d6=[2, 2]) == 2


@rows("spite", weapon=17)
def test_a_wound_adds_1_to_the_next_attack(game, wearer):
    hero = wearer(game)
    foe = facing(game, hero)
    hurt(game, hero, 1, by=foe)
    assert [strike(game, hero, foe, d6=[4]), strike(game, hero, foe, d6=[4])] == [2, 1]
    hurt(game, hero, 1, by=foe)
    game.tick(hero, "turn")
    assert strike(game, hero, foe, d6=[4]) == 1


@rows("blood_price", weapon=18)
def test_d8_more_damage_may_be_dealt_and_taken(game, wearer):
    hero = wearer(game)
    foe = facing(game, hero)
    game.answer("decline", "accept")
    assert [strike(game, hero, foe, d6=[2]), strike(game, hero, foe, d6=[2], d8=[8])] == [1, 4]
    assert game.lost(hero) == 3


@rows("guarding", weapon=19)
def test_dealing_damage_helps_parries_until_the_next_turn(game, wearer):
    hero = wearer(game)
    strike(game, hero, facing(game, hero), d6=[2])
    game.tick(hero, "turn")
    assert game.score(hero, "blunt_weapons", "parry") == 60
    game.tick(hero, "turn_start")
    assert game.score(hero, "blunt_weapons", "parry") == 50


@rows("sundering", weapon=20)
def test_one_more_armour_is_ignored(game, wearer):
    hero, victim = wearer(game), game.hero("medium_greaves")
    game.fight(first=Side.FOES)
    assert strike(game, hero, victim, d6=[5]) == 2


@pytest.mark.parametrize(
    ("table", "face", "power"), [("boots", 18, "mighty_kick"), ("gloves", 10, "mighty_punch")]
)
def test_the_weapon_in_hand_adds_nothing_to_a_kick_or_a_punch(game, table, face, power):
    hero, foe = attuned(table, face, game, "cudgel"), game.foe()
    game.fight(foe)
    game.dice(d100=[61, 98])
    game.use(hero, power, foe)
    assert game.lost(foe) == 0
