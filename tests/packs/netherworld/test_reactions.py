import pytest

from engine.api import RUN, FightResult, Modifiers, Side, current_fight
from engine.dice.sources import SeededDice
from engine.rules.run import RunOver
from packs.netherworld.components.dealings import Dealings, Pact, Prisoner
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.components.party import Life
from packs.netherworld.entries.natures import BeyondResurrection
from packs.netherworld.rules import land
from packs.netherworld.rules.days import put_party
from packs.netherworld.rules.flight import slip_away
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.objectives import aims
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.quests import is_done
from packs.netherworld.rules.reactions import reaction_modifier
from packs.netherworld.rules.ruleset import Netherworld
from packs.netherworld.vocabulary.pacts import pact_offers
from tests.packs.netherworld.bestiary import finish, harm, hit, level, next_round, open_meeting, spell, strike
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, carry, expert, stat
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried
from tests.packs.netherworld.wayside import ones_after_the_script


def wait(game, face, *answers, d6=(), **dice):
    """Gives whether it comes to blows."""
    open_meeting(game, "accept", *answers, d6=[face, *d6], **dice)
    return current_fight(game.run).result is None


def stand_in(game, terrain):
    put_party(game.run, land.places_of(game.run, full(terrain))[0].at)


@proves("reaction", "fight", "fight_to_the_death")
def test_foes_who_fight_to_the_death_never_test_morale(game):
    warrior, cambions = game.hero(), game.fight("cambions", 4)
    assert wait(game, 5)
    harm(game, cambions, warrior, 3)
    finish(game, FightResult.AVOIDED)
    game.fight("doom_pyres", 1)
    assert wait(game, 3)


@proves("reaction", "flee_if_outnumbered")
def test_foes_flee_only_if_fewer_than_the_party(game):
    game.party()
    for number, fights in ((3, False), (4, True)):
        game.fight("skeletal_beasts", number)
        assert wait(game, 2) == fights
        finish(game, FightResult.AVOIDED)


def test_a_negotiator_shifts_a_reaction_by_1_to_avoid_a_fight(game):
    expert(game, "rogue", "negotiator")
    game.fight("gelatinous_polygon")
    assert not wait(game, 3)


@proves("reaction", "quest")
def test_a_quest_refused_is_no_fight(game):
    game.hero()
    game.fight("pale_ones", 2)
    assert not wait(game, 1, "decline", d6=[1])
    assert game.scene.player.questions[-1].kind == "quest"


def test_a_bribe_is_paid_or_they_fight(game):
    game.hero()
    game.stores.necros = 20
    for answer, fights in (("bribe:necros", False), ("refuse", True)):
        game.fight("maggot_men", 3)
        assert wait(game, 2, answer, d6=[1, 2, 3]) == fights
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
    assert not wait(game, faces[0], f"bribe:{coin}", d6=faces[1:])
    assert (game.life(*party), game.stores.captives) == left


def test_a_price_that_cannot_be_met_means_a_fight(game):
    game.hero()
    game.fight("eye_of_fearful_flame")
    assert wait(game, 4)


@proves("condition", "life_forfeit")
def test_the_oracles_price_is_a_life_until_blessed_and_healed(game):
    cleric = game.hero("cleric")
    game.fight("salamandrine_oracle", d3=[1])
    assert not wait(game, 5, "bribe:lasting_life")
    assert game.world.get(cleric, Life) == Life(9, 9)
    spell(game, cleric, "blessing", cleric)
    assert game.world.get(cleric, Life) == Life(9, 10)


@proves("reaction", "puzzle")
def test_a_rogue_adds_the_level_to_a_puzzle(game):
    game.hero(), game.hero("rogue")
    for face, fights in ((5, False), (4, True)):
        game.fight("eye_of_fearful_flame")
        assert wait(game, 2, d8=[face]) == fights
        finish(game, FightResult.AVOIDED)


@proves("reaction", "magic_challenge")
def test_a_magic_challenge_defeats_them_or_costs_a_level(game):
    wizard = game.hero("wizard")
    game.fight("doom_pyres", 2)
    wait(game, 2, f"hero:{wizard}", d8=[2])
    assert (current_fight(game.run).result, meeting(game.run).beaten) == (
        FightResult.WON,
        [full("doom_pyres")],
    )
    game.settle()
    game.fight("doom_pyres", 2)
    assert (wait(game, 2, f"hero:{wizard}", d8=[1]), game.sheet(wizard).level) == (True, 5)


@proves("reaction", "trial_of_champions")
def test_a_minion_champion_has_two_more_levels_and_a_lost_trial_adds_one_to_all(game):
    warrior = game.hero()
    game.fight("possessed_dwarves", 6)
    assert not wait(game, 5, f"hero:{warrior}", d6=[3, 1], d8=[5])
    game.settle()
    dwarves = game.fight("possessed_dwarves", 6)
    assert wait(game, 5, f"hero:{warrior}", "fight", d6=[1, 1], d8=[4, 6])
    assert (game.life(warrior), level(game, dwarves)) == ([11], 10)


@proves("reaction", "trance")
@proves("condition", "entranced", "first_blow")
def test_a_lictor_in_a_trance_takes_each_heros_first_attack_at_plus_2(game):
    warrior, lictor = game.hero(), game.fight("lictor", d6=[1, 3, 2, 1])
    assert wait(game, 1)
    assert (bonus(game, warrior, "attack"), game.run.rules.start_turn(game.run, lictor)) == (8, 0)
    strike(game, warrior, lictor, 2)
    assert bonus(game, warrior, "attack") == 6


