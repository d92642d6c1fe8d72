import json

import pytest

from engine.runs.tallies import binned, mean_margin, rate_interval

RATS = ("arena", "--foe", "core:pestilent_rats", "--fights", 12)


def test_wilsons_interval_matches_the_textbook():
    assert rate_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert rate_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_means_margin_is_two_standard_errors():
    assert mean_margin({1: 50, 3: 50}) == pytest.approx(1.96 * (100 / 99) ** 0.5 / 10, abs=1e-4)


def test_a_histogram_keeps_its_empty_bins():
    assert binned({1: 2, 2: 1, 9: 4}, 3) == [(1, 3, 3), (4, 6, 0), (7, 9, 4)]


def test_the_arena_and_simulate_print_intervals_and_histograms(midnight):
    for arguments in (RATS, ("simulate", "--campaign", "netherworld:skirmish", "--runs", 5)):
        code, output, errors = midnight(*arguments, "--jobs", 1)
        assert (code, errors, "95% interval" in output, "█" in output) == (0, "", True, True)


@pytest.mark.parametrize(
    ("foe", "low", "high"), [("core:pestilent_rats", 1, 12), ("netherworld:pale_ones", 6, 9)]
)
def test_the_arena_takes_a_level(midnight, foe, low, high):
    def fight(level):
        return midnight("arena", "--foe", foe, "--fights", 12, "--json", "--jobs", 1, "--level", level)

    assert json.loads(fight(low)[1]) != json.loads(fight(high)[1])
    assert fight(0)[0] == 2
