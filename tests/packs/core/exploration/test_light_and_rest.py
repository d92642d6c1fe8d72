import pytest

from engine.api import RUN, Area, Doorway, Fight, FightResult, Tracks, current_fight, hookimpl, is_alive, kill
from packs.core.components.combatants import Spoils
from packs.core.rules.darkness import tension_die
from packs.core.rules.equipment import equip
from packs.core.rules.exhaustion import change_exhaustion, would_kill
from packs.core.rules.light import is_lit, ready_light, rooms_of_light, update_darkness
from packs.core.rules.people import chamber, expedition, here
from packs.core.rules.travel import go_through
from packs.core.terms import Slot
from tests.packs.core.harness import FAIL


@pytest.fixture
def hero(game):
    return game.hero()


def walk(game, doorway, times):
    for _ in range(times):
        go_through(game.run, doorway)
    game.world.state(Tracks).checks_due.clear()


@pytest.mark.parametrize(("light", "rooms"), [("torch", 20), ("candle", 10)])
def test_a_light_lasts_its_rooms_old_ones_too_and_then_the_survivor_is_blind(game, hero, light, rooms):
    doorway = game.explore(light=light)
    walk(game, doorway, rooms)
    assert is_lit(game.run)
    walk(game, doorway, 1)
    assert (is_lit(game.run), game.score(hero, "reason"), game.count(hero, light)) == (False, 10, 0)


def test_the_next_light_is_lit_from_the_last(game, hero):
    doorway = game.explore(light="candle")
    game.give(hero, "torch")
    walk(game, doorway, 11)
    assert (ready_light(game.run, hero).item, rooms_of_light(game.run)) == ("core:torch", 19)


def test_a_lamp_burns_oil_for_20_rooms(game, hero):
    game.give(hero, "lamp_oil", 2)
    doorway = game.explore(light="lamp")
    update_darkness(game.run)
    walk(game, doorway, 21)
    assert (game.count(hero, "lamp_oil"), rooms_of_light(game.run)) == (0, 19)


def test_a_flare_lights_one_area(game, hero):
    doorway = game.explore(light=None)
    game.give(hero, "flare")
    game.use(hero, "flare")
    assert is_lit(game.run)
    walk(game, doorway, 1)
    assert not is_lit(game.run)


def test_the_game_asks_before_the_last_light_is_spent(game, hero):
    doorway = game.explore()
    ready_light(game.run, hero).fuel = 1
    game.dice(d8=[8])
    assert game.scene.play(f"go:{doorway}", f"go:{doorway}").kind == "last_light"


def test_a_new_room_refills_aether_and_in_the_dark_tests_sanity_but_an_old_one_does_neither(game, hero):
    doorway = game.explore(light=None)
    game.world.get(game.world.get(doorway, Doorway).beyond(here(game.run)), Area).visited = False
    game.set(hero, aether=0)
    game.dice(d100=[FAIL])
    walk(game, doorway, 1)
    assert (game.pool(hero, "aether"), game.pool(hero, "sanity")) == (20, 19)
    game.set(hero, aether=0)
    walk(game, doorway, 1)
    assert (game.pool(hero, "aether"), game.pool(hero, "sanity")) == (0, 19)


def test_every_move_rolls_the_tension_die(game, hero):
    doorway = game.explore()
    game.dice(d8=[2], d6=[3])
    game.scene.play(f"go:{doorway}", f"go:{doorway}")
    assert tension_die(game.run) == 6


def test_catching_your_breath(game, hero):
    game.explore()
    game.set(hero, toughness=5, health=5)
    change_exhaustion(game.run, hero, 5)
    game.dice(d10=[7])
    game.scene.play("breath")
    state = game.pool(hero, "toughness"), game.pool(hero, "health"), game.survivor(hero).exhaustion
    assert (state, rooms_of_light(game.run), tension_die(game.run)) == ((12, 6, 3), 15, 6)


def test_catching_your_breath_at_a_d4_raises_the_darkness_and_resets_the_die(game, hero):
    game.explore()
    game.dice(d10=[1] * 3, d100=[21])
    game.scene.play("breath", "breath", "breath")
    assert (tension_die(game.run), game.score(hero, "magic_resistance")) == (8, 15)


def worn_out(game, hero, rations=1):
    game.explore()
    game.set(hero, toughness=4, health=10, sanity=10)
    change_exhaustion(game.run, hero, 16)
    for _ in range(rations):
        game.give(hero, "ration")


def state(game, hero):
    return [
        *(game.pool(hero, pool) for pool in ("toughness", "health", "sanity")),
        game.survivor(hero).exhaustion,
    ]


def test_rest_adds_2_to_the_camp_check_1_health_and_5_less_exhaustion(game, hero):
    worn_out(game, hero)
    game.dice(d20=[8], d4=[3])
    game.scene.play("camp", "rest")
    assert (state(game, hero), game.count(hero, "ration")) == ([20, 12, 13, 1], 0)


