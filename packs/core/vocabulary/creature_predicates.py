"""The tests that only creatures' actions and traits need."""

from engine.api import (
    Catalog,
    ConditionId,
    Context,
    Predicate,
    content,
    current_fight,
    has_condition,
    is_alive,
    modifiers_of,
    predicate,
)
from packs.core.entries.powers import Ability, Power
from packs.core.rules.attack_terms import Attack, blow_for
from packs.core.rules.blows import Blow
from packs.core.rules.pending import Pending
from packs.core.rules.pools import available
from packs.core.rules.powers import Use
from packs.core.terms import PHYSICAL, Pool
from packs.core.vocabulary.fighting import MakeAttack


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
    blow = blow_for(run, attack, modifiers_of(run, attack.target), None, critical=False)
    return not (blow.magical or blow.also) and all(kind in (None, *PHYSICAL) for kind in blow.types)


@predicate("the Ability is not magical")
def mundane_ability(context: Context) -> bool:
    """One that attacks is judged by its weapon, when the attack is made."""
    power = pending_power(context)
    if not isinstance(power, Ability) or is_magical(power):
        return False
    return not any(isinstance(effect, MakeAttack) for effect in power.effects)


@predicate("the Ability is a spell")
def by_a_spell(context: Context) -> bool:
    power = pending_power(context)
    return power is not None and power.spell


def pending_power(context: Context) -> Power | None:
    pending = context.subject
    return pending.about.power if isinstance(pending, Pending) and isinstance(pending.about, Use) else None


def is_magical(ability: Ability) -> bool:
    return ability.spell or ability.aether > 0


@content
class EveryFewRounds(Predicate):
    """The round's number is a multiple of this."""

    TAG = "round_multiple_of"

    rounds: int

    def holds(self, context: Context) -> bool:
        fight = current_fight(context.run)
        return fight is not None and fight.round % self.rounds == 0

    def describe(self, catalog: Catalog) -> str:
        return f"it is round {self.rounds}, {2 * self.rounds}, {3 * self.rounds} and so on"


@content
class DealerIs(Predicate):
    """For a modifier of damage taken: whoever deals it has this condition."""

    TAG = "dealer_afflicted"

    condition: ConditionId

    def holds(self, context: Context) -> bool:
        return has_condition(context.run, context.target, self.condition)

    def describe(self, catalog: Catalog) -> str:
        return f"whoever deals it is {catalog.name('condition', self.condition)}"
