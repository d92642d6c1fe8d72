"""The game loop, and the state of a run between two ticks."""

import json
from collections.abc import Collection, Iterable
from hashlib import sha256
from pathlib import Path

from engine.ecs.components import Ending
from engine.ecs.visits import Visits
from engine.ecs.world import RUN
from engine.plugins.discovery import folder_pack, installed_packs, load_packs
from engine.plugins.registry import Registry
from engine.rules.campaign import Campaign
from engine.rules.patches import patched
from engine.rules.questions import Player
from engine.rules.run import Run
from engine.systems import builtin


def load_registry(folders: Iterable[Path] = ()) -> Registry:
    """The installed packs, and the data-only ones in these folders."""
    return load_packs(builtin, [*installed_packs(), *map(folder_pack, folders)])


def new_run(
    registry: Registry, campaign: Campaign, player: Player, seed: int, switched_off: Collection[str] = ()
) -> Run:
    catalog = patched(registry.catalog, switched_off)
    return Run(catalog, registry.components, registry.hooks, campaign, player, seed)


def play_to_end(run: Run) -> Ending:
    while (ending := run.ending) is None:
        if not run.tick():
            raise RuntimeError(f"{run.campaign.id} has not ended, yet no system has work to do.")
    return ending


def capture(registry: Registry, run: Run) -> str:
    state = {
        "dice": [stream.position for stream in run.streams],
        "last_id": run.world.last_id,
        "entities": registry.components.dump(run.world, run.world.entities()),
    }
    return json.dumps(state, separators=(",", ":"))


def restore(registry: Registry, run: Run, captured: str) -> None:
    state = json.loads(captured)
    for stream, position in zip(run.streams, state["dice"], strict=True):
        stream.position = position
    run.world.last_id = state["last_id"]
    registry.components.load(run.world, state["entities"])
    if visits := run.world.find(RUN, Visits):
        run.stack_up([run.campaign, *map(registry.campaign, visits.campaigns)])


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]
