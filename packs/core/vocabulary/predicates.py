"""Tests for `when`, `unless` and `requires`. They look at the actor, unless they say otherwise."""

from typing import Literal

from attrs import frozen

from engine.api import Catalog, Context, Entity, Predicate, Side, has_condition, predicate, side_of
from packs.core.components.combatants import Survivor
from packs.core.rules.creatures import corpses
from packs.core.rules.damage import Blow
from packs.core.rules.equipment import held_weapon, in_slot, shield_of
from packs.core.rules.people import is_survivor, servants, types_of
from packs.core.rules.pools import available, missing
from packs.core.terms import CreatureType, DamageType, Pool, Slot


@frozen(kw_only=True)
class AboutSomeone(Predicate):
    who: Literal["self", "target"] = "self"

    def subject(self, context: Context) -> Entity:
        return context.actor if self.who == "self" else context.target

    @property
    def lead(self) -> str:
        return "the target is " if self.who == "target" else ""


@frozen(kw_only=True)
class OfType(AboutSomeone):
    """Is a creature of this type."""

    TAG = "of_type"

    type: CreatureType

    def holds(self, context: Context) -> bool:
        return self.type in types_of(context.run, self.subject(context))

    def describe(self, catalog: Catalog) -> str:
        return self.lead + self.type.label


@frozen(kw_only=True)
class IsSurvivor(AboutSomeone):
    """Is a player's character."""

    TAG = "survivor"

    def holds(self, context: Context) -> bool:
        return is_survivor(context.run, self.subject(context))

    def describe(self, catalog: Catalog) -> str:
        return f"{self.lead}a survivor"


@frozen(kw_only=True)
class IsFoe(AboutSomeone):
    """Is not of the party."""

    TAG = "foe"

    def holds(self, context: Context) -> bool:
        return side_of(context.run, self.subject(context)) is Side.FOES

    def describe(self, catalog: Catalog) -> str:
        return f"{self.lead}a foe"


@frozen(kw_only=True)
class Lacking(AboutSomeone):
    """Is below the maximum in any of these pools."""

    TAG = "lacking"

    pools: tuple[Pool, ...]

    def holds(self, context: Context) -> bool:
        return any(missing(context.run, self.subject(context), pool) for pool in self.pools)

    def describe(self, catalog: Catalog) -> str:
        return f"{self.lead}short of {' or '.join(pool.label for pool in self.pools)}"


@frozen(kw_only=True)
class HasServant(Predicate):
    """Has a companion, perhaps of one type."""

    TAG = "has_servant"

    type: CreatureType | None = None

    def holds(self, context: Context) -> bool:
        run = context.run
        return any(self.type in (None, *types_of(run, each)) for each in servants(run, context.actor))

    def describe(self, catalog: Catalog) -> str:
        return f"served by {'the ' + self.type.label if self.type else 'a companion'}"


@frozen(kw_only=True)
class BlowIs(Predicate):
    """The blow that a trigger is about has this type, comes from an enemy, or deals at least so much."""

    TAG = "blow"

    type: DamageType | None = None
    from_enemy: bool = False
    at_least: int = 0

    def holds(self, context: Context) -> bool:
        blow, run = context.subject, context.run
        if not isinstance(blow, Blow) or blow.amount < self.at_least or self.type not in (None, *blow.types):
            return False
        hostile = blow.source is not None and side_of(run, blow.source) is not side_of(run, blow.target)
        return hostile or not self.from_enemy

    def describe(self, catalog: Catalog) -> str:
        words = (f"{self.at_least} or more" * bool(self.at_least), self.type.label if self.type else "")
        return f"the damage is {' '.join(filter(None, (*words, 'from a foe' * self.from_enemy)))}"


@predicate("holding a weapon")
def armed(context: Context) -> bool:
    return held_weapon(context.run, context.actor) is not None


@predicate("holding a shield")
def shielded(context: Context) -> bool:
    return shield_of(context.run, context.actor) is not None


@predicate("the off hand is empty")
def off_hand_free(context: Context) -> bool:
    return in_slot(context.run, context.actor, Slot.OFF_HAND) is None


@predicate("wielding the chosen weapon")
def wielding_chosen_weapon(context: Context) -> bool:
    weapon, survivor = (
        held_weapon(context.run, context.actor),
        context.run.world.find(context.actor, Survivor),
    )
    return bool(weapon and survivor and weapon.item == survivor.chosen_weapon)


@predicate("wearing a belt")
def belted(context: Context) -> bool:
    return in_slot(context.run, context.actor, Slot.WAIST) is not None


@predicate("any Aether is left")
def has_aether(context: Context) -> bool:
    return available(context.run, context.actor, Pool.AETHER) > 0


@predicate("bruised, and not yet bandaged in this room")
def can_be_bandaged(context: Context) -> bool:
    run, who = context.run, context.actor
    return missing(run, who, Pool.TOUGHNESS) > 0 and not has_condition(run, who, "core:bandaged")


@predicate("it would help")
def needs_bandage(context: Context) -> bool:
    return can_be_bandaged().holds(context) or has_condition(context.run, context.actor, "core:bleeding")


@predicate("a corpse lies here")
def corpse_near(context: Context) -> bool:
    return bool(corpses(context.run))
