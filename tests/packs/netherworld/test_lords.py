"""Paying homage to a Lord, and killing one."""

from engine.api import FightResult
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.towns import Lord, Towns
from packs.netherworld.rules import land
from packs.netherworld.rules.chronicle import times_done
from packs.netherworld.rules.equipment import give_gear, make_ready
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.objectives import aims
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import expert
from tests.packs.netherworld.outdoors import NORTH, menu, pick
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import finish
from tests.packs.netherworld.townsfolk import facing, in_town, win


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
