"""Verbs and predicates that look at a roll or a wound on its way, and change it."""

from engine.api import (
    Context,
    Effect,
    Odds,
    odds_of_verb,
    predicate,
    script,
)
from packs.netherworld.rules.fight_odds import wards_off
from packs.netherworld.rules.harm import Harm, harm_of, mend
from packs.netherworld.rules.lots import Lot
from packs.netherworld.rules.odds import chance_as_it_stands, foresee
from packs.netherworld.rules.rolls import Roll, roll_of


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


@odds_of_verb.register(roll_again)
def _second_try_odds(verb: Effect, context: Context) -> Odds:
    return Odds(chance_as_it_stands(context.run, roll_of(context)), outcome="passes")


@script("1 point is ignored")
def shrug_off(context: Context) -> None:
    harm_of(context).amount -= 1


@script("none is gained")
def stay_sane(context: Context) -> None:
    harm_of(context).amount = 0


@script("no life is lost")
def come_to_no_harm(context: Context) -> None:
    harm_of(context).amount = 0


@wards_off.register(come_to_no_harm)
def _no_harm(verb: Effect) -> bool:
    return True


@script("heals that much life instead")
def thrive_on_horror(context: Context) -> None:
    horror = harm_of(context)
    mend(context.run, context.actor, horror.amount)
    horror.amount = 0


@script("it counts as magical")
def make_magical(context: Context) -> None:
    roll_of(context).tags += ("magical",)


@script("roll two dice and keep the better")
def better_of_two(context: Context) -> None:
    roll = roll_of(context)
    roll.best_of = max(2, roll.best_of) if roll.best_of > 0 else 1


@script("+1, even when fleeing or surprised")
def turn_to_the_blow(context: Context) -> None:
    roll_of(context).extra.add(context.origin, 1)


@script("roll two dice and keep the worse")
def worse_of_two(context: Context) -> None:
    roll = roll_of(context)
    roll.best_of = -2 if roll.best_of <= 1 else roll.best_of - 1


@foresee.register(better_of_two)
@foresee.register(worse_of_two)
@foresee.register(turn_to_the_blow)
@foresee.register(make_magical)
def _certain_change(verb: Effect, context: Context) -> list[Roll]:
    verb.apply(context)
    return [roll_of(context)]
