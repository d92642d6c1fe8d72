"""How a fight begins and ends."""

import pytest

from engine.api import RUN, Doorway, Party, Side, current_fight, kill
from engine.rules.events import Rolled
from packs.core.components.places import Expedition
from packs.core.rules.companions import summon
from packs.core.rules.people import chamber, here, servants
from packs.core.rules.travel import go_through
from tests.packs.core.harness import FAIL, HIT, LEG


def initiative(game, hero, answers, rolls, creature="test:dummy"):
    fight = game.fight(game.foe(creature), first=None)
    game.answer(*answers)
    game.dice(d100=rolls)
    game.settle(until=lambda: fight.first)
    return fight.first, fight.surprised


@pytest.mark.parametrize(
    ("rolls", "opening"),
    [
        ([25, 20], (Side.PARTY, None)),
        ([20, 25], (Side.FOES, None)),
        ([90, 80], (Side.PARTY, None)),
        ([88, 80], (Side.FOES, Side.PARTY)),
        ([80, 88], (Side.PARTY, Side.FOES)),
    ],
)
def test_perception_against_vigilance_and_a_fumble_is_surprise(game, rolls, opening):
    assert initiative(game, game.hero(), ["decline"], rolls) == opening


def test_surprise_adds_20_to_the_first_attack_only(game):
    hero = game.hero()
    assert initiative(game, hero, ["accept"], [25, 20]) == (Side.PARTY, Side.FOES)
    assert game.score(hero, "polearms", "attack") == 70
    game.tick(hero, "attack")
    assert game.score(hero, "polearms", "attack") == 50


def test_a_failed_ambush_costs_10_and_each_follower_10_stealth(game):
    hero = game.hero()
    summon(game.run, hero, "core:raised_skeleton")
    initiative(game, hero, ["accept"], [90, 20, 20, 25])
    assert [roll.target for roll in game.scene.events(Rolled)] == [40, 30, 40, 30]


def test_a_surprised_party_rolls_nothing(game):
    game.hero()
    fight = game.fight(foe := game.foe(), first=None)
    fight.surprised = Side.PARTY
    game.settle(until=lambda: fight.first)
    assert (fight.first, game.score(foe, "combat_skill", "attack")) == (Side.FOES, 50)


def test_the_plain_move_is_an_attack_on_the_weakest_foe(game):
    hero, strong, weak = game.hero(), game.foe(), game.foe(health=5)
    game.fight(strong, weak)
    game.answer("")
    game.dice(d100=HIT, d20=[LEG], d4=[2])
    game.take_turn(hero)
    assert (game.lost(strong), game.lost(weak)) == (0, 1)


def test_there_is_one_free_action_in_a_round(game):
    hero, foe = game.duel("test:dummy", "cudgel", masteries={"weapon_master": 5}, chosen_weapon="cudgel")
    game.dice(d100=[FAIL])
    game.use(hero, "overwhelming_technique", foe)
    assert not game.can_use(hero, "one_with_your_weapon")
    game.next_round()
    assert game.can_use(hero, "one_with_your_weapon")


def test_victory_gives_d4_toughness_50_xp_and_one_roll_of_loot(game):
    hero = game.hero()
    game.explore()
    rats = [game.foe("pestilent_rats") for _ in range(3)]
    game.fight(*rats)
    game.set(hero, toughness=10)
    for rat in rats:
        kill(game.run, rat, "a test")
    game.dice(d4=[3], d10=[7])
    game.settle()
    assert (game.pool(hero, "toughness"), game.survivor(hero).xp, game.count(hero, "crafting_supplies")) == (
        13,
        50,
        1,
    )


def test_fleeing_takes_a_dodge_and_leaves_the_foes_healed_and_waiting(game):
    hero = game.hero()
    doorway = game.explore()
    game.fight(foe := game.foe())
    game.set(foe, health=1)
    game.answer("flee", "flee")
    game.dice(d100=[51, 50], d8=[8])
    game.take_turn(hero)
    assert current_fight(game.run) is not None
    game.take_turn(hero)
    game.settle()
    assert (chamber(game.run).name, game.lost(foe), game.survivor(hero).xp) == ("There", 0, 0)
    game.dice(d8=[8])
    assert game.scene.play(f"go:{doorway}").kind == "surprise"
    assert current_fight(game.run).foes == [foe]


def test_a_fourth_companion_means_dismissing_one(game):
    hero = game.hero()
    first, *rest = (summon(game.run, hero, "core:raised_skeleton") for _ in range(3))
    game.answer(f"companion:{first}")
    fourth = summon(game.run, hero, "core:raised_skeleton")
    assert servants(game.run, hero) == [*rest, fourth]


def test_a_companion_uses_endurance_for_dodge_athletics_and_acrobatics_and_has_no_sanity(game):
    skeleton = summon(game.run, game.hero(), "core:raised_skeleton")
    game.scene.apply({"do": "lose_sanity", "amount": 5}, skeleton)
    assert [game.score(skeleton, skill) for skill in ("dodge", "athletics", "acrobatics")] == [30] * 3


def test_companions_heal_once_the_room_is_cleared_and_the_dead_ones_are_gone(game):
    hero = game.hero()
    game.explore()
    hurt, dead = (summon(game.run, hero, "core:raised_skeleton") for _ in range(2))
    game.fight(foe := game.foe())
    game.set(hurt, health=1)
    kill(game.run, dead, "a test")
    kill(game.run, foe, "a test")
    game.dice(d4=[1])
    game.settle()
    assert (game.lost(hurt), game.world.state(Party).members) == (0, [hero, hurt])


def test_a_companion_heals_and_stops_burning_before_it_leaves_a_room_without_foes(game):
    hero = game.hero()
    doorway = game.explore()
    skeleton = summon(game.run, hero, "core:raised_skeleton")
    game.set(skeleton, health=1)
    game.inflict(skeleton, "burning")
    go_through(game.run, doorway)
    assert (game.lost(skeleton), game.conditions(skeleton)) == (0, {})


def test_fleeing_warns_of_foes_in_the_last_room(game):
    game.hero()
    doorway = game.explore()
    game.foe()
    game.world.get(RUN, Expedition).area = game.world.get(doorway, Doorway).beyond(here(game.run))
    game.fight(game.foe())
    assert game.scene.play().option("flee").note == "into other foes"
