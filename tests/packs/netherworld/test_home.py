from contextlib import suppress

import pytest

from engine.api import RUN, Outcome, kill
from engine.rules.run import RunOver
from packs.netherworld.campaigns.expedition import Expedition
from packs.netherworld.components.dealings import Pact
from packs.netherworld.entries.heroes import Spell
from packs.netherworld.rules import gates, home, land
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.hazards import lose_for_ever
from packs.netherworld.rules.homecoming import come_home
from packs.netherworld.rules.objectives import aims, choose_objective
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.redemption import check_redemption
from packs.netherworld.rules.spells import cast
from packs.netherworld.rules.stores import change_store
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import wield
from tests.packs.netherworld.outdoors import pick, stand_in
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried, learn, set_objective


def go_home(game, *answers, **dice):
    game.run.campaign = Expedition()
    stand_in(game, "canyons")
    gates.open_gate(game.run)
    pick(game, "go_home", *answers, **dice)


def at_home(game, *answers):
    game.answer(*answers)
    with suppress(RunOver):
        home.HomeSystem().work(game.run)


def harvest(game, lost=0):
    set_objective(game, "soul_harvest")
    change_store(game.run, "soul_cubes", 10 + lost)
    change_store(game.run, "soul_cubes", -lost)


@pytest.mark.parametrize(
    ("hero_class", "face", "objective"),
    [("warrior", 1, "purification"), ("paladin", 1, "heroic_rescue"), ("demonologist", 6, "apotheosis")],
)
def test_a_paladin_takes_1_from_the_objective_roll_and_a_demonologist_adds_1(
    game, hero_class, face, objective
):
    game.hero(hero_class)
    game.dice(d6=[face])
    game.answer("roll")
    choose_objective(game.run)
    assert aims(game.run).objective.entry == full(objective)


def test_a_met_objective_pays_500_gold_and_retiring_wins(game):
    game.hero()
    harvest(game, lost=1)
    go_home(game)
    at_home(game, "sell_cube")
    at_home(game, "retire", "accept")
    assert (game.stores.gold, game.run.ending.outcome) == (500 + 50, Outcome.VICTORY)
    assert game.run.ending.cause == "Retired with honour: Soul Harvest"


def test_retiring_with_no_objective_met_is_a_retreat(game):
    game.hero()
    set_objective(game, "soul_harvest")
    go_home(game)
    at_home(game, "retire", "accept")
    assert (game.stores.gold, game.run.ending.outcome) == (0, Outcome.RETREAT)


def test_each_captive_brings_2d6_less_7_with_sixes_exploding(game):
    game.hero()
    game.stores.captives = 3
    go_home(game, d6=[1, 2, 5, 4, 6, 3, 5])
    assert (game.stores.gold, game.stores.captives) == (0 + 2 + 7, 0)


def test_redemption_needs_a_roll_under_the_captives_and_works_once_each_way(game):
    warrior = game.hero()
    game.sheet(warrior).madness = 4
    game.dice(d6=[3, 6, 1, 2])
    for captives, way in ((3, "raid"), (8, "raid"), (8, "raid"), (3, "homecoming")):
        check_redemption(game.run, captives, way)
    assert game.sheet(warrior).madness == 2


@pytest.mark.parametrize(("found", "kept"), [(100, 40), (25, 0)])
def test_a_paladin_tithes_10_gold_a_level_or_all_that_was_found(game, found, kept):
    game.hero("paladin")
    game.stores.gold = 1000
    change_store(game.run, "gold", found)
    go_home(game)
    assert game.stores.gold == 1000 + kept


def test_a_salamandrines_diet_costs_10_gold_at_home(game):
    game.sheet(game.hero()).features.append(("power", full("salamandrine")))
    game.stores.gold = 25
    go_home(game)
    assert game.stores.gold == 15


def test_home_restores_life_and_spells_and_eases_madness_after_a_major_foe(game):
    cleric = game.hero("cleric")
    game.set_life(cleric, 1)
    game.sheet(cleric).madness = 2
    game.dice(d6=[1])
    cast(game.run, cleric, game.run.catalog.get(Spell, full("healing")), cleric)
    note(game.run, "met a major foe")
    go_home(game)
    sheet = game.sheet(cleric)
    assert (game.life(cleric), sheet.spells[full("healing")], sheet.madness) == ([10], 3, 1)


