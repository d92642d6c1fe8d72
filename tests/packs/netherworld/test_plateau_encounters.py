"""The encounters of the plateau."""

from engine.api import hex_distance, inflict
from packs.netherworld.rules import land
from packs.netherworld.rules.chronicle import times_done
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.objectives import aims
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import MIDDLE, where
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried
from tests.packs.netherworld.wayside import camp, days_lost, happen, ones_after_the_script


@proves("table", "plateau/2")
@proves("scene", "altar_of_martyrs")
def test_the_altar_of_martyrs_blesses_a_murderer_and_curses_its_breaker(game):
    first, second = camp(game)
    game.stores.captives, game.sheet(second).madness = 1, 2
    inflict(game.run, first, full("cursed"))
    happen(game, "plateau/2", "choice:2", f"hero:{first}")
    happen(game, "plateau/2", "choice:3", f"hero:{second}")
    assert (game.stores.captives, game.sheet(first).madness, game.sheet(second).madness) == (0, 1, 1)
    assert (game.conditions(first), game.conditions(second)) == ({"temple_blessing": 1}, {"altar_curse": 1})


@proves("table", "plateau/3")
def test_the_obelisk_gives_a_clue_or_takes_a_life_for_each_point_short(game):
    (wizard,) = camp(game, "wizard")
    happen(game, "plateau/3", "choice:2", d3=[3], d8=[6])
    happen(game, "plateau/3", "choice:2", d3=[3], d8=[2])
    assert (game.stores.clues, game.life(wizard)) == (1, [8 - 4])


@proves("table", "plateau/4")
def test_a_stealthy_rescue_frees_a_prisoner_of_note(game):
    camp(game, "rogue")
    happen(game, "plateau/4", "choice:2", d8=[2])
    assert (game.stores.captives, aims(game.run).prisoners) == (1, 1)


@proves("table", "plateau/4")
def test_a_bungled_rescue_brings_a_blasphemous_one_by_surprise(game):
    camp(game, "warrior")
    ones_after_the_script(game)
    happen(game, "plateau/4", "choice:2", d8=[6])
    assert foe_of(game.run, game.foes()[0]).id == full("blasphemous_one")
    assert (meeting(game.run).ambush, game.stores.captives) == (True, 0)


@proves("table", "plateau/5", "special_events/1")
def test_a_strange_twist_may_be_zur_who_curses_the_fearful(game):
    party = camp(game)
    happen(game, "plateau/5", d6=[1, 1], d8=[5, 6])
    assert list(map(game.conditions, party)) == [{"cursed": 1}, {}]


@proves("table", "plateau/6")
@proves("scene", "glint_in_the_rubble")
def test_a_collapse_takes_an_item_and_the_climb_is_offered_only_if_all_dodge(game):
    first, second = camp(game)
    game.sheet(first).kit[2:] = []
    happen(game, "plateau/6", d8=[3, 4], d2=[1])
    happen(game, "plateau/6", "choice:2", f"hero:{second}", d8=[4, 4, 6], d3=[3])
    assert (carried(game, first), game.life(second)) == (["shield"], [9])


@proves("table", "plateau/7")
@proves("scene", "regrouping")
def test_disorientation_costs_one_day_however_many_stray(game):
    camp(game)
    happen(game, "plateau/7", d8=[4, 4])
    happen(game, "plateau/7", d8=[3, 3])
    assert days_lost(game) == 1


@proves("table", "plateau/8")
def test_a_hurricane_costs_a_day_for_each_failure(game):
    camp(game, "warrior", "warrior", "demonologist")
    happen(game, "plateau/8", d8=[4, 4, 4])
    assert days_lost(game) == 2


@proves("table", "plateau/11")
def test_the_hungry_tendril_takes_a_captive_or_must_be_fended_off_at_a_rising_level(game):
    first, second = camp(game)
    game.stores.captives = 1
    happen(game, "plateau/11", "accept", d8=[4, 5, 7, 1])
    assert (game.stores.captives, game.sheet(first).madness, game.life(second)) == (0, 1, [10])
    assert aims(game.run).sights == {"abode of a Great Ancient One": [MIDDLE]}


@proves("table", "plateau/12")
def test_pilgrims_take_an_item_each_and_ride_two_hexes_a_day_to_the_nearest_shrine(game):
    (warrior,) = camp(game, "warrior")
    goal, items = land.places_of(game.run, full("shrine"))[0].at, len(carried(game, warrior))
    game.stores.rations = 10
    game.answer("accept", f"item:{game.sheet(warrior).kit[0].id}")
    game.row("plateau", 12)
    game.settle(until=lambda: where(game) == goal)
    assert (where(game), len(carried(game, warrior))) == (goal, items - 1)
    assert times_done(game.run, "days") == hex_distance(MIDDLE, goal) // 2 > 0


@proves("scene", "captive_cut_loose")
def test_the_sacrifice_is_freed_once_its_guard_is_beaten(game):
    camp(game)
    game.play_scene("captive_cut_loose")
    assert game.stores.captives == 1
