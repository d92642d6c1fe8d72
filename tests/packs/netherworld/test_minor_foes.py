import pytest

from engine.api import FightResult, Modifiers, Side, current_fight, inflict, roll_row, standing
from packs.netherworld.components.dealings import Dealings
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.entries.flags import CannotAttack
from packs.netherworld.rules.defences import defend, foe_attacks
from packs.netherworld.rules.fight_menu import take_hero_action
from packs.netherworld.rules.flight import flee
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.ruleset import Netherworld
from packs.netherworld.vocabulary.minor_powers import look_behind
from tests.packs.netherworld.bestiary import (
    finish,
    harm,
    hit,
    kinds,
    level,
    moment,
    next_round,
    open_meeting,
    spell,
    strike,
)
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, carry
from tests.packs.netherworld.proofs import proves, proves_each
from tests.packs.netherworld.purposes import carried
from tests.packs.netherworld.wayside import camp

WEAPON_MODIFIERS = {
    "endless_horde": ("crushing", -1),
    "skeletons": ("bow", -1),
    "zombies": ("bow", -1),
    "maggot_men": ("slashing", -2),
    "demons_of_despair": ("missile", -1),
    "skeletal_beasts": ("crushing", 1),
}


@pytest.mark.parametrize(
    ("faces", "foe"),
    [
        ([2, 4, 4], "zombies"),
        ([1, 6], "pale_ones"),
        ([3, 3], "salamandrine_men"),
        ([5, 4], "garrulous_foetors"),
    ],
)
def test_minions_come_from_three_tables(game, faces, foe):
    game.dice(d6=faces)
    assert roll_row(game.run, full("minions")).result == full(foe)


@proves_each("foe", WEAPON_MODIFIERS)
def test_some_weapons_suit_some_foes(game, key, case):
    wizard, foe = game.hero("wizard"), game.fight(key, 3)
    assert bonus(game, wizard, "attack", foe, case[0]) - bonus(game, wizard, "attack", foe) == case[1]


def test_the_endless_horde_gains_a_d6_after_each_round(game):
    game.hero()
    horde = game.fight("endless_horde", d6=[1, 2])
    next_round(game)
    next_round(game, d6=[4])
    assert game.life(horde) == [7]


@proves("foe", "graveyard_denizens")
def test_denizens_rise_two_rounds_later_unless_turned_or_slain_under_the_holy_symbol(game):
    warrior, cleric, denizens = game.hero(), game.hero("cleric"), game.fight("graveyard_denizens", d6=[4])
    next_round(game)
    harm(game, denizens, warrior, 5, "slashing")
    harm(game, denizens, warrior, 1, "crushing")
    harm(game, denizens, cleric, 1, "crushing")
    harm(game, denizens, cleric, 1, "turning")
    carry(game, cleric, "holy_symbol_of_healing")
    harm(game, denizens, cleric, 1, "crushing")
    next_round(game)
    assert game.life(denizens) == [6]
    next_round(game)
    assert game.life(denizens) == [8]


def test_a_hero_puts_by_a_weapon_that_cannot_bite_until_the_fight_is_over(game):
    warrior = game.hero()
    game.fight("graveyard_denizens", 7)
    meeting(game.run).all_attack = True
    take_hero_action(game.run, warrior)
    assert not game.sheet(warrior).kit[0].ready
    finish(game, FightResult.WON)
    assert game.sheet(warrior).kit[0].ready


@proves("foe", "lesser_mummies")
def test_mummies_burn_well_and_whoever_they_kill_joins_them(game):
    warrior, wizard, mummies = game.hero(), game.hero("wizard"), game.fight("lesser_mummies", d6=[1])
    assert bonus(game, wizard, "casting", mummies, "fire") == 6 + 2
    next_round(game)
    game.set_life(warrior, 1)
    hit(game, mummies, warrior)
    next_round(game)
    assert game.life(mummies) == [4]


