"""What the rules tell a front end, so that it can show effects and light."""

import pytest

from engine.api import Cast, Dice, glow_of, start_track, step_track
from engine.rules.events import Damaged, TrackStepped
from packs.core.rules.people import creature_of

FIRE = "#f06818"


@pytest.mark.parametrize(("roll", "faces", "critical"), [(22, [3, 6], True), (39, [3], False)])
def test_damage_tells_whether_it_was_critical(game, roll, faces, critical):
    hero, foe = game.duel()
    game.dice(d100=[roll, 98], d20=[1], d6=faces)
    game.attack(hero, foe, dice=Dice.parse("D6"))
    assert [event.critical for event in game.scene.events(Damaged)] == [critical]


def test_a_spell_tells_its_target_and_the_colour_of_its_mastery(game):
    hero, foe = game.hero(masteries={"flamecaster": 1}), game.foe()
    game.fight(foe)
    game.dice(d100=[1])
    game.use(hero, "fire_bolt", foe)
    assert [(e.caster, e.targets, e.colour) for e in game.scene.events(Cast)] == [(hero, (foe,), FIRE)]


def test_a_die_tells_when_it_shrinks_and_when_it_runs_out(game):
    start_track(game.run, "doom", "Doom", 6)
    assert [step_track(game.run, "doom") for _ in range(2)] == [False, True]
    assert [event.track for event in game.scene.events(TrackStepped)] == ["Doom", "Doom"]


def test_a_fiery_foe_glows_and_so_does_one_that_burns(game):
    foes = game.foe("pyre_born"), game.foe(), game.foe()
    game.inflict(foes[1], "burning")
    assert [glow_of(game.run, foe, creature_of(game.run, foe)) for foe in foes] == [FIRE, FIRE, ""]
