from engine.api import current_fight, fire, is_alive
from packs.netherworld.components.aims import Pursuit
from packs.netherworld.components.meetings import Horde
from packs.netherworld.rules import land
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.objectives import aims
from packs.netherworld.rules.openings import open_meeting
from packs.netherworld.rules.party import heroes
from packs.netherworld.vocabulary.travellers import travellers_part_ways
from tests.packs.netherworld.bestiary import kinds
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried
from tests.packs.netherworld.wayside import camp, happen, ones_after_the_script


@proves("table", "special_events/6")
@proves("foe", "travelling_paladin", "travelling_warrior")
def test_travellers_with_a_paladin_attack_a_demonologists_party_at_level_d3_plus_7(game):
    camp(game, "demonologist")
    happen(game, "special_events/6", d6=[3, 1], d3=[1, 2, 1])
    assert (kinds(game), meeting(game.run).reaction) == (
        ["travelling_paladin", "travelling_warrior"],
        full("fight"),
    )
    assert [(game.world.get(foe, Horde).level, *game.life(foe)) for foe in game.foes()] == [(9, 4), (9, 4)]


@proves("foe", "travelling_demonologist")
def test_a_travelling_demonologist_conjures_a_boss_that_kills_its_summoner_on_a_1(game):
    camp(game)
    summoner = game.fight("travelling_demonologist", d3=[1, 1, 1])
    fire(game.run, "fight_start", summoner)
    game.dice(d6=[2, 1])
    fire(game.run, "turn_end", summoner)
    assert is_alive(game.run, summoner)
    fire(game.run, "turn_end", summoner)
    assert kinds(game) == ["grave_shifter"]


def test_travellers_on_the_same_errand_join_and_may_part_ways_after_an_encounter(game):
    (warrior,) = camp(game, "warrior")
    aims(game.run).objective = Pursuit(full("purification"))
    happen(game, "special_events/6", "accept", d6=[1, 3, 4], d3=[1, 1])
    _, *allies = heroes(game.run)
    assert (game.life(*allies), carried(game, allies[0])) == ([5, 5], ["sword", "heavy_armour"])
    land.land(game.run).day += 1
    land.today(game.run).eventful = True
    game.dice(d6=[4, 5])
    travellers_part_ways(game.run)
    travellers_part_ways(game.run)
    assert heroes(game.run) == [warrior]


@proves("reaction", "sell_food_and_rest")
def test_travellers_sell_rations_at_2d8_with_a_rest(game):
    (warrior,) = camp(game, "warrior")
    game.set_life(warrior, 5)
    game.stores.necros = 9
    game.fight("travelling_warrior", d3=[1], d6=[2], d8=[4, 5])
    game.answer("accept", "buy")
    ones_after_the_script(game)
    open_meeting(game.run, current_fight(game.run))
    assert (game.stores.necros, game.stores.rations, game.life(warrior)) == (0, 1, [6])


@proves("scene", "travellers_packs")
def test_beaten_travellers_leave_one_netherworld_and_one_abyss_treasure(game):
    camp(game)
    game.dice(d6=[6, 1], d3=[1], d8=[3])
    game.play_scene("travellers_packs")
    assert (game.stores.soul_cubes, game.stores.gold) == (1, 15)


@proves("reaction", "friendly")
def test_friendly_travellers_heal_everyone_1(game):
    (warrior,) = camp(game, "warrior")
    game.set_life(warrior, 5)
    game.fight("travelling_warrior", d3=[1], d6=[3])
    game.answer("accept")
    open_meeting(game.run, current_fight(game.run))
    assert game.life(warrior) == [6]
