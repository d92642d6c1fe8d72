"""What the creatures' Action tables need that nothing else does."""

from attrs import evolve, frozen

from engine.api import (
    TURN,
    Catalog,
    Condition,
    ConditionId,
    Context,
    Effect,
    Entity,
    Inflict,
    Modifiers,
    Predicate,
    Tone,
    afflictions,
    allies,
    current_fight,
    d,
    end_affliction,
    enemies,
    has_condition,
    inflict,
    is_alive,
    kill,
    predicate,
    script,
)
from packs.core.components.combatants import Pools
from packs.core.entries.powers import Ability, Power
from packs.core.modifiers.flags import CannotAct, CannotHarm
from packs.core.rules.attack_terms import Attack, blow_for, standard_attack
from packs.core.rules.attacks import resolve_attack
from packs.core.rules.belongings import belongings, item_of
from packs.core.rules.blows import Blow
from packs.core.rules.creatures import perform, pick_target, roll_action, use_deed
from packs.core.rules.pending import Pending
from packs.core.rules.people import creature_of, is_survivor
from packs.core.rules.pools import available, half, temporary
from packs.core.rules.powers import Use, can_be_harmed
from packs.core.terms import BELT_SLOTS, PHYSICAL, Pool
from packs.core.vocabulary.fighting import MakeAttack
from packs.core.vocabulary.survival import Heal

APPEASED = "core:appeased"
DISRUPTION_CHANCE = 50


@frozen(kw_only=True)
class Wither(Effect):
    """Gives a condition with a stack for each point of the damage just dealt."""

    TAG = "wither"

    condition: ConditionId

    def apply(self, context: Context) -> None:
        if dealt := context.results.get("dealt", 0):
            inflict(context.run, context.target, self.condition, stacks=dealt, source=context.actor)

    def describe(self, catalog: Catalog) -> str:
        (loss,) = catalog.get(Condition, self.condition).granted
        return f"{loss.describe(catalog)} for each point dealt, until camp"


@frozen(kw_only=True)
class Feed(Heal):
    """The actor gains Health by the damage that it has just dealt."""

    TAG = "feed"

    pool: Pool | None = Pool.HEALTH

    def recipients(self, context: Context) -> list[Entity]:
        return [context.actor]

    def describe(self, catalog: Catalog) -> str:
        return f"it {super().describe(catalog)}"


@frozen(kw_only=True)
class InflictFromThisTurn(Inflict):
    """The turn that is under way counts as the first of the `rounds`."""

    TAG = "inflict_from_this_turn"

    def apply(self, context: Context) -> None:
        super().apply(context)
        for affliction in afflictions(context.run, context.target):
            affliction.fresh &= affliction.condition != self.condition


@frozen(kw_only=True)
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


@frozen(kw_only=True)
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


@frozen(kw_only=True)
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
    own = Modifiers(run, who)
    if own.has(CannotHarm) or len(list(own.each(CannotAct))) > 1:
        return
    victim = run.dice.pick(allies(run, who) or [who])
    if creature := creature_of(run, who):
        perform(run, who, roll_action(run, creature), victim)
    else:
        resolve_attack(run, evolve(standard_attack(run, who, victim), undefendable=victim == who))


@script(f"the first that is magical has a {DISRUPTION_CHANCE}% chance to fail")
def disrupt_magic(context: Context) -> None:
    run, pending, power = context.run, context.subject, _pending_power(context)
    if isinstance(pending, Pending) and isinstance(power, Ability) and _is_magical(power) and context.carried:
        pending.cancelled |= run.roll(d(100), context.origin) <= DISRUPTION_CHANCE
        if context.carried.affliction:
            end_affliction(run, context.actor, context.carried.affliction)


@frozen(kw_only=True)
class WearsArmour(Predicate):
    """The target wears a piece of armour with at least this much Protection."""

    TAG = "target_wears_armour"

    protection: int = 1

    def holds(self, context: Context) -> bool:
        run = context.run
        things = belongings(run, context.target).things if is_survivor(run, context.target) else []
        worn = (item_of(run, thing) for thing in things if thing.slot and thing.slot not in BELT_SLOTS)
        return any(item.protection >= self.protection for item in worn)

    def describe(self, catalog: Catalog) -> str:
        return "the target wears armour" + f" of Protection {self.protection} or more" * (self.protection > 1)


@predicate("it kills")
def target_slain(context: Context) -> bool:
    return not is_alive(context.run, context.target)


@predicate("it kills or takes the last Toughness")
def target_felled(context: Context) -> bool:
    run, blow = context.run, context.subject
    if not (isinstance(blow, Blow) and blow.deed):
        return False
    broken = blow.toughness_taken > 0 and not available(run, blow.target, Pool.TOUGHNESS)
    return broken or not is_alive(run, blow.target)


@predicate("the attack is not magical")
def mundane_attack(context: Context) -> bool:
    run, attack = context.run, context.subject
    if not isinstance(attack, Attack):
        return False
    blow = blow_for(run, attack, Modifiers(run, attack.target), None, critical=False)
    return not (blow.magical or blow.also) and all(kind in (None, *PHYSICAL) for kind in blow.types)


@predicate("the Ability is not magical")
def mundane_ability(context: Context) -> bool:
    """One that attacks is judged by its weapon, when the attack is made."""
    power = _pending_power(context)
    if not isinstance(power, Ability) or _is_magical(power):
        return False
    return not any(isinstance(effect, MakeAttack) for effect in power.effects)


@predicate("the Ability is a spell")
def by_a_spell(context: Context) -> bool:
    power = _pending_power(context)
    return power is not None and power.spell


def _pending_power(context: Context) -> Power | None:
    pending = context.subject
    return pending.about.power if isinstance(pending, Pending) and isinstance(pending.about, Use) else None


def _is_magical(ability: Ability) -> bool:
    return ability.spell or ability.aether > 0


@frozen(kw_only=True)
class EveryFewRounds(Predicate):
    """The round's number is a multiple of this."""

    TAG = "round_multiple_of"

    rounds: int

    def holds(self, context: Context) -> bool:
        fight = current_fight(context.run)
        return fight is not None and fight.round % self.rounds == 0

    def describe(self, catalog: Catalog) -> str:
        return f"it is round {self.rounds}, {2 * self.rounds}, {3 * self.rounds} and so on"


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


@frozen(kw_only=True)
class DealerIs(Predicate):
    """For a modifier of damage taken: whoever deals it has this condition."""

    TAG = "dealer_afflicted"

    condition: ConditionId

    def holds(self, context: Context) -> bool:
        return has_condition(context.run, context.target, self.condition)

    def describe(self, catalog: Catalog) -> str:
        return f"whoever deals it is {catalog.name('condition', self.condition)}"
