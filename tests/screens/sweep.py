"""Bots play with head starts and wizard spawns, and the window draws what they are asked.

A wider sweep than the tests': `python -m tests.screens.sweep FIRST_SEED RUNS`.
"""

import os
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from types import SimpleNamespace

from attrs import evolve

from engine.runs.log import Log
from engine.runs.soak.plans import plan_for
from engine.runs.soak.playing import Examination
from engine.testing import registry_of
from engine.ui.window.display import WindowClosed
from engine.ui.window.player import WindowPlayer
from tests.screens.audit import GRIDS, AuditingSurface

REGISTRY = registry_of("core", "netherworld")


class Sitting(Examination):
    """Draws a question the first time that its kind comes, and ever more rarely after that."""

    def __init__(self, plan, sweep):
        super().__init__(REGISTRY, plan)
        self._sweep, self._log = sweep, Log()

    def observe(self, event):
        self._log.observe(event)
        super().observe(event)

    def _note(self, question, answer):
        pass

    def _examine(self, question):
        self._log.flush(keep_minor=not question.top_level)
        kind, met = (question.campaign.partition(":")[0], question.kind), self._sweep.met
        met[kind] += 1
        if self._sweep.is_due(met[kind]):
            for grid in GRIDS[: 1 + (met[kind] == 1)]:
                self._draw(question, grid, self._sweep.keys_for(question, met[kind]))

    def _draw(self, question, grid, keys):
        surface = self._sweep.surface
        surface.grid, surface.inputs = grid, type(surface.inputs)(keys)
        header = SimpleNamespace(standing_orders={}, seed=self._plan.seed)
        game = SimpleNamespace(registry=REGISTRY, run=self.run, log=self._log, save=SimpleNamespace(header=header))
        with suppress(WindowClosed):
            WindowPlayer(surface, game).answer(question)


class Sweep:
    def __init__(self, surface, thorough=False):
        self.surface, self.thorough, self.met = surface, thorough, Counter()

    def is_due(self, times):
        return times.bit_count() == 1 if self.thorough else times in (1, 30)

    def keys_for(self, question, times):
        from engine.ui.window.inputs import Key
        if question.input or (question.top_level and not question.sheet):
            keys = ["c", "Esc", "m", "Esc", "x", "Tab", "Tab", "Enter"] * (not question.input and times in (1, 64, 256, 1024))
        else:
            keys = ["Down"] * min(len(question.options) - 1, 8 if self.thorough and times == 1 else 0)
        return map(Key, keys)

    def play(self, seeds, decisions=120):
        for seed in seeds:
            plan = evolve(plan_for(REGISTRY, seed, decisions), wizard=seed % 3 > 0)
            verdict = Sitting(plan, self).play(seconds=120)
            if verdict.failure: print("FAIL", seed, verdict.failure, verdict.details[-900:])


if __name__ == "__main__":
    first, runs = map(int, sys.argv[1:])
    with tempfile.TemporaryDirectory() as os.environ["MIDNIGHT_HOME"], AuditingSurface() as surface:
        sweep = Sweep(surface, thorough=True)
        sweep.play(range(first, first + runs))
    print(surface.report())
    print("MET", sorted(sweep.met.items()))
