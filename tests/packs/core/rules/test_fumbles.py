"""The Critical Failure table, and the weapons that it puts out of reach."""

import pytest

from engine.api import Dead, Side, join, kill
from packs.core.rules.belongings import belongings
from packs.core.rules.equipment import equip, weapon_of
from packs.core.rules.people import here
from packs.core.terms import Slot
from tests.packs.core.harness import FAIL, HIT, LEG, PASS
from tests.packs.core.proofs import proves


def fumble(game, face, *gear, **scores):
    hero, foe = game.duel("test:dummy", *gear, **scores)
    game.dice(d100=[99, 98], d10=[1, face])
    return hero, foe, lambda: game.attack(hero, foe)


@proves("table", "critical_failures/1")
def test_fumble_1_costs_the_next_turn_to_pick_the_weapon_up(game):
    hero, _, attack = fumble(game, 1, "cudgel")
    attack()
    assert (weapon_of(game.run, hero), game.score(hero, "unarmed_combat", "combat_skill")) == (None, 50)
    game.take_turn(hero)
    assert weapon_of(game.run, hero).name == "Cudgel"


@proves("table", "critical_failures/2")
def test_fumble_2_needs_athletics_to_free_the_weapon(game):
    hero, _, attack = fumble(game, 2, "cudgel")
    attack()
    for roll, armed in ((FAIL, False), (PASS, True)):
        game.answer("")
        game.dice(d100=[roll])
        game.take_turn(hero)
        assert bool(weapon_of(game.run, hero)) is armed


@proves("table", "critical_failures/3")
def test_fumble_3_breaks_the_weapon(game):
    hero, _, attack = fumble(game, 3, "cudgel")
    attack()
    assert (weapon_of(game.run, hero), belongings(game.run, hero).things[0].broken) == (None, True)


def test_without_a_weapon_fumbles_1_to_3_take_20_from_the_next_attack(game):
    for face in (1, 2, 3):
        hero = game.hero()
        game.row("critical_failures", face, hero)
        assert game.score(hero, "unarmed_combat", "attack") == 30


@proves("table", "critical_failures/4")
def test_fumble_4_breaks_something_on_the_belt_or_deals_1(game):
    hero, _, attack = fumble(game, 4, "belt")
    equip(game.run, hero, game.give(hero, "flare"), Slot.BELT_2)
    game.dice(d4=[2])
    attack()
    beltless = game.hero()
    game.row("critical_failures", 4, beltless)
    assert (game.count(hero, "flare"), game.lost(hero), game.lost(beltless)) == (0, 0, 1)


@proves("table", "critical_failures/5")
def test_fumble_5_drains_d8_aether_or_deals_1(game):
    hero, foe, attack = fumble(game, 5)
    game.dice(d8=[6])
    attack()
    game.row("critical_failures", 5, foe)
    assert (game.pool(hero, "aether"), game.lost(hero), game.lost(foe)) == (14, 0, 1)


@proves("table", "critical_failures/6")
def test_fumble_6_downs(game):
    hero, _, attack = fumble(game, 6)
    attack()
    assert game.conditions(hero) == {"downed": 1}


@proves("table", "critical_failures/7")
def test_fumble_7_dazes_for_2_rounds(game):
    hero, _, attack = fumble(game, 7)
    attack()
    assert game.duration(hero, "dazed") == ("turn", 2)


@proves("table", "critical_failures/8")
def test_fumble_8_hits_an_ally(game):
    hero, _, attack = fumble(game, 8, "cudgel")
    friend = game.foe()
    join(game.run, friend, Side.PARTY)
    game.dice(d20=[LEG], d6=[5])
    attack()
    assert (game.lost(hero), game.lost(friend)) == (0, 2)


@proves("table", "critical_failures/9")
def test_fumble_9_hits_oneself(game):
    hero, _, attack = fumble(game, 9, "cudgel")
    game.dice(d20=[LEG], d6=[5])
    attack()
    assert game.lost(hero) == 2


