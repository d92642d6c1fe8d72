"""The odds of an Ability or an item, from its verbs."""

from collections.abc import Callable, Sequence

from attrs import evolve

from engine.api import Context, Effect, Entity, Odds
from packs.core.entries.forecastable import Forecastable
from packs.core.entries.powers import Power
from packs.core.rules import checks
from packs.core.terms import Score


def forecast(effects: Sequence[Effect], context: Context) -> Odds | None:
    """The odds of the first effect that has any. Where others add to its damage, that is left unsaid."""
    found = [
        odds
        for each in effects
        if isinstance(each, Forecastable) and each.on != "self" and each.applies(context)
        if (odds := each.forecast(context))
    ]
    return evolve(found[0], damage=None) if len(found) > 1 else next(iter(found), None)


def damage_of(effects: Sequence[Effect], context: Context) -> float | None:
    odds = forecast(effects, context)
    return odds.damage if odds else None


def only_if(first: Odds, then: Odds) -> Odds:
    """The odds of something that needs another roll to go well before it."""
    damage = None if then.damage is None else then.damage * first.chance
    return Odds(first.chance * then.chance, damage, f"{first.why}. {then.why}".strip())


def _against_one(power: Power, context: Context) -> Odds:
    odds = forecast(power.first + power.effects, context) or Odds(1.0)
    if power.can_be_resisted:
        resistance = checks.prepare(context.run, context.target, Score.MAGIC_RESISTANCE)
        odds = only_if(Odds(1 - resistance.chance, why=f"It resists with {resistance}"), odds)
    return odds


def power_odds(power: Power, context: Context, others: Callable[[], list[Entity]]) -> Odds:
    """Over an area, which may take in `others`: the chance that it takes on anyone, and the damage to all."""
    run, first = context.run, _against_one(power, context)
    if not ((power.targets == "all" or power.up_to) and (rest := others())):
        return first
    if forecast(power.first, context):
        return evolve(first, why=f"Against {run.name(context.target)} alone. {first.why}".strip())
    chance, spared, damage, told = 0.0, 1.0, 0.0, []
    for place, foe in enumerate([context.target, *rest], 1):
        if reached := power.up_to.resolve(context).chance_of(place) if power.up_to else 1.0:
            odds = first if place == 1 else _against_one(power, context.at(foe))
            chance += reached * spared * odds.chance
            spared *= 1 - odds.chance
            damage += reached * (odds.damage or 0)
            told.append(f"{run.name(foe)} {odds.chance:.0%}")
    why = f"Against any of {', '.join(told)}. {first.why}".strip()
    return Odds(chance, None if first.damage is None else damage, why)
