"""Abilities, spells and scrolls: what a hero can do just now, and doing it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from attrs import evolve, frozen

from engine.api import (
    Carried,
    Cast,
    Catalog,
    Context,
    Effect,
    Entity,
    Loadout,
    Modifiers,
    Option,
    Run,
    Side,
    Tone,
    apply_effects,
    capitalised,
    carried_by,
    confirm,
    current_fight,
    describe_effects,
    is_alive,
    odds_of_effects,
    standing,
    until_changed,
)
from packs.netherworld.components.heroes import Tactics, Training
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Kit
from packs.netherworld.entries.abilities import Ability, Targets, Timing
from packs.netherworld.entries.flags import CannotAct, CannotCast
from packs.netherworld.entries.heroes import Gear, Spell
from packs.netherworld.rules.equipment import SCROLL, can_use, class_of
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.lots import Lot
from packs.netherworld.rules.party import fighters

FROM_A_SCROLL = "scroll"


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
    for ability, carried in _abilities(run, who):
        if ability.timing in suits and not ability.at:
            for target in _targets(run, who, ability.targets):
                yield from _using(Context(run, who, target, ability.name, carried), ability)


def interrupt(run: Run, moment: str, who: Entity, other: Entity, held: Loadout, subject: object) -> None:
    """Offers what a hero may do out of turn. Each is weighed only once the one before is settled."""
    if not run.world.has(who, Hero) or not is_alive(run, who):
        return
    for ability, carried in _abilities(run, who, held) if moment in held.derive(_moments) else ():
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


def castable(run: Run, who: Entity, wanted: Callable[[Spell], bool]) -> list[tuple[Spell, Kit | None]]:
    found = [(spell, scroll) for spell, scroll in _spells(run, who) if wanted(spell)]
    silenced = found and any(map(Modifiers(run, who).has, (CannotCast, CannotAct)))
    return [] if silenced else found


@until_changed
def _spells(run: Run, who: Entity) -> list[tuple[Spell, Kit | None]]:
    """Each spell once: from memory if it can be, and otherwise from a scroll."""
    hero = run.world.get(who, Hero)
    sources: dict[str, Kit | None] = {spell: None for spell, left in hero.spells.items() if left}
    for kit in hero.kit:
        if kit.gear == SCROLL and can_read(run, who, run.catalog.get(Spell, kit.detail)):
            sources.setdefault(kit.detail, kit)
    return [(run.catalog.get(Spell, spell), scroll) for spell, scroll in sources.items()]


def can_read(run: Run, who: Entity, spell: Spell) -> bool:
    return spell.school in class_of(run, who).reads


def _casting(context: Context, spell: Spell, scroll: Kit | None) -> Iterator[Deed]:
    run, who = context.run, context.actor
    foe = foe_of(run, context.target)
    if not (foe and "spell" in foe.immune) and spell.suits(context):
        note = "scroll" if scroll else f"×{run.world.get(who, Hero).spells[spell.id]}"
        option = _option(
            evolve(context, tags=_tags(spell, scroll)),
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


def _tags(spell: Spell, scroll: Kit | None) -> tuple[str, ...]:
    return f"{spell.school}_spell", *([FROM_A_SCROLL] if scroll else [])


def spend_casting(run: Run, who: Entity, spell: str) -> None:
    spent = run.world.ensure(who, Training).spent
    spent[spell] = spent.get(spell, 0) + 1
    run.world.get(who, Hero).spells[spell] -= 1


def cast(
    run: Run, who: Entity, spell: Spell, target: Entity, scroll: Kit | None = None, subject: object = None
) -> None:
    hero = run.world.get(who, Hero)
    if scroll:
        hero.kit.remove(scroll)
    else:
        spend_casting(run, who, spell.id)
    text = f"{run.name(who)} casts {spell.name}{' from a scroll' if scroll else ''}."
    run.emit(Cast(text, Tone.MAGIC, caster=who, targets=(target,), colour=spell.glow))
    apply_effects(spell.effects, Context(run, who, target, spell.name, None, _tags(spell, scroll), subject))


def _abilities(run: Run, who: Entity, held: Loadout | None = None) -> list[tuple[Ability, Carried]]:
    """Two things that grant one ability, such as two bandages, grant it once."""
    found: dict[str, tuple[Ability, Carried]] = {}
    for ability, carried in (carried_by(run, who) if held is None else held).derive(_granted):
        if _is_usable(run, who, ability, carried):
            found.setdefault(ability.name, (ability, carried))
    return list(found.values())


def _granted(held: Loadout, _: None) -> list[tuple[Ability, Carried]]:
    return [(each, carried) for carried in held for each in carried.granted if isinstance(each, Ability)]


def _moments(held: Loadout, _: None) -> set[str | None]:
    return {ability.at for ability, _ in held.derive(_granted)}


def _is_usable(run: Run, who: Entity, ability: Ability, carried: Carried) -> bool:
    if not isinstance(carried.feature, Gear):
        return True
    charged = ability.spends != "charge" or _kit_of(run, who, carried).charges > 0
    return charged and can_use(run, who, carried.feature)


def _kit_of(run: Run, who: Entity, carried: Carried) -> Kit:
    return next(kit for kit in run.world.get(who, Hero).kit if kit.id == carried.source)


def _tally(run: Run, who: Entity, ability: Ability) -> tuple[dict[str, int], str]:
    pool = ability.pool or ability.name
    if ability.per == "fight":
        return run.world.state(Tactics).used, f"{who} {pool}"
    return run.world.ensure(who, Training).used, pool


def uses_left(run: Run, who: Entity, ability: Ability) -> int | None:
    """None if there is no limit."""
    if ability.uses is None:
        return None
    if ability.per == "fight" and not current_fight(run):
        return 0
    tally, key = _tally(run, who, ability)
    return ability.uses.resolve(Context(run, who, who)).plus - tally.get(key, 0)


def reserves(run: Run, who: Entity) -> dict[str, int]:
    """What is left of each limit that lasts the adventure."""
    return {
        ability.pool or ability.name: uses_left(run, who, ability) or 0
        for ability, _ in _abilities(run, who)
        if ability.uses and ability.per == "adventure" and ability.timing != "home" and not ability.spends
    }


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
        yield Deed(option, partial(_use, context, ability), ability.free, ability.automatic, ability.heals)


def _use(context: Context, ability: Ability) -> None:
    run, who = context.run, context.actor
    if ability.uses:
        tally, key = _tally(run, who, ability)
        tally[key] = tally.get(key, 0) + 1
    if ability.spends and context.carried:
        kit = _kit_of(run, who, context.carried)
        if ability.spends == "item":
            run.world.get(who, Hero).kit.remove(kit)
        else:
            kit.charges -= 1
    run.say(f"{run.name(who)}: {ability.name}.", Tone.MAGIC)
    apply_effects(ability.effects, context)
