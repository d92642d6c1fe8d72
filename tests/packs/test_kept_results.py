"""What `until_changed` keeps goes stale only if it was worked out from something that is not watched."""

import inspect
import traceback
from typing import get_args, get_origin

import attrs
import pytest

from engine.ecs.changes import is_watched
from engine.ecs.world import World
from engine.rules.features import _gather
from engine.rules.run import until_changed
from engine.runs.simulation import Trial, play_trial
from engine.testing import registry_of

RECALL = until_changed(print).__code__


def is_being_kept():
    for frame, _ in traceback.walk_stack(inspect.currentframe()):
        if frame.f_code is RECALL:
            return True
        if frame.f_code is _gather.__code__ and frame.f_locals["run"].rules.carried_is_watched:
            return True
    return False


def unwatched_parts(hint, in_collection=False):
    if get_origin(hint) in (list, dict) and in_collection:
        yield hint
    for member in get_args(hint):
        yield from unwatched_parts(member, in_collection or get_origin(hint) in (list, dict, tuple))
    if isinstance(hint, type) and attrs.has(hint):
        frozen = attrs.inspect(hint).is_frozen
        if not (frozen or is_watched(hint)):
            yield hint
        for field in attrs.fields(hint):
            yield from unwatched_parts(field.type, in_collection=frozen)


@pytest.mark.parametrize(
    ("campaign", "bot", "players"),
    [
        ("core:necropolis", "careful", 1),
        ("core:first_domain", "random", 2),
        ("netherworld:expedition", "careful", 1),
        ("netherworld:delve", "random", 1),
    ],
)
def test_kept_results_read_only_what_is_watched(monkeypatch, campaign, bot, players):
    read = set()

    def spying(look_up):
        def spy(world, *arguments):
            if arguments[-1] not in read and is_being_kept():
                read.add(arguments[-1])
            return look_up(world, *arguments)

        return spy

    for name in ("find", "get", "has", "lacks", "without", "ensure", "state", "each"):
        monkeypatch.setattr(World, name, spying(getattr(World, name)))
    trial = Trial(campaign=campaign, bot=bot, players=players, max_decisions=90)
    assert not play_trial(registry_of("core", "netherworld"), trial, seed=1).error
    assert read
    assert not [part for kind in read for part in unwatched_parts(kind)]
