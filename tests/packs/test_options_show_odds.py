"""In short runs of either game, an option that leads straight to a check shows its odds."""

from contextlib import suppress

import pytest

from engine.api import DECLINE, Rolled, Setup
from engine.dice.sources import SeededDice
from engine.rules.questions import Quit
from engine.runs.bots import RandomBot
from engine.runs.loop import new_run
from engine.testing import registry_of

ANSWERS = 300
UNFORESEEN = {"opening", "stealth", "reaction", "sacrifice", "explore", "lair", "last_light"}
"""The roll after one of these belongs to the foe or the room, which the player has yet to see."""


class Watcher(RandomBot):
    def __init__(self, seed):
        super().__init__(SeededDice(seed, "bot"))
        self.answers, self.latest, self.shown, self.silent = 0, None, 0, set()

    def answer(self, question):
        self.answers += 1
        if self.answers > ANSWERS:
            raise Quit
        answer = super().answer(question)
        option = question.option(answer)
        # Any action is preceded by a free try at breaking loose.
        held = any(each.id.startswith("escape:") for each in question.options)
        own = option and answer != DECLINE and question.kind not in UNFORESEEN and not held
        self.latest = (question.kind, option) if own else None
        if option and option.odds:
            assert 0 <= round(option.odds().chance, 9) <= 1
        return answer

    def observe(self, event):
        if isinstance(event, Rolled) and self.latest:
            (kind, option), self.latest = self.latest, None
            if event.target is not None or event.text.startswith("Madness"):
                self.shown += bool(option.odds)
                self.silent |= set() if option.odds else {(kind, option.label, event.text)}


@pytest.mark.parametrize("campaign", ["core:first_domain", "netherworld:expedition", "netherworld:delve"])
def test_an_option_that_rolls_shows_its_odds(campaign, monkeypatch):
    # A roll belongs to an option if it is in the same tick, so each piece of work needs its own.
    monkeypatch.setattr("engine.rules.campaign.MOST_IN_A_TICK", 1)
    registry = registry_of(campaign.partition(":")[0])
    watchers = [Watcher(seed) for seed in range(3)]
    for seed, watcher in enumerate(watchers):
        run = new_run(registry, registry.campaign(campaign), watcher, seed)
        with suppress(Quit):
            run.campaign.start(run, Setup(quick=True))
            while not run.ending:
                watcher.latest = None
                run.tick()
    assert [each for watcher in watchers for each in watcher.silent] == []
    assert sum(watcher.shown for watcher in watchers) > 0