def test_packs_hear_of_each_survivor_who_wakes_from_a_camp(game, hero, plug_in):
    heard = []

    class Listener:
        @hookimpl
        def rested(self, who):
            heard.append((who, state(game, who)))

    plug_in(Listener(), "core")
    worn_out(game, hero)
    game.dice(d20=[8], d4=[3])
    game.scene.play("camp", "rest")
    assert heard == [(hero, [20, 12, 13, 1])]


def test_a_camp_without_a_ration_gives_half_rounded_down(game, hero):
    worn_out(game, hero, rations=0)
    game.dice(d20=[8], d4=[3])
    game.scene.play("camp", "rest")
    assert state(game, hero) == [12, 11, 11, 9]


def test_a_failed_camp_check_brings_foes_and_with_hunger_leaves_a_quarter(game, hero):
    worn_out(game, hero, rations=0)
    game.dice(d20=[7, 15])
    game.scene.play("camp", "rest")
    kill(game.run, current_fight(game.run).foes[0], "a test")
    game.world.remove(RUN, Spoils)
    game.world.get(RUN, Fight).result = FightResult.WON
    game.dice(d4=[1, 4])
    game.scene.play()
    assert state(game, hero) == [5 + 2, 10, 11, 13], "a quarter of 15 is 3, and the weary regain half of that"


@pytest.mark.parametrize(
    ("activity", "times", "supplies_left", "made", "exhaustion", "modifier"),
    [
        ("barricade", 2, 4, {}, 2, 10),
        ("craft_torch", 2, 4, {"torch": 3}, 1, -2),
        ("craft_bandage", 3, 3, {"bandage": 3}, 1, -1),
        ("craft_lamp_oil", 2, 2, {"lamp_oil": 2}, 1, -2),
        ("cook", 2, 6, {"ration": 2, "cooking_ingredients": 0}, 1, -1),
    ],
)
def test_camp_activities(game, hero, activity, times, supplies_left, made, exhaustion, modifier):
    worn_out(game, hero)
    game.give(hero, "crafting_supplies", 6)
    game.give(hero, "cooking_ingredients", 2)
    game.dice(d20=[15], d4=[1])
    game.scene.play("camp", *[f"core:{activity}"] * times, "sleep")
    assert f"Camp Check D20{modifier:+}" in game.scene.log
    assert {item: game.count(hero, item) for item in made} == made
    assert (game.count(hero, "crafting_supplies"), state(game, hero)) == (
        supplies_left,
        [20, 11, 11, 6 + exhaustion],
    )


def test_a_bandage_at_camp_removes_a_condition(game, hero):
    worn_out(game, hero)
    game.give(hero, "bandage")
    game.inflict(hero, "bleeding")
    game.dice(d20=[10], d4=[1])
    game.scene.play("camp", "core:heal_a_condition:core:bleeding", "sleep")
    assert (game.conditions(hero), game.count(hero, "bandage"), game.survivor(hero).exhaustion) == ({}, 0, 7)


def test_backing_out_of_a_camp_spends_nothing_and_a_deadly_one_asks_first(game, hero):
    worn_out(game, hero)
    game.give(hero, "crafting_supplies", 5)
    assert game.scene.play("camp", *["core:barricade"] * 5, "sleep").kind == "deadly_exhaustion"
    game.scene.play("camp", *["core:barricade"] * 5, "sleep", "decline", "back")
    assert (game.count(hero, "crafting_supplies"), state(game, hero)) == (5, [4, 10, 10, 16])


@pytest.mark.parametrize(
    ("now", "more", "kills"), [(0, 21, False), (0, 23, True), (20, 2, False), (20, 3, True)]
)
def test_resistance_puts_off_deadly_exhaustion_even_for_the_fresh(game, now, more, kills):
    hardy, _ = game.hero(exhaustion_resistance=2), game.hero()
    game.survivor(hardy).exhaustion = now
    foretold = would_kill(game.run, hardy, more)
    change_exhaustion(game.run, hardy, more)
    assert (foretold, not is_alive(game.run, hardy)) == (kills, kills)


@pytest.mark.parametrize(("gear", "asked"), [((), "explore"), (("buckler",), "last_light")])
def test_a_torch_follows_a_dry_belt_lamp_if_a_hand_is_free_and_if_not_the_game_asks(game, gear, asked):
    hero = game.hero("belt", *gear)
    doorway = game.explore(light=None)
    equip(game.run, hero, game.give(hero, "belt_lamp"), Slot.BELT_1).fuel = 1
    game.give(hero, "torch")
    game.dice(d8=[8] * (2 - len(gear)))
    assert (game.scene.play(f"go:{doorway}", f"go:{doorway}").kind, is_lit(game.run)) == (asked, True)


def test_a_camp_that_is_left_to_its_intruders_gives_nothing_later(game, hero):
    worn_out(game, hero)
    game.dice(d20=[7, 15])
    game.scene.play("camp", "rest")
    camp = chamber(game.run)
    game.scene.apply("slip_away", hero)
    game.settle()
    walk(game, expedition(game.run).came_through, 1)
    assert camp.agenda == []
