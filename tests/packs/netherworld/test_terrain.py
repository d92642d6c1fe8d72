"""The rules of particular terrains and numbered hexes."""

from attrs import evolve

from engine.api import Span, Table, TableRow, inflict
from packs.netherworld.components.souls import PureSouls
from packs.netherworld.rules import land
from packs.netherworld.rules.flight import would_flee
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.rolls import Roll, make_roll
from packs.netherworld.terms import ATTACK, DEFENCE
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.outdoors import MIDDLE, NORTH, menu, pick, stand_in, where
from tests.packs.netherworld.proofs import proves


def total(game, hero, stat, tag, **dice):
    game.dice(d8=[4], **dice)
    return make_roll(game.run, Roll(who=hero, stat=stat, level=5, tags=(tag,))).throw.total


@proves("terrain", "plateau")
def test_the_plateau_s_wind_spoils_missiles_both_ways(game):
    hero = game.hero()
    rolls = [(ATTACK, "missile"), (DEFENCE, "missile"), (ATTACK, "melee")]
    calm = [total(game, hero, *each) for each in rolls]
    stand_in(game, "plateau")
    game.dice(d3=[2, 3])
    assert [total(game, hero, *each) for each in rolls] == [calm[0] - 2, calm[1] + 3, calm[2]]


@proves("terrain", "quagmire")
def test_a_day_in_the_quagmire_may_bring_rubies_and_plague(game):
    rogue, dwarf = game.hero("rogue"), game.hero("dwarf")
    game.stores.rations = 2
    stand_in(game, "quagmire")
    pick(game, "travel:north", d8=[6, 3, 4], d6=[1, 2, 3])
    assert (game.stores.gold, game.conditions(rogue), game.conditions(dwarf)) == (6, {"dark_plague": 1}, {})


def approach_the_trenches(game):
    game.stores.rations = 10
    stand_in(game, "dust_sea", "trenches")


@proves("terrain", "trenches")
def test_the_trenches_madden_wound_and_kill_all_followers(game):
    wizard, porter = game.hero("wizard"), game.hero("wizard")
    game.sheet(porter).role, game.sheet(wizard).madness, game.stores.captives = "retainer", 2, 3
    approach_the_trenches(game)
    pick(game, "travel:north", "choice:2", d8=[6, 5], d6=[2])
    assert (where(game), game.life(wizard), game.sheet(wizard).madness) == (NORTH, [5], 3)
    assert (game.stores.captives, fighters(game.run)) == (0, [wizard])


def test_a_party_may_turn_back_at_the_edge_of_the_trenches(game):
    game.hero()
    approach_the_trenches(game)
    pick(game, "travel:north", "choice:1", d8=[6], d6=[1])
    assert (where(game), land.land(game.run).day) == (MIDDLE, 2)
    assert land.place_at(game.run, NORTH).visited


@proves("terrain", "guf")
def test_each_day_in_the_guf_finds_a_pure_soul_and_rolls_1_higher(game):
    rows = tuple(TableRow(roll=Span(face, face), text=f"Row {face}.") for face in range(2, 13))
    game.run.catalog.add(evolve(game.run.catalog.get(Table, full("guf")), rows=rows))
    game.hero()
    game.stores.rations = 10
    stand_in(game, "guf")
    for _ in range(2):
        pick(game, "explore_guf", d6=[2, 3])
    assert all(f"Row {face}." in game.scene.log for face in (5, 6))
    assert (game.world.state(PureSouls).held, land.land(game.run).day) == (2, 3)


def test_a_pure_soul_cures_the_plague_for_1_madness(game):
    hero = game.hero()
    stand_in(game, "dust_sea")
    game.world.state(PureSouls).held = 1
    assert f"pure_soul:{hero}" not in menu(game)
    inflict(game.run, hero, full("dark_plague"))
    pick(game, f"pure_soul:{hero}")
    assert (game.conditions(hero), game.sheet(hero).madness, game.world.state(PureSouls).held) == ({}, 1, 0)


@proves("terrain", "dust_sea")
def test_nobody_would_flee_in_the_dust_sea(game):
    game.hero()
    stand_in(game, "canyons")
    game.fight("skeletons", 1)
    assert would_flee(game.run)
    stand_in(game, "dust_sea")
    assert not would_flee(game.run)
