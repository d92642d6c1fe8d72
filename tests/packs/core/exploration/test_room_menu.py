"""The keys and the plain choice between fights."""

from engine.api import Doorway
from packs.core.rules.domains import add_doorway
from packs.core.rules.exhaustion import DEADLY
from packs.core.rules.people import here


def ability_keys(game):
    return {each.brief: each.key for each in game.scene.play().options if each.id.startswith("ability:")}


def test_an_ability_keeps_its_key_whatever_else_is_offered(game):
    hero = game.hero(masteries={"emissary": 1, "stormbrand": 1})
    game.explore()
    game.set(hero, toughness=5)
    assert ability_keys(game) == {"Wound Healing": "6", "Weapon Infusion": "7"}
    add_doorway(game.run, Doorway((1, 4), [here(game.run)]))
    game.survivor(hero).maintaining.append("core:weapon_infusion")
    assert ability_keys(game) == {"Wound Healing": "6"}


def test_the_plain_thing_while_burning_is_to_put_it_out_unless_that_would_kill(game):
    hero = game.hero()
    game.explore()
    add_doorway(game.run, Doorway((1, 4), [here(game.run)]))
    game.inflict(hero, "burning")
    assert game.scene.play().default == "escape:core:burning:exploring"
    game.survivor(hero).exhaustion = DEADLY - 1
    assert game.scene.play().default.startswith("go:")


def test_the_camp_lists_its_stock_before_a_plan_of_any_length(game):
    hero = game.hero()
    game.explore()
    game.give(hero, "cooking_ingredients", 2)
    task = next(each.id for each in game.scene.play("camp").options if "ook" in each.label)
    first, plan = game.scene.play("camp", task).sheet.sections
    assert ("Cooking Ingredient", "1 left") in [(row.text, row.value) for row in first.rows]
    assert (first.title, len(first.rows), plan.title) == ("", 8, "Plan")
