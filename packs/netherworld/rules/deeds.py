"""Spells and abilities as options: what a hero can do just now, in turn or out of it."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.api import (
    Carried,
    Context,
    Entity,
    Loadout,
    Odds,
    Option,
    Run,
    Side,
    carried_by,
    confirm,
    define,
    is_alive,
    modifiers_of,
    odds_of_effects,
    standing,
    until_change_in,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Kit
from packs.netherworld.entries.abilities import MENUS, Ability, Targets, Timing
from packs.netherworld.entries.flags import CannotAct
from packs.netherworld.entries.heroes import Spell
from packs.netherworld.rules.abilities import usable, use_ability, uses_left
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.lots import Lot
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.spells import Casting, can_cast, cast, castable, casting_tags, spells_at_hand
from packs.netherworld.wording import as_sentence


@define
class Deed:
    """One thing that a hero could do, to one target. It is put into words only if it is offered."""

    context: Context
    means: Spell | Ability
    key: str
    note: str
    do: Callable[[], None]

    @property
    def free(self) -> bool:
        return isinstance(self.means, Ability) and self.means.free

    @property
    def option(self) -> Option:
        return self._option(f"{self.key}:{self.context.target}", self.label())

    @property
    def signed_option(self) -> Option:
        """For a menu of the whole party's deeds."""
        run, who, target = self.context.run, self.context.actor, self.context.target
        return self._option(f"{self.key}:{target}:by:{who}", f"{run.name(who)}: {self.label()}")

    def _option(self, option_id: str, label: str) -> Option:
        target = self.context.target
        at_foe = self.context.run.world.has(target, Horde)
        return Option(
            option_id,
            label,
            brief=self.means.name if at_foe else "",
            note=self.note,
            detail=self.detail,
            odds=self.odds(),
            target=target if at_foe else None,
        )

    def label(self) -> str:
        context, means = self.context, self.means
        aimed = isinstance(means, Spell) and means.targets != "self" and not means.at
        if aimed or context.target != context.actor:
            return f"{means.name} on {context.run.name(context.target)}"
        return means.name

    def detail(self) -> str:
        catalog = self.context.run.catalog
        if isinstance(self.means, Spell):
            return " ".join(self.means.rules_text(catalog))
        return as_sentence(self.means.effects, catalog)

    def odds(self) -> Callable[[], Odds] | None:
        # A row of a table neither passes nor fails.
        return (
            None
            if isinstance(self.context.subject, Lot)
            else odds_of_effects(self.means.effects, self.context)
        )


def deeds(run: Run, who: Entity, timing: Timing) -> Iterator[Deed]:
    """For a menu."""
    if (spells := _spells_on_the_menu(run, who, timing)) and can_cast(run, who):
        for spell, scroll in spells:
            for target in _targets(run, who, spell.targets):
                if deed := _casting(run, who, target, spell, scroll):
                    yield deed
    abilities = carried_by(run, who).by_kind.get(("menu", timing))
    if abilities and not modifiers_of(run, who).has(CannotAct):
        for ability, carried in usable(run, who, abilities):
            for target in _targets(run, who, ability.targets):
                if deed := _using(run, who, target, ability, carried):
                    yield deed


@until_change_in(spells_at_hand)
def _spells_on_the_menu(run: Run, who: Entity, timing: Timing) -> list[Casting]:
    return [(spell, scroll) for spell, scroll in spells_at_hand(run, who) if timing in MENUS[spell.timing]]


def interrupt(run: Run, moment: str, who: Entity, other: Entity, carried: Loadout, subject: object) -> None:
    """Offers what a hero may do out of turn. Each is weighed only once the one before is settled."""
    abilities = carried.by_kind.get(("at", moment), ())
    if not (abilities or moment in _moments_for_spells(run, who)):
        return
    if not (run.world.has(who, Hero) and is_alive(run, who)):
        return
    for ability, source in usable(run, who, abilities):
        deed = _using(run, who, who if ability.targets == "self" else other, ability, source, subject)
        if deed and (ability.automatic or _is_wanted(deed)):
            deed.do()
    for spell, scroll in castable(run, who, lambda spell: spell.at == moment):
        if (deed := _casting(run, who, who, spell, scroll, subject)) and _is_wanted(deed):
            deed.do()


@until_change_in(spells_at_hand)
def _moments_for_spells(run: Run, who: Entity) -> set[str | None]:
    return {spell.at for spell, _ in spells_at_hand(run, who)} if run.world.has(who, Hero) else set()


def _is_wanted(deed: Deed) -> bool:
    run, who, name = deed.context.run, deed.context.actor, deed.label()
    prompt = f"{run.name(who)}: {name}" + (f" ({deed.note})?" if deed.note else "?")
    return confirm(
        run, who, "interrupt", prompt, name, "No", standing_order=name, detail=deed.detail, odds=deed.odds()
    )


def _targets(run: Run, who: Entity, targets: Targets) -> list[Entity]:
    match targets:
        case "self":
            return [who]
        case "hero":
            return fighters(run)
        case "foe":
            return standing(run, Side.FOES)
    return standing(run, Side.FOES) + fighters(run)


def _casting(
    run: Run, who: Entity, target: Entity, spell: Spell, scroll: Kit | None, subject: object = None
) -> Deed | None:
    context = Context(run, who, target, spell.name, None, casting_tags(spell, scroll), subject)
    if not spell.suits(context) or ((foe := foe_of(run, target)) and "spell" in foe.immune):
        return None
    note = "scroll" if scroll else f"×{run.world.get(who, Hero).spells[spell.id]}"
    return Deed(
        context, spell, f"cast:{spell.id}", note, partial(cast, run, who, spell, target, scroll, subject)
    )


def _using(
    run: Run, who: Entity, target: Entity, ability: Ability, carried: Carried, subject: object = None
) -> Deed | None:
    if (left := uses_left(run, who, ability)) is not None and left <= 0:
        return None
    context = Context(run, who, target, ability.name, carried, (), subject)
    if not ability.applies(context):
        return None
    key = f"use:{ability.name.lower().replace(' ', '_')}"
    return Deed(context, ability, key, f"×{left}" if left else "", partial(use_ability, context, ability))
