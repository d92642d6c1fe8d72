"""Bots play with head starts, wizard spawns and table dice, and the window draws what they are asked.

For a wider sweep than the tests make: `python -m tests.screens.sweep FIRST_SEED RUNS`.
"""

import os
import sys
import tempfile
from collections import Counter, deque
from contextlib import suppress
from types import SimpleNamespace

from attrs import evolve

from engine.runs.log import Log
from engine.runs.soak.plans import plan_for
from engine.runs.soak.playing import Examination
from engine.runs.table_dice import TableDice
from engine.testing import registry_of
from engine.ui.lessons import hints_seen_path
from engine.ui.window.display import WindowClosed
from engine.ui.window.inputs import Key, Pointer
from engine.ui.window.player import WindowPlayer
from tests.screens.audit import DROPPED, GRIDS, AuditingSurface

REGISTRY = registry_of("core", "netherworld")
LONG_NAME = "Bartholomew Featherstonehaugh"
POINTING = [Pointer(cell) for cell in ((34, 6), (42, 4), (50, 12), (38, 14), (8, 3), (30, 26))]
LOOKING_ABOUT = (*POINTING, "c", "Esc", "x", "Tab", "Tab", "Enter", "Esc", "Esc")


class Onlooker(WindowPlayer):
    """Draws questions that someone else answers."""

    def __init__(self, surface, run):
        self.surface, self.log = surface, Log()
        save = SimpleNamespace(header=SimpleNamespace(standing_orders={}, seed=0))
        super().__init__(surface, SimpleNamespace(registry=REGISTRY, run=run, log=self.log, save=save))

    def observe(self, event):
        self.log.observe(event)
        super().observe(event)

    def draw(self, question, grids=GRIDS, keys=()):
        self.log.flush(keep_minor=not question.top_level)
        # Look mode is shut while dice are awaited, since the scene behind them is that of the last question.
        self.surface.excused = [DROPPED] if question.dice else []
        for self.surface.grid in grids:
            self.surface.inputs = deque(Key(each) if isinstance(each, str) else each for each in keys)
            with suppress(WindowClosed):
                self._ask(question)


def browsing(question):
    """Keys that bring up all that a question can show, and answer nothing."""
    if question.top_level and not (question.sheet or question.input) and question.view().title:
        return LOOKING_ABOUT
    return ["Down"] * min(len(question.options) - 1, 8)


class Sitting(Examination):
    """Draws each kind of question when it is first met and, if thorough, ever more rarely after that."""

    def __init__(self, plan, surface, met, thorough):
        super().__init__(REGISTRY, plan)
        hints_seen_path().unlink(missing_ok=True)
        self._window, self._met, self._thorough = Onlooker(surface, self.run), met, thorough
        if plan.seed % 7 == 1:
            self.run.dice = TableDice(self.run)

    def observe(self, event):
        self._window.observe(event)
        super().observe(event)

    def _note(self, question, answer):
        self._window._repeater.note(question, answer)

    def _examine(self, question):
        kind = question.campaign.partition(":")[0], question.kind
        self._met[kind] += 1
        if (times := self._met[kind]) == 1:
            self._window.draw(question)
        if self._thorough and times.bit_count() <= 2:
            self._window.draw(question, GRIDS[:1], browsing(question) if times.bit_count() == 1 else ())


def sweep(surface, seeds, decisions, thorough=False):
    """Gives how often each pack asked each kind of question."""
    met = Counter()
    for seed in seeds:
        plan = plan_for(REGISTRY, seed, decisions)
        setup = evolve(plan.setup, name=LONG_NAME * (seed % 4 == 0))
        plan = evolve(plan, wizard=seed % 3 > 0, setup=setup, decisions=decisions)
        verdict = Sitting(plan, surface, met, thorough).play(seconds=300)
        if verdict.failure:
            surface.faults[verdict.outcome, f"seed {seed}: {verdict.failure}"] = verdict.details
    return met


if __name__ == "__main__":
    first, runs = map(int, sys.argv[1:])
    with tempfile.TemporaryDirectory() as os.environ["MIDNIGHT_HOME"], AuditingSurface() as surface:
        met = sweep(surface, range(first, first + runs), 150, thorough=True)
    print(surface.report(), f"{len(met)} kinds of question, {len(surface.faults)} faults", sep="\n")
    sys.exit(bool(surface.faults))
