import pytest

from engine.api import RUN, FightResult, current_fight, inflict
from packs.netherworld.components.aims import AtHome
from packs.netherworld.components.meetings import Agenda, Meeting
from packs.netherworld.rules.attacks import attack
from packs.netherworld.rules.defences import defend
from packs.netherworld.rules.harm import mend
from packs.netherworld.rules.hordes import level_of
from packs.netherworld.rules.lots import draw_lot
from packs.netherworld.rules.madness import change_madness
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.retainers import count_service
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import TWO_MOODS, bonus, can, carry, do, face, to_hit
from tests.packs.netherworld.proofs import proves
from tests.packs.netherworld.purposes import carried


def caster(game, spell, hero_class="wizard"):
    who = game.hero(hero_class)
    game.sheet(who).spells = {full(spell): 2}
    return who


@proves("spell", "sleep")
def test_sleep_defeats_d6_plus_level_minions_or_a_boss_but_not_the_undead_or_level_11(game):
    wizard, minions = game.hero("wizard"), face(game)
    do(game, wizard, "sleep", minions, d8=[2], d6=[3])
    assert game.life(minions) == [11]
    for proof in ({"type": "undead"}, {"level": 11}):
        face(game, **proof)
        assert "sleep" not in can(game, wizard)
    do(game, wizard, "sleep", face(game, "boss", level=10), d8=[4])
    assert game.foes() == []


@proves("spell", "blessing")
def test_a_blessing_lifts_a_curse_restores_levels_and_cures_plague_on_a_10(game):
    cleric, warrior = game.hero("cleric"), game.hero()
    for condition in ("altar_curse", "dark_plague"):
        inflict(game.run, warrior, full(condition))
    game.scene.apply("lose_level", warrior)
    do(game, cleric, "blessing", warrior, "peace", d8=[3])
    assert (game.conditions(warrior), game.sheet(warrior).level) == ({"dark_plague": 1}, 6)
    do(game, cleric, "blessing", warrior, "peace", d8=[4])
    assert game.conditions(warrior) == {}


@proves("spell", "escape")
def test_escape_may_replace_a_last_defence_and_the_caster_returns_after_the_fight(game):
    wizard, warrior, foe = caster(game, "escape"), game.hero(), face(game, life=1)
    game.set_life(wizard, 1)
    game.answer("accept", "")
    defend(game.run, wizard, foe)
    assert fighters(game.run) == [warrior]
    game.dice(d8=[2])
    game.settle()
    assert fighters(game.run) == [wizard, warrior]


@pytest.mark.parametrize(("hero_class", "slain"), [("warrior", 1), ("demonologist", 1), ("wizard", 6)])
def test_a_scroll_is_read_once_and_at_1_by_someone_who_is_no_caster(game, hero_class, slain):
    who, foe = game.hero(hero_class), face(game)
    game.sheet(who).spells = {}
    game.scene.apply({"do": "scroll", "spell": "fireball"}, who)
    do(game, who, "fireball", foe, d8=[5 + (slain > 1)])
    assert (game.life(foe), "scroll" in carried(game, who)) == ([20 - slain], False)


def test_a_netherworld_scroll_goes_to_someone_who_can_read_it(game):
    warrior, _, _, wizard = game.party()
    game.dice(d6=[2])
    game.scene.apply("scroll", warrior)
    carry(game, warrior, "scroll", full("paincarver"))
    face(game)
    assert ["paincarver" in can(game, who) for who in (warrior, wizard)] == [False, True]


@proves("spell", "paincarver")
@proves("condition", "paincarver", "carved")
def test_paincarver_wounds_are_magical_cost_a_level_and_do_not_regenerate(game):
    wizard, warrior = caster(game, "paincarver"), game.hero()
    boss = face(game, "boss", level=8)
    do(game, wizard, "paincarver", warrior)
    game.dice(d8=[2, 2])
    attack(game.run, warrior, boss)
    attack(game.run, warrior, boss)
    mend(game.run, boss, 2)
    assert (game.life(boss), level_of(game.run, boss)) == ([18], 7)
    lich = face(game, "boss", "undead", level=8)
    game.dice(d8=[2])
    attack(game.run, warrior, lich)
    assert level_of(game.run, lich) == 8


