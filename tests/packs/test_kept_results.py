"""A kept result goes stale if it was worked out from something whose changes it is not told of."""

import inspect
import traceback
from collections import defaultdict
from typing import get_args, get_origin

import attrs
import pytest

from engine.ecs import changes
from engine.ecs.changes import fields_read, forget_everything, is_watched, reads_of
from engine.ecs.world import World
from engine.runs.simulation import Trial, play_trial
from engine.testing import registry_of

LOOK_UPS = ("find", "get", "has", "lacks", "without", "ensure", "state", "each")


def parts(hint, in_collection=False):
    """The classes within a component, and the collections within its collections."""
    if get_origin(hint) in (list, dict) and in_collection:
        yield hint
    for member in get_args(hint):
        yield from parts(member, in_collection or get_origin(hint) in (list, dict, tuple))
    if isinstance(hint, type) and attrs.has(hint):
        frozen = attrs.inspect(hint).is_frozen
        yield from [] if frozen else [hint]
        for field in attrs.fields(hint):
            yield from parts(field.type, in_collection=frozen)


class Spy:
    """Notes the components and the fields that are read while a kept function is at work."""

    def __init__(self, monkeypatch, components):
        self.kept = {each.__self__.__wrapped__.__code__: each.__self__ for each in self._forgetters()}
        self.read = defaultdict(set)
        for name in LOOK_UPS:
            monkeypatch.setattr(World, name, self._looking_up(getattr(World, name)))
        for kind in {part for each in components for part in parts(each) if isinstance(part, type)}:
            for name in attrs.fields_dict(kind):
                monkeypatch.setattr(kind, name, self._reading(kind, name, getattr(kind, name)))

    def _forgetters(self):
        return [each for each in changes._everything if hasattr(each.__self__, "__wrapped__")]

    def _note(self, kind, name):
        for frame, _ in traceback.walk_stack(inspect.currentframe()):
            if frame.f_code in self.kept:
                self.read[self.kept[frame.f_code]].add((kind, name))
                forget_everything()  # so that a kept function within shows what it reads too

    def _looking_up(self, look_up):
        return lambda world, *arguments: self._note(arguments[-1], "") or look_up(world, *arguments)

    def _reading(self, kind, name, slot):
        return property(lambda held: self._note(kind, name) or slot.__get__(held), slot.__set__)

    def unnoticed(self):
        for kept, read in self.read.items():
            named = fields_read(reads_of[kept]) if kept in reads_of else None
            for kind, name in read:
                if named is None:
                    noticed = all(isinstance(part, type) and is_watched(part) for part in parts(kind))
                else:
                    noticed = kind in named and name in (*named[kind], "")
                if not noticed:
                    yield f"{kept.__qualname__} reads {kind.__name__}.{name}"


@pytest.mark.parametrize(
    ("campaign", "bot", "players"),
    [
        ("core:necropolis", "careful", 1),
        ("core:first_domain", "random", 2),
        ("netherworld:expedition", "careful", 1),
        ("netherworld:delve", "random", 1),
    ],
)
def test_kept_results_read_only_what_they_are_told_of(monkeypatch, campaign, bot, players):
    registry = registry_of("core", "netherworld")
    spy = Spy(monkeypatch, registry.components._names)
    trial = Trial(campaign=campaign, bot=bot, players=players, max_decisions=50)
    assert not play_trial(registry, trial, seed=1).error
    assert spy.read
    assert sorted(spy.unnoticed()) == []
