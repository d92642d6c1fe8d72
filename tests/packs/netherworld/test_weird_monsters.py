"""The Netherworld's weird monsters."""

from engine.api import FightResult, Side, standing
from packs.netherworld.rules.defences import foe_attacks
from packs.netherworld.rules.flight import flee
from packs.netherworld.rules.ruleset import Netherworld
from tests.packs.netherworld.bestiary import (
    finish,
    harm,
    hit,
    moment,
    next_round,
    open_meeting,
    spell,
    strike,
)
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, can, carry, wield
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried


@proves("foe", "drinkers_of_null")
def test_drinkers_come_d3_together_and_drink_magic_in_order(game):
    cleric, drinker = game.hero("cleric"), game.fight("drinkers_of_null", d3=[3])
    sheet, game.stores.soul_cubes = game.sheet(cleric), 1
    sheet.spells = {full("healing"): 1}
    carry(game, cleric, "healing_potion")
    carry(game, cleric, "scroll", full("sleep"))
    seen = []
    for _ in range(4):
        hit(game, drinker, cleric)
        seen.append((sum(sheet.spells.values()), game.stores.soul_cubes, carried(game, cleric)[3:]))
    both = ["healing_potion", "scroll"]
    assert seen == [(0, 1, both), (0, 0, both), (0, 0, ["healing_potion"]), (0, 0, [])]
    assert game.life(cleric, *game.foes()) == [10, 3, 3, 3]
    for foe in game.foes():
        harm(game, foe, cleric, 3)
    game.settle()
    assert game.stores.xp_rolls == 1


@proves("foe", "time_feeder")
def test_the_time_feeder_marks_vanishes_collects_and_returns(game):
    warrior, feeder = game.hero(), game.fight("time_feeder")
    hit(game, feeder, warrior)
    hit(game, feeder, warrior)
    harm(game, feeder, warrior, 3, d6=[3, 2])
    assert (game.life(warrior), game.foes()) == ([12], [])
    for face in (1, 5):
        finish(game, FightResult.AVOIDED)
        game.fight("zombies", 1)
        next_round(game, d6=[face])
    assert game.life(warrior, *game.foes()) == [10, 1, 8]
    harm(game, game.foes()[1], warrior, 8, d6=[6] * 8)
    assert game.conditions(warrior) == {}


def test_a_time_feeder_that_has_vanished_once_is_not_shaken_off_by_flight(game):
    game.run.rules = Netherworld()
    warrior, feeder = game.hero(), game.fight("time_feeder")
    harm(game, feeder, warrior, 2, d6=[3, 2])
    for ending in (FightResult.AVOIDED, FightResult.FLED):
        finish(game, ending)
        game.fight("zombies", 1)
        next_round(game, d6=[5])
        assert game.life(*game.foes()) == [1, 8]


@proves("foe", "psionic_brain_cannon")
def test_the_cannon_fires_before_bows_at_everyone_through_armour_and_twice_at_those_who_flee(game):
    archer, warrior = wield(game, game.hero(), "bow"), game.hero()
    cannon = game.fight("psionic_brain_cannon", d3=[1], d6=[1])
    assert open_meeting(game) is Side.FOES
    next_round(game, d8=[6] * 6, d2=[1, 1])
    foe_attacks(game.run, cannon)
    flee(game.run)
    assert game.life(archer, warrior) == [9, 9]


@proves("foe", "ferryman_of_death")
def test_the_ferryman_brings_skeletons_passes_on_plague_and_turns_spells_back(game):
    wizard, ferryman = game.hero("wizard"), game.fight("ferryman_of_death", d3=[3], d6=[2, 1, 2])
    spell(game, wizard, "lightning", ferryman, d8=[2], d6=[5])
    spell(game, wizard, "lightning", ferryman, d8=[2], d6=[6])
    hit(game, ferryman, wizard, 1)
    assert (game.life(wizard, *game.foes()), game.conditions(wizard)) == ([6, 6, 3], {"dark_plague": 1})


@proves("foe", "eye_of_fearful_flame")
def test_the_eye_burns_or_frightens(game):
    warrior, cleric, _, _ = party = game.party()
    eye = game.fight("eye_of_fearful_flame")
    moment(game, "turn_start", eye, d6=[3], d8=[3, 4, 2, 2])
    moment(game, "turn_start", eye, d6=[4], d8=[2, 4, 3, 3])
    assert (game.life(*party), standing(game.run, Side.PARTY)) == ([11, 10, 9, 7], [warrior, cleric])


@proves("foe", "salamandrine_oracle")
@proves("condition", "dazzled")
def test_the_oracle_foresees_blows_ignores_spells_and_dazzles_when_cut(game):
    warrior, wizard, oracle = game.hero(), game.hero("wizard"), game.fight("salamandrine_oracle", d3=[3])
    strike(game, warrior, oracle, 6, 3)
    assert (game.life(oracle), "fireball" in can(game, wizard)) == ([10], False)
    harm(game, oracle, warrior, 2, "slashing")
    assert bonus(game, warrior, "attack", oracle) == 6 - 2
