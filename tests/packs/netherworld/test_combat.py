import pytest

from engine.api import FIVE_SYSTEMS, Modifiers, current_fight, has_condition, inflict, start_track
from engine.dice.sources import SeededDice
from engine.rules.events import FightEnded
from engine.runs.arena import Match, fight_in_arena
from engine.runs.simulation import Trial, simulate
from engine.testing import registry_of
from packs.netherworld.components.meetings import Horde
from packs.netherworld.rules.attacks import attack
from packs.netherworld.rules.defences import foe_attacks
from packs.netherworld.rules.exploding import Throw, chance_to_reach
from tests.packs.netherworld.bestiary import spell
from tests.packs.netherworld.proofs import proves


def test_a_level_6_party_has_its_classes_life(game):
    assert game.life(*game.party()) == [12, 10, 9, 8]


@proves("class", "warrior")
def test_a_7_or_8_explodes_and_each_multiple_of_the_level_slays_a_minion(game):
    warrior, skeletons = game.hero(), game.fight("skeletons", d6=[4, 4], d8=[7, 8, 3])
    attack(game.run, warrior, skeletons)
    assert game.life(skeletons) == [10 - (18 + 6) // 6]


def test_a_natural_1_fails_a_defence_must_beat_the_level_and_a_natural_8_defends():
    assert not Throw(1, 20).reaches(2)
    assert [Throw(5, 7).defends(7), Throw(6, 8).defends(7), Throw(8, 9).defends(11)] == [False, True, True]


def test_the_odds_of_an_exploding_die():
    assert chance_to_reach(0, 9) == pytest.approx((7 / 8 + 1) / 8)
    assert chance_to_reach(9, 2) == pytest.approx(7 / 8)


@proves("foe", "skeletons")
@proves("class", "cleric")
def test_a_cleric_adds_the_level_against_the_undead_and_a_mace_1_against_skeletons(game):
    cleric, skeletons = game.hero("cleric"), game.fight("skeletons", d6=[4, 4], d8=[5])
    attack(game.run, cleric, skeletons)
    assert game.life(skeletons) == [8]


def test_attacks_are_shared_evenly_and_those_left_over_go_to_the_hated(game):
    party = game.party()
    foe_attacks(game.run, game.fight("skeletons", d6=[2, 2], d8=[1] * 6))
    assert game.life(*party) == [11, 7, 8, 7]


@pytest.mark.parametrize(("face", "stays"), [(2, False), (3, True)])
def test_minions_below_half_test_morale_once_and_burning_blood_needs_a_save(game, face, stays):
    warrior, men = game.hero(), game.fight("salamandrine_men", d6=[1, 1, face], d8=[8, 7, 1, 1, 2, 2])
    attack(game.run, warrior, men)
    assert (game.life(warrior), game.foes()) == ([11], [men] * stays)


def test_a_boss_below_half_loses_a_level_and_the_spawns_parts_fight_on(game):
    warrior, spawn = game.hero(), game.fight("amorphous_spawn", d8=[1, 5, 5])
    game.set_life(spawn, 2)
    attack(game.run, warrior, spawn)
    assert game.world.get(spawn, Horde).level == 10
    game.dice(d6=[3])
    attack(game.run, warrior, spawn)
    assert game.life(*game.foes()) == [4]


@proves("spell", "fireball", "lightning", "healing", "protect")
@proves("condition", "protected")
def test_the_spells(game):
    warrior, cleric, rogue, wizard = game.party()
    skeletons = game.fight("skeletons", d6=[6, 6])
    spell(game, wizard, "fireball", skeletons, d8=[4])
    spell(game, wizard, "lightning", skeletons, d8=[6])
    game.set_life(warrior, 1)
    spell(game, cleric, "healing", warrior, d6=[2])
    spell(game, wizard, "protect", rogue)
    assert game.life(skeletons, warrior) == [14 - 4 - 1, 9]
    assert Modifiers(game.run, rogue).bonus("defence_roll") == 6 + 1 + 1


def test_in_the_skirmish_one_answer_plays_the_partys_round_and_the_tension_die_brings_the_boss(game):
    game.party()
    start_track(game.run, "approach", "Approach", 4, repeats=False)
    game.fight("skeletons", d6=[1, 1], d8=[*[1] * 4, *[6] * 4, 2], d4=[2])
    assert game.scene.play("").kind == "combat_action"
    assert (current_fight(game.run).round, len(game.foes())) == (2, 2)
    assert set(FIVE_SYSTEMS) < set(game.run.campaign.systems)


def test_it_plays_with_the_other_game_absent():
    registry = registry_of("netherworld")
    report = simulate(registry, Trial(campaign="netherworld:skirmish", bot="random"), 0, 30)
    assert (report.errors, "unfinished" in report.outcomes) == ([], False)
    assert fight_in_arena(registry, Match("netherworld:skeletons"), 20).win_rate > 0.9


def test_harmless_foes_do_not_stand_over_a_helpless_party_for_ever(game):
    inflict(game.run, hero := game.hero(), "netherworld:transfixed")
    game.fight("bloated_maggots", 1)
    game.run.dice = SeededDice(0, "rules")
    game.settle()
    (ended,) = game.scene.events(FightEnded)
    assert (ended.result, ended.rounds, has_condition(game.run, hero, "netherworld:transfixed")) == (
        "avoided",
        101,
        False,
    )


def test_nor_over_a_party_that_loses_every_turn(game):
    inflict(game.run, game.hero(), "netherworld:standing_back")
    game.fight("bloated_maggots", 1)
    game.run.dice = SeededDice(0, "rules")
    game.settle()
    assert [(each.result, each.rounds) for each in game.scene.events(FightEnded)] == [("avoided", 101)]
