"""What is left out for speed must change nothing."""

from contextlib import suppress

import pytest

from engine.dice.sources import SeededDice
from engine.rules.campaign import Setup
from engine.rules.events import Rolled
from engine.rules.questions import Quit
from engine.runs.bots import RandomBot
from engine.runs.loop import capture, digest, new_run
from engine.runs.simulation import Trial, play_trial
from engine.testing import registry_of

DECISIONS = 150
GAMES = [
    ("core:first_domain", 1),
    ("core:necropolis", 2),
    ("netherworld:expedition", 1),
    ("netherworld:delve", 1),
]


class Witness(RandomBot):
    """Keeps the world as it was at each top-level question, tick by tick."""

    def __init__(self, registry, campaign, seed):
        super().__init__(SeededDice(seed, "bot"))
        self.registry, self.run = registry, new_run(registry, registry.campaign(campaign), self, seed)
        self.ticks = []

    def answer(self, question):
        if self.run.decisions >= DECISIONS:
            raise Quit
        if question.top_level:
            self.ticks[-1].append(capture(self.registry, self.run))
        return super().answer(question)

    def play(self, players):
        self.run.campaign.start(self.run, Setup(players=players))
        with suppress(Quit):
            while not self.run.ending:
                self.ticks.append([])
                self.run.tick()
        state = capture(self.registry, self.run)
        self.run.world.close()
        return state


@pytest.mark.parametrize(("campaign", "players"), GAMES)
def test_a_simulation_ends_as_a_run_that_takes_no_shortcut(campaign, players, monkeypatch):
    """That one hears everything, puts its regions away as text, and does one piece of work in a tick."""
    registry = registry_of("core", "netherworld")
    trial = Trial(campaign=campaign, bot="random", players=players, max_decisions=DECISIONS)
    simulated = [play_trial(registry, trial, seed).digest for seed in range(4)]
    monkeypatch.setattr("engine.rules.campaign.MOST_IN_A_TICK", 1)
    assert simulated == [digest(Witness(registry, campaign, seed).play(players)) for seed in range(4)]


@pytest.mark.parametrize("campaign", ["core:first_domain", "netherworld:expedition"])
def test_a_bot_that_observes_is_told_of_rolls_and_ends_the_same(monkeypatch, campaign):
    registry, heard = registry_of("core", "netherworld"), []
    trial = Trial(campaign=campaign, bot="random", max_decisions=DECISIONS)
    unheard = [play_trial(registry, trial, seed) for seed in range(4)]
    monkeypatch.setattr(RandomBot, "observe", lambda bot, event: heard.append(event))
    assert [play_trial(registry, trial, seed) for seed in range(4)] == unheard
    assert any(isinstance(event, Rolled) and event.target for event in heard)
    assert not any(result.error for result in unheard)


@pytest.mark.parametrize(("campaign", "players"), GAMES)
def test_offers_are_made_again_only_in_an_unchanged_world(campaign, players):
    witness = Witness(registry_of("core", "netherworld"), campaign, seed=5)
    witness.play(players)
    repeated = [worlds for worlds in witness.ticks if len(worlds) > 1]
    assert repeated
    assert all(len(set(worlds)) == 1 for worlds in repeated)
