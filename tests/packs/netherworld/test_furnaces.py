"""Soul Furnaces."""

import pytest

from engine.api import Side, Span, current_fight
from packs.netherworld.entries.foes import ReactionRow
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.openings import open_meeting
from packs.netherworld.rules.reactions import react
from tests.packs.netherworld.bestiary import wait_and_see
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import pick, stand_in
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried
from tests.packs.netherworld.townsfolk import facing, in_town, win
from tests.packs.netherworld.wayside import ones_after_the_script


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


@proves("reaction", "burn_souls")
def test_furnace_crews_take_10_necros_and_10_a_captive_or_turn_slavers(game):
    warrior = game.hero()
    game.stores.necros, game.stores.captives = 20, 1
    game.fight("cambions", 4)
    assert not wait_and_see(game, 1, "bribe:necros", f"burn:{warrior}", d6=[2, 6, 3])
    assert (game.stores.necros, game.stores.soul_cubes, game.sheet(warrior).madness) == (0, 1, 1)
    game.settle()
    game.fight("cambions", 4)
    assert (wait_and_see(game, 1, "refuse"), meeting(game.run).hostile) == (True, True)


def test_a_furnace_crew_also_trades_2_times_in_6(game):
    game.hero()
    game.stores.necros = 10
    game.fight("demons_of_despair", 3)
    ones_after_the_script(game)
    assert not wait_and_see(game, 1, "bribe:necros", "leave", d6=[2])
    assert game.scene.player.questions[-1].kind == "merchant"
