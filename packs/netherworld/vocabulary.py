"""The verbs, predicates and measures that the Netherworld's content is written in."""

from typing import Literal

from attrs import frozen

from engine.api import (
    Amount,
    Catalog,
    Context,
    Effect,
    Predicate,
    Side,
    Tone,
    Total,
    apply_effects,
    describe_effects,
    join,
    measure,
    predicate,
    standing,
)
from packs.netherworld.components import Hero, Horde, Life
from packs.netherworld.entries import Element, FoeId, FoeType, Gear
from packs.netherworld.rules.combat import roll_bonus, wound_foe, wound_hero
from packs.netherworld.rules.combatants import foe_of, spawn_horde
from packs.netherworld.rules.exploding import throw
from packs.netherworld.terms import CASTING


@measure("level")
def level(context: Context) -> int:
    return context.run.world.get(context.actor, Hero).level


@measure("half the level")
def half_level(context: Context) -> int:
    return context.run.world.get(context.actor, Hero).level // 2


@frozen(kw_only=True)
class Against(Predicate):
    """The target is a foe of this type."""

    TAG = "against"

    type: FoeType

    def holds(self, context: Context) -> bool:
        foe = foe_of(context.run, context.target)
        return foe is not None and foe.type == self.type

    def describe(self, catalog: Catalog) -> str:
        return f"against the {self.type}"


@predicate("the minions are outnumbered")
def outnumbering_minions(context: Context) -> bool:
    run, foe = context.run, foe_of(context.run, context.target)
    return bool(foe and foe.rank == "minion") and run.world.get(context.target, Life).current < len(
        standing(run, Side.PARTY)
    )


@predicate("the hero's weapon is crushing")
def crushed(context: Context) -> bool:
    hero = context.run.world.find(context.target, Hero)
    return hero is not None and any(context.run.catalog.get(Gear, item).crushing for item in hero.gear)


@predicate("a Fireball has hit it")
def burnt(context: Context) -> bool:
    return context.run.world.get(context.actor, Horde).burnt


@frozen(kw_only=True)
class Save(Effect):
    """The target rolls the hero's die against a level."""

    TAG = "save"

    level: int
    fail: tuple[Effect, ...] = ()
    success: tuple[Effect, ...] = ()

    def apply(self, context: Context) -> None:
        passed = throw(context.run, "Save", Total(), self.level).reaches(self.level)
        if passed and not self.success:
            context.run.say(f"{context.run.name(context.target)} is unharmed.", Tone.DIM)
        apply_effects(self.success if passed else self.fail, context)

    def describe(self, catalog: Catalog) -> str:
        success = f", and on a success {describe_effects(self.success, catalog)}" if self.success else ""
        return f"a level {self.level} save or {describe_effects(self.fail, catalog)}{success}"


@frozen(kw_only=True)
class Wound(Effect):
    """A hero loses life."""

    TAG = "wound"

    amount: int = 1

    def apply(self, context: Context) -> None:
        wound_hero(context.run, context.target, self.amount, context.origin)

    def describe(self, catalog: Catalog) -> str:
        return f"lose {self.amount} life"


@frozen(kw_only=True)
class Mend(Effect):
    """The target regains life."""

    TAG = "mend"

    amount: Amount
    plus_level: bool = False

    def apply(self, context: Context) -> None:
        run, life = context.run, context.run.world.get(context.target, Life)
        amount = self.amount.roll(context) + (level.take(context) if self.plus_level else 0)
        if gained := min(amount, life.maximum - life.current):
            life.current += gained
            run.say(f"{run.name(context.target)} regains {gained} life.", Tone.MAGIC)

    def describe(self, catalog: Catalog) -> str:
        return f"regains {self.amount.text}{' + level' * self.plus_level} life"


@frozen(kw_only=True)
class Blast(Effect):
    """An attack spell. It needs a casting roll that reaches the foe's level."""

    TAG = "blast"

    element: Element
    wounds: int
    minions: Literal["one", "margin"]

    def apply(self, context: Context) -> None:
        run, caster, target = context.run, context.actor, context.target
        foe, horde = foe_of(run, target), run.world.get(target, Horde)
        if foe is None or self.element in foe.immune:
            run.say(f"{context.origin} has no hold on {run.name(target)}.")
            return
        roll = throw(run, "Casting", roll_bonus(run, caster, target, CASTING), horde.level)
        if not roll.reaches(horde.level):
            run.say("The spell goes wide.")
            return
        horde.burnt |= self.element == "fire"
        slain = max(1, roll.total - horde.level) if self.minions == "margin" else 1
        wound_foe(run, target, slain if foe.rank == "minion" else self.wounds, caster)

    def describe(self, catalog: Catalog) -> str:
        minions = (
            "one minion" if self.minions == "one" else "a minion for each point to spare, and at least one"
        )
        return f"a casting roll that reaches the foe's level slays {minions}, or deals a boss {self.wounds}"


@frozen(kw_only=True)
class Reinforce(Effect):
    """More foes join the fight."""

    TAG = "reinforce"

    foe: FoeId

    def apply(self, context: Context) -> None:
        join(context.run, spawn_horde(context.run, self.foe), Side.FOES)

    def describe(self, catalog: Catalog) -> str:
        return f"{catalog.name('foe', self.foe)} fight on"
