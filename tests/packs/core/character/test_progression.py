import pytest
from attrs import evolve

from packs.core.entries.creatures import Creature
from packs.core.rules import checks
from packs.core.rules.learning import next_abilities
from packs.core.rules.levels import advance, can_advance
from packs.core.rules.progression import change_score, gain_xp, improve_marked_skills
from tests.packs.core.harness import HIT, LEG


def level_up(game, hero, benefit, *answers, last="accept"):
    gain_xp(game.run, hero, 1000)
    game.answer(f"core:{benefit}", *answers, *([] if next_abilities(game.run, hero) else [last]))
    advance(game.run, hero)


@pytest.mark.parametrize(("face", "marked"), [(22, True), (77, True), (23, False)])
def test_doubles_mark_a_skill_whether_it_passes_or_not(game, face, marked):
    hero = game.hero()
    game.dice(d100=[face])
    checks.passes(game.run, hero, "search")
    assert game.survivor(hero).marked_skills == ["search"] * marked


def test_magic_resistance_is_never_marked(game):
    hero = game.hero()
    game.dice(d100=[11])
    checks.passes(game.run, hero, "magic_resistance")
    assert game.survivor(hero).marked_skills == []


@pytest.mark.parametrize(
    ("score", "dice", "after"),
    [
        (50, {"d100": [51], "d4": [3]}, 53),
        (50, {"d100": [50]}, 51),
        (50, {"d100": [2]}, 51),
        (78, {"d100": [99], "d4": [4]}, 80),
        (80, {}, 80),
    ],
)
def test_a_marked_skill_gains_d4_on_a_roll_above_it_and_otherwise_1_up_to_80(game, score, dice, after):
    hero = game.hero(search=score)
    game.dice(d100=[33])
    checks.passes(game.run, hero, "search")
    game.dice(**dice)
    improve_marked_skills(game.run, hero)
    assert (game.score(hero, "search"), game.survivor(hero).marked_skills) == (after, [])


@pytest.mark.parametrize(("role", "d4", "xp"), [("foe", [1], 50), ("overseer", [1, 1], 250)])
def test_a_victory_gives_50_xp_and_an_overseer_200_more(game, role, d4, xp):
    game.run.catalog.add(evolve(game.run.catalog.get(Creature, "test:dummy"), role=role, loot=()))
    hero, foe = game.duel()
    game.explore()
    game.scene.apply({"do": "perish", "cause": "Test"}, foe)
    game.dice(d4=d4)
    game.settle()
    assert game.survivor(hero).xp == xp


def test_a_level_takes_1000_xp_and_the_rest_is_kept(game):
    hero = game.hero()
    gain_xp(game.run, hero, 999)
    assert not can_advance(game.run, hero)
    gain_xp(game.run, hero, 31)
    assert can_advance(game.run, hero)
    game.answer("core:exhaustion_resistance", "accept")
    advance(game.run, hero)
    survivor = game.survivor(hero)
    assert (survivor.level, survivor.xp, survivor.ability_points) == (2, 30, 1)


@pytest.mark.parametrize(
    ("pool", "die"), [("health", "d4"), ("toughness", "d6"), ("sanity", "d4"), ("aether", "d6")]
)
def test_a_level_may_raise_a_pool_by_its_die(game, pool, die):
    hero = game.hero()
    game.dice(**{die: [3]})
    level_up(game, hero, pool)
    assert (game.maximum(hero, pool), game.pool(hero, pool)) == (23, 23)


@pytest.mark.parametrize(
    ("benefit", "answers", "stat", "before", "after"),
    [
        ("exhaustion_resistance", (), "exhaustion_resistance", 0, 1),
        ("magic_resistance", (), "magic_resistance", 20, 30),
        ("magic_resistance", (), "magic_resistance", 75, 80),
        ("skill", ("stealth",), "stealth", 50, 55),
        ("skill", ("stealth",), "stealth", 77, 80),
    ],
)
def test_a_level_may_raise_a_score(game, benefit, answers, stat, before, after):
    hero = game.hero(**{stat: before})
    level_up(game, hero, benefit, *answers)
    assert game.score(hero, stat) == after


def test_each_level_spent_on_damage_adds_a_d4_to_physical_damage_alone(game):
    hero, foe = game.duel("test:dummy", "cudgel")
    level_up(game, hero, "damage")
    level_up(game, hero, "damage")
    game.dice(d100=HIT, d20=[LEG], d6=[5], d4=[4, 4])
    assert game.attack(hero, foe).dealt == 4
    game.dice(d100=HIT, d20=[LEG], d6=[5])
    assert game.attack(hero, foe, type="fire").dealt == 2


def test_the_eight_benefits_show_their_consequences(game):
    level_up(game, game.hero(magic_resistance=75), "exhaustion_resistance")
    assert {option.label: option.note for option in game.scene.player.questions[0].options} == {
        "Health": "20 → 21-24",
        "Toughness": "20 → 21-26",
        "Sanity": "20 → 21-24",
        "Aether": "20 → 21-26",
        "Exhaustion Resistance": "0 → 1",
        "Physical damage": "rank 0 → 1",
        "A skill": "+5",
        "Magic Resistance": "75 → 80",
    }


def test_an_ability_point_buys_the_next_tier_of_either_tree(game):
    hero = game.hero(masteries={"flamecaster": 2, "bulwark": 1})
    level_up(game, hero, "exhaustion_resistance", "core:cage_of_fire")
    offered = [option.label for option in game.scene.player.questions[-1].options]
    assert offered == ["Cage of Fire", "Shield Bash", "Back"]
    assert game.survivor(hero).masteries == {"core:flamecaster": 3, "core:bulwark": 1}
    assert not can_advance(game.run, hero)


def test_going_back_from_the_ability_takes_and_rolls_nothing(game):
    hero = game.hero(masteries={"flamecaster": 2, "bulwark": 1})
    level_up(game, hero, "health", "back")
    survivor = game.survivor(hero)
    assert (survivor.level, survivor.xp, survivor.ability_points) == (1, 1000, 0)
    assert game.maximum(hero, "health") == 20


def test_with_no_ability_left_to_learn_there_is_still_a_way_back(game):
    hero = game.hero(masteries={"flamecaster": 5})
    level_up(game, hero, "health", last="back")
    assert (game.survivor(hero).level, game.survivor(hero).xp, game.maximum(hero, "health")) == (1, 1000, 20)


def test_a_point_with_nothing_to_buy_is_kept_for_a_third_mastery(game):
    hero = game.hero(masteries={"flamecaster": 5, "bulwark": 5})
    level_up(game, hero, "exhaustion_resistance")
    assert not can_advance(game.run, hero)
    game.survivor(hero).masteries["core:gravecaller"] = 0
    assert can_advance(game.run, hero)


def test_a_pool_that_grows_is_told_with_all_that_adds_to_it(game):
    hero = game.hero(toughness=20)
    game.scene.define("""
        [condition.hale]
        name = "Hale"
        modifiers = [{ gives = "bonus", to = "toughness", amount = 2 }]
    """)
    game.inflict(hero, "test:hale")
    change_score(game.run, hero, "toughness", 6)
    assert "maximum Toughness is now 28." in game.scene.log
