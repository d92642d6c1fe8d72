"""Tests of the attack or the blow that a rule is about."""

from engine.api import (
    Catalog,
    Context,
    Predicate,
    content,
    current_fight,
    has_condition,
    is_alive,
    modifiers_of,
    predicate,
    side_of,
)
from packs.core.modifiers.flags import Untargetable
from packs.core.rules.attack_terms import Attack, can_parry
from packs.core.rules.blows import Blow
from packs.core.rules.initiative import AMBUSH
from packs.core.terms import DamageType
from packs.core.vocabulary.predicates import IsFoe


@content
class BlowIs(Predicate):
    """The blow that a trigger is about has this type, comes from an enemy, or deals at least so much."""

    TAG = "blow"

    type: DamageType | None = None
    from_enemy: bool = False
    deed: bool = False
    """It comes from an attack or an Ability, not from a wound, a trap or a backlash."""
    spell: bool = False
    """It is magical, and no attack."""
    at_least: int = 0

    def holds(self, context: Context) -> bool:
        blow, run = context.subject, context.run
        if not isinstance(blow, Blow) or blow.amount < self.at_least or self.type not in (None, *blow.types):
            return False
        if (self.deed and not blow.deed) or (self.spell and (blow.attack or not blow.magical)):
            return False
        hostile = blow.source is not None and side_of(run, blow.source) is not side_of(run, blow.target)
        return hostile or not self.from_enemy

    def describe(self, catalog: Catalog) -> str:
        words = (f"{self.at_least} or more" * bool(self.at_least), self.type.label if self.type else "")
        source = ("from a foe's attack" if self.deed else "from a foe") * self.from_enemy
        return f"the damage is {' '.join(filter(None, (*words, source, 'from a spell' * self.spell)))}"

    def clause(self, catalog: Catalog) -> str:
        if self.type and self == BlowIs(type=self.type, spell=True):
            return f"with {self.type.label} spells"
        return super().clause(catalog)


@predicate("the foes were surprised and no attack has been made yet")
def lying_in_wait(context: Context) -> bool:
    fight = current_fight(context.run)
    return fight is not None and fight.round <= 1 and has_condition(context.run, context.actor, AMBUSH)


@predicate("striking by surprise or unseen")
def unnoticed(context: Context) -> bool:
    run = context.run
    unseen = modifiers_of(run, context.actor).has(Untargetable) or has_condition(
        run, context.target, "core:asleep"
    )
    return unseen or lying_in_wait().holds(context)


@predicate("it is an attack", clause="in an attack")
def in_an_attack(context: Context) -> bool:
    subject = context.subject
    return isinstance(subject.attack if isinstance(subject, Blow) else subject, Attack)


@predicate("the attack cannot be parried")
def beyond_parrying(context: Context) -> bool:
    return not (isinstance(context.subject, Attack) and can_parry(context.run, context.subject))


@predicate("it comes from whoever marked it", clause="from whoever marked it")
def from_its_source(context: Context) -> bool:
    return context.carried is not None and context.carried.source == context.target


@content
class MarkersBlow(Predicate):
    """The blow has this type, and comes from whoever gave the condition."""

    TAG = "markers_blow"

    type: DamageType

    def holds(self, context: Context) -> bool:
        return BlowIs(type=self.type).holds(context) and from_its_source().holds(context)

    def describe(self, catalog: Catalog) -> str:
        return f"the damage is the caster's, and {self.type.label}"

    def clause(self, catalog: Catalog) -> str:
        return f"from the caster's {self.type.label} attacks"


@predicate("it dealt damage")
def drew_blood(context: Context) -> bool:
    return context.results.get("dealt", 0) > 0


@predicate("avoiding a foe's attack")
def avoiding_an_attack(context: Context) -> bool:
    return IsFoe(who="target").holds(context)


@predicate("it kills")
def target_slain(context: Context) -> bool:
    return not is_alive(context.run, context.target)
