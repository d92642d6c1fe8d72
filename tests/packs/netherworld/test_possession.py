"""A demonologist binds a slain hellspawn."""

import pytest

from engine.api import fire, kill
from packs.netherworld.components.blasphemous import Gifted, Possessed
from packs.netherworld.components.heroes import Grudge
from packs.netherworld.rules.gifts import bestow
from packs.netherworld.rules.meetings import meeting
from tests.packs.netherworld.bestiary import harm
from tests.packs.netherworld.harness import full
from tests.packs.netherworld.heroics import do
from tests.packs.netherworld.pantheon import known


def bind(game, face):
    who, foe = game.hero("demonologist"), game.fight("time_feeder")
    game.answer("accept", *["gift:netherworld:lightning_proof"] * (face >= 3))
    game.dice(d8=[face])
    kill(game.run, foe, "a knife", who)
    return who


@pytest.mark.parametrize(("face", "bound"), [(2, False), (3, True)])
def test_binding_is_a_save_at_the_monsters_level_adding_the_demonologists(game, face, bound):
    assert game.world.has(bind(game, face), Possessed) is bound


def test_a_failed_check_after_a_fight_lets_it_out_whole_against_the_demonologist(game):
    who = bind(game, 3)
    assert ("gift", full("lightning_proof")) in game.sheet(who).features
    game.settle()
    fire(game.run, "fight_start", who)
    game.dice(d8=[2])
    game.follow_agenda()
    (foe,) = game.foes()
    assert (game.life(foe), game.world.get(foe, Grudge).against, meeting(game.run).ambush) == ([9], who, True)
    assert game.sheet(who).features == []


@pytest.mark.parametrize(("face", "bound"), [(5, False), (6, True)])
def test_the_avatar_is_bound_at_level_12_though_it_died_at_0(game, face, bound):
    who, avatar = game.hero("demonologist"), game.fight("forlorn_avatar", d3=[1])
    game.answer("accept")
    game.dice(d8=[face])
    for _ in range(6):
        harm(game, avatar, who, 1, "holy")
    assert game.world.has(who, Possessed) is bound


def test_becoming_a_blasphemous_one_ends_a_possession(game):
    who, parent = bind(game, 3), known(game, "bellowing", "acid_blood", "relentless")
    game.dice(d3=[1])
    game.world.put(who, Gifted({"red": full("shoaag"), "white": full("yil")}))
    bestow(game.run, parent, who, "black")
    assert game.sheet(who).features == [("gift", full("acid_blood"))]


def test_a_hellspawn_that_is_let_go_disperses_without_attacking(game):
    who = bind(game, 3)
    game.settle()
    do(game, who, "let_the_possession_go", timing="peace")
    game.follow_agenda()
    assert (game.world.has(who, Possessed), game.sheet(who).features, game.foes()) == (False, [], [])
