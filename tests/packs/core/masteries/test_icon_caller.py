import pytest

from engine.api import kill
from packs.core.rules.armour import armour_by_part
from packs.core.rules.companions import summon
from tests.packs.core.harness import FAIL, MISS, PASS
from tests.packs.core.masteries.scenes import adept, against_a_knight, make_vulnerable, odds
from tests.packs.core.proofs import proves


@proves("mastery", "icon_caller")
def test_a_third_icon_replaces_one_of_two_and_no_type_stands_twice(game):
    hero, foe = adept(game, "icon_caller", aether=50)
    game.use(hero, "icon_of_restoration")
    game.use(hero, "icon_of_cutting_wind", foe)
    assert not game.can_use(hero, "icon_of_restoration")
    assert not game.can_use(hero, "icon_of_cutting_wind")
    game.answer("core:icon_of_cutting_wind")
    game.use(hero, "icon_of_the_firebomb", foe)
    assert list(game.conditions(hero)) == ["icon_of_restoration", "icon_of_the_firebomb"]


@proves("mastery", "icon_caller")
def test_only_an_area_effect_destroys_icons(game):
    hero, foe = against_a_knight(game, "icon_caller")
    game.use(hero, "icon_of_restoration")
    game.dice(d100=[FAIL], d6=[2])
    game.act(foe, "Zap")
    assert game.conditions(hero) == {"icon_of_restoration": 1}
    game.act(foe, "Stamp")
    assert game.conditions(hero) == {}


@proves("ability", "icon_of_restoration")
def test_icon_of_restoration_heals_the_whole_side_2_a_round_until_the_fight_ends(game):
    hero, _ = adept(game, "icon_caller")
    friend, servant = game.hero(), summon(game.run, hero, "core:raised_skeleton")
    game.set(hero, toughness=15)
    game.set(friend, toughness=15)
    game.set(servant, health=5)
    game.use(hero, "icon_of_restoration")
    game.next_round()
    game.tick(hero, "fight")
    game.next_round()
    assert [game.lost(who) for who in (hero, friend, servant)] == [3, 3, 3]


@proves("ability", "icon_of_vines")
def test_icon_of_vines_entangles_and_falls_when_its_victim_gets_free(game):
    hero, foe = adept(game, "icon_caller")
    game.dice(d100=[FAIL])
    game.use(hero, "icon_of_vines", foe)
    assert ("entangled" in game.conditions(foe), game.conditions(hero)) == (True, {"icon_of_vines": 1})
    game.dice(d100=[PASS, *MISS])
    game.take_turn(foe)
    assert (game.conditions(foe), game.conditions(hero)) == ({}, {})


def test_the_vines_go_with_their_icon_and_the_icon_with_a_dead_victim(game):
    hero, foe = against_a_knight(game, "icon_caller")
    game.dice(d100=[FAIL, FAIL])
    game.use(hero, "icon_of_vines", foe)
    game.act(foe, "Stamp")
    assert game.conditions(foe) == {}
    game.use(hero, "icon_of_vines", foe)
    kill(game.run, foe, "Test")
    assert game.conditions(hero) == {}


@proves("ability", "icon_of_the_firebomb")
def test_icon_of_the_firebomb_explodes_once_at_the_start_of_the_next_round(game):
    hero, *foes = adept(game, "icon_caller", foes=3)
    make_vulnerable(game, foes[0], "fire")
    assert odds(game, hero, "icon_of_the_firebomb").damage == pytest.approx(0.7 * 2 * 2 * 1.9)
    game.use(hero, "icon_of_the_firebomb", foes[0])
    game.dice(d100=[FAIL, FAIL, PASS], d10=[10, 5, 10, 5])
    game.next_round()
    assert ([game.lost(foe) for foe in foes], game.conditions(hero)) == ([12, 6, 0], {})


@proves("ability", "icon_of_cutting_wind")
def test_icon_of_cutting_wind_deals_d4_minus_1_slashing_to_every_foe_each_round(game):
    hero, *foes = adept(game, "icon_caller", foes=2)
    make_vulnerable(game, foes[0], "slashing")
    game.use(hero, "icon_of_cutting_wind", foes[0])
    game.dice(d100=[FAIL] * 4, d4=[3, 2, 4, 4])
    game.next_round()
    game.next_round()
    assert [game.lost(foe) for foe in foes] == [4, 1]


@proves("ability", "icon_of_armor")
def test_icon_of_armor_gives_the_whole_side_1_armour_on_one_part(game):
    hero, foe = adept(game, "icon_caller")
    servant = summon(game.run, hero, "core:raised_skeleton")
    game.answer("chest")
    game.use(hero, "icon_of_armor")
    armour = [armour_by_part(game.run, who) for who in (hero, servant, foe)]
    assert [(each["chest"], sum(each.values())) for each in armour] == [(1, 1), (1, 1), (0, 0)]
