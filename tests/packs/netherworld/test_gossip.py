from engine.api import Side, current_fight, hex_distance
from packs.netherworld.components.dealings import Dealings
from packs.netherworld.components.meetings import Horde
from packs.netherworld.rules import land
from packs.netherworld.rules.days import move
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import heroes
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import expert
from tests.packs.netherworld.outdoors import NORTH, pick, where
from tests.packs.netherworld.proofs import proves, proves_each
from tests.packs.netherworld.townsfolk import facing, in_town
from tests.packs.netherworld.wayside import ones_after_the_script


def hear(game, face, *answers, **dice):
    """Whoever is met is rolled up with ones. `dice` begin with the reaction roll."""
    in_town(game)
    ones_after_the_script(game)
    pick(game, "town:gossip", d6=[face])
    game.dice(**dice)
    game.answer("accept", *answers)
    game.settle()


@proves_each(
    "table",
    {
        "gossip/1": "awakening_horrors",
        "gossip/3": "salamandrine_oracle",
        "gossip/4": "lictor",
        "gossip/5": "cambions",
        "gossip/6": "gossiping_demonologist",
    },
)
def test_who_gossips(game, key, case):
    in_town(game)
    ones_after_the_script(game)
    pick(game, "town:gossip", d6=[int(key[-1])])
    assert (facing(game)[0], meeting(game.run).reaction_modifier) == (case, -2)


@proves("reaction", "blather")
def test_demons_sell_a_clue(game):
    hear(game, 1, "buy", d6=[2, 1, 2, 3, 4, 3, 3])
    assert (game.stores.clues, game.stores.necros) == (1, 90)


def test_a_negotiator_talks_a_gossips_1_down_to_0(game):
    expert(game, "rogue", "negotiator")
    hear(game, 1, "buy", d6=[3, 1, 2, 3, 4, 3, 3])
    assert game.stores.clues == 1


def test_one_clue_in_three_is_false(game):
    hear(game, 1, "buy", d6=[2, 1, 1, 1, 1, 2, 3])
    assert (game.stores.clues, game.stores.necros) == (0, 96)


@proves("reaction", "prophesy")
def test_a_vision_comes_true(game):
    hear(game, 3, f"hex:{NORTH[0]},{NORTH[1]}", d6=[2, 4, 4, 6, 3])
    assert game.sheet(heroes(game.run)[0]).madness == 1
    move(game.run, NORTH)
    game.follow_agenda()
    assert land.journey(game.run).next_encounter.numbers == {"face": 8}


@proves("reaction", "pry")
def test_a_lictors_pact_earns_a_clue(game):
    hear(game, 4, "accept", d6=[2, 3])
    assert (game.stores.clues, game.stores.soul_cubes) == (1, 1)


@proves("secret", "revealed_custodial")
def test_with_a_revelation_three_clues_place_a_custodial_d6_plus_2_hexes_away(game):
    hear(game, 4, "accept", d6=[2, 3])
    game.stores.clues = 3
    pick(game, "secrets", f"{full('revealed_custodial')}:{heroes(game.run)[0]}", d6=[1, 4])
    assert "Grey Custodial, 3 hexes" in game.scene.log


@proves("reaction", "tout")
def test_cambions_come_at_half_price_and_may_turn(game):
    hear(game, 5, "bribe:necros", d6=[2, 3])
    assert game.stores.necros == 100 - 4 * 8 // 2
    assert not pick(game, "stay", "pay", d3=[1])
    pick(game, "stay", "pay", d3=[3])
    assert (facing(game), meeting(game.run).reaction) == (("cambions", 8, 4), full("capture"))
    assert not game.world.state(Dealings).mercenaries


@proves("reaction", "talk_shop")
def test_a_demonologist_knows_a_gate(game):
    hear(game, 6, d6=[2, 1, 2, 4, 3])
    [marked] = [place for place in land.land(game.run).places.values() if place.landmarks]
    assert (marked.landmarks[0].name, hex_distance(marked.at, where(game))) == ("A hidden gate", 2)


@proves("foe", "gossiping_demonologist")
def test_a_demonologist_has_a_demon_fight_for_him(game):
    in_town(game)
    ones_after_the_script(game)
    pick(game, "town:gossip", d6=[6])
    assert facing(game) == ("gossiping_demonologist", 10, 8)
    game.dice(d6=[5])
    game.answer("decline")
    game.settle(until=lambda: current_fight(game.run).first is Side.PARTY)
    assert full("lictor") in [game.world.get(foe, Horde).foe for foe in game.foes()]
    assert game.conditions(game.foes()[0]) == {"standing_back": 1}


def test_one_gossip_in_three_is_also_a_merchant_of_its_own_kind(game):
    hear(game, 1, "decline", "leave", d6=[2, 1, 1, 1, 1, 2])
    assert game.scene.player.questions[-1].prompt.startswith("Demon")
