"""Conversion, and demonic pacts."""

from engine.api import RUN, FightResult, Modifiers, Side
from packs.netherworld.components.dealings import Pact
from packs.netherworld.entries.natures import BeyondResurrection
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.reactions import reaction_modifier
from packs.netherworld.vocabulary.pacts import pact_offers
from tests.packs.netherworld.bestiary import (
    finish,
    harm,
    hit,
    open_meeting,
    wait_and_see,
)
from tests.packs.netherworld.outdoors import go_to_nearest
from tests.packs.netherworld.proofs import proves


@proves("reaction", "conversion")
@proves("power", "salamandrine")
def test_a_convert_is_welcome_among_kin_and_burns_a_killer(game):
    warrior, _, men = game.hero(), game.hero(), game.fight("salamandrine_men", 5)
    assert not wait_and_see(game, 1, f"hero:{warrior}", "refuse")
    assert reaction_modifier(game.run, men) == -3
    game.settle()
    zombies = game.fight("zombies", 5)
    game.set_life(warrior, 1)
    hit(game, zombies, warrior, 4)
    assert game.life(zombies) == [4]


def test_conversion_refused_by_all_is_a_fight_on_3_to_6(game):
    game.hero()
    game.fight("salamandrine_men", 5)
    assert wait_and_see(game, 1, "refuse", d6=[3])


@proves("reaction", "demonic_pact")
@proves("condition", "soul_pledged")
def test_a_pact_pays_a_cube_and_holds_the_partys_souls_until_the_body_is_delivered(game):
    go_to_nearest(game, "canyons")
    warrior = game.hero()
    game.fight("maggot_men", 3)
    assert (wait_and_see(game, 1, "accept"), game.stores.soul_cubes) == (False, 1)
    game.settle()
    game.fight("doom_pyres", 2)
    assert open_meeting(game, "accept") is Side.FOES and meeting(game.run).hostile
    finish(game, FightResult.AVOIDED)
    harm(game, game.fight("minotaur"), warrior, 4)
    game.settle()
    assert Modifiers(game.run, warrior).has(BeyondResurrection)
    [(_, deliver)] = pact_offers(game.run)
    deliver()
    assert not Modifiers(game.run, warrior).has(BeyondResurrection)


def test_sparing_the_first_such_creature_breaks_the_pact(game):
    game.hero()
    game.world.put(RUN, Pact())
    game.fight("minotaur")
    finish(game, FightResult.AVOIDED)
    assert game.world.get(RUN, Pact).broken
