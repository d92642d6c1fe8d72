"""Foes that take hold of their prey, or swallow it."""

from attrs import frozen

from engine.api import (
    Catalog,
    Condition,
    ConditionId,
    Context,
    Effect,
    afflictions,
    cure,
    end_affliction,
    inflict,
    predicate,
    script,
)
from packs.core.rules.damage import Blow
from packs.core.rules.people import weak_point

ENTANGLED, HELD = "core:entangled", "core:held_by_foe"


@frozen(kw_only=True)
class Grip(Effect):
    """Entangles the target for no longer than the actor lives. `harm` lasts as long as the grip does."""

    TAG = "grip"

    harm: ConditionId | None = None

    def apply(self, context: Context) -> None:
        run, prey, holder = context.run, context.target, context.actor
        if inflict(run, prey, ENTANGLED, source=holder):
            inflict(run, prey, HELD, source=holder, quietly=True)
            if self.harm:
                inflict(run, prey, self.harm, source=holder)

    def describe(self, catalog: Catalog) -> str:
        return "Entangled in its grip" + (
            catalog.get(Condition, self.harm).gist(catalog) if self.harm else ""
        )


@predicate("the target is in its grip")
def in_its_grip(context: Context) -> bool:
    held = afflictions(context.run, context.target)
    return any(each.condition == HELD and each.source == context.actor for each in held)


@script("it lets go")
def let_go(context: Context) -> None:
    if in_its_grip().holds(context):
        cure(context.run, context.target, ENTANGLED)


@script("damage to the swallower's weak point, or by a spell, counts down to freedom")
def cut_a_way_out(context: Context) -> None:
    run, blow = context.run, context.subject
    swallowed = context.carried.affliction if context.carried else None
    if swallowed and isinstance(blow, Blow) and blow.target == swallowed.source:
        swallowed.stacks -= blow.amount if blow.part in (None, weak_point(run, blow.target)) else 0
        if swallowed.stacks <= 0:
            end_affliction(run, context.actor, swallowed)
