"""A simulation tells nothing to a bot that observes nothing. That must change no outcome."""

import pytest

from engine.rules.events import Rolled
from engine.runs.bots import RandomBot
from engine.runs.simulation import Trial, play_trial
from engine.testing import registry_of


@pytest.mark.parametrize("campaign", ["core:first_domain", "netherworld:expedition"])
def test_a_bot_that_observes_is_told_of_rolls_and_ends_the_same(monkeypatch, campaign):
    registry, heard = registry_of("core", "netherworld"), []
    trial = Trial(campaign=campaign, bot="random", max_decisions=150)
    unheard = [play_trial(registry, trial, seed) for seed in range(4)]
    monkeypatch.setattr(RandomBot, "observe", lambda bot, event: heard.append(event))
    assert [play_trial(registry, trial, seed) for seed in range(4)] == unheard
    assert any(isinstance(event, Rolled) and event.target for event in heard)
    assert not any(result.error for result in unheard)
