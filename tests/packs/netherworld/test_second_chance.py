import pytest

from engine.api import Character, Outcome, Setup, kill
from packs.netherworld.campaigns.second_chance import strip_the_fallen
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import later
from packs.netherworld.rules.equipment import class_of, give_gear, readied
from packs.netherworld.rules.exits import get_out
from packs.netherworld.rules.gifts import BLASPHEMOUS_HERO
from packs.netherworld.rules.party import heroes
from packs.netherworld.vocabulary.magic_items import SHAPES
from tests.packs.netherworld.harness import Game, full


def wake(make_scene, *dead, name=""):
    game = Game(make_scene("netherworld:second_chance"))
    game.run.earlier_dead = lambda: [Character(who, level, (full(job),), False) for who, job, level in dead]
    game.run.campaign.start(game.run, Setup(name))
    game.follow_agenda()
    return game


def roll_call(game):
    return {
        (each.name, each.callings[0].removeprefix("netherworld:"), each.level)
        for each in game.run.campaign.characters(game.run)
    }


@pytest.fixture
def woken(make_scene):
    return wake(make_scene)


def test_the_players_own_dead_wake_once_each_at_the_level_that_they_died_at(make_scene):
    dead = [("Ada", "elf", 8), ("Ada", "elf", 7), ("Bede", "demonologist", 6), ("Ada", "dwarf", 9)]
    game = wake(
        make_scene, *dead, ("Cy", "core:zealot", 3), ("Dob", "halfling", 5), ("Eli", "rogue", 6), name="Fay"
    )
    assert roll_call(game) == {
        ("Ada", "elf", 8),
        ("Ada II", "dwarf", 9),
        ("Dob", "halfling", 5),
        ("Fay", "warrior", 6),
    }


def test_the_record_has_the_dead_heroes_and_no_retainers(woken):
    first, second, *_ = heroes(woken.run)
    kill(woken.run, first, "a test")
    woken.sheet(second).role = "retainer"
    record = woken.run.campaign.characters(woken.run)
    assert (len(record), [each.name for each in record if not each.alive]) == (3, [woken.run.name(first)])


def test_one_who_has_become_a_blasphemous_one_cannot_leave(woken):
    changed, *others = heroes(woken.run)
    woken.sheet(changed).hero_class = BLASPHEMOUS_HERO
    later(woken.run, get_out)
    woken.follow_agenda()
    assert heroes(woken.run) == others


def test_four_wake_in_the_trenches_with_nothing_and_roll_nothing_for_it(woken):
    assert land.terrain_here(woken.run).name == "Trenches of Harrowing"
    assert [woken.sheet(who).kit for who in heroes(woken.run)] == [[]] * 4
    assert (woken.stores.rations, woken.stores.gold) == (0, 0)


def test_they_arm_themselves_from_their_first_foes_and_only_once(woken):
    kits = []
    for _ in range(2):
        kill(woken.run, woken.fight("skeletons", 1), "a test")
        woken.settle()
        kits.append([len(woken.sheet(who).kit) for who in heroes(woken.run)])
    assert all(readied(woken.run, who, "weapon") for who in heroes(woken.run))
    assert kits[0] == kits[1]


def test_getting_out_is_victory(woken):
    later(woken.run, get_out)
    woken.follow_agenda()
    assert woken.run.ending.outcome is Outcome.VICTORY


@pytest.mark.parametrize(("held", "found"), [("bow", "shield"), ("shield", "bow"), ("mace", "bow")])
def test_what_is_stripped_from_the_fallen_is_not_readied_without_a_hand_for_it(woken, held, found):
    who = heroes(woken.run)[0]
    assert [give_gear(woken.run, who, full(gear)).ready for gear in (held, found)] == [True, False]


def test_a_weapon_that_has_become_two_handed_leaves_no_hand_for_a_stripped_shield(woken):
    who = next(each for each in heroes(woken.run) if full("shield") in class_of(woken.run, each).gear)
    give_gear(woken.run, who, full("demonic_weapon")).detail = next(
        each for each in SHAPES if woken.run.catalog.get(Gear, each).needs_both_hands
    )
    strip_the_fallen(woken.run)
    assert readied(woken.run, who, "armour") and not readied(woken.run, who, "shield")
