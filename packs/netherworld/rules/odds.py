"""The exact odds of a roll, found by trying every throw on the rule that judges it. No die is rolled."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache, singledispatch
from itertools import groupby, product
from statistics import fmean

from attrs import evolve

from engine.api import Context, Dice, Effect, Entity, Odds, Run, Total, carried_by
from packs.netherworld.rules.equipment import class_of
from packs.netherworld.rules.exploding import EXPLODES_ON, Throw
from packs.netherworld.rules.rolls import Roll, bonus_for, is_unshaken
from packs.netherworld.terms import BEFORE_ROLL, SAVE

NEGLIGIBLE = 1e-12


@singledispatch
def foresee(verb: Effect, context: Context) -> list[Roll]:
    """A verb that changes a roll before it is made registers here what it may become, all equally likely."""
    raise NotImplementedError


def copy_of(roll: Roll) -> Roll:
    return evolve(roll, extra=Total(list(roll.extra.parts)))


def totals(dice: Dice) -> list[int]:
    """One for each way that they can fall."""
    return [sum(faces) + dice.plus for faces in product(*(range(1, sides + 1) for sides in dice.sides))]


@cache
def _throws(sides: int, explodes: bool, best_of: int) -> list[tuple[Throw, float]]:
    """With no bonus. Several throws are ranked as `make_roll` ranks them."""
    ended: dict[Throw, float] = {}
    rolling = {Throw(0, 0, sides): 1.0}
    while sum(rolling.values()) > NEGLIGIBLE:
        earlier, rolling = rolling, {}
        for throw, chance in earlier.items():
            for face in range(1, sides + 1):
                into = rolling if explodes and face >= min(sides, EXPLODES_ON) else ended
                longer = Throw(throw.natural or face, throw.total + face, sides)
                into[longer] = into.get(longer, 0) + chance / sides
    kept, beaten = [], 0.0
    ranked = sorted(ended, key=lambda throw: throw.rank, reverse=best_of < 0)
    for equals in (list(group) for _, group in groupby(ranked, lambda throw: throw.rank)):
        share = sum(ended[throw] for throw in equals)
        chosen = (beaten + share) ** abs(best_of) - beaten ** abs(best_of)
        kept += [(throw, chosen * ended[throw] / share) for throw in equals]
        beaten += share
    return kept


def _as_triggers_leave_it(run: Run, roll: Roll, who: Entity, other: Entity | None) -> list[Roll]:
    rolls = [roll]
    for trigger, carried in carried_by(run, who).by_moment.get(BEFORE_ROLL, ()):
        for verb in trigger.effects:
            context = Context(run, who, other or who, carried.feature.name, carried, subject=rolls[0])
            if type(verb) in foresee.registry and trigger.applies(context) and verb.applies(context):
                rolls = [new for old in rolls for new in foresee(verb, evolve(context, subject=copy_of(old)))]
    return rolls


def _variants(run: Run, roll: Roll) -> list[Roll]:
    rolls = _as_triggers_leave_it(run, roll, roll.who, roll.foe)
    if roll.foe is None:
        return rolls
    return [new for old in rolls for new in _as_triggers_leave_it(run, old, roll.foe, roll.who)]


@lru_cache(maxsize=512)
def _throws_up_to(most: int, sides: int, explodes: bool, best_of: int) -> list[tuple[Throw, float]]:
    """The long tail of exploding throws is counted as one throw of `most`."""
    lumped: dict[Throw, float] = defaultdict(float)
    for throw, chance in _throws(sides, explodes, best_of):
        lumped[Throw(throw.natural, min(throw.total, most), sides)] += chance
    return list(lumped.items())


def outcomes(run: Run, roll: Roll, enough_hits: int = 1000) -> Iterator[tuple[Roll, float]]:
    """Each way that the roll can fall, and its chance. Rerolls that the player may choose are left out.

    Throws that score `enough_hits` or more are not told apart.
    """
    variants, sides = _variants(run, roll), class_of(run, roll.who).die
    for each in variants:
        bonus = bonus_for(run, each).value
        most = each.level * enough_hits - bonus
        for throw, chance in _throws_up_to(most, sides, each.explodes, each.best_of):
            yield each.showing(Throw(throw.natural, throw.total + bonus, sides)), chance / len(variants)


def chance_to_pass(run: Run, roll: Roll) -> float:
    if is_unshaken(run, roll):
        return 1
    return fmean(chance_as_it_stands(run, each) for each in _variants(run, roll))


def chance_as_it_stands(run: Run, roll: Roll) -> float:
    """Of a roll that its triggers have changed already."""
    sides = class_of(run, roll.who).die
    return _chance(roll.stat, roll.level - bonus_for(run, roll).value, sides, roll.explodes, roll.best_of)


def chance_of_a_throw(bonus: int, level: int, sides: int) -> float:
    """Of one that no modifier or trigger touches."""
    return _chance(SAVE, level - bonus, sides, True, 1)


@cache
def _chance(stat: str, level: int, sides: int, explodes: bool, best_of: int) -> float:
    throws = _throws(sides, explodes, best_of)
    return round(sum(p for throw, p in throws if Roll(who=0, stat=stat, level=level, throw=throw).passed), 10)


def roll_odds(run: Run, roll: Roll, damage: float | None = None) -> Odds:
    die = f"{'An exploding' if roll.explodes else 'A'} D{class_of(run, roll.who).die}"
    why = f"{die}, against level {roll.level}. Bonus {bonus_for(run, roll)}."
    return Odds(chance_to_pass(run, roll), damage, why)
