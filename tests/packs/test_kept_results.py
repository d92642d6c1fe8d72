"""A kept result goes stale if it was worked out from something whose changes it is not told of."""

import inspect
import traceback
from collections import defaultdict
from typing import get_args

import attrs
import pytest

from engine.ecs.changes import fields_read, forget_everything, reads_of
from engine.ecs.world import World
from engine.rules.run import Run
from engine.runs.simulation import Trial, play_trial
from engine.testing import registry_of

LOOK_UPS = ("find", "get", "has", "lacks", "without", "ensure", "state", "each")
TRIALS = [
    Trial(campaign="core:necropolis", bot="careful", max_decisions=50),
    Trial(campaign="core:first_domain", bot="random", players=2, max_decisions=50),
    Trial(campaign="netherworld:expedition", bot="careful", max_decisions=50),
    Trial(campaign="netherworld:delve", bot="random", max_decisions=50),
]


def changeable_parts(hint):
    for member in get_args(hint):
        yield from changeable_parts(member)
    if isinstance(hint, type) and attrs.has(hint):
        yield from [] if hint.__hash__ is not None else [hint]
        for field in attrs.fields(hint):
            yield from changeable_parts(field.type)


class Spy:
    """Notes the components and the fields that are read while a kept function is at work."""

    def __init__(self, monkeypatch, components):
        self.read = defaultdict(set)
        self._kept = {}
        for name in LOOK_UPS:
            monkeypatch.setattr(World, name, self._looking_up(getattr(World, name)))
        for kind in {part for each in components for part in changeable_parts(each)}:
            for name in attrs.fields_dict(kind):
                monkeypatch.setattr(kind, name, self._reading(kind, name, getattr(kind, name)))

    def _note(self, kind, name):
        if len(self._kept) != len(reads_of):  # some are imported only when a run needs them
            self._kept = {kept.__wrapped__.__code__: kept for kept in reads_of}
        for frame, _ in traceback.walk_stack(inspect.currentframe()):
            if frame.f_code in self._kept:
                self.read[self._kept[frame.f_code]].add((kind, name))
                forget_everything()  # so that a kept function within shows what it reads too

    def _looking_up(self, look_up):
        return lambda world, *arguments: self._note(arguments[-1], "") or look_up(world, *arguments)

    def _reading(self, kind, name, slot):
        return property(lambda held: self._note(kind, name) or slot.__get__(held), slot.__set__)

    def unnamed(self):
        for kept, read in self.read.items():
            named = fields_read(reads_of[kept])
            for kind, name in read:
                if kind not in named or name not in (*named[kind], ""):
                    yield f"{kept.__qualname__} reads {kind.__name__}.{name}"


@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: trial.campaign)
def test_kept_results_read_only_what_they_name(monkeypatch, trial):
    registry = registry_of("core", "netherworld")
    spy = Spy(monkeypatch, registry.components._names)
    assert not play_trial(registry, trial, seed=1).error
    assert spy.read
    assert sorted(spy.unnamed()) == []


@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: trial.campaign)
def test_a_run_that_keeps_nothing_ends_the_same(monkeypatch, trial):
    """This also finds a caller that alters a kept result."""
    registry, trial = registry_of("core", "netherworld"), attrs.evolve(trial, max_decisions=200)
    usual, emit = play_trial(registry, trial, seed=2), Run.emit
    monkeypatch.setattr(Run, "emit", lambda run, event: forget_everything() or emit(run, event))
    assert play_trial(registry, trial, seed=2) == usual
    assert not usual.error
