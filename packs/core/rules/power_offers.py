"""Abilities and items as options, with their odds."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, repeat

from attrs import evolve

from engine.api import GO_BACK, Entity, Offer, Option, Run, Sheet, Tone, choose, current_fight, is_alive
from packs.core.components.combatants import RoundTally, Survivor
from packs.core.rules.exhaustion import dares
from packs.core.rules.pools import available, settle
from packs.core.rules.power_use import begin
from packs.core.rules.powers import Use, abilities, is_ready, most_spendable, possible_targets, use_odds
from packs.core.terms import Pool

ROOM_KEYS = "67890"
"""The lower digits are left for doorways, whose number changes from room to room."""


def power_offers(run: Run, uses: Iterable[Use]) -> Iterator[Offer]:
    for use in uses:
        if not use.power.interrupts and is_ready(run, use):
            targets = possible_targets(run, use)
            for target in targets if use.power.targets == "one" else targets[:1]:
                yield _option(run, use, target), partial(_use, run, use, target)


def room_power_offers(run: Run, who: Entity) -> Iterator[Offer]:
    """Between fights, each Ability keeps one key, whether or not the others can be used."""
    uses = [use for use in abilities(run, who) if use.power.usable != "fighting" and not use.power.interrupts]
    for use, key in zip(uses, chain(ROOM_KEYS, repeat("")), strict=False):
        yield from ((evolve(option, key=key), act) for option, act in power_offers(run, [use]))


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
    if not is_alive(run, target) or not dares(run, use.user, use.power.exhaustion_cost):
        return
    if paid := _choose_amount(run, use, target) if use.power.variable else use:
        begin(run, paid, target)


def _choose_amount(run: Run, use: Use, target: Entity) -> Use | None:
    """The use with its variable cost settled, or None for going back."""
    ways = [evolve(use, spent=spent) for spent in range(1, most_spendable(run, use) + 1)]
    choices: list[tuple[Option, Use | None]] = [(_amount_option(run, way, target), way) for way in ways]
    if len(ways) > 1 or use.power.sanity_cost:
        choices.append((GO_BACK, None))
    return choose(run, use.user, "amount", f"{use.power.name}: spend how much?", choices, sheet=Sheet())


def _amount_option(run: Run, use: Use, target: Entity) -> Option:
    power = use.power
    sanity = power.sanity_cost * use.times_paid("sanity")
    label = {
        "aether": f"{power.aether * use.spent} Aether",
        "sanity": f"{sanity} Sanity",
    }.get(power.variable or "", f"{power.ingredients * use.spent} × Ritual Ingredient")
    option = Option(f"spend:{use.spent}", label, odds=use_odds(run, use, target))
    maddening = sanity and sanity >= available(run, use.user, Pool.SANITY)
    return evolve(option, note="Madness", tone=Tone.BAD) if maddening else option


def _option(run: Run, use: Use, target: Entity) -> Option:
    power, aimed = use.power, use.power.targets == "one"
    name = f"use:{use.thing.id}" if use.thing else f"ability:{use.id}"
    label = power.label or (f"Use the {power.name}" if use.thing else power.name)
    notes = (
        "free" if use.is_free and current_fight(run) else "",
        f"{power.aether}{'+' * (power.variable == 'aether')} Ae" if power.aether else "",
    )
    return Option(
        f"{name}:{target}" if aimed else name,
        f"{label} on {run.name(target)}" if aimed else label,
        brief=label,
        note=" ".join(filter(None, notes)),
        detail=lambda: " ".join(power.rules_text(run.catalog)),
        odds=use_odds(run, use, target),
        target=target if aimed else None,
    )
