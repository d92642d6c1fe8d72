"""What sets a Final Boss apart. Its richer treasure is in the terms of its meeting."""

from engine.api import Entity, Run
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Life
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.stores import change_store


def make_final_boss(run: Run, who: Entity, *, adjusted: bool = True) -> None:
    """It never tests morale and, if `adjusted`, has one more life and one more attack."""
    horde, life = run.world.get(who, Horde), run.world.get(who, Life)
    horde.final_boss = True
    horde.attacks += adjusted
    life.current, life.maximum = life.current + adjusted, life.maximum + adjusted


def reward_final_boss(run: Run) -> None:
    note(run, "beat a final boss")
    change_store(run, "xp_rolls", 1)
