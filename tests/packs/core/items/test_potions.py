import pytest
from attrs import evolve

from engine.api import current_fight
from packs.core.rules.belongings import add, make
from packs.core.rules.equipment import equip, held_weapon
from packs.core.terms import Slot
from tests.packs.core.harness import FAIL, MISS, PASS
from tests.packs.core.items.kit import (
    all_that_was_shown,
    armour,
    camp,
    in_pack,
    loot,
    names,
    strike,
    things,
    wear,
)
from tests.packs.core.proofs import proves, proves_each

KINDS = (
    "Aether Antidote Coagulant Courage Ablaze Frenzy Healing Healing Regeneration Poison Purge Rest Rest "
    "Satiety Recovery Speed Speed Stoneskin Strength Vitality"
)
WEAK, SOUND, REFINED, PERMANENT = "weak", "sound", "refined", "perfected"
HEALING = 7


def drink(game, hero, kind, age=SOUND, **dice):
    add(game.run, hero, evolve(make(game.run, f"core:{kind}_potion"), age=f"core:{age}"))
    game.dice(**dice)
    game.use(hero, f"{kind}_potion")
    assert game.count(hero, f"{kind}_potion") == 0


def try_unknown(game, hero, kind, age, **dice):
    game.give(hero, "unknown_potion")
    game.dice(d20=[kind, age], **dice)
    game.use(hero, "unknown_potion")


@pytest.mark.parametrize(("face", "kind"), list(enumerate(KINDS.split(), 1)))
def test_medicine_identifies_a_bottle(game, face, kind):
    hero = game.hero()
    loot(game, hero, "potions", d100=[50], d20=[face, 11])
    assert names(game, hero) == [f"{kind} Potion"]


def test_an_unidentified_bottle_has_no_kind_to_give_away(game):
    hero = game.hero()
    loot(game, hero, "potions", d100=[51])
    loot(game, hero, "potions", d100=[51])
    in_pack(game, hero, f"item:{things(game, hero)[0].id}", "back", "back")
    assert names(game, hero) == ["2 Unknown Potions"]
    assert not [kind for kind in KINDS.split() if kind.lower() in all_that_was_shown(game).lower()]


def test_bottles_of_different_ages_are_kept_apart(game):
    hero = game.hero()
    for age in (7, 11, 17, 18, 1):
        loot(game, hero, "potions", d100=[PASS], d20=[HEALING, age])
    assert names(game, hero) == [
        "Weak Healing Potion",
        "2 Healing Potions",
        "Refined Healing Potion",
        "Toxic Healing Potion",
    ]


@proves("item", "unknown_potion")
def test_the_aging_table_from_flat_to_perfect(game):
    healed = {}
    for age in range(5, 21):
        hero = game.hero()
        game.set(hero, health=1)
        try_unknown(game, hero, HEALING, age, d6=[5] * (age > 6))
        healed[age] = game.pool(hero, "health") - 1
    spans = {(5, 6): 0, (7, 10): 4, (11, 17): 7, (18, 20): 14}
    assert healed == {age: n for (low, high), n in spans.items() for age in range(low, high + 1)}


@pytest.mark.parametrize("age", [1, 2])
def test_a_potion_may_have_turned_to_poison(game, age):
    hero = game.hero()
    try_unknown(game, hero, HEALING, age, d100=[PASS])
    assert game.conditions(hero) == {}
    try_unknown(game, hero, HEALING, age, d100=[FAIL])
    assert game.conditions(hero) == {"poisoned": 1}


@pytest.mark.parametrize("age", [3, 4])
def test_a_potion_may_explode(game, age):
    hero = game.hero("full_plate")
    try_unknown(game, hero, HEALING, age, d4=[2, 4])
    assert game.lost(hero) == 2


@proves_each(
    "item",
    {
        "antidote_potion": "poisoned",
        "coagulant_potion": "bleeding",
        "courage_potion": "frightened",
        "purge_potion": "cursed",
    },
)
def test_a_cure_works_fully_even_when_weak(game, key, case):
    hero = game.hero()
    game.inflict(hero, case, stacks=3)
    drink(game, hero, key.removesuffix("_potion"), WEAK)
    assert game.conditions(hero) == {}


@proves_each("item", {"aether_potion": ("aether", [3, 5, 10]), "recovery_potion": ("sanity", [1, 1, 2])})
def test_a_potion_restores_a_pool(game, key, case):
    hero, (pool, amounts) = game.hero(), case
    for age, amount in zip((WEAK, SOUND, REFINED), amounts, strict=True):
        game.set(hero, **{pool: 1})
        drink(game, hero, key.removesuffix("_potion"), age)
        assert game.pool(hero, pool) == 1 + amount


