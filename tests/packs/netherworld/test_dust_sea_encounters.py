"""The encounters of the Dust Sea."""

from packs.netherworld.rules.days import move
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import heroes
from tests.packs.netherworld.bestiary import kinds
from tests.packs.netherworld.outdoors import MIDDLE, NORTH, SOUTH, where
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.wayside import camp, days_lost, happen, ones_after_the_script, play_tomorrow


@proves("table", "dust_sea/2")
@proves("scene", "hidden_chasm")
def test_a_fall_through_the_carcass_costs_2d6_less_8_and_at_least_1(game):
    (warrior,) = camp(game, "warrior")
    happen(game, "dust_sea/2", "choice:2", "choice:1", d8=[5, 3], d6=[6, 5])
    happen(game, "dust_sea/2", "choice:2", "choice:1", d8=[5, 3], d6=[1, 1])
    assert game.life(warrior) == [12 - 3 - 1]


@proves("table", "dust_sea/5")
def test_dizziness_costs_a_day(game):
    camp(game)
    happen(game, "dust_sea/5")
    assert days_lost(game) == 1


@proves("table", "dust_sea/6")
def test_a_dust_storm_carries_the_party_a_hex_unless_it_saves_at_7(game):
    camp(game, "demonologist")
    happen(game, "dust_sea/6", d8=[6])
    happen(game, "dust_sea/6", d8=[5], d6=[1])
    assert where(game) == NORTH


@proves("table", "dust_sea/7")
def test_despair_delays_the_party_if_its_maddest_fails_a_check_and_adds_no_madness(game):
    _, maddest = camp(game)
    game.sheet(maddest).madness = 2
    happen(game, "dust_sea/7", d6=[2])
    happen(game, "dust_sea/7", d6=[3])
    assert (days_lost(game), game.sheet(maddest).madness) == (1, 2)


@proves("table", "dust_sea/8")
def test_quicksand_deepens_each_turn_and_may_take_the_helper_too(game):
    first, second = camp(game)
    happen(game, "dust_sea/8", f"hero:{second}", "nobody", d2=[1], d3=[1], d8=[6, 7, 1, 6, 7, 2])
    assert game.life(first, second) == [11, 11]


@proves("table", "dust_sea/9")
@proves("scene", "pursuers")
def test_pursuers_attack_the_next_day_with_surprise_on_1_to_5(game):
    camp(game)
    ones_after_the_script(game)
    happen(game, "dust_sea/9", d8=[5])
    game.dice(d6=[5, 2, 5])
    play_tomorrow(game)
    assert (kinds(game), meeting(game.run).ambush) == (["doom_pyres"], True)


@proves("table", "dust_sea/10")
def test_a_mirage_leads_back_along_the_trail_or_wastes_d3_days(game):
    camp(game, terrain="dust_sea")
    happen(game, "dust_sea/10", d8=[5], d3=[2])
    move(game.run, SOUTH)
    happen(game, "dust_sea/10", d8=[5], d3=[3])
    assert (days_lost(game), where(game)) == (2, MIDDLE)


@proves("table", "dust_sea/11")
def test_only_those_who_fail_to_steal_away_face_the_medusa(game):
    warrior, _ = camp(game, "warrior", "rogue")
    ones_after_the_script(game)
    happen(game, "dust_sea/11", "choice:1", d8=[6, 2])
    assert (kinds(game), heroes(game.run), meeting(game.run).ambush) == (["arch_medusa"], [warrior], True)