@proves("foe", "pale_ones")
def test_pale_ones_pass_through_armour_and_may_rise_unless_magic_or_a_paladin_slew_them(game):
    warrior, paladin, pale = game.hero(), game.hero("paladin"), game.fight("pale_ones", d6=[3, 3])
    next_round(game, d8=[6])
    defend(game.run, warrior, pale)
    harm(game, pale, warrior, 2, d6=[2, 3])
    harm(game, pale, warrior, 1, "magical")
    harm(game, pale, paladin, 1)
    next_round(game)
    assert game.life(warrior, pale) == [11, 3]
    harm(game, pale, warrior, 3, d6=[6, 1, 6])
    assert (game.foes(), game.life(pale)) == ([pale], [1])


@proves("foe", "possessed_dwarves")
def test_possessed_dwarves_shoot_first_and_their_shot_burns(game):
    warrior, dwarves = game.hero(), game.fight("possessed_dwarves", d8=[1])
    assert open_meeting(game, "decline") is Side.FOES
    hit(game, dwarves, warrior, 5)
    hit(game, dwarves, warrior, 6)
    assert game.life(warrior, dwarves) == [9, 6]


@proves("foe", "cambions")
def test_a_1_against_cambions_needs_a_poison_save(game):
    warrior, barbarian, cambions = game.hero(), game.hero("barbarian"), game.fight("cambions", d6=[1])
    strike(game, warrior, cambions, 1, 4)
    strike(game, barbarian, cambions, 1, 4)
    assert game.life(warrior, barbarian) == [11, 13]


@proves("foe", "salamandrine_men")
def test_each_salamandrine_slain_is_a_level_2_fire_save(game):
    warrior, men = game.hero(), game.fight("salamandrine_men", d6=[3, 3])
    harm(game, men, warrior, 2, d8=[1, 2])
    assert game.life(warrior, men) == [11, 7]


def test_salamandrines_hate_a_hero_who_has_become_a_blasphemous_one(game):
    party = game.hero(), game.hero()
    game.sheet(party[1]).hero_class = full("blasphemous_one")
    foe_attacks(game.run, game.fight("salamandrine_men", 1, d8=[1]))
    assert game.life(*party) == [12, 11]


@proves("foe", "awakening_horrors")
def test_horrors_gain_a_level_each_round_after_the_first_and_never_pursue(game):
    warrior, horrors = game.hero(), game.fight("awakening_horrors", d3=[1, 1])
    for _ in range(3):
        next_round(game)
    assert (level(game, horrors), bonus(game, warrior, "attack", horrors, "slashing")) == (9, 5)
    flee(game.run)
    assert current_fight(game.run).result is FightResult.FLED


@proves("foe", "doom_pyres")
@proves("condition", "on_fire")
def test_a_doom_pyre_sets_a_hero_alight_until_a_save_succeeds(game):
    warrior, pyres = game.hero(), game.fight("doom_pyres", d6=[1])
    hit(game, pyres, warrior, 3)
    moment(game, "turn_start", warrior, d8=[3])
    assert (game.life(warrior), game.conditions(warrior)) == ([9], {"on_fire": 1})
    moment(game, "turn_start", warrior, d8=[4])
    assert (game.life(warrior), game.conditions(warrior)) == ([9], {})


def test_the_flames_outlast_the_fight(game):
    warrior = game.hero()
    game.fight("doom_pyres", 1)
    inflict(game.run, warrior, full("on_fire"))
    finish(game, FightResult.WON, d8=[2, 3, 4])
    assert game.life(warrior) == [10]


@proves("foe", "chime_bearers")
@proves("condition", "fungal_disease")
def test_chime_bearers_never_surprise_and_their_fungus_mounts_up_until_blessed(game):
    warrior, cleric = game.hero(), game.hero("cleric")
    bearers = game.fight("chime_bearers", terms=Meeting(ambush=True), d3=[1])
    assert open_meeting(game, "decline") is Side.PARTY
    for face in (1, 2, 1):
        hit(game, bearers, warrior, face)
    assert bonus(game, warrior, "defence") == 3 - 2
    spell(game, cleric, "blessing", warrior)
    assert bonus(game, warrior, "defence") == 3


@proves("foe", "garrulous_foetors")
@proves("condition", "retching")
def test_the_foetors_stench_costs_a_turn(game):
    party = game.hero(), game.hero()
    game.fight("garrulous_foetors", d3=[1])
    next_round(game, d8=[1, 2])
    assert [game.run.rules.start_turn(game.run, who) for who in party] == [0, 1]


