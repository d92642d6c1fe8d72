"""Every row of the six tables of magic properties, reached by attuning with that face of the D20."""

from functools import partial, wraps

import pytest

from engine.api import RUN, Side, Tracks, current_fight, pass_time
from packs.core.components.combatants import RoundTally
from packs.core.components.places import Expedition
from packs.core.rules import checks
from packs.core.rules.attack_terms import best_defence, standard_attack
from packs.core.rules.belongings import capacity
from packs.core.rules.darkness import darkness_rises
from packs.core.rules.equipment import belt_check, equip, held_weapon, unequip
from packs.core.rules.exhaustion import resistance
from packs.core.rules.light import is_lit
from packs.core.rules.percentile import Grade
from packs.core.rules.rest import catch_breath
from packs.core.rules.search import search
from packs.core.terms import Slot
from tests.packs.core.harness import FAIL, HIT, LEG, MISS, PASS
from tests.packs.core.items.kit import CRITICAL, armour, attune, hurt, magic, strike, things, wear
from tests.packs.core.proofs import proves

BASES = {
    "armour": "light_helmet",
    "belt": "belt",
    "boots": "boots",
    "gloves": "gloves",
    "ring": "ring",
    "weapon": "flail",
}
# Rows that fill out a Rare or an Epic item without touching what is being tested.
FILLERS = {
    "armour": (13, 17),
    "belt": (4, 10),
    "boots": (4, 5),
    "gloves": (8, 9),
    "ring": (8, 9),
    "weapon": (2, 5),
}
COLD, ACID = 8, 1
CHECKED = set()


def attuned(table, face, game, *gear, rarity=1, then=(), dice=None, hero=None, **scores):
    """A hero wearing an item with the property. `then` holds further faces of the D20."""
    hero = hero or game.hero(*gear, **scores)
    thing = wear(game, hero, magic(game, hero, BASES[table], rarity))
    game.dice(d20=[face, *then, *FILLERS[table][: rarity - 1]], **dice or {})
    attune(game, hero, thing)
    return hero


def rows(entry, **faces):
    """Runs a test for each row that has the property. The test takes `game` and a maker of its wearer."""
    places = [(table, face) for table, at in faces.items() for face in ([at] if isinstance(at, int) else at)]
    CHECKED.update(places)

    def record(test):
        proves("magic_property", entry)(wraps(test)(lambda game: test(game, partial(attuned, *places[0]))))
        makers = [pytest.param(partial(attuned, *place), id=f"{place[0]}-{place[1]}") for place in places]
        return pytest.mark.parametrize("wearer", makers)(test)

    return record


def facing(game, hero, count=1):
    foes = [game.foe() for _ in range(count)]
    game.fight(*foes)
    return foes[0] if count == 1 else foes


def used_up_until(game, hero, power, clock):
    ready_before = game.can_use(hero, power)
    game.tick(hero, clock)
    return not ready_before and game.can_use(hero, power)


def passes(game, hero, *rolls, stats=("reason",)):
    game.dice(d100=rolls)
    return checks.passes(game.run, hero, *stats)


def test_every_row_is_checked():
    assert {(table, face) for table in BASES for face in range(1, 21)} == CHECKED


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


def rerolls_larceny(task, other):
    def test(game, wearer):
        hero = wearer(game)
        assert passes(game, hero, FAIL, PASS, stats=("larceny", task))
        assert not passes(game, hero, FAIL, FAIL, stats=("larceny", task))
        assert not passes(game, hero, FAIL, stats=("larceny", other))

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


def betters_sleep(pool):
    def test(game, wearer):
        hero = wearer(game)
        game.explore()
        game.set(hero, **{pool: 5})
        game.dice(d4=[4, 4])
        game.fire("camped", hero)
        assert game.pool(hero, pool) == 9
        game.world.get(RUN, Expedition).camp_halvings[hero] = 1
        game.fire("camped", hero)
        assert game.pool(hero, pool) == 11

    return test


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
test_locksmith = rows("locksmith", belt=17, boots=8, gloves=8, ring=8)(
    rerolls_larceny("lockpicking", "disarming")
)
test_trapper = rows("trapper", belt=18, boots=9, gloves=9, ring=9)(
    rerolls_larceny("disarming", "lockpicking")
)
test_aether_store = rows("aether_store", gloves=15)(rolled_once("aether"))
test_hardiness = rows("hardiness", gloves=20)(rolled_once("toughness"))
test_expertise = rows("expertise", belt=12, boots=6, gloves=4)(raises_a_chosen_skill(20))
test_aptitude = rows("aptitude", ring=4)(raises_a_chosen_skill(10))
test_sound_sleep = rows("sound_sleep", belt=13, ring=13)(betters_sleep("health"))
test_sweet_dreams = rows("sweet_dreams", belt=14, ring=14)(betters_sleep("sanity"))
test_mighty_kick = rows("mighty_kick", boots=18)(strikes_for_3d10("mighty_kick"))
test_mighty_punch = rows("mighty_punch", gloves=10)(strikes_for_3d10("mighty_punch"))
test_wounding = rows("wounding", weapon=6)(inflicts_on_damage("bleeding"))
test_venom = rows("venom", weapon=7)(inflicts_on_damage("poisoned"))
test_feasting = rows("feasting", weapon=10)(feeds_on_a_kill("toughness"))
test_siphoning = rows("siphoning", weapon=12)(feeds_on_a_kill("aether"))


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


