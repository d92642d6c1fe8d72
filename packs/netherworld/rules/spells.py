"""Casting a spell, from memory or from a scroll."""

from collections.abc import Callable, Sequence

from engine.api import (
    Cast,
    Context,
    Entity,
    Run,
    Tone,
    apply_effects,
    modifiers_of,
    only,
    until_change_in,
)
from packs.netherworld.components.heroes import Training
from packs.netherworld.components.party import Hero, Kit
from packs.netherworld.entries.flags import CannotAct, CannotCast
from packs.netherworld.entries.heroes import Spell
from packs.netherworld.rules.equipment import class_of, spell_on

FROM_A_SCROLL = "scroll"


Casting = tuple[Spell, Kit | None]


@until_change_in(only(Hero, "hero_class", "spells", "kit"), only(Kit, "gear", "detail"))
def spells_at_hand(run: Run, who: Entity) -> Sequence[Casting]:
    """Each spell once: from memory if it can be, and otherwise from a scroll."""
    hero = run.world.get(who, Hero)
    found: dict[str, Casting] = {}
    for known, left in hero.spells.items():
        if left:
            found[known] = run.catalog.get(Spell, known), None
    for kit in hero.kit:
        if (spell := spell_on(run, kit)) and can_read(run, who, spell):
            found.setdefault(spell.id, (spell, kit))
    return list(found.values())


def castable(run: Run, who: Entity, wanted: Callable[[Spell], bool]) -> list[Casting]:
    found = [casting for casting in spells_at_hand(run, who) if wanted(casting[0])]
    return found if found and can_cast(run, who) else []


def can_cast(run: Run, who: Entity) -> bool:
    own = modifiers_of(run, who)
    return not (own.has(CannotCast) or own.has(CannotAct))


def can_read(run: Run, who: Entity, spell: Spell) -> bool:
    return spell.school in class_of(run, who).reads


def casting_tags(spell: Spell, scroll: Kit | None) -> tuple[str, ...]:
    school = f"{spell.school}_spell"
    return (school, FROM_A_SCROLL) if scroll else (school,)


def spend_casting(run: Run, who: Entity, spell: str) -> None:
    spent = run.world.ensure(who, Training).spent
    spent[spell] = spent.get(spell, 0) + 1
    run.world.get(who, Hero).spells[spell] -= 1


def use_up(run: Run, who: Entity, spell: Spell, scroll: Kit | None) -> None:
    """The scroll or, with none, a casting."""
    if scroll:
        run.world.get(who, Hero).kit.remove(scroll)
    else:
        spend_casting(run, who, spell.id)


def cast(
    run: Run, who: Entity, spell: Spell, target: Entity, scroll: Kit | None = None, subject: object = None
) -> None:
    use_up(run, who, spell, scroll)
    text = f"{run.name(who)} casts {spell.name}{' from a scroll' if scroll else ''}."
    run.emit(Cast(text, Tone.MAGIC, caster=who, targets=(target,), colour=spell.glow))
    apply_effects(
        spell.effects, Context(run, who, target, spell.name, None, casting_tags(spell, scroll), subject)
    )
