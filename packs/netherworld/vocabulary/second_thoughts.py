"""Verbs and predicates that look at a roll or a wound on its way, and change it."""

from engine.api import (
    Context,
    predicate,
    script,
)
from packs.netherworld.rules.harm import Harm, mend
from packs.netherworld.rules.lots import Lot
from packs.netherworld.rules.rolls import Roll


@predicate("it fails")
def roll_fails(context: Context) -> bool:
    return isinstance(context.subject, Roll) and not (context.subject.passed or context.subject.again)


@predicate("it succeeds")
def roll_succeeds(context: Context) -> bool:
    return isinstance(context.subject, Roll) and context.subject.passed


@predicate("the die explodes")
def die_explodes(context: Context) -> bool:
    return isinstance(context.subject, Roll) and context.subject.throw.exploded


@predicate("the roll doubles its level")
def doubles_level(context: Context) -> bool:
    return isinstance(context.subject, Roll) and context.subject.throw.hits(context.subject.level) > 1


@predicate("nothing else has stopped it")
def harm_remains(context: Context) -> bool:
    return isinstance(context.subject, Harm) and context.subject.amount > 0


@predicate("it is a room")
def lot_is_a_room(context: Context) -> bool:
    return isinstance(context.subject, Lot) and context.subject.indoors and not context.subject.again


@script("it is rolled again")
def roll_again(context: Context) -> None:
    assert isinstance(context.subject, Roll | Lot)
    context.subject.again = True


@script("1 point is ignored")
def shrug_off(context: Context) -> None:
    assert isinstance(context.subject, Harm)
    context.subject.amount -= 1


@script("heals that much life instead")
def thrive_on_horror(context: Context) -> None:
    assert isinstance(context.subject, Harm)
    mend(context.run, context.actor, context.subject.amount)
    context.subject.amount = 0


@script("it counts as magical")
def make_magical(context: Context) -> None:
    assert isinstance(context.subject, Roll)
    context.subject.tags += ("magical",)