@rows("radiance", armour=12, belt=19)
def test_it_is_a_light(game, wearer):
    wearer(game)
    game.explore(light=None)
    assert is_lit(game.run)


@rows("porter", armour=13, belt=4)
def test_ten_more_slots(game, wearer):
    assert capacity(game.run, wearer(game)) == 20


@rows("second_chance", armour=14, belt=5, boots=3, gloves=3, ring=3)
def test_one_reroll_for_each_camp(game, wearer):
    hero = wearer(game)
    game.answer("decline", "accept", "accept")
    assert not passes(game, hero, FAIL)
    assert passes(game, hero, FAIL, PASS)
    assert not passes(game, hero, FAIL)
    game.tick(hero, "camp")
    assert passes(game, hero, FAIL, PASS)


def test_two_items_count_their_uses_apart(game):
    hero = attuned("ring", 3, game, hero=attuned("ring", 3, game))
    game.answer("accept", "accept")
    assert [passes(game, hero, FAIL, PASS), passes(game, hero, FAIL, PASS), passes(game, hero, FAIL)] == [
        1,
        1,
        0,
    ]


@rows("mending_touch", armour=15)
def test_a_target_is_healed_once_for_each_camp(game, wearer):
    friend = game.hero(name="Friend")
    for rarity, healed in ((1, 7), (2, 8), (3, 9)):
        hero = wearer(game, rarity=rarity)
        game.set(friend, health=1)
        game.dice(d10=[5])
        game.use(hero, "mending_touch")
        assert game.pool(friend, "health") == 1 + healed
        assert used_up_until(game, hero, "mending_touch", "camp")


@rows("second_wind", armour=16, belt=9)
def test_half_of_all_victories_restore_toughness(game, wearer):
    hero = wearer(game)
    game.set(hero, toughness=5)
    game.dice(d6=[4, 3], d4=[2])
    game.fire("victory", hero)
    game.fire("victory", hero)
    assert game.pool(hero, "toughness") == 7


@rows("vines", armour=19)
def test_vines_entangle_once_for_each_camp(game, wearer):
    hero = wearer(game)
    foe = facing(game, hero)
    game.use(hero, "vines", foe)
    assert game.conditions(foe) == {"entangled": 1}
    assert used_up_until(game, hero, "vines", "camp")


@rows("shadow_form", armour=20)
def test_only_arcane_damage_harms_a_shadow(game, wearer):
    hero = wearer(game)
    facing(game, hero)
    game.dice(d6=[3])
    game.use(hero, "shadow_form")
    assert [hurt(game, hero, 2, kind) for kind in ("slashing", "fire", "arcane")] == [0, 0, 2]
    assert game.duration(hero, "own_shadow") == ("turn", 4)
    game.tick(hero, "camp")
    assert used_up_until(game, hero, "shadow_form", "domain")


@rows("safekeeping", belt=(6, 7, 8))
def test_a_belt_check_breaks_nothing(game, wearer):
    hero = wearer(game)
    equip(game.run, hero, game.give(hero, "flare"), Slot.BELT_1)
    belt_check(game.run, hero)
    assert game.count(hero, "flare") == 1


@rows("stillness", belt=15, ring=15)
def test_one_instance_of_madness_is_ignored(game, wearer):
    hero = wearer(game)
    for madness in ("restless", "restless", "yielding"):
        game.inflict(hero, madness)
    assert (game.score(hero, "search"), game.score(hero, "resolve")) == (40, 40)
    game.answer("core:yielding")
    game.use(hero, "stillness")
    assert (game.score(hero, "search"), game.score(hero, "resolve")) == (30, 50)
    assert used_up_until(game, hero, "stillness", "camp")


@rows("stamina", belt=16, boots=7, gloves=5, ring=5)
def test_exhaustion_resistance_rises_by_the_rarity(game, wearer):
    assert [resistance(game.run, wearer(game, rarity=rarity)) for rarity in (1, 2, 3)] == [1, 2, 3]


