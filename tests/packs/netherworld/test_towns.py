"""Strongholds and cities: tolls, Wardens, Lords, raids and furnaces."""

import pytest

from engine.api import FightResult, Side, Span, current_fight
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.towns import Lord, Towns
from packs.netherworld.entries.foes import ReactionRow
from packs.netherworld.rules import land
from packs.netherworld.rules.chronicle import times_done
from packs.netherworld.rules.equipment import give_gear, make_ready
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.objectives import aims
from packs.netherworld.rules.openings import open_meeting
from packs.netherworld.rules.reactions import react
from packs.netherworld.rules.towns import price_here, temper, town_here
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import expert
from tests.packs.netherworld.outdoors import NORTH, menu, pick, stand_in, where
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried, finish
from tests.packs.netherworld.townsfolk import facing, in_town, win


def test_a_stronghold_is_rolled_once(game):
    game.hero()
    stand_in(game, "stronghold")
    # Ten skeletons; an Oracle; a court of seven zombies, twice over; no furnace.
    game.dice(d6=[1, 3, 1, 4, 4, 1, 3, 4, 3, 4, 2, 5], d3=[3, 2], d8=[5])
    town = town_here(game.run)
    assert (town.wardens, town.garrison, town.furnace_crew) == (full("skeletons"), 100, "")
    lord = town.lords[0]
    assert (lord.foe, lord.level, lord.life, lord.courtiers) == (full("salamandrine_oracle"), 13, 14, 14)
    assert town_here(game.run) is town


def test_the_triumvirate_has_three_times_the_militia(game):
    game.hero()
    stand_in(game, "toppled_estate")
    game.dice(d3=[2], d6=[1] * 17)
    town = town_here(game.run)
    assert (town.wardens, town.garrison) == (full("maggot_men"), 120)
    assert [(lord.foe, lord.level) for lord in town.lords] == [(full("lictor"), 13)] * 3


def test_a_day_costs_a_necro_a_head(game):
    in_town(game, party=("warrior", "cleric"))
    pick(game, "stay", "pay")
    assert game.stores.necros == 98


@pytest.mark.parametrize(("terrain", "level"), [("stronghold", 6), ("bone_land", 7)])
def test_refusing_the_toll_brings_out_the_wardens(game, terrain, level):
    town, _ = in_town(game, terrain)
    pick(game, "stay", "refuse", d3=[2])
    assert facing(game) == ("zombies", level, 10)
    win(game)
    assert town.garrison == 40


def test_an_endless_horde_never_runs_out(game):
    town, _ = in_town(game, wardens=full("endless_horde"))
    pick(game, "stay", "refuse", d3=[1])
    win(game)
    assert town.garrison == 50


def test_a_second_activity_takes_another_day(game):
    in_town(game)
    pick(game, "town:hire", "done")
    assert land.land(game.run).day == 1
    pick(game, "town:hire", "pay", "done")
    assert land.land(game.run).day == 2


def test_board_feeds_and_heals(game):
    _, [hero] = in_town(game)
    game.stores.captives = 10
    game.set_life(hero, 3)
    assert not pick(game, "town:rest", "pay", d6=[2])
    assert (game.stores.necros, game.stores.rations, game.stores.captives) == (96, 5, 10)
    assert game.life(hero) == [4]


def test_one_night_in_six_is_disturbed(game):
    in_town(game)
    pick(game, "town:rest", "pay", d6=[1, 1, 3, 4, 1, 1])
    assert facing(game) == ("zombies", 6, 2)
    assert meeting(game.run).reaction == full("fight")


@pytest.mark.parametrize(
    ("terrain", "changes", "buying", "reactions"),
    [
        ("stronghold", {}, 50, -3),
        ("stronghold", {"favoured": True}, 45, -4),
        ("stronghold", {"favoured": True, "raided": True}, 50, -3),
        ("bone_land", {}, 60, -2),
        ("staring_conurbation", {}, 60, -2),
        ("unfettered_demesne", {"lords_slain": 2}, 60, -5),
    ],
)
def test_prices_and_manners(game, terrain, changes, buying, reactions):
    town, _ = in_town(game, terrain, ("cleric",), **changes)
    assert price_here(game.run, 50) == buying
    assert temper(game.run, town) == reactions


@pytest.mark.parametrize(
    ("terrain", "dealer", "face", "cubes", "tax"),
    [
        ("stronghold", "warrior", 2, 1, 11),
        ("stronghold", "warrior", 3, 0, 11),
        ("stronghold", "demonologist", 3, 1, 11),
        ("toppled_estate", "warrior", 3, 1, 13),
    ],
)
def test_the_furnace(game, terrain, dealer, face, cubes, tax):
    _, [hero] = in_town(game, terrain, (dealer,), furnace_crew=full("maggot_men"))
    game.stores.captives = game.stores.netherraider = 1
    pick(game, "town:furnace", "accept", "bribe:necros", f"burn:{hero}", d6=[face, 6, 3], d3=[1])
    game.settle()
    assert (game.stores.soul_cubes, game.stores.captives, game.stores.necros) == (cubes, 0, 90 - tax)
    assert game.sheet(hero).madness == (dealer == "warrior")


def test_killing_a_furnaces_crew_brings_the_wardens(game):
    town, _ = in_town(game, furnace_crew=full("maggot_men"))
    pick(game, "town:furnace", d3=[1])
    game.answer("decline")
    assert open_meeting(game.run, current_fight(game.run)) is Side.PARTY
    win(game, d6=[1], d3=[1])
    assert (facing(game), town.furnace_crew) == (("zombies", 6, 5), "")


