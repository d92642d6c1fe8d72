"""Foes that another foe calls into a fight."""

from itertools import count

from engine.api import (
    RUN,
    Amount,
    Catalog,
    Context,
    Effect,
    Entity,
    Fight,
    Run,
    Side,
    Tone,
    content,
    fire,
    inflict,
    is_alive,
    join,
    kill,
    remove_from_play,
    script,
    standing,
)
from packs.core.entries.creatures import Creature, CreatureId
from packs.core.rules.creatures import is_minion, spawn
from packs.core.rules.people import look, master_of
from packs.core.terms import When

BOUND = "core:bound_to_master"


@content
class CallMinions(Effect):
    """Brings in foes who serve the actor. They act from the next round or, with `act_next`, in this one."""

    TAG = "call_minions"

    creature: CreatureId
    number: Amount
    at_most: int | None = None
    """How many may serve the actor at once."""
    act_next: bool = False

    def apply(self, context: Context) -> None:
        run, master = context.run, context.actor
        creature, wanted = run.catalog.get(Creature, self.creature), self.number.roll(context)
        _clear_away_the_fallen(run)
        if self.at_most is not None:
            serving = sum(master_of(run, foe) == master for foe in standing(run, Side.FOES))
            wanted = min(wanted, self.at_most - serving)
        called = [_call(run, master, creature) for _ in range(wanted)]
        if not called:
            run.say("No more will come.", Tone.DIM)
        if self.act_next:
            run.world.get(RUN, Fight).waiting[:0] = called

    def describe(self, catalog: Catalog) -> str:
        limit = f", to at most {self.at_most} at once" if self.at_most else ""
        when = ", who act straight after it" * self.act_next
        return f"calls {self.number.text} {catalog.get(Creature, self.creature).plural}{when}{limit}"


def _call(run: Run, master: Entity, creature: Creature) -> Entity:
    taken = [look(run, foe).name for foe in standing(run, Side.FOES)]
    number = next(number for number in count(1) if creature.name_of_one(number) not in taken)
    minion = spawn(run, creature, master=master, number=number)
    join(run, minion, Side.FOES)
    run.say(f"{run.name(minion)} appears.", Tone.BAD)
    inflict(run, minion, BOUND, source=master, quietly=True)
    fire(run, When.SPAWNED, minion)
    return minion


def _clear_away_the_fallen(run: Run) -> None:
    """This frees their places on the map, and their names."""
    for foe in list(run.world.get(RUN, Fight).foes):
        if is_minion(run, foe) and not is_alive(run, foe):
            remove_from_play(run, foe)


@script("it vanishes")
def vanish(context: Context) -> None:
    kill(context.run, context.target, context.origin, text=f"{context.run.name(context.target)} vanishes.")


@script("it is gone")
def depart(context: Context) -> None:
    """For the end of a minion's own turn, when no attack can still be about it."""
    remove_from_play(context.run, context.target)
