"""Abominable Gifts, and becoming a Blasphemous One."""

import pytest

from engine.api import fire, inflict, is_alive
from packs.netherworld.components.blasphemous import Gifted
from packs.netherworld.rules.attacks import attack
from packs.netherworld.rules.blasphemous import pantheon
from packs.netherworld.rules.gifts import bestow, the_relentless_rise
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.hazards import lose_for_ever
from packs.netherworld.rules.homecoming import come_home
from packs.netherworld.rules.madness import change_madness
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.reactions import reaction_modifier
from packs.netherworld.rules.rolls import save
from tests.packs.netherworld.bestiary import harm
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import bonus, can, carry, do, face, stat, to_hit
from tests.packs.netherworld.outdoors import stand_in
from tests.packs.netherworld.pantheon import known
from tests.packs.netherworld.proofs import proves, proves_each


def gifted(game, gift, hero_class="warrior"):
    who = game.hero(hero_class)
    game.sheet(who).features.append(("gift", full(gift)))
    return who


def transformed(game):
    who, parent = game.hero(), known(game, "bellowing", "acid_blood", "relentless")
    game.dice(d3=[1])
    for die in ("white", "black", "red"):
        bestow(game.run, parent, who, die)
    return who


@proves("class", "blasphemous_one")
@proves("condition", "misshapen")
def test_three_gifts_make_a_blasphemous_one(game):
    who = transformed(game)
    foe = face(game)
    carry(game, who, "healing_potion")
    game.set_life(who, 1)
    change_madness(game.run, who, 1)
    assert (to_hit(game, who, foe), bonus(game, who, "defence", foe), game.sheet(who).madness) == (3, 3, 0)
    assert (stat(game, who, "reaction_roll", foe), can(game, who)) == (3, set())
    game.stores.soul_cubes = 1
    do(game, who, "eat_a_soul_cube")
    assert game.life(who) == [12]


def test_a_heart_gives_1_life_and_a_name(game):
    who = transformed(game)
    known(game, "feeder", names=("shoaag", "thar", "thoggua"))
    pantheon(game.run).hearts.append(1)
    game.answer("name:white")
    do(game, who, "eat_a_heart", timing="peace")
    gifts = {gift for _, gift in game.sheet(who).features}
    assert (game.life(who), gifts) == ([13], {*map(full, ("bellowing", "acid_blood", "feeder"))})


def test_a_blasphemous_hero_cannot_go_home(game):
    transformed(game)
    dwarf = game.hero("dwarf")
    stand_in(game, "plateau")
    come_home(game.run)
    assert heroes(game.run) == [dwarf]


@proves("scene", "paladin_slain")
def test_the_monster_thanks_the_maddest_hero_with_a_gift(game):
    sane, mad = game.hero(), game.hero()
    game.sheet(sane).madness, game.sheet(mad).madness = 3, 4
    game.dice(d6=[1, 4, 1])
    game.play_scene("paladin_slain")
    assert (game.sheet(sane).features, game.sheet(mad).features) == ([], [("gift", full("feeder"))])


def test_a_demonologists_first_gift_is_rerolled_past_the_forbidden_names(game):
    who = game.hero("demonologist")
    game.dice(d6=[4, 2, 5, 6, 3], d3=[3])
    game.scene.apply("netherworld:born_gifted", who)
    assert (game.sheet(who).features, stat(game, who, "attacks_a_turn")) == (
        [("gift", full("acid_blood"))],
        2,
    )


@proves_each(
    "gift", {"fireproof": "fire", "lightning_proof": "lightning", "spellproof": "magic", "sleepless": "sleep"}
)
def test_an_immunity_passes_its_saves(game, key, case):
    assert save(game.run, gifted(game, key), 20, case).passed


@proves_each("gift", {"dire_touch": ([], 18), "soul_thirst": ([3], 17)})
def test_gifts_that_deepen_a_wound(game, key, case):
    who, foe = gifted(game, key), face(game, "boss")
    game.dice(d8=[2], d3=case[0])
    attack(game.run, who, foe)
    assert game.life(foe) == [case[1]]


@proves_each("gift", {"miserly": (11, 0), "acid_blood": (6, 6), "relentless": (6, 2)})
def test_gifts_that_answer_a_wound(game, key, case):
    who, foe = gifted(game, key), face(game)
    before = bonus(game, who, "defence", foe)
    game.dice(d3=[2] * (key == "relentless"))
    wound_hero(game.run, who, 6, "it", foe)
    assert (*game.life(who), bonus(game, who, "defence", foe) - before) == case


@proves("gift", "regeneration", "far_reach")
def test_gifts_that_work_each_turn(game):
    who = gifted(game, "regeneration")
    game.sheet(who).features.append(("gift", full("far_reach")))
    game.set_life(who, 5)
    game.dice(d6=[4])
    fire(game.run, "turn_start", who)
    assert (game.life(who), stat(game, who, "attacks_a_turn")) == ([6], 3)


@proves("gift", "void_voice", "venerable")
def test_gifts_of_attacks_and_of_treasure(game):
    who = gifted(game, "void_voice")
    game.world.put(who, Gifted(attacks=2))
    game.dice(d6=[6, 5])
    game.scene.apply("netherworld:treasure", gifted(game, "venerable"))
    assert (stat(game, who, "attacks_a_turn"), game.stores.soul_cubes) == (1, 5)


@proves("gift", "bellowing")
def test_a_heros_bellow_tests_morale(game):
    who, foe = gifted(game, "bellowing"), face(game, more="morale = 0")
    game.dice(d6=[3])
    wound_hero(game.run, who, 6, "it", foe)
    assert game.foes() == []


@proves("gift", "feeder", "beloved")
def test_a_feeder_waxes_and_the_beloved_is_died_for(game):
    who, game.stores.captives = gifted(game, "feeder"), 1
    game.sheet(who).features.append(("gift", full("beloved")))
    harm(game, face(game, life=1), who, 1)
    game.answer("accept")
    game.dice(d6=[4])
    wound_hero(game.run, who, 1, "it")
    assert (game.conditions(who), game.life(who), game.stores.captives) == ({"waxing": 1}, [12], 0)


def test_the_relentless_hero_rises_the_next_day(game):
    who, _ = gifted(game, "relentless"), game.hero()
    game.world.put(who, Gifted())
    wound_hero(game.run, who, 12, "it")
    the_relentless_rise(game.run)
    assert (who in heroes(game.run), game.life(who)) == (True, [12])


def test_a_relentless_hero_whose_body_is_carried_off_stays_dead(game):
    who, _ = gifted(game, "relentless"), game.hero()
    game.world.put(who, Gifted())
    wound_hero(game.run, who, 12, "a friend's shot")
    lose_for_ever(game.run, who, "necrogaunts", "Gone.")
    the_relentless_rise(game.run)
    assert not is_alive(game.run, who)


@pytest.mark.parametrize(("foe", "penalty"), [("fugitives", 1), ("cambions", 0), ("zombies", 0)])
def test_a_gift_puts_off_only_normal_people(game, foe, penalty):
    inflict(game.run, game.hero(), full("misshapen"))
    assert reaction_modifier(game.run, game.fight(foe, 2)) == penalty
