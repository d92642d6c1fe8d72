"""The casting roll, the base game's spells, and scrolls."""

from statistics import fmean
from typing import Literal

from engine.api import (
    Catalog,
    Context,
    Dice,
    Effect,
    Odds,
    content,
    counted,
    cure,
    d,
    has_condition,
    is_alive,
    modifiers_of,
    odds_of_verb,
    predicate,
    script,
)
from packs.netherworld.components.heroes import Thrall, Training
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.entries.flags import Forsaken, StandsFast
from packs.netherworld.entries.heroes import PLAIN_SCROLL, Spell
from packs.netherworld.rules.advancement import pick_spell, restore_levels
from packs.netherworld.rules.attacks import wound_foe
from packs.netherworld.rules.equipment import class_of, stow
from packs.netherworld.rules.escapes import escape
from packs.netherworld.rules.fight_odds import FUTILE, harm_done, is_immune
from packs.netherworld.rules.harm import Harm, mend
from packs.netherworld.rules.hordes import entry_of, level_of
from packs.netherworld.rules.odds import chance_to_pass, outcomes, roll_odds, totals
from packs.netherworld.rules.rolls import Roll, bonus_for, make_roll
from packs.netherworld.rules.spells import FROM_A_SCROLL
from packs.netherworld.terms import CASTING, RollTag
from packs.netherworld.vocabulary.afflictions import CURSED, DARK_PLAGUE, PLAGUE_LEVEL

SLEEPLESS_FROM = 11


def roll_to_cast(context: Context, level: int, *tags: str) -> Roll:
    """Someone whose class adds nothing to this spell reads a scroll at +1."""
    run, caster = context.run, context.actor
    foe = context.target if run.world.has(context.target, Horde) else None
    roll = Roll(
        who=caster, foe=foe, stat=CASTING, level=level, tags=("spell", "magical", *tags, *context.tags)
    )
    if FROM_A_SCROLL in context.tags and class_of(run, caster).name not in dict(bonus_for(run, roll).parts):
        roll.extra.add("scroll", 1)
    return roll


def casting_roll(context: Context, level: int, *tags: str) -> Roll:
    roll = make_roll(context.run, roll_to_cast(context, level, *tags))
    if not roll.passed:
        context.run.say("The spell fails.")
    return roll


def casting_odds(context: Context, level: int, *tags: str) -> Odds:
    return roll_odds(context.run, roll_to_cast(context, level, *tags))


@content
class Blast(Effect):
    """An attack spell. It needs a casting roll that reaches the foe's level."""

    TAG = "blast"

    element: RollTag
    wounds: int
    """Dealt to a boss or a weird monster."""
    minions: Literal["one", "margin"]
    """It slays one, or one for each point to spare."""

    def apply(self, context: Context) -> None:
        run, foe = context.run, context.target
        roll = casting_roll(context, level_of(run, foe), self.element)
        if not (roll.passed and is_alive(run, foe)):
            return
        if self.element == "fire":
            run.world.get(foe, Horde).tallies["burnt"] = 1
        wound_foe(run, foe, Harm(self.wounds_from(context, roll), roll.tags), roll.who)

    def wounds_from(self, context: Context, roll: Roll) -> int:
        slain = max(1, roll.margin) if self.minions == "margin" else 1
        return slain if entry_of(context.run, context.target).minor else self.wounds

    def describe(self, catalog: Catalog) -> str:
        minions = "one minion" if self.minions == "one" else "a minion for each point to spare (at least one)"
        wounds = counted(self.wounds, "wound")
        return (
            f"a casting roll that reaches the foe's level slays {minions}, "
            f"or deals a boss or weird monster {wounds}"
        )


@odds_of_verb.register
def _blast_odds(verb: Blast, context: Context) -> Odds:
    run, foe = context.run, context.target
    roll = roll_to_cast(context, level_of(run, foe), verb.element)
    if is_immune(run, context.actor, foe, roll.tags):
        return FUTILE
    passes = ((made, chance) for made, chance in outcomes(run, roll) if made.passed)
    harm = sum(chance * harm_done(run, foe, verb.wounds_from(context, made)) for made, chance in passes)
    return roll_odds(run, roll, harm)