@proves("table", "critical_failures/10")
def test_fumble_10_hits_oneself_critically(game):
    hero, _, attack = fumble(game, 10)
    game.dice(d20=[LEG], d4=[2, 4])
    attack()
    assert game.lost(hero) == 2


def test_a_defender_who_fumbles_is_hit_even_by_a_failed_attack(game):
    hero, foe = game.duel()
    game.dice(d100=[98, 99], d20=[LEG], d4=[2], d10=[6])
    game.attack(hero, foe)
    assert (game.lost(foe), game.conditions(foe)) == (1, {"downed": 1})


def test_two_fumbles_have_no_winner_and_both_roll(game):
    hero, foe = game.duel()
    game.dice(d100=[99, 88], d10=[6, 7])
    game.attack(hero, foe)
    assert (game.conditions(hero), game.conditions(foe)) == ({"downed": 1}, {"dazed": 1})


@pytest.mark.parametrize("face", [1, 2, 3])
def test_a_creature_that_fumbles_counts_as_weaponless(game, face):
    hero, skeleton = game.duel("skeletal_horrors")
    game.dice(d100=[99, 98], d10=[1, face])
    game.attack(skeleton, hero)
    assert game.conditions(skeleton) == {"off_balance": 1}


def test_a_bite_that_goes_astray_has_no_wielder(game):
    hero, foe = game.duel()
    game.dice(d100=[99, 98], d10=[1, 9], d20=[LEG], d4=[2])
    game.attack(foe, hero, name="Bite")
    assert "own Bite hits the Dummy in the right leg for 1" in game.scene.log


@pytest.mark.parametrize("left", ["weapon_lodged", None])
def test_a_weapon_that_is_out_of_reach_stays_behind_when_its_owner_flees(game, left):
    hero = game.hero("cudgel")
    game.explore()
    room = here(game.run)
    game.fight(game.foe())
    if left:
        game.inflict(hero, left)
    game.dice(d100=[PASS], d8=[8])
    game.scene.play("flee")
    floor = [thing.item for thing in belongings(game.run, room).things]
    assert (floor, game.count(hero, "cudgel")) == ((["core:cudgel"], 0) if left else ([], 1))


def test_a_lodged_weapon_is_back_in_hand_after_a_victory(game):
    hero, foe = game.duel("test:dummy", "cudgel")
    game.inflict(hero, "weapon_lodged")
    kill(game.run, foe, "a test")
    game.settle()
    assert weapon_of(game.run, hero).name == "Cudgel"


def test_another_weapon_can_be_drawn_and_the_lodged_one_stays_where_it_is(game):
    hero = game.hero("cudgel")
    dagger = game.give(hero, "dagger")
    game.explore()
    game.fight(foe := game.foe())
    game.inflict(hero, "weapon_lodged")
    game.inflict(foe, "stunned")
    game.scene.play("pack", f"item:{dagger.id}", "equip:main_hand")
    assert (weapon_of(game.run, hero).name, game.count(hero, "cudgel")) == ("Dagger", 0)
    assert game.count(here(game.run), "cudgel") == 1


def test_a_lodged_weapon_cannot_be_packed_or_handed_over(game):
    hero, _ = game.duel("test:dummy", "cudgel")
    game.hero(name="Bob")
    game.inflict(hero, "weapon_lodged")
    menu = game.scene.play("pack", f"item:{belongings(game.run, hero).things[0].id}")
    assert [option.id for option in menu.options] == ["drop", "back"]


@pytest.mark.parametrize(("alone", "cause"), [(True, "Their own hand"), (False, "An ally's blow")])
def test_a_death_at_the_hands_of_the_possessed_is_no_fumble(game, alone, cause):
    hero, _ = game.duel()
    victim = hero if alone else game.hero(name="Bob")
    game.set(victim, toughness=0, health=1)
    game.inflict(hero, "possessed")
    game.dice(d100=HIT[: 2 - alone], d20=[LEG], d4=[2])
    game.fire("turn_start", hero)
    assert game.world.get(victim, Dead).cause == cause