@proves("item", "healing_potion")
def test_healing_fills_toughness_first(game):
    hero = game.hero()
    game.set(hero, toughness=17, health=10)
    drink(game, hero, "healing", d6=[6])
    assert (game.pool(hero, "toughness"), game.pool(hero, "health")) == (20, 15)


@proves("item", "regeneration_potion")
def test_regeneration_heals_1_a_round_until_it_runs_out(game):
    hero, _ = game.duel()
    game.set(hero, health=1)
    drink(game, hero, "regeneration", d10=[1])
    healths = []
    for _ in range(7):
        game.fire("turn_start", hero)
        healths.append(game.pool(hero, "health"))
    assert healths == [2, 3, 4, 5, 6, 7, 7]


def test_regeneration_finishes_once_the_fight_is_over(game):
    hero = game.hero(health=40)
    game.set(hero, health=1)
    drink(game, hero, "regeneration", d10=[5])
    assert game.pool(hero, "health") == 11
    game.fight(game.foe())
    drink(game, hero, "regeneration", d10=[5])
    game.fire("turn_start", hero)
    game.tick(hero, "fight")
    assert game.pool(hero, "health") == 21


@proves("item", "ablaze_potion")
def test_ablaze_adds_d4_fire_for_5_rounds(game):
    hero, foe = game.duel("test:dummy", "flail")
    drink(game, hero, "ablaze")
    game.tick(hero, "turn", 4)
    assert strike(game, hero, foe, d6=[2], d4=[2]) == 2
    game.tick(hero, "turn")
    assert strike(game, hero, foe, d6=[2]) == 1


def test_refined_ablaze_is_twice_as_hot_for_half_as_long_again(game):
    hero, foe = game.duel("test:dummy", "flail")
    drink(game, hero, "ablaze", REFINED)
    assert game.duration(hero, "weapon_ablaze") == ("turn", 8)
    assert strike(game, hero, foe, d6=[2], d4=[2, 2]) == 3


@proves("magic_property", "everburning")
def test_permanent_ablaze_stays_with_that_weapon(game):
    hero, foe = game.duel("test:dummy", "flail")
    drink(game, hero, "ablaze", PERMANENT)
    game.tick(hero, "fight")
    assert (strike(game, hero, foe, d6=[2], d4=[2]), names(game, hero)) == (2, ["Blazing Flail"])
    wear(game, hero, game.give(hero, "flail"))
    assert strike(game, hero, foe, d6=[2]) == 1


@proves("item", "frenzy_potion")
def test_frenzy_adds_2d10_and_allows_no_defence(game):
    hero, foe = game.duel("test:dummy", "flail")
    drink(game, hero, "frenzy", d6=[3])
    assert game.duration(hero, "drunken_frenzy") == ("turn", 3)
    assert strike(game, hero, foe, d6=[2], d10=[10, 8]) == 8
    assert strike(game, foe, hero, d100=[12], d4=[2]) == 1


@pytest.mark.parametrize(("age", "rounds", "dice"), [(WEAK, 2, 1), (REFINED, 6, 4), (PERMANENT, 6, 4)])
def test_age_scales_a_frenzy_but_never_makes_it_permanent(game, age, rounds, dice):
    hero, foe = game.duel("test:dummy", "flail")
    drink(game, hero, "frenzy", age, d6=[4])
    assert game.duration(hero, "drunken_frenzy") == ("turn", rounds)
    assert strike(game, hero, foe, d6=[1], d10=[2] * dice) == dice


@proves("item", "poison_potion")
def test_poison_waits_for_the_next_hit(game):
    hero, foe = game.duel("test:dummy", "flail")
    drink(game, hero, "poison")
    game.dice(d100=MISS)
    game.attack(hero, foe)
    strike(game, hero, foe, d6=[1])
    strike(game, hero, foe, d6=[1])
    assert game.conditions(foe) == {"poisoned": 1}


@proves("magic_property", "everdripping")
def test_permanent_poison_works_on_every_hit(game):
    hero, foe = game.duel("test:dummy", "flail")
    drink(game, hero, "poison", PERMANENT)
    strike(game, hero, foe, d6=[1])
    strike(game, hero, foe, d6=[1])
    assert game.conditions(foe) == {"poisoned": 2}


def test_an_oil_needs_a_weapon(game):
    hero, _ = game.duel()
    game.give(hero, "poison_potion")
    assert not game.can_use(hero, "poison_potion")
    try_unknown(game, hero, 10, 20)
    assert (held_weapon(game.run, hero), game.conditions(hero)) == (None, {})


