"""Abilities and items as options, with their odds."""

from collections.abc import Iterable, Iterator
from functools import partial

from engine.api import GO_BACK, Entity, Offer, Option, Run, Sheet, Tone, choose, current_fight, is_alive
from packs.core.components.combatants import Survivor
from packs.core.rules.exhaustion import dares
from packs.core.rules.free_actions import has_free_action, spend_free_action
from packs.core.rules.pools import available, settle
from packs.core.rules.power_use import begin
from packs.core.rules.powers import Use, abilities, most_spendable, ready_targets, use_odds
from packs.core.terms import Pool

ROOM_KEYS = "67890"
"""The lower digits are left for doorways, whose number changes from room to room."""


def offers_of(run: Run, use: Use, key: str = "") -> list[Offer]:
    """One for each foe, if it is aimed at one."""
    if use.power.interrupts or not (targets := ready_targets(run, use)):
        return []
    return [
        (_option(run, use, target, key), partial(_use, run, use, target))
        for target in (targets if use.power.targets == "one" else targets[:1])
    ]


def power_offers(run: Run, uses: Iterable[Use]) -> list[Offer]:
    return [offer for use in uses for offer in offers_of(run, use)]


def room_power_offers(run: Run, who: Entity) -> list[Offer]:
    """Between fights, each Ability keeps one key, whether or not the others can be used."""
    offers, keys = [], iter(ROOM_KEYS)
    for use in abilities(run, who):
        if use.power.usable != "fighting" and not use.power.interrupts:
            offers += offers_of(run, use, next(keys, ""))
    return offers


def release_offers(run: Run, who: Entity) -> Iterator[Offer]:
    """Letting go of a maintained Ability is a Free Action."""
    kept_up = run.world.get(who, Survivor).maintaining
    for ability in kept_up if kept_up and has_free_action(run, who) else ():
        name, detail = run.catalog.name("ability", ability), "Its Aether is free to refill again."
        yield Option(f"release:{ability}", f"End {name}", detail=detail), partial(_release, run, who, ability)


def _release(run: Run, who: Entity, ability: str) -> None:
    spend_free_action(run, who)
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
    ways = [use.paid_over(times) for times in range(1, most_spendable(run, use) + 1)]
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
    maddening = sanity and sanity >= available(run, use.user, Pool.SANITY)
    note, tone = ("Madness", Tone.BAD) if maddening else ("", Tone.PLAIN)
    return Option(f"spend:{use.spent}", label, note=note, odds=use_odds(run, use, target), tone=tone)


def _option(run: Run, use: Use, target: Entity, key: str) -> Option:
    power, aimed = use.power, use.power.targets == "one"
    name = f"use:{use.thing.id}" if use.thing else f"ability:{use.id}"
    label = power.label or (f"Use the {power.name}" if use.thing else power.name)
    return Option(
        f"{name}:{target}" if aimed else name,
        f"{label} on {run.name(target)}" if aimed else label,
        key,
        brief=label,
        note=partial(_note, run, use),
        detail=lambda: " ".join(power.rules_text(run.catalog)),
        odds=use_odds(run, use, target),
        target=target if aimed else None,
    )


def _note(run: Run, use: Use) -> str:
    power = use.power
    notes = (
        "free" if use.is_free and current_fight(run) else "",
        f"{power.aether}{'+' * (power.variable == 'aether')} Ae" if power.aether else "",
    )
    return " ".join(filter(None, notes))
