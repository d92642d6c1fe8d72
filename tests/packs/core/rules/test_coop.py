"""Each of the book's rules for playing together."""

import pytest

from engine.api import Doorway, Encounter, Side, current_fight, kill, resolve_encounter
from engine.rules.events import Rolled
from engine.systems.initiative import turn_order
from packs.core.components.places import Lock, Step
from packs.core.rules.belongings import belongings
from packs.core.rules.companions import companion_limit
from packs.core.rules.equipment import in_slot
from packs.core.rules.light import ready_light
from packs.core.rules.people import chamber, expedition, here
from packs.core.rules.travel import go_through
from packs.core.terms import Slot
from tests.packs.core.harness import FAIL, PASS
from tests.packs.core.proofs import proves


@pytest.fixture
def pair(game):
    pair = game.hero(name="Ada"), game.hero(name="Bob", stealth=20, perception=70)
    game.explore()
    return pair


def test_enemies_are_doubled(game, pair):
    assert len(resolve_encounter(game.run, Encounter(foe="core:pestilent_rats"))) == 6


def test_an_overseer_comes_alone_with_double_health_and_a_further_turn_for_each_survivor(game, pair):
    (overseer,) = resolve_encounter(game.run, Encounter(foe="core:infernal_tormentor"))
    assert (game.pool(overseer, "health"), turn_order(game.run, Side.PARTY)) == (30, [*pair, *[overseer] * 3])


def test_each_survivor_gets_the_xp_of_a_victory_and_a_roll_of_loot(game, pair):
    game.fight(rat := game.foe("pestilent_rats"))
    kill(game.run, rat, "a test")
    game.dice(d4=[1, 1], d10=[3, 7])
    game.settle()
    assert [game.survivor(who).xp for who in pair] == [50, 50]
    assert (game.count(pair[0], "cooking_ingredients"), game.count(pair[1], "crafting_supplies")) == (1, 1)


def test_other_xp_goes_only_to_whoever_earned_it(game, pair):
    game.dice(d100=[PASS])
    game.row("events", 39, pair[1])
    assert [game.survivor(who).xp for who in pair] == [0, 10]


def test_a_room_is_searched_once_whoever_does_it(game, pair):
    game.dice(d100=[FAIL])
    assert game.scene.play("search", f"lead:{pair[1]}").option("search") is None


def test_a_bad_event_falls_on_one_survivor_at_random(game, pair):
    chamber(game.run).agenda.append(Step.EVENT)
    game.dice(d2=[2], d100=[36, FAIL])
    game.scene.play()
    assert [game.survivor(who).exhaustion for who in pair] == [0, 1]


def test_a_trap_falls_on_one_survivor_at_random_even_one_that_fills_the_room(game, pair):
    chamber(game.run).agenda.append(Step.EVENT)
    game.dice(d2=[2], d100=[1, FAIL], d10=[8], d8=[4], d6=[6, 6])
    game.scene.play()
    assert [game.lost(who) for who in pair] == [0, 4]


@pytest.mark.parametrize("fighting", [False, True])
def test_sharing_is_free_except_in_a_fight(game, pair, fighting):
    ada, bob = pair
    crowbar = game.give(ada, "crowbar")
    if fighting:
        game.fight(game.foe())
    question = game.scene.play("pack", f"item:{crowbar.id}", f"give:{bob}")
    assert (game.count(bob, "crowbar"), question.actor) == (1, bob if fighting else ada)


@proves("trait", "co_op")
def test_a_pair_may_have_one_companion_fewer_each_than_a_lone_survivor(game):
    ada = game.hero()
    assert companion_limit(game.run, ada) == 3
    game.hero()
    assert companion_limit(game.run, ada) == 2


def test_each_may_have_two_companions(game, pair):
    assert [companion_limit(game.run, who) for who in pair] == [2, 2]


def test_the_lowest_stealth_is_used_for_surprise(game, pair):
    fight = game.fight(game.foe(), first=None)
    game.answer("accept")
    game.dice(d100=[PASS, FAIL])
    game.settle(until=lambda: fight.first)
    assert game.scene.events(Rolled)[0].target == 20


def test_foes_share_themselves_out_evenly(game, pair):
    game.fight(*(foes := [game.foe(), game.foe()]))
    game.dice(d2=[2], d100=[98, 97] * 2)
    for foe in foes:
        game.act(foe, "Poke")
    assert current_fight(game.run).targeted == [pair[1], pair[0]]


def test_the_party_flees_once_each_has_passed_a_dodge(game, pair):
    game.fight(game.foe())
    game.dice(d100=[PASS, PASS], d8=[8])
    assert game.scene.play("flee").kind == "combat_action"
    assert (game.scene.play("flee").kind, chamber(game.run).name) == ("explore", "There")


def test_the_run_goes_on_until_the_last_survivor_falls(game, pair):
    game.scene.apply({"do": "perish", "cause": "Test"}, pair[0])
    assert (game.scene.play().actor, belongings(game.run, here(game.run)).things[0].item) == (
        pair[1],
        "core:torch",
    )
    game.scene.apply({"do": "perish", "cause": "Test"}, pair[1])
    assert game.run.ending.outcome == "death"


def test_no_one_flees_while_another_is_held_at_the_door(game, pair):
    game.fight(game.foe())
    game.inflict(pair[1], "at_the_door")
    game.inflict(pair[1], "entangled")
    game.dice(d100=[PASS])
    assert game.scene.play("flee").kind == "combat_action"


def test_the_leader_does_not_walk_on_while_a_door_trap_has_netted_another(game, pair):
    doorway = expedition(game.run).came_through
    game.world.get(doorway, Doorway).closed = True
    game.world.put(doorway, Lock(locked=False, trap="core:net"))
    game.dice(d2=[2], d8=[4], d100=[FAIL])
    assert (game.scene.play(f"go:{doorway}").actor, chamber(game.run).name) == (pair[1], "Here")


def test_when_one_light_goes_out_another_survivor_lights_the_next(game, pair):
    ready_light(game.run, pair[0]).fuel = 0
    expedition(game.run).lit_by = ready_light(game.run, pair[0]).id
    game.give(pair[1], "torch")
    go_through(game.run, expedition(game.run).came_through)
    assert ready_light(game.run, pair[1]).fuel == 19


def test_a_spare_weapon_goes_to_a_fellow_who_has_none(game, pair):
    game.give(pair[0], "dagger", 2)
    game.scene.apply("take_up_arms", pair[0])
    assert [in_slot(game.run, who, Slot.MAIN_HAND).item for who in pair] == ["core:dagger"] * 2


def test_an_overseers_further_turns_do_not_hurry_its_conditions(game, pair):
    (overseer,) = resolve_encounter(game.run, Encounter(foe="core:carnage_devourer"))
    fight = current_fight(game.run)
    game.inflict(overseer, "stunned", clock="turn", duration=2)
    fight.first, fight.round, fight.waiting = Side.FOES, 1, [overseer] * 3
    game.settle(until=lambda: not fight.waiting and fight.actor is None)
    assert game.duration(overseer, "stunned") == ("turn", 1)
