"""The base game's weird monsters, and the Chaos Lord."""

from engine.api import FightResult, current_fight
from packs.netherworld.rules.defences import foe_attacks
from packs.netherworld.rules.flight import would_flee
from tests.packs.netherworld.bestiary import (
    hit,
    moment,
)
from tests.packs.netherworld.heroics import bonus
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried


@proves("foe", "minotaur")
def test_the_first_defence_against_a_minotaur_is_at_minus_1(game):
    warrior, minotaur = game.hero(), game.fight("minotaur")
    game.dice(d8=[3, 3])
    foe_attacks(game.run, minotaur)
    assert game.life(warrior) == [11]


@proves("foe", "iron_eater")
def test_an_iron_eater_takes_armour_then_the_shield(game):
    warrior, eater = game.hero(), game.fight("iron_eater")
    hit(game, eater, warrior)
    hit(game, eater, warrior)
    assert (game.life(warrior), carried(game, warrior)) == ([12], ["sword"])


@proves("foe", "chimera")
@proves("condition", "out_of_breath")
def test_a_chimera_may_breathe_in_place_of_its_attacks(game):
    warrior, chimera = game.hero(), game.fight("chimera")
    moment(game, "turn_start", chimera, d6=[2], d8=[3])
    assert (game.life(warrior), game.run.rules.start_turn(game.run, chimera)) == ([11], 0)
    moment(game, "turn_end", chimera)
    assert game.run.rules.start_turn(game.run, chimera) == 1


@proves("foe", "catoblepas")
def test_a_catoblepas_opens_with_its_gaze(game):
    party = game.hero(), game.hero()
    moment(game, "fight_start", game.fight("catoblepas"), d8=[3, 4])
    assert game.life(*party) == [11, 12]


@proves("foe", "giant_spider")
def test_a_spider_poisons_and_bars_flight(game):
    warrior, spider = game.hero(), game.fight("giant_spider")
    hit(game, spider, warrior, 2)
    assert (game.life(warrior), would_flee(game.run)) == ([10], [])


@proves("foe", "gremlins")
def test_gremlins_steal_and_go(game):
    warrior = game.hero()
    moment(game, "fight_start", game.fight("gremlins"), d6=[1], d3=[1], d2=[1])
    assert (carried(game, warrior), current_fight(game.run).result) == ([], FightResult.AVOIDED)


@proves("foe", "chaos_lord")
@proves("power", "evil_eye")
@proves("condition", "overlooked")
def test_a_chaos_lords_evil_eye(game):
    warrior = game.hero()
    moment(game, "fight_start", game.fight("chaos_lord", d6=[4]), d8=[3])
    assert bonus(game, warrior, "defence") == 2


@proves("power", "draining_touch")
def test_a_chaos_lords_draining_touch(game):
    warrior = game.hero()
    hit(game, game.fight("chaos_lord", d6=[5]), warrior, 3)
    assert game.sheet(warrior).level == 5


@proves("power", "hellfire_blast")
def test_a_chaos_lords_hellfire(game):
    party = game.hero(), game.hero("cleric")
    moment(game, "fight_start", game.fight("chaos_lord", d6=[6]), d8=[5, 3])
    assert game.life(*party) == [10, 10]
