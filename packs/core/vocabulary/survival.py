"""Verbs for a survivor's pools, mind, body and growth."""

from typing import Literal

from engine.api import (
    Amount,
    Catalog,
    Condition,
    Context,
    Effect,
    Stat,
    Tone,
    afflictions,
    content,
    cure,
    kill,
)
from packs.core.components.combatants import Pools
from packs.core.rules.camp_plans import Subject
from packs.core.rules.exhaustion import change_exhaustion
from packs.core.rules.people import is_survivor
from packs.core.rules.pools import available, die_if_spent, heal_by_magic, restore, spend, temporary
from packs.core.rules.progression import change_score, choose_skill, gain_xp
from packs.core.rules.sanity import lose_sanity, resolve_holds
from packs.core.terms import Pool, Tag


@content
class Heal(Effect):
    """Restores one pool. With none named it heals as magic does: Toughness first, then Health."""

    TAG = "heal"

    amount: Amount
    pool: Pool | None = None
    temporary: bool = False
    """The points are extra ones, which may go past the maximum."""
    up_to: int | None = None
    """The most temporary points that it can build up."""

    def apply(self, context: Context) -> None:
        run, who, amount = context.run, context.target, self.amount.roll(context)
        if self.pool is None:
            heal_by_magic(run, who, amount)
        elif not self.temporary:
            restore(run, who, self.pool, amount)
        else:
            held = temporary(run, who, self.pool)
            if gain := amount if self.up_to is None else max(0, min(amount, self.up_to - held)):
                run.world.get(who, Pools).temporary[self.pool] = held + gain
                run.say(f"{run.name(who)} gains {gain} temporary {self.pool.label}.", Tone.MAGIC)

    def describe(self, catalog: Catalog) -> str:
        if self.pool is None:
            return f"heals {self.amount.text}"
        verb, points = (
            ("gains", f"temporary {self.pool.label}") if self.temporary else ("regains", self.pool.label)
        )
        limit = "" if self.up_to is None else f", up to {self.up_to} in all"
        if self.amount.per and not self.amount.written_per:
            return f"{verb} {points} equal to {self.amount.per.TEXT}{limit}"
        return f"{verb} {self.amount.text} {points}{limit}"

    def link(self, catalog: Catalog) -> str | None:
        return ""


@content
class Lose(Effect):
    """Takes points from a pool, as a cost would: no armour or Immunity helps."""

    TAG = "lose"

    amount: Amount
    pool: Literal[Pool.HEALTH, Pool.TOUGHNESS, Pool.AETHER]

    def apply(self, context: Context) -> None:
        run, who, amount = context.run, context.target, self.amount.roll(context)
        lost = amount - spend(run, who, self.pool, amount)
        if lost:
            run.say(f"{run.name(who)} loses {lost} {self.pool.label}.", Tone.BAD)
        die_if_spent(run, who, context.origin)

    def describe(self, catalog: Catalog) -> str:
        return f"lose {self.amount.text} {self.pool.label}"


@content
class LoseSanity(Effect):
    """Costs Sanity, unless a Resolve check holds."""

    TAG = "lose_sanity"

    amount: Amount
    automatic: bool = False
    """No check is allowed."""

    def apply(self, context: Context) -> None:
        run, who = context.run, context.target
        if is_survivor(run, who) and (self.automatic or not resolve_holds(run, who)):
            lose_sanity(run, who, self.amount.roll(context), context.origin)

    def describe(self, catalog: Catalog) -> str:
        return f"lose {self.amount.text} Sanity" + ("" if self.automatic else " unless Resolve holds")


@content
class Exhaust(Effect):
    """Adds Exhaustion or, with `relieves`, takes it away."""

    TAG = "exhaust"

    amount: Amount
    relieves: bool = False

    def apply(self, context: Context) -> None:
        amount = self.amount.roll(context)
        change_exhaustion(context.run, context.target, -amount if self.relieves else amount)

    def describe(self, catalog: Catalog) -> str:
        return f"{'-' if self.relieves else '+'}{self.amount.text} Exhaustion"


@content
class Improve(Effect):
    """Changes a score for good. With no `stat`, the player picks a skill."""

    TAG = "improve"

    stat: Stat | None = None
    amount: Amount

    def apply(self, context: Context) -> None:
        run, who, amount = context.run, context.target, self.amount.roll(context)
        change_score(run, who, self.stat or choose_skill(run, who, amount), amount)

    def describe(self, catalog: Catalog) -> str:
        sign = "" if self.amount.dice.highest < 0 else "+"
        what = catalog.label("stat", self.stat) if self.stat else "to one skill"
        return f"{sign}{self.amount.text} {what} for good"


@content
class GainXp(Effect):
    """Gives XP."""

    TAG = "gain_xp"

    amount: Amount

    def apply(self, context: Context) -> None:
        gain_xp(context.run, context.target, self.amount.roll(context))

    def describe(self, catalog: Catalog) -> str:
        return f"+{self.amount.text} XP"


@content
class Perish(Effect):
    """Ends the target outright."""

    TAG = "perish"

    cause: str
    """Of death, for the record of the run."""
    empties: Pool | None = None
    """The pool whose loss this death is."""

    def apply(self, context: Context) -> None:
        run, who = context.run, context.target
        if self.empties:
            spend(run, who, self.empties, available(run, who, self.empties))
        kill(run, who, self.cause, text=f"{run.name(who)} is lost.")

    def describe(self, catalog: Catalog) -> str:
        return "death"


class Treat(Effect):
    """As a camp activity, removes one treatable condition."""

    TAG = "treat"

    def subjects(self, context: Context) -> list[Subject]:
        run = context.run
        conditions = {
            each.condition: run.catalog.get(Condition, each.condition)
            for each in afflictions(run, context.target)
        }
        return [Subject(each.id, each.name, 1) for each in conditions.values() if Tag.TREATABLE in each.tags]

    def apply(self, context: Context) -> None:
        if isinstance(context.subject, Subject):
            cure(context.run, context.target, context.subject.id)

    def describe(self, catalog: Catalog) -> str:
        return "removes one condition"
