"""What the party has done in this adventure."""

from engine.api import (
    Run,
)
from packs.netherworld.components.party import Chronicle


def note(run: Run, deed: str, times: int = 1) -> None:
    deeds = run.world.state(Chronicle).deeds
    deeds[deed] = deeds.get(deed, 0) + times


def times_done(run: Run, deed: str) -> int:
    return run.world.state(Chronicle).deeds.get(deed, 0)
