"""The game loop, and the state of a run between two ticks."""

import json
import re
from collections.abc import Collection, Mapping
from hashlib import sha256
from operator import index

from engine.content.switches import without_switches
from engine.ecs.components import Ending
from engine.ecs.snapshot import Proofread
from engine.ecs.visits import Visits
from engine.ecs.world import RUN
from engine.errors import ClassError
from engine.plugins.registry import Registry
from engine.rules.campaign import Campaign
from engine.rules.questions import Player, Question
from engine.rules.run import Run

MOST_SILENT_TICKS = 10_000
_JSON_TEXT = re.compile(r'"((?:[^"\\]|\\.)*)"')


def new_run(
    registry: Registry, campaign: Campaign, player: Player, seed: int, switched_off: Collection[str] = ()
) -> Run:
    catalog = without_switches(registry.catalog, switched_off)
    return Run(catalog, registry.components, registry.hooks, campaign, player, seed)


def play_to_end(run: Run) -> Ending:
    ticks, progress = 0, (run.questions, run.progress())
    while (ending := run.ending) is None:
        ticks += 1
        if ticks % MOST_SILENT_TICKS == 0:
            before, progress = progress, (run.questions, run.progress())
            if progress == before:
                raise _stuck(run)
        if not run.tick():
            raise RuntimeError(
                f"{run.campaign.id} has not ended, yet no system has work to do. "
                "One of its `systems` must be due until a rule calls `run.end`"
            )
    return ending


def _stuck(run: Run) -> Exception:
    system = next(each for each in run.systems if each().due(run))
    return ClassError(system, f"{system.__name__} is always due, but asks, says and rolls nothing.")


def capture(registry: Registry, run: Run, proofread: Proofread | None = None) -> str:
    dice = ",".join(str(stream.position) for stream in run.streams)
    entities = registry.components.as_json(run.world, run.world.entities(), proofread)
    return f'{{"dice":[{dice}],"last_id":{run.world.last_id},"entities":{entities}}}'


def restore(registry: Registry, run: Run, captured: str) -> None:
    state = json.loads(with_new_ids(captured, registry.catalog.renamed))
    for stream, position in zip(run.streams, state["dice"], strict=True):
        stream.position = index(position)
    run.world.last_id = index(state["last_id"])
    registry.components.load(run.world, state["entities"])
    if visits := run.world.find(RUN, Visits):
        run.stack_up([run.campaign, *map(registry.campaign, visits.campaigns)])


def with_new_ids(state: str, renamed: Mapping[str, str]) -> str:
    """Saved JSON, with the new id in place of each that its pack has renamed since."""
    return _JSON_TEXT.sub(lambda text: f'"{renamed.get(text[1], text[1])}"', state) if renamed else state


def fingerprint(run: Run, question: Question) -> str:
    """It tells whether a journaled answer was given to this very question."""
    options = [option.id for option in question.options]
    return digest(repr((question.kind, question.actor, options, run.dice.position)))[:16]


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]
