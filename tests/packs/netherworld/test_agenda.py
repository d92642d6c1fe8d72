"""How much of the agenda one tick does."""

from packs.netherworld.components.meetings import Agenda
from packs.netherworld.rules.agenda import later, task
from packs.netherworld.rules.chronicle import note, times_done
from packs.netherworld.rules.meetings import meet
from tests.packs.netherworld.harness import full


@task
def chore(run):
    note(run, "chores")


@task
def ambush(run):
    meet(run, [full("zombies")], number=1)


@task
def dawdle(run):
    later(run, dawdle)


def test_tasks_follow_one_another_until_a_fight_begins(game):
    game.hero()
    for each in (chore, chore, ambush, chore):
        later(game.run, each)
    game.run.tick()
    assert times_done(game.run, "chores") == 2


def test_a_task_that_never_ends_still_lets_the_tick_end(game):
    later(game.run, dawdle)
    game.run.tick()
    assert len(game.world.state(Agenda).tasks) == 1
