import pytest

from packs.core.rules import checks
from packs.core.rules.percentile import Clash, Grade, clash, read, wins_opposed


@pytest.mark.parametrize(
    ("roll", "skill", "grade"),
    [
        (50, 50, Grade.SUCCESS),
        (51, 50, Grade.FAILURE),
        (44, 50, Grade.CRITICAL),
        (55, 55, Grade.CRITICAL),
        (55, 54, Grade.FUMBLE),
        (99, 103, Grade.CRITICAL),
        (100, 120, Grade.FUMBLE),
        (1, 0, Grade.FAILURE),
    ],
)
def test_a_roll_is_graded_against_the_skill(roll, skill, grade):
    assert read(roll, skill).grade is grade


@pytest.mark.parametrize(
    ("roll", "edge", "reading"),
    [
        (71, 1, 17),
        (17, 1, 17),
        (14, 1, 41),
        (70, 1, 7),
        (17, -1, 71),
        (41, -1, 14),
        (5, -1, 5),
        (6, -1, 60),
        (66, 1, 66),
    ],
)
def test_the_digits_swap_only_when_that_helps_or_hinders(roll, edge, reading):
    assert read(roll, 50, edge).roll == reading


@pytest.mark.parametrize(
    ("first", "second", "wins"),
    [
        ((34, 56), (30, 40), True),
        ((12, 90), (13, 20), False),
        ((11, 20), (85, 90), True),
        ((30, 50), (30, 40), True),
        ((30, 50), (30, 50), False),
        ((90, 50), (70, 40), True),
        ((88, 80), (70, 10), False),
    ],
)
def test_opposed_checks(first, second, wins):
    assert wins_opposed(read(*first), read(*second)) is wins


@pytest.mark.parametrize(
    ("attack", "defence", "outcome"),
    [
        (40, 30, Clash.HIT),
        (30, 40, Clash.DEFENDED),
        (30, 30, Clash.DEFENDED),
        (30, 70, Clash.HIT),
        (70, 30, Clash.DEFENDED),
        (70, 80, Clash.NOTHING),
        (11, 49, Clash.HIT),
        (49, 11, Clash.DEFENDED),
        (44, 11, Clash.NOTHING),
        (70, 88, Clash.HIT),
        (88, 70, Clash.DEFENDED),
        (88, 77, Clash.NOTHING),
    ],
)
def test_an_attack_against_a_defence_of_equal_skill(attack, defence, outcome):
    assert clash(read(attack, 50), read(defence, 50)) is outcome


def test_the_difficulty_table(game):
    game.dice(d8=range(1, 9))
    assert [checks.random_difficulty(game.run) for _ in range(8)] == [30, 20, 10, 0, 0, -10, -20, -30]


def test_advantage_and_disadvantage_cancel(game):
    hero = game.hero()
    game.inflict(hero, "poised")
    game.inflict(hero, "spent")
    assert game.check(hero, "blunt_weapons", "attack").chance == pytest.approx(0.5)


def test_doubles_mark_a_skill_once_whether_they_pass_or_fail_but_never_magic_resistance(game):
    hero = game.hero()
    game.dice(d100=[11, 22, 88, 12, 11])
    for stat in ("dodge", "dodge", "search", "reason", "magic_resistance"):
        checks.passes(game.run, hero, stat)
    assert game.survivor(hero).marked_skills == ["dodge", "search"]


def test_a_check_that_nothing_comes_of_is_put_in_words(game):
    hero = game.hero()
    game.explore(light=None)
    game.scene.dice.script(d100=97)
    game.scene.apply({"do": "check", "skill": "dodge", "fail": [{"do": "burn_light", "rooms": 3}]}, hero)
    assert game.scene.log.endswith("Hero fails the Dodge check.")
