import pytest

from engine.api import FightResult, current_fight
from engine.dice.sources import SeededDice
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.components.party import Life
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.objectives import aims
from packs.netherworld.rules.quests import is_done
from tests.packs.netherworld.bestiary import (
    finish,
    harm,
    level,
    open_meeting,
    spell,
    strike,
    wait_and_see,
)
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, expert
from tests.packs.netherworld.outdoors import go_to_nearest
from tests.packs.netherworld.proofs import proves


@proves("reaction", "fight", "fight_to_the_death")
def test_foes_who_fight_to_the_death_never_test_morale(game):
    warrior, cambions = game.hero(), game.fight("cambions", 4)
    assert wait_and_see(game, 5)
    harm(game, cambions, warrior, 3)
    finish(game, FightResult.AVOIDED)
    game.fight("doom_pyres", 1)
    assert wait_and_see(game, 3)


@proves("reaction", "flee_if_outnumbered")
def test_foes_flee_only_if_fewer_than_the_party(game):
    game.party()
    for number, fights in ((3, False), (4, True)):
        game.fight("skeletal_beasts", number)
        assert wait_and_see(game, 2) == fights
        finish(game, FightResult.AVOIDED)


def test_a_negotiator_shifts_a_reaction_by_1_to_avoid_a_fight(game):
    expert(game, "rogue", "negotiator")
    game.fight("gelatinous_polygon")
    assert not wait_and_see(game, 3)


@proves("reaction", "quest")
def test_a_quest_refused_is_no_fight(game):
    game.hero()
    game.fight("pale_ones", 2)
    assert not wait_and_see(game, 1, "decline", d6=[1])
    assert game.scene.player.questions[-1].kind == "quest"


def test_a_bribe_is_paid_or_they_fight(game):
    game.hero()
    game.stores.necros = 20
    for answer, fights in (("bribe:necros", False), ("refuse", True)):
        game.fight("maggot_men", 3)
        assert wait_and_see(game, 2, answer, d6=[1, 2, 3]) == fights
        finish(game, FightResult.AVOIDED)
    assert game.stores.necros == 14


@pytest.mark.parametrize(
    ("foe", "faces", "coin", "left"),
    [
        ("graveyard_denizens", [1, 3], "life_each", ([9, 7], 5)),
        ("pale_ones", [2, 2, 2], "life", ([9, 9], 5)),
        ("cambions", [3], "captives", ([12, 10], 2)),
    ],
)
def test_bribes_in_blood_and_captives(game, foe, faces, coin, left):
    party = game.hero(), game.hero("cleric")
    game.stores.captives = 5
    game.fight(foe, 3)
    assert not wait_and_see(game, faces[0], f"bribe:{coin}", d6=faces[1:])
    assert (game.life(*party), game.stores.captives) == left


def test_a_price_that_cannot_be_met_means_a_fight(game):
    game.hero()
    game.fight("eye_of_fearful_flame")
    assert wait_and_see(game, 4)


@proves("condition", "life_forfeit")
def test_the_oracles_price_is_a_life_until_blessed_and_healed(game):
    cleric = game.hero("cleric")
    game.fight("salamandrine_oracle", d3=[1])
    assert not wait_and_see(game, 5, "bribe:lasting_life")
    assert game.world.get(cleric, Life) == Life(9, 9)
    spell(game, cleric, "blessing", cleric)
    assert game.world.get(cleric, Life) == Life(9, 10)


@proves("reaction", "puzzle")
def test_a_rogue_adds_the_level_to_a_puzzle(game):
    game.hero(), game.hero("rogue")
    for face, fights in ((5, False), (4, True)):
        game.fight("eye_of_fearful_flame")
        assert wait_and_see(game, 2, d8=[face]) == fights
        finish(game, FightResult.AVOIDED)


@proves("reaction", "magic_challenge")
def test_a_magic_challenge_defeats_them_or_costs_a_level(game):
    wizard = game.hero("wizard")
    game.fight("doom_pyres", 2)
    wait_and_see(game, 2, f"hero:{wizard}", d8=[2])
    assert (current_fight(game.run).result, meeting(game.run).beaten) == (
        FightResult.WON,
        [full("doom_pyres")],
    )
    game.settle()
    game.fight("doom_pyres", 2)
    assert (wait_and_see(game, 2, f"hero:{wizard}", d8=[1]), game.sheet(wizard).level) == (True, 5)


@proves("reaction", "trial_of_champions")
def test_a_minion_champion_has_two_more_levels_and_a_lost_trial_adds_one_to_all(game):
    warrior = game.hero()
    game.fight("possessed_dwarves", 6)
    assert not wait_and_see(game, 5, f"hero:{warrior}", d6=[3, 1], d8=[5])
    game.settle()
    dwarves = game.fight("possessed_dwarves", 6)
    assert wait_and_see(game, 5, f"hero:{warrior}", "fight", d6=[1, 1], d8=[4, 6])
    assert (game.life(warrior), level(game, dwarves)) == ([11], 10)


@proves("reaction", "trance")
@proves("condition", "entranced", "first_blow")
def test_a_lictor_in_a_trance_takes_each_heros_first_attack_at_plus_2(game):
    warrior, lictor = game.hero(), game.fight("lictor", d6=[1, 3, 2, 1])
    assert wait_and_see(game, 1)
    assert (bonus(game, warrior, "attack"), game.run.rules.start_turn(game.run, lictor)) == (8, 0)
    strike(game, warrior, lictor, 2)
    assert bonus(game, warrior, "attack") == 6


@proves("reaction", "merchant")
def test_foes_may_trade(game):
    game.hero()
    game.fight("salamandrine_men", 5, Meeting(reaction=full("merchant")))
    game.run.dice, current_fight(game.run).first = SeededDice(0, "rules"), None
    assert game.scene.play("accept").kind == "merchant"


@pytest.mark.parametrize(("classes", "face"), [(("warrior", "rogue"), 2), (("elf", "halfling"), 4)])
@pytest.mark.parametrize("passes", [True, False])
def test_a_stealth_save_counts_heads_and_captives_and_rogues_help_as_elves_hinder(
    game, classes, face, passes
):
    go_to_nearest(game, "canyons")
    for each in classes:
        game.hero(each)
    game.stores.captives = 2
    game.fight("zombies", 3, Meeting(evadable=True))
    open_meeting(game, "accept", d8=[face + passes])
    assert meeting(game.run).evaded == passes


@proves("quest", "the_map_to_zo")
def test_possessed_dwarves_want_the_map_to_zo_which_a_major_foe_may_have(game):
    warrior = game.hero()
    game.fight("possessed_dwarves", 6)
    wait_and_see(game, 3, "accept")
    game.settle()
    (quest,) = aims(game.run).quests
    assert (quest.entry, is_done(game.run, quest)) == (full("the_map_to_zo"), False)
    harm(game, game.fight("minotaur"), warrior, 4, d6=[1])
    game.settle()
    assert is_done(game.run, quest)
