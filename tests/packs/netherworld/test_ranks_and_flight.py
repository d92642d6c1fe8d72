"""Volleys, corridors, and leaving a fight."""

import pytest

from engine.api import FightResult, current_fight
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.rules.defences import foe_attacks
from packs.netherworld.rules.equipment import in_slot
from packs.netherworld.rules.flight import flee, would_flee
from packs.netherworld.rules.party import fighters
from tests.packs.netherworld.heroics import do, face, wield
from tests.packs.netherworld.proofs import proves


def test_a_bow_shoots_before_the_melee_costs_a_turn_to_put_by_and_is_taken_up_again(game):
    archer = wield(game, game.hero(), "bow")
    face(game, life=2)
    game.answer("", "")
    game.dice(d8=[2, 4, 2])
    game.settle()
    assert (game.life(archer), in_slot(game.run, archer, "weapon").name) == ([12], "Bow")


@proves("class", "spear_carrier")
def test_with_a_spear_carrier_changing_weapons_is_free(game):
    wield(game, game.hero(), "bow")
    game.hero("spear_carrier", 0)
    face(game, life=2)
    game.answer("")
    game.dice(d8=[2, 2])
    game.settle()
    assert current_fight(game.run) is None


def test_in_a_corridor_two_fight_two_and_the_rear_can_only_shoot(game):
    party = game.party()
    wield(game, party[3], "sling")
    foe = face(game, level=9, terms=Meeting(corridor=True))
    game.answer("")
    game.dice(d8=[1, 3, 1, 1, 1, 1])
    game.settle(until=lambda: current_fight(game.run).round == 2)
    assert game.life(foe, *party) == [19, 11, 9, 9, 8]


def test_an_ambush_in_a_corridor_falls_on_the_rear_and_shields_do_not_count(game):
    party = [game.hero() for _ in range(4)]
    foe = face(game, terms=Meeting(corridor=True, ambush=True))
    current_fight(game.run).round = 1
    game.dice(d8=[4, 5])
    foe_attacks(game.run, foe)
    assert game.life(*party) == [12, 12, 11, 12]


@pytest.mark.parametrize(("withdrawing", "life"), [(False, 10), (True, 12)])
def test_each_foe_attacks_those_who_leave_once(game, withdrawing, life):
    who = game.hero()
    face(game, life=2)
    game.dice(d8=[3, 4])
    flee(game.run, withdrawing=withdrawing)
    assert (game.life(who), current_fight(game.run).result) == ([life], FightResult.FLED)


def test_a_paladin_stays_when_the_party_flees_and_the_rest_get_away_if_the_paladin_falls(game):
    paladin, warrior = game.hero("paladin"), game.hero()
    face(game, "boss")
    game.dice(d8=[6])
    flee(game.run)
    assert (fighters(game.run), would_flee(game.run)) == ([paladin], [])
    game.scene.apply("slay", paladin)
    assert (fighters(game.run), current_fight(game.run).result) == ([warrior], FightResult.FLED)


def test_a_paladin_leaves_when_all_are_below_half_and_no_healing_is_left(game):
    paladin = game.hero("paladin")
    face(game)
    for _ in range(7):
        game.set_life(paladin, 4)
        assert not would_flee(game.run)
        do(game, paladin, "lay_on_hands")
    assert would_flee(game.run)
