"""What potions do. Age scales each `amount`, and the stacks and time of each condition."""

from attrs import evolve

from engine.api import (
    ONE,
    Amount,
    Catalog,
    Condition,
    ConditionId,
    Context,
    Effect,
    Inflict,
    Tone,
    content,
    current_fight,
    end_affliction,
    inflict,
    script,
)
from packs.core.components.things import Enchantment
from packs.core.entries.magic import MagicProperty, PropertyId
from packs.core.rules.belongings import name_of
from packs.core.rules.equipment import held_weapon
from packs.core.rules.pools import heal_by_magic, restore
from packs.core.terms import Pool, Until
from packs.core.vocabulary.fighting import WASTED


@content
class Dose(Inflict):
    """Gives a condition with a fixed number of stacks, and tells what they come to in all."""

    TAG = "dose"

    for_good: bool = False
    """Says so. Without a time it lasts until something ends it, either way."""

    def apply(self, context: Context) -> None:
        run = context.run
        if self.rounds and current_fight(run) is None:
            run.say(WASTED, Tone.DIM)
            return
        Inflict.apply(evolve(self, quietly=True), context)
        run.say(f"{run.name(context.target)}: {self._in_all(run.catalog)}.", Tone.MAGIC)

    def _in_all(self, catalog: Catalog) -> str:
        return (
            catalog.get(Condition, self.condition).stacked(self.stacks.dice.plus).gist(catalog).strip()[1:-1]
        )

    def describe(self, catalog: Catalog) -> str:
        if self.rounds:
            return f"for {self.rounds.text} rounds: {self._in_all(catalog)}"
        if self.until:
            clock = catalog.label("clock", self.until)
            span = f"for the next {clock}" if self.times == ONE else f"for {self.times.text} {clock}s"
            return f"{span}: {self._in_all(catalog)}"
        return "for good: " * self.for_good + self._in_all(catalog)

    def link(self, catalog: Catalog) -> str | None:
        return None


@script("no effect")
def no_potency(context: Context) -> None:
    context.run.say("It might as well be water.", Tone.DIM)


@content
class HealSlowly(Effect):
    """In a fight, gives a `condition` with a stack for each point. Otherwise there is time for them all."""

    TAG = "heal_slowly"

    amount: Amount
    condition: ConditionId

    def apply(self, context: Context) -> None:
        run, who, amount = context.run, context.target, self.amount.roll(context)
        if current_fight(run):
            inflict(run, who, self.condition, stacks=amount)
        else:
            heal_by_magic(run, who, amount)

    def describe(self, catalog: Catalog) -> str:
        return f"heals {self.amount.text}: 1 each round of a fight, and the rest outside it"


@script("one stack is used up")
def drain_dose(context: Context) -> None:
    if context.carried and (dose := context.carried.affliction):
        dose.stacks -= 1
        if not dose.stacks:
            end_affliction(context.run, context.actor, dose)


@content
class Toughen(Effect):
    """Gives a `condition` with a stack for each point of Toughness, and fills the new points."""

    TAG = "toughen"

    amount: Amount
    condition: ConditionId
    for_good: bool = False

    def apply(self, context: Context) -> None:
        run, who, amount = context.run, context.target, self.amount.roll(context)
        inflict(run, who, self.condition, stacks=amount, clock=None if self.for_good else Until.CAMP)
        restore(run, who, Pool.TOUGHNESS, amount)

    def describe(self, catalog: Catalog) -> str:
        span = "for good" if self.for_good else "until the next camp"
        return f"maximum Toughness rises by {self.amount.text} {span}"


@content
class TemperWeapon(Effect):
    """The weapon in hand gains a property for good."""

    TAG = "temper_weapon"

    property: PropertyId

    def apply(self, context: Context) -> None:
        run = context.run
        if weapon := held_weapon(run, context.target):
            weapon.enchantments += (Enchantment(self.property),)
            run.say(f"It sinks into the {name_of(run, weapon)} for good.", Tone.MAGIC)
        else:
            run.say("With no weapon in hand, it runs to waste.", Tone.DIM)

    def describe(self, catalog: Catalog) -> str:
        rules = " ".join(catalog.get(MagicProperty, self.property).rules_text(catalog))
        return f"the weapon in hand has this for good: {rules.rstrip('.')}"
