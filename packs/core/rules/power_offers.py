"""Abilities and items as options, with their odds."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Protocol, runtime_checkable

from engine.api import Context, Entity, Odds, Offer, Option, Run, current_fight, is_alive
from packs.core.components.combatants import RoundTally, Survivor
from packs.core.rules import checks
from packs.core.rules.pools import settle
from packs.core.rules.powers import Use, begin, is_ready, possible_targets
from packs.core.terms import Score


@runtime_checkable
class Forecastable(Protocol):
    """A verb that can tell its own odds."""

    def forecast(self, context: Context) -> Odds | None: ...


def power_offers(run: Run, uses: Iterable[Use]) -> Iterator[Offer]:
    for use in uses:
        if use.power.at is None and is_ready(run, use):
            targets = possible_targets(run, use)
            for target in targets if use.power.targets == "one" else targets[:1]:
                yield _option(run, use, target), partial(_use, run, use, target)


def release_offers(run: Run, who: Entity) -> Iterator[Offer]:
    """Letting go of a maintained Ability is a Free Action."""
    tally = run.world.find(who, RoundTally)
    for ability in run.world.get(who, Survivor).maintaining if not (tally and tally.free_action) else ():
        name, detail = run.catalog.name("ability", ability), "Its Aether is free to refill again."
        yield Option(f"release:{ability}", f"End {name}", detail=detail), partial(_release, run, who, ability)


def _release(run: Run, who: Entity, ability: str) -> None:
    if current_fight(run):
        run.world.ensure(who, RoundTally).free_action = True
    settle(run, who)
    run.world.get(who, Survivor).maintaining.remove(ability)
    run.say(f"{run.name(who)} lets go of {run.catalog.name('ability', ability)}.")


def _use(run: Run, use: Use, target: Entity) -> None:
    if is_alive(run, target):
        begin(run, use, target)


def _option(run: Run, use: Use, target: Entity) -> Option:
    power, aimed = use.power, use.power.targets == "one"
    name = f"use:{use.thing.id}" if use.thing else f"ability:{use.key.partition('/')[2]}"
    label = power.label or (f"Use the {power.name}" if use.thing else power.name)
    notes = (
        "free" if use.is_free and current_fight(run) else "",
        f"{power.aether} Ae" if power.aether else "",
    )
    foreseeable = power.targets != "self" and (power.spell or isinstance(power.effects[0], Forecastable))
    return Option(
        f"{name}:{target}" if aimed else name,
        f"{label} on {run.name(target)}" if aimed else label,
        brief=label,
        note=" ".join(filter(None, notes)),
        detail=" ".join(power.rules_text(run.catalog)),
        odds=partial(power_odds, run, use, target) if foreseeable else None,
        target=target if aimed else None,
    )


def power_odds(run: Run, use: Use, target: Entity) -> Odds:
    """Against one target."""
    first = use.power.effects[0]
    odds = (first.forecast(use.context(run, target)) if isinstance(first, Forecastable) else None) or Odds(
        1.0
    )
    if not use.power.spell:
        return odds
    resistance = checks.prepare(run, target, Score.MAGIC_RESISTANCE)
    through = 1 - resistance.chance
    damage = None if odds.damage is None else odds.damage * through
    return Odds(odds.chance * through, damage, f"It resists with {resistance}. {odds.why}".strip())
