"""Meeting the Blasphemous Ones: their names, their lairs and their worship."""

import pytest

from engine.api import Modifiers, Party, current_fight
from packs.netherworld.components.towns import Lord, Towns
from packs.netherworld.entries.natures import AttacksOnSight
from packs.netherworld.rules import land
from packs.netherworld.rules.blasphemous import pantheon
from packs.netherworld.rules.chronicle import times_done
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.openings import open_meeting
from packs.netherworld.rules.towns import town_here
from tests.packs.netherworld.bestiary import harm
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import carry
from tests.packs.netherworld.outdoors import NORTH, stand_in
from tests.packs.netherworld.pantheon import horde, known, summon
from tests.packs.netherworld.proofs import proves, proves_each
from tests.packs.netherworld.townsfolk import in_town
from tests.packs.netherworld.wayside import ones_after_the_script


@proves_each(
    "foe",
    {
        "blasphemous_one": ("Shoaãag-Mogron-Thogoth", 9, 1),
        "fourfold_blasphemous_one": ("Shoaãag-Mogron-Thogoth-Yil", 9, 1),
        "lesser_blasphemous_one": ("Shoaãag-Mogron", 9, 1),
        "scrawny_abomination": ("Shoaãag-Mogron", 7, 2),
    },
)
def test_the_dice_name_it(game, key, case):
    game.hero()
    foe = game.fight(key, d3=[2], d6=[4, 5, 6, *[1, 1, 3][: case[0].count("-")]])
    assert (game.run.name(foe), horde(game, foe).level, horde(game, foe).attacks) == case
    assert game.life(foe) == [12]


@proves("table", "mountains/12")
def test_the_runt_lives_in_the_mountains(game):
    game.hero()
    game.dice(d3=[1], d6=[1, 5, 6, 1])
    game.row("mountains", 12)
    assert [horde(game, foe).level for foe in game.foes()] == [6]


def test_gurgun_and_azach_roll_twice_and_gurgun_again_adds_a_level(game):
    game.hero()
    foe = game.fight("blasphemous_one", d3=[1, 3], d2=[2], d6=[1, 6, 6, 3, 6, 6, 2, 3, 1])
    it = horde(game, foe)
    assert (it.level, it.attacks) == (9, 3)
    assert it.powers == [*map(full, ("obscenity", "void_voice", "acid_blood", "deathless"))]


@pytest.mark.parametrize(("tags", "back_on", "lairs"), [((), 13, 1), (("demonic",), 0, 0)])
def test_it_stays_on_the_map_and_reforms_unless_a_demonic_weapon_slays_it(game, tags, back_on, lairs):
    warrior = game.hero()
    stand_in(game, "plateau")
    foe = game.fight("blasphemous_one", d3=[1], d6=[1, 5, 6, 1, 1, *[3, 4] * lairs])
    harm(game, foe, warrior, 9, *tags)
    assert (pantheon(game.run).known[0].back_on, len(land.here(game.run).landmarks)) == (back_on, lairs)
    assert (pantheon(game.run).hearts, times_done(game.run, "slew a blasphemous one")) == ([0], 1)


def test_the_one_that_lives_in_a_hex_is_met_there_again(game):
    game.hero()
    stand_in(game, "plateau")
    known(game).at = land.here(game.run).at
    foe = game.fight("blasphemous_one", d3=[3], d6=[6])
    assert (game.run.name(foe), horde(game, foe).level, game.life(foe)) == ("Shoaãag-Thar-Yil", 8, [10])


def worship(game, *answers, **dice):
    game.answer("accept", *answers)
    game.dice(**dice)
    open_meeting(game.run, current_fight(game.run))


@proves("reaction", "demand_worship")
def test_a_captive_buys_the_quest_and_a_rivals_heart_the_white_gift(game):
    warrior, dwarf, game.stores.captives = game.hero(), game.hero("dwarf"), 1
    known(game, names=("bhaal", "thar", "yil"))
    pantheon(game.run).hearts.append(0)
    summon(game, "relentless")
    worship(game, "captive", f"hero:{warrior}", d6=[6])
    worship(game, "heart:0", f"hero:{warrior}", d6=[6])
    assert game.sheet(warrior).features == [("gift", full("relentless"))]
    assert [game.sheet(who).madness for who in (warrior, dwarf)] == [1, 1]
    assert (game.stores.captives, pantheon(game.run).hearts) == (0, [])


@pytest.mark.parametrize(("faces", "answer", "hostile"), [([1, 3], "leave", False), ([2, 2], "refuse", True)])
def test_an_idol_may_spare_the_party_the_sacrifice(game, faces, answer, hostile):
    carry(game, game.hero(), "idol_of_a_blasphemous_one")
    game.hero()
    summon(game)
    worship(game, answer, d6=faces)
    assert meeting(game.run).hostile is hostile


def test_a_paladin_attacks_on_sight(game):
    game.hero("paladin")
    summon(game)
    open_meeting(game.run, fight := current_fight(game.run))
    assert (fight.result, game.scene.player.questions) == (None, [])


def test_the_runt_has_two_attacks_whatever_its_black_name(game):
    game.hero()
    foe = game.fight("scrawny_abomination", d3=[1, 3], d6=[1, 5, 6, 3])
    assert (game.run.name(foe), horde(game, foe).attacks) == ("Shoaãag-Thar", 2)


def test_a_paladin_attacks_the_runt_on_sight_too(game):
    paladin = game.hero("paladin")
    foe = game.fight("scrawny_abomination", d3=[1], d6=[1, 5, 6, 1])
    assert Modifiers(game.run, paladin, foe).has(AttacksOnSight)


@pytest.mark.parametrize("in_the_shrine", [False, True])
def test_a_lord_slain_at_its_lair_or_in_its_shrine_rules_no_more(game, in_the_shrine):
    town, [warrior] = in_town(game, lords=[Lord(full("blasphemous_one"), 0, 0, blasphemous=True)])
    land.place_at(game.run, NORTH).terrain = full("shrine")
    known(game).at = town.at
    land.journey(game.run).at = NORTH if in_the_shrine else town.at
    harm(game, game.fight("blasphemous_one", d3=[1], d6=[1]), warrior, 10, d6=[1, 1])
    assert (town.lords, times_done(game.run, "slew a lord")) == ([], 1)


def test_salamandrine_men_are_rerolled_as_a_blasphemous_lords_wardens(game):
    in_town(game)
    game.world.state(Towns).known.clear()
    land.place_at(game.run, NORTH).terrain = full("shrine")
    game.dice(d6=[3, 3, 3, 2])
    ones_after_the_script(game)
    assert town_here(game.run).wardens == full("cambions")


def test_a_hero_who_is_offered_buys_peace_and_leaves_no_body(game):
    warrior, dwarf = game.hero(), game.hero("dwarf")
    summon(game)
    worship(game, f"sacrifice:{dwarf}")
    assert (game.world.state(Party).members, meeting(game.run).hostile) == ([warrior], False)