def test_resurrection_costs_1000_gold_and_is_not_for_demonologists(game):
    _, cleric, demonologist = game.hero(), game.hero("cleric"), game.hero("demonologist")
    set_objective(game, "soul_harvest")
    for who in (cleric, demonologist):
        kill(game.run, who, "a test")
    game.stores.gold = 2000
    go_home(game)
    at_home(game, f"resurrect:{cleric}")
    assert (cleric in heroes(game.run), game.stores.gold) == (True, 1000)
    assert not [option for option, _ in home.offers(game.run) if option.id.startswith("resurrect")]


def test_a_hero_who_left_no_body_cannot_be_resurrected(game):
    _, eaten = game.hero(), game.hero("cleric")
    set_objective(game, "soul_harvest")
    lose_for_ever(game.run, eaten, "erupting tendrils", "Eaten.")
    game.stores.gold = 2000
    go_home(game)
    assert not [option for option, _ in home.offers(game.run) if option.id.startswith("resurrect")]


def test_gear_is_bought_at_its_price_and_sold_for_half(game):
    warrior = game.hero()
    game.stores.gold = 100
    go_home(game)
    at_home(game, f"shop:{warrior}", f"buy:{full('holy_water')}")
    at_home(game, f"shop:{warrior}", f"sell:{game.sheet(warrior).kit[-1].id}")
    assert (game.stores.gold, "holy_water" in carried(game, warrior)) == (100 - 30 + 15, False)


def test_setting_out_again_keeps_the_map_and_opens_a_new_gate(game):
    game.hero()
    go_home(game)
    old = gates.gates(game.run).open[0].at
    at_home(game, "set_out", full("heroic_rescue"))
    second_gate = 2
    game.dice(d6=[second_gate])
    game.scene.process(*Expedition.systems, until=lambda: land.on_the_map(game.run))
    assert [gate.at for gate in gates.gates(game.run).open] == [land.gate_hexes(game.run)[1]]
    assert (land.place_at(game.run, old).visited, land.place_at(game.run, old).landmarks) == (True, [])


def test_a_nether_portal_takes_the_party_home(game):
    wizard = game.hero("wizard")
    game.run.campaign = Expedition()
    stand_in(game, "canyons")
    game.stores.soul_cubes, game.sheet(wizard).spells[full("nether_portal")] = 3, 1
    game.dice(d8=[3])
    game.answer("portal")
    cast(game.run, wizard, game.run.catalog.get(Spell, full("nether_portal")), wizard)
    game.follow_agenda()
    assert (home.HomeSystem().due(game.run), land.on_the_map(game.run)) == (True, False)


@proves("scene", "patrons_gift")
def test_the_secondary_objective_adds_a_magic_item(game):
    warrior = game.hero()
    harvest(game)
    go_home(game, "choice:1", d6=[1])
    assert "sign_of_the_elders" in carried(game, warrior)


@proves("secret", "prisoner")
@proves("scene", "prisoners_thanks")
def test_the_next_captive_after_the_secret_is_worth_a_magic_item_and_a_treasure(game):
    warrior = game.hero()
    learn(game, "prisoner", warrior)
    change_store(game.run, "captives", 1)
    go_home(game, d6=[1, 1, 2, 1, 4])
    assert ("ring_of_teleportation" in carried(game, warrior), game.stores.gold) == (True, 4)


def test_a_pact_that_is_unkept_at_home_is_broken(game):
    game.hero()
    stand_in(game, "canyons")
    game.world.put(RUN, pact := Pact((0, 0), killed=True))
    come_home(game.run)
    assert (pact.broken, pact.killed) == (True, False)


def test_gear_that_cannot_be_put_down_is_not_sold(game):
    warrior = game.hero()
    game.scene.define('[gear.leech]\nname = "Leech"\nslot = "weapon"\ncost = 10\npossessive = true')
    game.sheet(warrior).kit.clear()
    wield(game, warrior, "test:leech")
    go_home(game)
    at_home(game, f"shop:{warrior}", "back")
    assert not [each for each in game.scene.player.questions[-1].options if each.id.startswith("sell:")]