def test_slavers_who_are_beaten_leave_their_portable_furnace(game):
    hero = game.hero()
    stand_in(game, "canyons")
    slavers = game.fight("cambions", 4)
    game.answer("refuse")
    react(game.run, slavers, ReactionRow(roll=Span(1, 1), reaction=full("burn_souls")))
    win(game, "accept")
    assert "portable_soul_furnace" in carried(game, hero)


def test_a_raid_frees_captives_and_earns_a_mark(game):
    town, [hero, _] = in_town(game, party=("warrior", "barbarian"))
    game.sheet(hero).madness = 1
    pick(game, "town:raid", d6=[1], d3=[1])
    win(game, "stay", "stay", "leave", d6=[2, 2, 1], d8=[3, 2, 4, 2])
    assert (game.stores.captives, game.stores.netherraider, game.sheet(hero).madness) == (3, 1, 0)
    assert town.raided
    assert where(game) == NORTH


def test_a_raid_that_frees_nobody_earns_a_mark_too(game):
    in_town(game)
    pick(game, "town:raid", d6=[1], d3=[1])
    assert game.stores.netherraider == 1


def test_wardens_who_let_the_party_pass_live_and_the_assault_goes_on(game):
    town, _ = in_town(game)
    pick(game, "town:assault", d3=[1])
    finish(game, FightResult.AVOIDED)
    game.follow_agenda()
    assert (facing(game), town.garrison) == (("zombies", 6, 4), 50)


def test_a_party_driven_out_between_two_fights_does_not_meet_the_court(game):
    town, _ = in_town(game)
    pick(game, "town:assault", d3=[1])
    land.journey(game.run).at = NORTH
    win(game)
    assert (game.foes(), town.garrison) == ([], 45)


def test_more_wardens_come_to_a_party_that_lingers(game):
    in_town(game)
    pick(game, "town:raid", d6=[1], d3=[1])
    win(game, "stay", "stay", d6=[1], d8=[4], d3=[3])
    assert facing(game) == ("zombies", 6, 15)


def test_a_rich_offering_wins_favour(game):
    town, _ = in_town(game)
    pick(game, "town:homage", *["offer:20"] * 4, d6=[5])
    assert (town.favoured, game.stores.necros) == (True, 20)


def test_a_demonic_weapon_in_hand_cannot_be_offered(game):
    _, [hero] = in_town(game)
    make_ready(game.run, hero, weapon := give_gear(game.run, hero, full("demonic_weapon")))
    sign = give_gear(game.run, hero, full("sign_of_the_elders"))
    pick(game, "town:homage", f"offer_item:{sign.id}", "done", d6=[1])
    assert not any(each.option(f"offer_item:{weapon.id}") for each in game.scene.player.questions)


def test_a_negotiator_talks_a_lords_minus_1_into_favour(game):
    expert(game, "rogue", "negotiator")
    town, _ = in_town(game)
    pick(game, "town:homage", "offer:1", "done", d6=[2])
    assert town.favoured


def test_a_raider_is_shown_out(game):
    town, _ = in_town(game)
    game.stores.netherraider = 1
    pick(game, "town:homage", "offer:1", "done", d6=[5])
    assert (town.favoured, game.stores.clues) == (False, 0)


@proves("quest", "a_rivals_head")
def test_a_lord_pays_for_a_rivals_head_but_not_its_own(game):
    town, _ = in_town(game)
    pick(game, "town:homage", "offer:20", "done", "accept", d6=[6])
    assert game.stores.clues == 1
    assert "claim_quest:0" not in menu(game)
    aims(game.run).quests[0].since["slew a lord"] = -1
    assert "claim_quest:0" in menu(game)
    town.garrison = town.lords[0].courtiers = town.busy_on = 0
    pick(game, "town:assault", d3=[1])
    win(game)
    assert not aims(game.run).quests


def test_a_lord_is_reached_through_wardens_and_court(game):
    town, _ = in_town(game, "toppled_estate")
    pick(game, "town:homage", "refuse", d3=[1])
    win(game)
    assert facing(game) == ("zombies", 7, 4)
    assert meeting(game.run).to_the_death
    win(game, d3=[1])
    assert facing(game) == ("salamandrine_oracle", 13, 12)
    assert game.world.get(game.foes()[0], Horde).attacks == 4
    assert foe_of(game.run, game.foes()[0]).rank == "boss"
    win(game)
    assert (town.lords, times_done(game.run, "slew a lord")) == ([], 1)
    assert game.world.state(Towns).heads == [full("toppled_estate")]
    assert "town:homage" not in menu(game)


def test_a_ruler_of_the_demesne_is_a_final_boss(game):
    in_town(game, "unfettered_demesne", garrison=0, lords=[Lord(full("grave_shifter"), 0, 0)])
    pick(game, "town:assault", d3=[1])
    assert (facing(game), game.world.get(game.foes()[0], Horde).attacks) == (("grave_shifter", 11, 6), 3)
    assert meeting(game.run).rich
    win(game)
    assert times_done(game.run, "beat a final boss") == game.stores.xp_rolls == 1


@proves("charter", "unfettered_demesne")
def test_the_demesne_has_a_militia_every_day(game):
    in_town(game, "unfettered_demesne")
    pick(game, "stay", "pay", d6=[1, 3, 4, 1, 1])
    assert facing(game) == ("zombies", 7, 2)


@proves("scene", "hidden_citadel")
def test_a_hidden_citadel_is_a_stronghold(game):
    in_town(game, admitted_on=0)
    land.here(game.run).terrain = full("canyons")
    game.answer("choice:1")
    game.play_scene("hidden_citadel")
    land.land(game.run).day += 1
    pick(game, "visit:Hidden Citadel", "choice:2", "pay")
    assert game.stores.necros == 99
    assert "town:hire" in menu(game)
