"""A run that is quit and resumed at arbitrary questions is the same as one that never was."""

import tempfile
from collections import Counter
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from engine.api import ACCEPT, Setup
from engine.dice.sources import SeededDice
from engine.rules.questions import Quit
from engine.runs.bots import RandomBot
from engine.runs.game import Game
from engine.runs.loop import capture
from engine.runs.replay import Replay
from engine.testing import registry_of

REGISTRY = registry_of("core", "netherworld")
RARE = ("reaction", "second_chance")
"""The kinds of question at which every run is resumed."""


class Seat:
    """A game that waits at its question. The rules ask and do not return, so it has a thread to wait in."""

    def __init__(self, open_game):
        self._answers, self._questions = SimpleQueue(), SimpleQueue()
        self._thread = Thread(target=self._play, args=(open_game,))
        self._thread.start()
        self._wait()

    def _play(self, open_game):
        outcome = None
        try:
            with open_game() as self.game, suppress(Quit):
                self.game.play(self)
                self.state = capture(REGISTRY, self.game.run)
        except BaseException as error:
            outcome = error
        self._questions.put(outcome)

    def _wait(self):
        self.question = self._questions.get()
        if isinstance(self.question, BaseException):
            raise self.question

    def observe(self, event):
        pass

    def answer(self, question):
        self.state = capture(REGISTRY, self.game.run)
        self._questions.put(question)
        if (answer := self._answers.get()) is None:
            raise Quit
        return answer

    def give(self, answer):
        self._answers.put(answer)
        self._wait()

    def leave(self):
        self._answers.put(None)
        self._thread.join()

    def seen(self):
        asked = self.question and (self.question.prompt, [option.label for option in self.question.options])
        return asked, self.state, self.game.log.messages[-10:]


def machine_for(campaign, players, resumed_at):
    class InterruptedPlay(RuleBasedStateMachine):
        seats = ()

        @initialize(seed=st.integers(0, 2**64 - 1))
        def begin(self, seed):
            self.folder = tempfile.TemporaryDirectory()
            self.paths = [Path(self.folder.name, name) for name in ("unbroken.save", "broken.save")]
            setup, game = Setup(quick=True, players=players), REGISTRY.campaign(campaign)
            self.seats = [
                Seat(lambda at=at: Game.start(REGISTRY, at, game, setup, seed)) for at in self.paths
            ]
            self.bot = RandomBot(SeededDice(seed, "bot"))

        def give(self, answer):
            for seat in self.seats:
                seat.give(answer)

        def resume(self):
            if question := self.seats[1].question:
                resumed_at.update([question.kind, question.campaign])
            self.seats[1].leave()
            self.seats[1] = Seat(lambda: Game.resume(REGISTRY, self.paths[1]))

        def advance(self, most, until):
            for _ in range(most):
                if (question := self.seats[0].question) is None:
                    return
                self.give(ACCEPT if question.kind == "second_chance" else self.bot.answer(question))
                if (question := self.seats[0].question) and (question.kind in RARE or until(question)):
                    return

        @rule(answers=st.integers(0, 8))
        def resume_after_some_answers(self, answers):
            self.advance(answers, until=lambda question: False)
            self.resume()

        @rule()
        def resume_in_the_middle_of_a_rule(self):
            self.advance(60, until=lambda question: question.standing_order or question.fateful)
            self.resume()

        @invariant()
        def both_are_the_same(self):
            assert self.seats[0].seen() == self.seats[1].seen()

        def teardown(self):
            for seat in self.seats:
                seat.leave()
            if self.seats:
                Replay(REGISTRY, self.paths[1]).play()
                self.folder.cleanup()

    return InterruptedPlay


def play_through(machine, seed):
    try:
        machine.begin(seed)
        for _ in range(12):
            machine.resume_in_the_middle_of_a_rule()
            machine.both_are_the_same()
    finally:
        machine.teardown()


@pytest.mark.parametrize(
    ("campaign", "players", "expected"),
    [
        ("core:necropolis", 1, {"reaction", "second_chance", "netherworld:second_chance"}),
        ("core:first_domain", 2, {"combat_action"}),
        ("netherworld:expedition", 1, {"netherworld:expedition"}),
    ],
)
def test_resuming_anywhere_equals_unbroken_play_and_replays(campaign, players, expected, monkeypatch):
    # The two runs would otherwise meet each other's dead.
    monkeypatch.setattr("engine.runs.game.write_record", lambda *_: None)
    resumed_at = Counter()
    quick = settings(max_examples=4, stateful_step_count=12, phases=[Phase.generate])
    machine = machine_for(campaign, players, resumed_at)
    run_state_machine_as_test(machine, settings=quick)
    # So few runs may meet no Reaction, which not every hero has.
    for seed in takewhile(lambda _: expected - resumed_at.keys(), range(30)):
        play_through(machine(), seed)
    assert expected <= resumed_at.keys()