def test_demons_of_despair_spoil_food_and_lightning_ends_their_blur(game):
    wizard, demons = game.hero("wizard"), game.fight("demons_of_despair", d6=[6])
    game.stores.rations = 10
    hit(game, demons, wizard, d3=[3])
    spell(game, wizard, "lightning", demons, d8=[2])
    assert (game.stores.rations, bonus(game, wizard, "attack", demons, "missile")) == (7, -1)


@proves("foe", "bloated_maggots")
def test_the_last_maggot_man_leaves_maggots_which_only_spoil_food(game):
    warrior, men = game.hero(), game.fight("maggot_men", d3=[1])
    game.stores.rations, game.stores.flesh = 3, 3
    harm(game, men, warrior, 3, d6=[5])
    hit(game, game.foes()[0], warrior, d6=[4])
    assert (kinds(game), game.life(*game.foes(), warrior)) == (["bloated_maggots"], [5, 12])
    assert (game.stores.rations, game.stores.flesh) == (0, 2)


@proves("foe", "lictors_eyes")
@proves("reaction", "flee")
def test_each_eye_that_flees_adds_a_life_to_the_next_lictor(game):
    game.hero()
    game.fight("lictors_eyes", d6=[5])
    open_meeting(game, "accept", d6=[4])
    game.settle()
    assert game.life(game.fight("lictor", d6=[1, 3, 2, 1])) == [9 + 5]
    assert game.world.state(Dealings).spies == 0


def test_skeletal_beasts_catch_up_2_times_in_6(game):
    game.hero()
    game.fight("skeletal_beasts", 4)
    game.run.rules = Netherworld()
    finish(game, FightResult.FLED)
    for face, caught in ((3, []), (2, [4])):
        game.dice(d6=[face])
        look_behind(game.run)
        game.follow_agenda()
        assert game.life(*game.foes()) == caught


@proves("foe", "shredded_souls")
@proves("condition", "shrinking")
def test_shredded_souls_keep_a_hero_from_melee_and_a_1_flees(game):
    first, second, third = game.hero(), game.hero(), game.hero()
    game.fight("shredded_souls", d6=[1, 1])
    next_round(game, d8=[3, 2, 1])
    assert [Modifiers(game.run, who).has(CannotAttack) for who in (first, second)] == [False, True]
    assert third not in standing(game.run, Side.PARTY)


@proves("foe", "foetal_wraiths")
@proves("condition", "frozen_with_fear")
def test_wraiths_paralyse_and_are_harder_for_the_mad_to_hit(game):
    warrior, wraiths = game.hero(), game.fight("foetal_wraiths", 1)
    game.sheet(warrior).madness = 2
    moment(game, "fight_start", wraiths, d8=[2])
    foe_attacks(game.run, wraiths)
    assert (game.life(warrior), bonus(game, warrior, "attack", wraiths)) == ([11], 4)


@proves("foe", "gelatinous_polygon")
def test_the_polygon_feeds_on_lightning_and_eats_weapons(game):
    warrior, polygon = game.hero(), game.fight("gelatinous_polygon")
    harm(game, polygon, warrior, 2, "lightning", d3=[3])
    strike(game, warrior, polygon, 2, 4)
    assert (game.life(polygon), "sword" in carried(game, warrior)) == ([9], True)
    strike(game, warrior, polygon, 2, 3)
    assert "sword" not in carried(game, warrior)


def test_the_plateaus_wind_helps_against_the_dwarves_harquebuses(game):
    (warrior,), dwarves = camp(game, "warrior"), game.fight("possessed_dwarves", 1)
    game.dice(d3=[3], d8=[4])
    defend(game.run, warrior, dwarves)
    assert game.life(warrior) == [12]


def test_the_log_tells_of_a_hit_by_maggots_that_finds_no_food(game):
    warrior, maggots = game.hero(), game.fight("bloated_maggots", 1)
    hit(game, maggots, warrior, d6=[4])
    assert game.scene.log.endswith("The party has no food to lose.")


def test_a_save_that_is_passed_is_named_and_not_mistaken_for_the_blow_before_it(game):
    warrior, bearers = game.hero(), game.fight("chime_bearers", 1)
    hit(game, bearers, warrior, 5)
    assert "passes the poison save." in game.scene.log
