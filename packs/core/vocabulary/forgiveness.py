"""The words of Forgiving Death."""

from engine.api import (
    Catalog,
    Context,
    Effect,
    Entity,
    Run,
    Side,
    Tone,
    apply_effects,
    content,
    current_fight,
    describe_effects,
    standing,
)
from packs.core.components.combatants import Phantom
from packs.core.components.histories import LeftForDead
from packs.core.rules.coop import is_overseer
from packs.core.vocabulary.places import slip_away


def leave_for_dead(run: Run, who: Entity, abilities_owed: int = 0) -> None:
    debt, foes = run.world.ensure(who, LeftForDead), standing(run, Side.FOES)
    debt.abilities_owed += abilities_owed
    if foes:
        slip_away().apply(Context(run, who, who))
    # An Overseer stays in its lair, so that it can still be slain.
    if any(is_overseer(run, foe) for foe in foes):
        run.say("The Overseer turns its back. There is time to crawl away.", Tone.WARNING)
    else:
        debt.foes_leaving += foes


@content
class LeaveForDead(Effect):
    """Ends the fight. The foes go and the Abilities are lost once it has wound down. A double just dies."""

    TAG = "left_for_dead"

    abilities: int
    """How many are lost."""
    revival: tuple[Effect, ...]
    """What puts the target back on their feet."""

    def apply(self, context: Context) -> None:
        run, who, fight = context.run, context.target, current_fight(context.run)
        if run.world.has(who, Phantom):
            return
        run.say(f"{run.name(who)} falls, and lies still. It is not quite the end.", Tone.TITLE)
        apply_effects(self.revival, context)
        # The rest of the flurry that felled them is no second death.
        if not (fight and fight.result and run.world.has(who, LeftForDead)):
            leave_for_dead(run, who, self.abilities)

    def describe(self, catalog: Catalog) -> str:
        price = f"loses {self.abilities} Abilities, but no Mastery's first"
        return f"{describe_effects(self.revival, catalog)}; any foes lose interest; {price}"
