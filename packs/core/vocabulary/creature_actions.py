"""The verbs that only creatures' actions and traits need."""

from attrs import evolve

from engine.api import (
    TURN,
    Catalog,
    Condition,
    ConditionId,
    Context,
    Effect,
    Entity,
    Inflict,
    Tone,
    afflictions,
    allies,
    content,
    d,
    end_affliction,
    enemies,
    inflict,
    kill,
    modifiers_of,
    script,
)
from packs.core.components.combatants import Pools
from packs.core.entries.powers import Ability
from packs.core.modifiers.flags import CannotAct, CannotHarm
from packs.core.rules.attack_terms import Attack, standard_attack
from packs.core.rules.attacks import resolve_attack
from packs.core.rules.blows import Blow
from packs.core.rules.creature_turns import perform, pick_target, roll_action, use_deed
from packs.core.rules.pending import Pending
from packs.core.rules.people import creature_of
from packs.core.rules.pools import available, half, temporary
from packs.core.rules.powers import can_be_harmed
from packs.core.terms import Pool
from packs.core.vocabulary.creature_predicates import is_magical, pending_power
from packs.core.vocabulary.survival import Heal
from packs.core.wording import listed

APPEASED = "core:appeased"
DISRUPTION_CHANCE = 50


@content
class Wither(Effect):
    """Gives a condition with a stack for each point of the damage just dealt."""

    TAG = "wither"

    condition: ConditionId

    def apply(self, context: Context) -> None:
        if dealt := context.results.get("dealt", 0):
            inflict(context.run, context.target, self.condition, stacks=dealt, source=context.actor)

    def describe(self, catalog: Catalog) -> str:
        losses = [each.describe(catalog) for each in catalog.get(Condition, self.condition).granted]
        return f"{listed(losses)} for each point dealt, until camp"


@content
class Feed(Heal):
    """The actor gains Health by the damage that it has just dealt."""

    TAG = "feed"

    pool: Pool | None = Pool.HEALTH

    def recipients(self, context: Context) -> list[Entity]:
        return [context.actor]

    def describe(self, catalog: Catalog) -> str:
        return f"it {super().describe(catalog)}"


class InflictFromThisTurn(Inflict):
    """The turn that is under way counts as the first of the `rounds`."""

    TAG = "inflict_from_this_turn"

    def apply(self, context: Context) -> None:
        super().apply(context)
        for affliction in afflictions(context.run, context.target):
            affliction.fresh &= affliction.condition != self.condition


@content
class Swell(Effect):
    """Adds half of a creature's present Health as temporary Health, up to a total."""

    TAG = "swell"

    up_to: int

    def apply(self, context: Context) -> None:
        run, who = context.run, context.target
        health = available(run, who, Pool.HEALTH)
        gain = max(0, min(half(health), self.up_to - health))
        run.world.get(who, Pools).temporary[Pool.HEALTH] = temporary(run, who, Pool.HEALTH) + gain
        run.say(f"{run.name(who)} gains {gain or 'no'} temporary Health.", Tone.MAGIC)

    def describe(self, catalog: Catalog) -> str:
        return f"gains half its present Health as temporary Health, to at most {self.up_to} in all"


@script("its temporary Health is lost")
def shed_temporary_health(context: Context) -> None:
    context.run.world.get(context.target, Pools).temporary.pop(Pool.HEALTH, None)


def _use_up(context: Context) -> None:
    """Ends the condition whose trigger this is, without a word."""
    if context.carried and context.carried.affliction:
        end_affliction(context.run, context.actor, context.carried.affliction, quietly=True)


@content
class Answer(Effect):
    """A Reaction against the other party uses up the condition."""

    TAG = "answer"

    name: str
    """The deed that it answers with."""

    def apply(self, context: Context) -> None:
        _use_up(context)
        use_deed(context.run, context.actor, self.name, context.target, reaction=True)

    def describe(self, catalog: Catalog) -> str:
        return f"{self.name}, once, as a Reaction"


@script("it passes through")
def pass_through(context: Context) -> None:
    if isinstance(context.subject, Attack | Pending):
        context.subject.cancelled = True
        context.run.say(f"That passes straight through {context.run.name(context.actor)}.")


@script("it is destroyed")
def burst_apart(context: Context) -> None:
    kill(
        context.run, context.target, context.origin, text=f"{context.run.name(context.target)} bursts apart."
    )


@content
class RoundOnAnother(Effect):
    """After a wound, a Reaction against someone else uses up the condition. With no one else, it waits."""

    TAG = "round_on_another"

    name: str
    """The deed that it turns on them."""

    def recipients(self, context: Context) -> list[Entity]:
        return [context.actor]

    def apply(self, context: Context) -> None:
        run, who, blow = context.run, context.actor, context.subject
        others = [each for each in can_be_harmed(run, who) if isinstance(blow, Blow) and each != blow.target]
        if others:
            _use_up(context)
            use_deed(run, who, self.name, pick_target(run, who, others), reaction=True)

    def describe(self, catalog: Catalog) -> str:
        return f"{self.name} against someone else, once, as a Reaction"


@script("attacks an ally, or with none, itself")
def turn_on_allies(context: Context) -> None:
    """What the possessed do with the turn that they lose, unless something else stops them too."""
    run, who = context.run, context.actor
    own = modifiers_of(run, who)
    if own.has(CannotHarm) or len(list(own.each(CannotAct))) > 1:
        return
    victim = run.dice.pick(allies(run, who) or [who])
    if creature := creature_of(run, who):
        perform(run, who, roll_action(run, creature), victim)
    else:
        resolve_attack(run, evolve(standard_attack(run, who, victim), undefendable=victim == who))


@script(f"the first that is magical has a {DISRUPTION_CHANCE}% chance to fail")
def disrupt_magic(context: Context) -> None:
    run, pending, power = context.run, context.subject, pending_power(context)
    if isinstance(pending, Pending) and isinstance(power, Ability) and is_magical(power) and context.carried:
        pending.cancelled |= (
            run.roll(d(100), context.origin, about=f"(the magic fails on {DISRUPTION_CHANCE} or less)")
            <= DISRUPTION_CHANCE
        )
        if context.carried.affliction:
            end_affliction(run, context.actor, context.carried.affliction)


@script("is spared the next turn of each foe")
def be_spared(context: Context) -> None:
    for foe in enemies(context.run, context.target):
        inflict(
            context.run,
            foe,
            APPEASED,
            clock=TURN,
            source=context.target,
            detail=context.run.name(context.target),
        )