@proves("spell", "enslave_demon")
@proves("class", "enslaved_demon")
def test_a_demon_is_enslaved_against_level_plus_life_for_a_fight_per_caster_level(game):
    wizard, demon = caster(game, "enslave_demon"), face(game, "boss", "demon", level=8, life=4)
    do(game, wizard, "enslave_demon", demon, d8=[5])
    do(game, wizard, "enslave_demon", demon, d8=[6])
    slave = fighters(game.run)[1]
    assert (game.foes(), game.life(slave)) == ([], [4])
    assert (to_hit(game, slave, face(game)), bonus(game, slave, "defence")) == (4, 4)
    served = []
    for _ in range(6):
        count_service(game.run)
        served.append(slave in fighters(game.run))
    assert served == [True] * 5 + [False]


def test_a_paladin_who_fails_a_save_at_their_own_level_fights_the_enslaver_to_the_death(game):
    wizard, paladin = caster(game, "enslave_demon"), game.hero("paladin")
    game.set_life(wizard, 2)
    game.answer("decline")
    do(game, wizard, "enslave_demon", face(game, type="demon"), d8=[1, 5, 2, 2, 2])
    assert fighters(game.run) == [paladin]


@proves("spell", "flesh_feast")
def test_flesh_feast_grows_10_rations_plus_the_level_on_beaten_undead(game):
    caster(game, "flesh_feast")
    face(game, type="undead", level=4, life=1)
    game.answer("", "accept")
    game.dice(d8=[5])
    game.settle()
    assert game.stores.flesh == 16


@proves("spell", "ghost_fetcher")
def test_ghost_fetcher_gives_the_choice_of_two_rolls_for_a_soul_cube(game):
    caster(game, "ghost_fetcher")
    game.stores.soul_cubes = 1
    game.dice(d6=[1, 2, 3])
    game.answer("accept", "lot:second")
    assert [draw_lot(game.run, full("traps")).roll.low for _ in range(2)] == [2, 3]
    assert game.stores.soul_cubes == 0


@proves("class", "guide")
def test_a_guide_has_one_room_rolled_again(game):
    game.hero()
    game.hero("guide", 0)
    game.dice(d6=[1, 2, 3, 4])
    game.answer("accept", "lot:second")
    lots = [draw_lot(game.run, full("traps"), indoors=indoors) for indoors in (False, True, True)]
    assert [row.roll.low for row in lots] == [1, 3, 4]


@proves("spell", "forgetfulness")
def test_forgetfulness_takes_1_madness_from_another_hero_once(game):
    wizard, warrior = caster(game, "forgetfulness"), game.hero()
    for who in (wizard, warrior):
        change_madness(game.run, who, 2)
    do(game, wizard, "forgetfulness", warrior, "peace")
    assert (game.sheet(warrior).madness, can(game, wizard, "peace")) == (1, set())


def test_forgetfulness_makes_a_foe_react_afresh(game):
    wizard = caster(game, "forgetfulness")
    do(game, wizard, "forgetfulness", face(game, terms=Meeting(hostile=True), more=TWO_MOODS), d6=[2])
    assert current_fight(game.run).result is FightResult.AVOIDED


@proves("spell", "nether_portal")
def test_a_portal_takes_a_9_and_3_soul_cubes_less_the_margin(game):
    wizard = game.hero("wizard")
    game.sheet(wizard).spells, game.stores.soul_cubes = {full("nether_portal"): 4}, 9
    game.answer("linger", "linger", "portal")
    left = []
    for roll in (2, 3, 4, 6):
        do(game, wizard, "nether_portal", timing="peace", d8=[roll])
        left.append(game.stores.soul_cubes)
    assert left == [9, 6, 4, 3]
    assert [due.name for due in game.world.state(Agenda).tasks] == ["exits.get_out"]


def test_no_portal_is_opened_from_home(game):
    wizard, game.stores.soul_cubes = caster(game, "nether_portal"), 3
    game.world.put(RUN, AtHome())
    assert can(game, wizard, "peace") == set()
