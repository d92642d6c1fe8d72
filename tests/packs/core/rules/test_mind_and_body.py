import pytest

from packs.core.rules.exhaustion import change_exhaustion
from packs.core.rules.pools import heal_by_magic, restore
from packs.core.rules.progression import gain_xp
from packs.core.rules.sanity import face_dread, lose_sanity
from packs.core.terms import Pool
from tests.packs.core.harness import DUMMY, FAIL, PASS
from tests.packs.core.proofs import proves, proves_each


@pytest.mark.parametrize(
    ("exhaustion", "regained", "hindered"),
    [(10, 5, False), (11, 3, False), (15, 3, False), (16, 3, True), (20, 3, True)],
)
def test_the_exhaustion_table(game, exhaustion, regained, hindered):
    hero = game.hero()
    game.set(hero, toughness=0)
    change_exhaustion(game.run, hero, exhaustion)
    checks = (["athletics"], ["dodge"], ["endurance"], ["polearms", "attack"], ["polearms", "defence"])
    assert restore(game.run, hero, Pool.TOUGHNESS, 5) == regained
    assert {game.check(hero, *stats).disadvantage for stats in checks} == {hindered}
    assert not game.check(hero, "reason").disadvantage


def test_21_exhaustion_after_resistance_is_death(game):
    hero = game.hero(exhaustion_resistance=2)
    game.scene.apply({"do": "exhaust", "amount": 22}, hero)
    assert game.run.ending is None
    game.scene.apply({"do": "exhaust", "amount": 1}, hero)
    assert game.run.ending.cause == "Exhaustion"


def test_a_band_lifts_as_exhaustion_falls(game):
    hero = game.hero()
    change_exhaustion(game.run, hero, 16)
    change_exhaustion(game.run, hero, -30)
    assert (game.conditions(hero), game.survivor(hero).exhaustion) == ({}, 0)


def test_magic_heals_toughness_before_health(game):
    hero = game.hero()
    game.set(hero, toughness=18, health=10)
    heal_by_magic(game.run, hero, 5)
    assert (game.pool(hero, "toughness"), game.pool(hero, "health")) == (20, 13)


@pytest.mark.parametrize(("roll", "sanity"), [(PASS, 20), (FAIL, 18)])
def test_dread_takes_one_check_against_the_worst_foe(game, roll, sanity):
    game.scene.define(
        DUMMY.split("[influence")[0].replace("dummy", "horror") + 'traits = ["core:horrifying"]'
    )
    hero = game.hero()
    game.fight(*(game.foe("skeletal_horrors") for _ in range(3)), game.foe("test:horror"))
    game.dice(d100=[roll])
    face_dread(game.run, hero)
    assert game.pool(hero, "sanity") == sanity


def go_mad(game, hero, face):
    game.dice(d10=[face])
    game.scene.apply({"do": "lose_sanity", "amount": 99, "automatic": True}, hero)


@proves("table", "madness/1")
def test_madness_1_ends_the_run(game):
    go_mad(game, game.hero(), 1)
    assert game.run.ending.cause == "Madness"


@proves("table", "madness/2")
def test_madness_2_lowers_later_rolls(game):
    hero = game.hero()
    go_mad(game, hero, 2)
    assert (game.run.ending, game.pool(hero, "sanity")) == (None, 20)
    go_mad(game, hero, 2)
    assert game.run.ending.cause == "Madness"


def sanity_after_losing_1(game, hero):
    lose_sanity(game.run, hero, 1, "a test")
    return game.pool(hero, "sanity")


def xp_from_50(game, hero):
    gain_xp(game.run, hero, 50)
    return game.survivor(hero).xp


@proves_each(
    "table",
    {
        "madness/3": (lambda game, hero: game.maximum(hero, "toughness"), 18),
        "madness/4": (sanity_after_losing_1, 17),
        "madness/5": (lambda game, hero: game.score(hero, "search"), 30),
        "madness/6": (lambda game, hero: game.score(hero, "resolve"), 30),
        "madness/7": (xp_from_50, 30),
        "madness/10": (lambda game, hero: game.survivor(hero).xp, 200),
    },
)
def test_a_madness_suffered_twice_counts_twice(game, key, case):
    hero, (measure, expected) = game.hero(), case
    for _ in range(2):
        go_mad(game, hero, int(key.split("/")[1]))
    assert measure(game, hero) == expected


@proves("table", "madness/8")
def test_madness_8_takes_10_from_a_chosen_skill(game):
    hero = game.hero()
    game.answer("reason")
    go_mad(game, hero, 8)
    assert game.score(hero, "reason") == 40


@proves("table", "madness/9")
def test_madness_9_deals_2d6_blunt(game):
    hero = game.hero("full_plate")
    game.dice(d6=[5, 2])
    go_mad(game, hero, 9)
    assert game.lost(hero) == 3
