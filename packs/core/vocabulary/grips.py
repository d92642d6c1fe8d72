"""Foes that take hold of their prey, swallow it, or lie in wait for it."""

from engine.api import (
    TURN,
    Catalog,
    Condition,
    ConditionId,
    Context,
    Effect,
    Inflict,
    Tone,
    afflictions,
    content,
    cure,
    end_affliction,
    has_condition,
    inflict,
    predicate,
    script,
)
from packs.core.rules.blows import Blow
from packs.core.rules.creature_turns import use_deed
from packs.core.rules.people import look, weak_point

ENTANGLED, HELD, HOLDING = "core:entangled", "core:held_by_foe", "core:holding_briefly"
UNDERGROUND, STIRRING_GROUND = "core:underground", "core:stirring_ground"


@content
class Grip(Effect):
    """Entangles the target for no longer than the actor lives. `harm` lasts as long as the grip does."""

    TAG = "grip"

    harm: ConditionId | None = None
    brief: bool = False
    """It also ends with the actor's next turn."""

    def apply(self, context: Context) -> None:
        run, prey, holder = context.run, context.target, context.actor
        if not inflict(run, prey, ENTANGLED, source=holder):
            return
        # The name keeps the grips of two foes apart.
        whose = look(run, holder).name
        inflict(run, prey, HELD, source=holder, detail=whose, quietly=True)
        if self.harm:
            inflict(run, prey, self.harm, source=holder, detail=whose)
        if self.brief:
            inflict(run, holder, HOLDING, clock=TURN, source=prey, detail=str(prey), quietly=True)

    def describe(self, catalog: Catalog) -> str:
        harm = catalog.get(Condition, self.harm).gist(catalog) if self.harm else ""
        return "Entangled in its grip" + " until the end of its next turn" * self.brief + harm


@predicate("the target is in its grip")
def in_its_grip(context: Context) -> bool:
    held = afflictions(context.run, context.target)
    return any(each.condition == HELD and each.source == context.actor for each in held)


@script("Entangled ends, unless another foe has a grip")
def loosen(context: Context) -> None:
    if not has_condition(context.run, context.actor, HELD):
        cure(context.run, context.actor, ENTANGLED)


@script("it lets go")
def let_go(context: Context) -> None:
    prey = context.carried.source if context.carried else None
    if prey is not None and in_its_grip().holds(context.at(prey)):
        cure(context.run, prey, ENTANGLED)


@script("it burrows, and cannot be singled out until it bursts up as the target's turn begins")
def burrow(context: Context) -> None:
    run, lurker, prey = context.run, context.actor, context.target
    inflict(run, lurker, UNDERGROUND, clock="turn_start")
    inflict(run, prey, STIRRING_GROUND, source=lurker, detail=look(run, lurker).name, quietly=True)
    run.say(f"The ground stirs under {run.name(prey)}.", Tone.WARNING)


@content
class BurstUp(Effect):
    """The condition ends, and its source comes out of the ground with a deed, as a Reaction."""

    TAG = "burst_up"

    name: str
    """The deed."""

    def apply(self, context: Context) -> None:
        run, sign = context.run, context.carried.affliction if context.carried else None
        if sign and sign.source is not None:
            end_affliction(run, context.actor, sign, quietly=True)
            cure(run, sign.source, UNDERGROUND)
            use_deed(run, sign.source, self.name, context.actor, reaction=True)

    def describe(self, catalog: Catalog) -> str:
        return f"what is underground bursts up with {self.name}, once"


class Swallow(Inflict):
    """The `stacks` are the damage that it takes to cut free. No one is swallowed twice."""

    TAG = "swallow"

    def apply(self, context: Context) -> None:
        if not has_condition(context.run, context.target, self.condition):
            super().apply(context)

    def describe(self, catalog: Catalog) -> str:
        condition = catalog.get(Condition, self.condition)
        return condition.name + condition.gist(catalog)


@script("3 in all, at its weak point or by spells, cuts a way out")
def cut_a_way_out(context: Context) -> None:
    run, blow = context.run, context.subject
    swallowed = context.carried.affliction if context.carried else None
    if swallowed and isinstance(blow, Blow) and blow.target == swallowed.source:
        swallowed.stacks -= blow.amount if blow.part in (None, weak_point(run, blow.target)) else 0
        if swallowed.stacks <= 0:
            end_affliction(run, context.actor, swallowed)