@rows("renewal", belt=20, ring=11)
def test_d10_is_healed_once_for_each_camp(game, wearer):
    hero = wearer(game)
    game.set(hero, toughness=18, health=5)
    game.dice(d10=[9])
    game.use(hero, "renewal")
    assert (game.pool(hero, "toughness"), game.pool(hero, "health")) == (20, 12)
    assert used_up_until(game, hero, "renewal", "camp")


@rows("saving_grace", boots=12, ring=20)
def test_one_fumble_is_ignored_for_each_camp(game, wearer):
    hero = wearer(game)

    def fumble():
        game.dice(d100=[99])
        return checks.roll(game.run, game.check(hero, "reason")).grade

    game.answer("accept", "accept")
    assert [fumble(), fumble()] == [Grade.FAILURE, Grade.FUMBLE]
    game.tick(hero, "camp")
    assert fumble() is Grade.FAILURE


@rows("scavenger", boots=13)
def test_crafting_supplies_are_doubled(game, wearer):
    hero = wearer(game)
    for item in ("crafting_supplies", "cooking_ingredients"):
        game.scene.apply({"do": "find", "item": item, "count": 3}, hero)
    assert (game.count(hero, "crafting_supplies"), game.count(hero, "cooking_ingredients")) == (6, 3)


@rows("lucky_find", boots=15, gloves=12, ring=12)
def test_a_search_roll_may_rise_by_d4(game, wearer):
    hero = wearer(game)
    game.explore()
    game.answer("accept")
    game.dice(d100=[PASS], d20=[10], d4=[3, 2])
    search(game.run, hero)
    assert game.count(hero, "cooking_ingredients") == 2


@rows("sidestep", boots=17)
def test_one_dodge_is_rerolled_in_each_room(game, wearer):
    hero = wearer(game)
    game.answer("accept", "accept")
    assert not passes(game, hero, FAIL)
    assert passes(game, hero, FAIL, PASS, stats=("dodge",))
    assert not passes(game, hero, FAIL, stats=("dodge",))
    game.tick(hero, "room")
    assert passes(game, hero, FAIL, PASS, stats=("dodge",))


@rows("reflexes", boots=19)
def test_one_reaction_a_round_is_free(game, wearer):
    hero = wearer(game)
    attack = standard_attack(game.run, facing(game, hero), hero)

    def defence_after(reactions):
        game.world.put(hero, RoundTally(reactions=reactions))
        return best_defence(game.run, attack).total.value

    assert [defence_after(reactions) for reactions in (0, 1, 2)] == [50, 50, 30]


@rows("thrift", gloves=16, ring=17)
def test_one_ability_a_fight_costs_no_aether(game, wearer):
    hero = wearer(game, masteries={"flamecaster": 1})
    foe = facing(game, hero)

    def aether_after_a_bolt():
        game.dice(d100=[PASS])
        game.use(hero, "fire_bolt", foe)
        return game.pool(hero, "aether")

    game.answer("accept", "accept")
    assert [aether_after_a_bolt(), aether_after_a_bolt()] == [20, 16]
    game.tick(hero, "fight")
    game.set(hero, aether=0)
    assert aether_after_a_bolt() == 0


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


@rows("calm_breath", ring=6)
def test_catching_breath_leaves_the_tension_die(game, wearer):
    hero = wearer(game)
    game.explore()
    game.dice(d10=[1])
    catch_breath(game.run, hero)
    assert game.world.state(Tracks).by_id["tension"].sides == 8


@rows("omens", ring=19)
def test_the_second_roll_for_rising_darkness_is_final(game, wearer):
    game.scene.define("""
        [table.dark]
        name = "Dark"
        die = "D2"
        rows = [{ roll = 1, text = "First" }, { roll = 2, text = "Second" }]
    """)
    tables = game.run.catalog.entries["table"]
    tables["core:rising_darkness"] = tables["test:dark"]
    wearer(game)
    game.explore()
    game.answer("accept")
    game.dice(d2=[1, 2])
    darkness_rises(game.run)
    assert game.scene.log.endswith("Second")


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


def test_a_property_works_only_while_its_item_is_worn(game):
    hero = attuned("ring", 10, game)
    unequip(game.run, hero, things(game, hero)[0])
    assert game.maximum(hero, "health") == 20


@pytest.mark.parametrize(
    ("table", "face", "power"), [("boots", 18, "mighty_kick"), ("gloves", 10, "mighty_punch")]
)
def test_the_weapon_in_hand_adds_nothing_to_a_kick_or_a_punch(game, table, face, power):
    hero, foe = attuned(table, face, game, "cudgel"), game.foe()
    game.fight(foe)
    game.dice(d100=[61, 98])
    game.use(hero, power, foe)
    assert game.lost(foe) == 0
