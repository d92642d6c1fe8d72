"""What counts as a test of a verb."""

from engine.api import Context, script
from engine.dice.sources import SeededDice
from tests.exercise import Exercise


def test_a_verb_counts_only_once_it_is_itself_applied_under_scripted_dice(scene):
    @script("it waves")
    def wave(context):
        context.run.say("Hello.")

    class Flail(wave):
        pass

    exercise, context = Exercise(), Context(scene.run, 1, 1)
    exercise.watch_verb("wave", wave)
    Flail().apply(context)
    scene.run.dice = SeededDice(0, "rules")
    wave().apply(context)
    assert exercise.untested == {"verb wave"}
    scene.run.dice = scene.dice
    wave().apply(context)
    assert (exercise.untested, scene.log.count("Hello.")) == (set(), 3)
