"""Spells and abilities as options: what a hero can do just now, in turn or out of it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from attrs import evolve, frozen

from engine.api import (
    Catalog,
    Context,
    Effect,
    Entity,
    Loadout,
    Modifiers,
    Option,
    Run,
    Side,
    capitalised,
    confirm,
    describe_effects,
    is_alive,
    odds_of_effects,
    standing,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Kit
from packs.netherworld.entries.abilities import Ability, Targets, Timing
from packs.netherworld.entries.flags import CannotAct
from packs.netherworld.entries.heroes import Spell
from packs.netherworld.rules.abilities import abilities_of, moments_answered, use_ability, uses_left
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.lots import Lot
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.spells import cast, castable, casting_tags


@frozen
class Deed:
    """One thing that a hero could do, to one target."""

    option: Option
    do: Callable[[], None]
    free: bool = False
    automatic: bool = False
    heals: bool = False


def deeds(run: Run, who: Entity, timing: Timing) -> Iterator[Deed]:
    """For a menu."""
    if Modifiers(run, who).has(CannotAct):
        return
    suits = (timing,) if timing == "home" else (timing, "any")
    for spell, scroll in castable(run, who, lambda spell: spell.timing in suits):
        for target in _targets(run, who, spell.targets):
            yield from _casting(Context(run, who, target, spell.name), spell, scroll)
    for ability, carried in abilities_of(run, who):
        if ability.timing in suits and not ability.at:
            for target in _targets(run, who, ability.targets):
                yield from _using(Context(run, who, target, ability.name, carried), ability)


def interrupt(run: Run, moment: str, who: Entity, other: Entity, held: Loadout, subject: object) -> None:
    """Offers what a hero may do out of turn. Each is weighed only once the one before is settled."""
    if not run.world.has(who, Hero) or not is_alive(run, who):
        return
    for ability, carried in abilities_of(run, who, held) if moment in held.derive(moments_answered) else ():
        if ability.at == moment:
            target = who if ability.targets == "self" else other
            _offer(run, who, _using(Context(run, who, target, ability.name, carried, (), subject), ability))
    if moment not in _moments_for_spells(run.catalog):
        return
    for spell, scroll in castable(run, who, lambda spell: spell.at == moment):
        _offer(run, who, _casting(Context(run, who, who, spell.name, subject=subject), spell, scroll))


@lru_cache(maxsize=8)
def _moments_for_spells(catalog: Catalog) -> set[str | None]:
    return {spell.at for spell in catalog.all(Spell)}


def _offer(run: Run, who: Entity, possible: Iterator[Deed]) -> None:
    for deed in possible:
        name, detail = deed.option.label, deed.option.detail
        prompt = f"{run.name(who)}: {name} ({deed.option.note})?"
        if deed.automatic or confirm(
            run,
            who,
            "interrupt",
            prompt,
            name,
            "No",
            standing_order=name,
            detail=detail,
            odds=deed.option.odds,
        ):
            deed.do()


def _targets(run: Run, who: Entity, targets: Targets) -> list[Entity]:
    if targets == "self":
        return [who]
    foes, party = standing(run, Side.FOES), fighters(run)
    return {"foe": foes, "hero": party, "anyone": foes + party}[targets]


def _option(
    context: Context, key: str, name: str, note: str, detail: Callable[[], str], effects: Sequence[Effect]
) -> Option:
    run, target = context.run, context.target
    at_foe = run.world.has(target, Horde)
    label = name if target == context.actor else f"{name} on {run.name(target)}"
    return Option(
        f"{key}:{target}",
        label,
        brief=name if at_foe else "",
        note=note,
        detail=detail,
        # A row of a table neither passes nor fails.
        odds=None if isinstance(context.subject, Lot) else odds_of_effects(effects, context),
        target=target if at_foe else None,
    )


def _casting(context: Context, spell: Spell, scroll: Kit | None) -> Iterator[Deed]:
    run, who = context.run, context.actor
    foe = foe_of(run, context.target)
    if not (foe and "spell" in foe.immune) and spell.suits(context):
        note = "scroll" if scroll else f"×{run.world.get(who, Hero).spells[spell.id]}"
        option = _option(
            evolve(context, tags=casting_tags(spell, scroll)),
            f"cast:{spell.id}",
            spell.name,
            note,
            lambda: " ".join(spell.rules_text(run.catalog)),
            spell.effects,
        )
        if context.target == who and spell.targets != "self" and not spell.at:
            option = evolve(option, label=f"{spell.name} on {run.name(who)}")
        yield Deed(
            option, partial(cast, run, who, spell, context.target, scroll, context.subject), heals=spell.heals
        )


def _using(context: Context, ability: Ability) -> Iterator[Deed]:
    run = context.run
    left = uses_left(run, context.actor, ability)
    if (left is None or left > 0) and ability.applies(context):
        key = f"use:{ability.name.lower().replace(' ', '_')}"
        option = _option(
            context,
            key,
            ability.name,
            f"×{left}" if left else "",
            lambda: f"{capitalised(describe_effects(ability.effects, run.catalog))}.",
            ability.effects,
        )
        yield Deed(
            option, partial(use_ability, context, ability), ability.free, ability.automatic, ability.heals
        )
