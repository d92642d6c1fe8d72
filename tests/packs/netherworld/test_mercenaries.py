"""Foes who are hired for a fight."""

from engine.api import FightResult
from packs.netherworld.components.dealings import Dealings
from packs.netherworld.rules.party import fighters
from tests.packs.netherworld.bestiary import (
    finish,
    next_round,
    wait_and_see,
)
from tests.packs.netherworld.heroics import carry, stat
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried


def hire_five_cambions(game):
    game.hero()
    game.stores.necros = 40
    game.fight("cambions", 5)
    assert (wait_and_see(game, 2, "bribe:necros"), game.stores.necros) == (False, 0)
    game.settle()


@proves("reaction", "mercenaries")
@proves("class", "mercenaries")
def test_five_cambions_cost_40_and_each_attacks_in_the_next_fight(game):
    hire_five_cambions(game)
    game.fight("zombies", 9)
    next_round(game, d6=[3])
    band = fighters(game.run)[1]
    assert (game.life(band), stat(game, band, "attacks_a_turn")) == ([5], 4)
    finish(game, FightResult.WON)
    assert len(fighters(game.run)) == 1


def test_mercenaries_test_morale_at_minus_2_against_a_boss(game):
    hire_five_cambions(game)
    game.fight("grave_shifter", d3=[1])
    next_round(game, d6=[4])
    assert (len(fighters(game.run)), game.world.state(Dealings).mercenaries) == (1, [])


@proves("reaction", "bribe")
def test_mercenaries_turned_down_want_a_bribe_of_3d6(game):
    game.hero()
    game.stores.necros = 50
    game.fight("cambions", 5)
    assert not wait_and_see(game, 2, "refuse", "bribe:necros", d6=[1, 2, 3])
    assert game.stores.necros == 44


def test_mercenaries_who_are_not_demons_take_a_magic_item(game):
    carry(game, warrior := game.hero(), "healing_potion")
    game.fight("cambions", 5)
    assert not wait_and_see(game, 2, "bribe:magic_item")
    assert ("healing_potion" in carried(game, warrior), len(game.world.state(Dealings).mercenaries)) == (
        False,
        1,
    )