@predicate("the foe is below level 11, and not undead")
def can_sleep(context: Context) -> bool:
    run, foe = context.run, entry_of(context.run, context.target)
    return (
        foe.type != "undead" and "sleep" not in foe.immune and level_of(run, context.target) < SLEEPLESS_FROM
    )


@script("a casting roll that reaches the foe's level defeats a boss or weird monster, or D6 + level minions")
def put_to_sleep(context: Context) -> None:
    run, caster, foe = context.run, context.actor, context.target
    roll = casting_roll(context, level_of(run, foe), "sleep")
    if roll.passed and is_alive(run, foe):
        wound_foe(
            run,
            foe,
            Harm(run.roll(_sleepers(context), context.origin, about="(how many fall asleep)"), roll.tags),
            caster,
        )


def _sleepers(context: Context) -> Dice:
    run, foe = context.run, context.target
    if entry_of(run, foe).minor:
        return d(6) + run.world.get(context.actor, Hero).level
    return Dice(plus=run.world.get(foe, Life).current)


@odds_of_verb.register(put_to_sleep)
def _sleep_odds(verb: Effect, context: Context) -> Odds:
    run, foe = context.run, context.target
    roll = roll_to_cast(context, level_of(run, foe), "sleep")
    if is_immune(run, context.actor, foe, roll.tags):
        return FUTILE
    harm = fmean(harm_done(run, foe, total) for total in totals(_sleepers(context)))
    return roll_odds(run, roll, harm * chance_to_pass(run, roll))


@script("the caster leaves the fight and, in a dungeon, waits at the entrance for the others")
def vanish(context: Context) -> None:
    escape(context.run, context.actor)


@predicate("the hero is sworn never to leave a fight")
def sworn_to_stay(context: Context) -> bool:
    return modifiers_of(context.run, context.actor).has(StandsFast)


@predicate("the hero is cursed, plagued or drained, and can be blessed")
def needs_blessing(context: Context) -> bool:
    run, who = context.run, context.target
    ailing = has_condition(run, who, CURSED) or has_condition(run, who, DARK_PLAGUE)
    drained = run.world.ensure(who, Training).lost_levels > 0
    return (ailing or drained) and not modifiers_of(run, who).has(Forsaken)


@script("lifts curses, restores lost levels, and cures the Dark Plague on a casting roll of 10")
def bless(context: Context) -> None:
    run, who = context.run, context.target
    cure(run, who, CURSED)
    restore_levels(run, who)
    if has_condition(run, who, DARK_PLAGUE) and casting_roll(context, PLAGUE_LEVEL).passed:
        cure(run, who, DARK_PLAGUE)


@odds_of_verb.register(bless)
def _blessing_odds(verb: Effect, context: Context) -> Odds:
    plagued = has_condition(context.run, context.target, DARK_PLAGUE)
    return (
        casting_odds(context, PLAGUE_LEVEL) if plagued else Odds(1, why="Only the Dark Plague takes a roll.")
    )


@predicate("the hero is wounded")
def needs_healing(context: Context) -> bool:
    """Hellspawn in the party's service cannot be healed."""
    life = context.run.world.get(context.target, Life)
    return life.current < life.maximum and not context.run.world.has(context.target, Thrall)


@script("writes a scroll of a spell that the hero knows")
def write_scroll(context: Context) -> None:
    run, who = context.run, context.actor
    known = [run.catalog.get(Spell, spell) for spell in run.world.get(who, Hero).spells]
    stow(run, who, Kit(run.world.new_id(), PLAIN_SCROLL, detail=pick_spell(run, who, known).id))


@predicate("the hero knows a spell")
def knows_a_spell(context: Context) -> bool:
    return bool(context.run.world.get(context.actor, Hero).spells)


@script("regains all life")
def mend_fully(context: Context) -> None:
    mend(context.run, context.target, context.run.world.get(context.target, Life).maximum)
