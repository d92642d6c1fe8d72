"""The words of Forgiving Death."""

from attrs import frozen

from engine.api import Catalog, Context, Effect, Side, Tone, current_fight, predicate, standing
from packs.core.components.combatants import Phantom
from packs.core.components.histories import LeftForDead
from packs.core.rules.coop import is_overseer
from packs.core.vocabulary.places import slip_away


@frozen(kw_only=True)
class LeaveForDead(Effect):
    """Ends the fight. The foes go and the Abilities are lost once it has wound down."""

    TAG = "left_for_dead"

    abilities: int

    def apply(self, context: Context) -> None:
        run, who, fight = context.run, context.target, current_fight(context.run)
        run.say(f"{run.name(who)} falls, and lies still. It is not quite the end.", Tone.TITLE)
        # The rest of the flurry that felled them is no second death.
        if fight and fight.result and run.world.has(who, LeftForDead):
            return
        debt = run.world.ensure(who, LeftForDead)
        debt.abilities_owed += self.abilities
        foes = standing(run, Side.FOES)
        if foes:
            slip_away().apply(context)
        if any(is_overseer(run, foe) for foe in foes):
            # It stays in its lair, so that it can still be slain.
            run.say("The Overseer turns its back. There is time to crawl away.", Tone.WARNING)
        else:
            debt.foes_leaving += foes

    def describe(self, catalog: Catalog) -> str:
        return (
            f"lives on, and any foes lose interest; loses {self.abilities} Abilities, but no Mastery's first"
        )


@predicate("only a double")
def mere_double(context: Context) -> bool:
    return context.run.world.has(context.actor, Phantom)
