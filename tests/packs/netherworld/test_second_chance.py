import pytest

from engine.api import Outcome, Setup, kill
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import later
from packs.netherworld.rules.exits import get_out
from packs.netherworld.rules.party import heroes, readied
from tests.packs.netherworld.harness import Game


@pytest.fixture
def woken(make_scene):
    game = Game(make_scene("netherworld:second_chance"))
    game.run.campaign.start(game.run, Setup())
    game.follow_agenda()
    return game


def test_four_wake_in_the_trenches_with_nothing_and_roll_nothing_for_it(woken):
    assert land.terrain_here(woken.run).name == "Trenches of Harrowing"
    assert [woken.sheet(who).kit for who in heroes(woken.run)] == [[]] * 4
    assert (woken.stores.rations, woken.stores.gold) == (0, 0)


def test_they_arm_themselves_from_their_first_foes_and_only_once(woken):
    kits = []
    for _ in range(2):
        kill(woken.run, woken.fight("skeletons", 1), "a test")
        woken.settle()
        kits.append([len(woken.sheet(who).kit) for who in heroes(woken.run)])
    assert all(readied(woken.run, who, "weapon") for who in heroes(woken.run))
    assert kits[0] == kits[1]


def test_getting_out_is_victory(woken):
    later(woken.run, get_out)
    woken.follow_agenda()
    assert woken.run.ending.outcome is Outcome.VICTORY
