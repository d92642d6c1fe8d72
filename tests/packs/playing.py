"""Runs of either game with real dice, in which a test may give the answers that matter."""

from contextlib import suppress

from engine.api import Setup, Side, standing
from engine.rules.questions import Quit
from engine.rules.run import RunOver
from engine.runs.bots import BasicBot
from engine.runs.loop import new_run

MOST_TICKS = 2000


class Guide(BasicBot):
    """Gives its answers when they are on offer, and otherwise the plain one."""

    def __init__(self, *answers, until=lambda question: False):
        self.answers, self.until, self.asked, self.said = list(answers), until, [], []

    def observe(self, event):
        self.said.append(event.text)

    def answer(self, question):
        self.asked.append(question)
        if self.answers and question.option(self.answers[0]):
            return self.answers.pop(0)
        if not self.answers and self.until(question):
            raise Quit
        return super().answer(question)


def begin(registry, campaign, *answers, until, seed=1, quick=True):
    run = new_run(registry, registry.campaign(campaign), None, seed)
    run.campaign.start(run, Setup(quick=quick))
    play_on(run, *answers, until=until)
    return run


def play_on(run, *answers, until):
    """To the first question of the kind `until` that comes after the answers. Gives that question."""
    run.player = Guide(*answers, until=lambda question: question.kind == until)
    with suppress(Quit):
        for _ in range(MOST_TICKS):
            assert not run.ending, run.ending
            run.tick()
        raise AssertionError(f"{until!r} was never asked. Answers left: {run.player.answers}")
    return run.player.asked[-1]


def spawn(run, kind, entry_id):
    """As wizard mode does. Gives whether it came."""
    entry = run.catalog.entries[kind][entry_id]
    with suppress(RunOver):
        return bool(run.hooks.wizard_spawn(run=run, who=standing(run, Side.PARTY)[0], entry=entry))
    return True


def offered(question):
    return [option.id for option in question.options]
