"""Shapes of content that a pack may add, and that the book's own entries never take."""

from engine.api import Line
from packs.core.rules.companions import summon
from packs.core.rules.foresight import foreseen_names
from packs.core.rules.people import look
from packs.core.views.sheets import character_sheet
from tests.packs.core.harness import LEG
from tests.packs.core.items.kit import attune, magic


def test_an_item_may_take_two_actions(game):
    game.scene.define("""
        [item.slow_salve]
        name = "Slow Salve"
        consumed = true
        action = "standard"
        actions = 2
        effects = [{ do = "heal", amount = 3 }]
    """)
    hero, _ = game.duel()
    game.set(hero, toughness=10)
    game.give(hero, "test:slow_salve")
    game.use(hero, "test:slow_salve")
    game.take_turn(hero)
    assert (game.pool(hero, "toughness"), game.count(hero, "test:slow_salve")) == (13, 0)


def test_companions_with_a_singular_name_are_numbered(game):
    game.scene.define("""
        [creature.hounds]
        inherits = "core:raised_skeleton"
        name = "Hounds"
        singular = "Hound"
    """)
    hero = game.hero()
    assert [look(game.run, summon(game.run, hero, "test:hounds")).name for _ in range(2)] == [
        "Hound",
        "Hound 2",
    ]


def test_the_sheet_lists_both_abilities_of_one_tier(game):
    game.scene.define("""
        [ability.spark]
        inherits = "core:fire_bolt"
        name = "Spark"
    """)
    game.hero(masteries={"flamecaster": 1})
    (tree,) = (each for each in character_sheet(game.run).sections if each.title == "Flamecaster")
    assert {row.text for row in tree.rows if isinstance(row, Line) and row.value} == {"Fire Bolt", "Spark"}


def test_a_creature_whose_first_action_has_no_effects_can_fumble(game):
    game.scene.define("""
        [creature.idler]
        inherits = "dummy"
        name = "Idler"
        actions = [{ roll = 1, name = "Idle", targets = "self", effects = [] }]
    """)
    _, foe = game.duel("test:idler")
    game.dice(d20=[LEG], d4=[4])
    game.row("critical_failures", 9, foe)
    assert game.lost(foe) == 1


def test_an_epic_item_makes_do_with_a_short_table_of_properties(game):
    game.scene.define("""
        [patch.table."core:boots_properties"]
        set.rows = [{ roll = "1-20", result = "core:evasion" }]
    """)
    hero = game.hero()
    boots = magic(game, hero, "boots", rarity=3)
    game.dice(d20=[1])
    attune(game, hero, boots)
    assert [each.property for each in boots.enchantments] == ["core:evasion"]


def test_a_tagged_condition_counts_as_rising_darkness_and_ends_with_it(game):
    game.scene.define("""
        [condition.gloom]
        name = "Gloom"
        tags = ["rising_darkness"]
    """)
    hero = game.hero()
    game.explore()
    game.inflict(hero, "test:gloom")
    game.row("rising_darkness", 33, hero)
    assert (game.conditions(hero), game.pool(hero, "health")) == ({}, 19)


def test_foresight_may_reach_a_single_room(game):
    hero = game.hero()
    game.explore()
    game.dice(d20=[1], d100=[1])
    game.scene.apply({"do": "foresee", "rooms": 1}, hero)
    assert len(foreseen_names(game.run)) == 1
