"""The odds of an Ability or an item, from its verbs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol, runtime_checkable

from attrs import evolve

from engine.api import Context, Effect, Odds
from packs.core.entries.powers import Power
from packs.core.rules import checks
from packs.core.terms import Score


@runtime_checkable
class Forecastable(Protocol):
    """A verb that can tell its own odds."""

    def forecast(self, context: Context) -> Odds | None: ...


def forecast(effects: Sequence[Effect], context: Context) -> Odds | None:
    """The odds of the first effect that has any. Where others add to its damage, that is left unsaid."""
    found = [
        odds
        for each in effects
        if isinstance(each, Forecastable) and each.on != "self" and each.applies(context)
        if (odds := each.forecast(context))
    ]
    return evolve(found[0], damage=None) if len(found) > 1 else next(iter(found), None)


def only_if(first: Odds, then: Odds) -> Odds:
    """The odds of something that needs another roll to go well before it."""
    damage = None if then.damage is None else then.damage * first.chance
    return Odds(first.chance * then.chance, damage, f"{first.why}. {then.why}".strip())


def odds_of(power: Power, context: Context) -> Callable[[], Odds] | None:
    """None for a power whose success takes no roll."""
    resistible = power.spell and power.targets != "self"
    rolls = resistible or any(
        hasattr(each, "forecast") and each.on != "self" for each in power.first + power.effects
    )
    return partial(_power_odds, power, context, resistible) if rolls else None


def _power_odds(power: Power, context: Context, resistible: bool) -> Odds:
    """Against one target."""
    odds = forecast(power.first + power.effects, context) or Odds(1.0)
    if resistible:
        resistance = checks.prepare(context.run, context.target, Score.MAGIC_RESISTANCE)
        odds = only_if(Odds(1 - resistance.chance, why=f"It resists with {resistance}"), odds)
    if power.targets == "all" or power.up_to:
        return evolve(odds, why=f"Against {context.run.name(context.target)} alone. {odds.why}".strip())
    return odds
