"""The one Free Action that a combatant has in each round of a fight."""

from engine.api import Entity, Run, current_fight
from packs.core.components.combatants import RoundTally


def has_free_action(run: Run, who: Entity) -> bool:
    """Always so outside a fight."""
    tally = run.world.find(who, RoundTally)
    return tally is None or not tally.free_action


def spend_free_action(run: Run, who: Entity) -> None:
    if current_fight(run):
        run.world.ensure(who, RoundTally).free_action = True