def capture_one(game):
    warrior, other, demons = game.hero(), game.hero(), game.fight("demons_of_despair", 3)
    assert wait(game, 2)
    game.set_life(warrior, 1)
    hit(game, demons, warrior, d3=[1])
    assert fighters(game.run) == [other]
    return warrior, other, demons


@proves("reaction", "capture")
@proves("condition", "wanted_alive")
def test_a_hero_beaten_senseless_comes_round_if_the_party_holds_the_field(game):
    warrior, other, _ = capture_one(game)
    finish(game, FightResult.WON)
    assert (fighters(game.run), game.life(warrior)) == ([warrior, other], [1])


def test_one_left_behind_is_stripped_and_taken_to_the_nearest_stronghold(game):
    stand_in(game, "canyons")
    warrior, other, _ = capture_one(game)
    game.dice(d3=[2])
    game.run.rules = Netherworld()
    slip_away(game.run, [other])
    game.settle()
    nearest = land.places_of(game.run, full("stronghold"))[0].at
    assert (game.world.get(warrior, Prisoner).at, game.life(warrior), carried(game, warrior)) == (
        nearest,
        [2],
        [],
    )


def test_a_whole_party_captured_is_a_defeat(game):
    _, other, demons = capture_one(game)
    game.set_life(other, 1)
    with pytest.raises(RunOver):
        hit(game, demons, other, d3=[1])
    assert game.run.ending.cause == "Captured"


@proves("reaction", "burn_souls")
def test_furnace_crews_take_10_necros_and_10_a_captive_or_turn_slavers(game):
    warrior = game.hero()
    game.stores.necros, game.stores.captives = 20, 1
    game.fight("cambions", 4)
    assert not wait(game, 1, "bribe:necros", f"burn:{warrior}", d6=[2, 6, 3])
    assert (game.stores.necros, game.stores.soul_cubes, game.sheet(warrior).madness) == (0, 1, 1)
    game.settle()
    game.fight("cambions", 4)
    assert (wait(game, 1, "refuse"), meeting(game.run).hostile) == (True, True)


@proves("reaction", "conversion")
@proves("power", "salamandrine")
def test_a_convert_is_welcome_among_kin_and_burns_a_killer(game):
    warrior, _, men = game.hero(), game.hero(), game.fight("salamandrine_men", 5)
    assert not wait(game, 1, f"hero:{warrior}", "refuse")
    assert reaction_modifier(game.run, men) == -3
    game.settle()
    zombies = game.fight("zombies", 5)
    game.set_life(warrior, 1)
    hit(game, zombies, warrior, 4)
    assert game.life(zombies) == [4]


def test_conversion_refused_by_all_is_a_fight_on_3_to_6(game):
    game.hero()
    game.fight("salamandrine_men", 5)
    assert wait(game, 1, "refuse", d6=[3])


@proves("reaction", "demonic_pact")
@proves("condition", "soul_pledged")
def test_a_pact_pays_a_cube_and_holds_the_partys_souls_until_the_body_is_delivered(game):
    stand_in(game, "canyons")
    warrior = game.hero()
    game.fight("maggot_men", 3)
    assert (wait(game, 1, "accept"), game.stores.soul_cubes) == (False, 1)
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


def hire_five_cambions(game):
    game.hero()
    game.stores.necros = 40
    game.fight("cambions", 5)
    assert (wait(game, 2, "bribe:necros"), game.stores.necros) == (False, 0)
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
    stand_in(game, "canyons")
    for each in classes:
        game.hero(each)
    game.stores.captives = 2
    game.fight("zombies", 3, Meeting(evadable=True))
    open_meeting(game, "accept", d8=[face + passes])
    assert meeting(game.run).evaded == passes


@proves("reaction", "bribe")
def test_mercenaries_turned_down_want_a_bribe_of_3d6(game):
    game.hero()
    game.stores.necros = 50
    game.fight("cambions", 5)
    assert not wait(game, 2, "refuse", "bribe:necros", d6=[1, 2, 3])
    assert game.stores.necros == 44


def test_a_furnace_crew_also_trades_2_times_in_6(game):
    game.hero()
    game.stores.necros = 10
    game.fight("demons_of_despair", 3)
    ones_after_the_script(game)
    assert not wait(game, 1, "bribe:necros", "leave", d6=[2])
    assert game.scene.player.questions[-1].kind == "merchant"


@proves("quest", "the_map_to_zo")
def test_possessed_dwarves_want_the_map_to_zo_which_a_major_foe_may_have(game):
    warrior = game.hero()
    game.fight("possessed_dwarves", 6)
    wait(game, 3, "accept")
    game.settle()
    (quest,) = aims(game.run).quests
    assert (quest.entry, is_done(game.run, quest)) == (full("the_map_to_zo"), False)
    harm(game, game.fight("minotaur"), warrior, 4, d6=[1])
    game.settle()
    assert is_done(game.run, quest)


def test_mercenaries_who_are_not_demons_take_a_magic_item(game):
    carry(game, warrior := game.hero(), "healing_potion")
    game.fight("cambions", 5)
    assert not wait(game, 2, "bribe:magic_item")
    assert ("healing_potion" in carried(game, warrior), len(game.world.state(Dealings).mercenaries)) == (
        False,
        1,
    )