@proves("item", "rest_potion")
def test_rest_relieves_d4_exhaustion(game):
    hero = game.hero()
    game.survivor(hero).exhaustion = 9
    drink(game, hero, "rest", d4=[3])
    assert game.survivor(hero).exhaustion == 6


@proves("item", "satiety_potion")
def test_satiety_is_a_ration_on_the_way_and_at_camp(game):
    hero = game.hero()
    game.explore()
    game.survivor(hero).exhaustion = 18
    drink(game, hero, "satiety")
    game.give(hero, "satiety_potion")
    camp(game, "rest")
    assert (game.survivor(hero).exhaustion, game.count(hero, "satiety_potion")) == (2, 0)


def test_a_spoilt_potion_is_no_ration(game):
    hero = game.hero()
    loot(game, hero, "potions", d100=[PASS], d20=[14, 5])
    assert game.count(hero, "ration") == 0


@proves("item", "speed_potion")
def test_speed_gives_a_standard_action_for_nothing(game):
    hero, _ = game.duel()
    fight = current_fight(game.run)
    fight.actor, fight.actions_left = hero, 1
    drink(game, hero, "speed")
    assert fight.actions_left == 2


@proves("item", "stoneskin_potion")
def test_stoneskin_armours_and_hinders_for_d10_rooms(game):
    hero = game.hero()
    drink(game, hero, "stoneskin", d10=[3])
    game.tick(hero, "room", 3)
    assert set(armour(game, hero).values()) == {1}
    assert [game.score(hero, skill) for skill in ("dodge", "acrobatics", "stealth")] == [40, 40, 50]
    game.tick(hero, "room")
    assert game.conditions(hero) == {}


@proves("item", "strength_potion")
def test_strength_lasts_d10_rooms(game):
    for age, bonus, rooms in ((WEAK, 5, 2), (SOUND, 10, 4), (REFINED, 20, 6)):
        hero = game.hero()
        drink(game, hero, "strength", age, d10=[4])
        assert [game.score(hero, skill) - 50 for skill in ("endurance", "athletics")] == [bonus, bonus]
        assert game.duration(hero, "bottled_strength") == ("room", rooms)


@proves("item", "vitality_potion")
def test_vitality_lasts_until_camp_and_a_second_dose_hurts(game):
    hero = game.hero()
    drink(game, hero, "vitality", d10=[7])
    assert game.pool(hero, "toughness") == 27
    drink(game, hero, "vitality", d10=[10])
    assert (game.maximum(hero, "toughness"), game.lost(hero)) == (27, 4)
    game.tick(hero, "camp")
    assert game.maximum(hero, "toughness") == 20


def test_permanent_potions_outlast_rooms_and_camps(game):
    hero = game.hero()
    drink(game, hero, "stoneskin", PERMANENT)
    drink(game, hero, "strength", PERMANENT)
    drink(game, hero, "vitality", PERMANENT, d10=[6])
    drink(game, hero, "strength", REFINED, d10=[1])
    game.tick(hero, "room", 30)
    game.tick(hero, "camp")
    assert (armour(game, hero)["head"], game.score(hero, "dodge")) == (1, 40)
    assert (game.score(hero, "athletics"), game.maximum(hero, "toughness")) == (60, 26)


def test_a_potion_takes_a_standard_action_unless_it_is_on_the_belt(game):
    hero, _ = game.duel("test:dummy", "belt")
    fight = current_fight(game.run)
    fight.actions_left = 2
    equip(game.run, hero, game.give(hero, "aether_potion"), Slot.BELT_1)
    game.use(hero, "aether_potion")
    assert fight.actions_left == 2
    drink(game, hero, "aether")
    assert fight.actions_left == 1


def test_a_permanent_vitality_never_stops_counting_as_the_first_dose(game):
    hero = game.hero()
    drink(game, hero, "vitality", PERMANENT, d10=[6])
    game.tick(hero, "camp")
    drink(game, hero, "vitality", d10=[10])
    assert (game.maximum(hero, "toughness"), game.lost(hero)) == (26, 4)


@pytest.mark.parametrize("face", [5, 6, 16], ids=["ablaze", "frenzy", "speed"])
def test_what_lasts_for_rounds_is_wasted_outside_a_fight(game, face):
    hero = game.hero("flail")
    try_unknown(game, hero, face, 11)
    assert (game.conditions(hero), "nothing to fight" in game.scene.log) == ({}, True)
