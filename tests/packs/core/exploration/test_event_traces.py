"""What an Event leaves on a survivor or in its room."""

import pytest

from packs.core.rules.light import is_lit
from packs.core.rules.search import can_search, search
from tests.packs.core.exploration.happenings import LOST, WON, meet, walk
from tests.packs.core.exploration.ledger import (
    bent,
    changes,
    scores,
    wanderer,
)
from tests.packs.core.harness import FAIL, HIT, LEG, PASS


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("favour_of_dyxemis", {"maximum toughness": 5}),
        ("favour_of_voteus", {"attack": 10}),
        ("favour_of_koias", {"maximum aether": 5}),
        ("favour_of_kalatha", {"magic_resistance": 20}),
        ("swimming_sight", {"perception": -20}),
        ("trued_weapon", {"attack_damage": 1}),
        ("masons_eye", {"avoiding_traps": 20, "disarming": 20}),
    ],
)
def test_what_an_event_leaves_on_a_survivor(game, condition, expected):
    who = game.hero("dagger")
    before = scores(game, who)
    game.inflict(who, condition)
    assert bent(before, scores(game, who)) == expected


@pytest.mark.parametrize(("nature", "lost"), [("immune", 2), ("vulnerable", 4)])
def test_udalls_favour_adds_a_d4_of_fire(game, nature, lost):
    game.scene.define(
        f'[condition.odd]\nname = "Odd"\nmodifiers = [{{ gives = "{nature}", types = ["fire"] }}]'
    )
    who, foe = game.duel("test:dummy", "cudgel")
    game.inflict(who, "favour_of_udall")
    game.inflict(foe, "test:odd")
    game.dice(d100=HIT, d20=[LEG], d6=[5], d4=[4])
    game.attack(who, foe)
    assert game.lost(foe) == lost


def test_a_favour_lasts_through_the_next_d10_plus_2_areas(game):
    who = wanderer(game)
    meet(game, who, 32, 2, d10=[1])
    for _ in range(3):
        walk(game)
        assert "favour_of_voteus" in game.conditions(who)
    walk(game)
    assert game.conditions(who) == {}


def test_the_lullaby_gives_the_next_foes_surprise(game):
    who = wanderer(game)
    meet(game, who, 94, 2)
    fight = game.fight(game.foe(), first=None)
    game.settle(until=lambda: fight.first)
    assert (fight.surprised.name, game.conditions(who)) == ("PARTY", {})


@pytest.mark.parametrize(
    ("face", "dice", "expected"),
    [
        (40, LOST, {"checks": "Resolve 50", "sanity": -2}),
        (40, WON, {"checks": "Resolve 50"}),
        (65, LOST, {"checks": "Endurance 50", "exhaustion": 1}),
        (65, WON, {"checks": "Endurance 50"}),
        (99, {"d8": [3]}, {}),
    ],
)
def test_a_room_does_it_again_on_every_return(game, face, dice, expected):
    who = wanderer(game)
    meet(game, who, face, **dice)
    game.dice(**dice)
    assert changes(game, who, lambda: (walk(game), walk(game))) == expected | {"light": -2}


def test_the_massacre_can_be_searched_twice(game):
    who = wanderer(game)
    game.dice(d100=[PASS, FAIL, FAIL])
    game.row("events", 40, who)
    for _ in range(2):
        assert can_search(game.run)
        search(game.run, who)
    assert not can_search(game.run)


def test_the_old_barricade_helps_only_a_camp_in_its_room(game):
    who = wanderer(game)
    meet(game, who, 59)
    assert game.modifiers(who).bonus("camp_check") == 5
    walk(game)
    assert game.modifiers(who).bonus("camp_check") == 0


def test_daylight_lights_its_room_and_no_other(game):
    who = game.hero()
    game.explore(light=None)
    meet(game, who, 67)
    assert is_lit(game.run)
    walk(game)
    assert not is_lit(game.run)
