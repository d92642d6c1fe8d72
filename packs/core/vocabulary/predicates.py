"""Tests for `when`, `unless` and `requires`. They look at the actor, unless they say otherwise."""

from typing import Annotated, Literal

from attrs import frozen

from engine.api import (
    Catalog,
    ConditionId,
    Context,
    Entity,
    Modifiers,
    Predicate,
    RefersTo,
    Side,
    Ward,
    afflictions,
    allies,
    current_fight,
    has_condition,
    predicate,
    side_of,
)
from packs.core.components.combatants import Survivor
from packs.core.entries.powers import Ability, MasteryId
from packs.core.modifiers.flags import CannotMove, Untargetable
from packs.core.modifiers.masteries import CampActivityId, CampPrivilege
from packs.core.rules.attack_terms import Attack, can_parry
from packs.core.rules.belongings import item_of
from packs.core.rules.creatures import corpses
from packs.core.rules.damage import Blow, armour_by_part
from packs.core.rules.equipment import held_weapon, in_slot, shield_of, weapon_of
from packs.core.rules.initiative import AMBUSH
from packs.core.rules.pending import Pending
from packs.core.rules.people import creature_of, is_survivor, servants, types_of
from packs.core.rules.pools import available, missing
from packs.core.rules.powers import Use
from packs.core.terms import CreatureType, DamageType, Pool, Skill, Slot


@frozen(kw_only=True)
class AboutSomeone(Predicate):
    who: Literal["self", "target"] = "self"
    """Whether the actor or the target is tested."""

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


@frozen(kw_only=True)
class Unhurt(Predicate):
    """The actor, or with `side` every ally too, is at the maximum in all these pools."""

    TAG = "unhurt"

    pools: tuple[Pool, ...] = (Pool.HEALTH, Pool.TOUGHNESS)
    side: bool = False

    def holds(self, context: Context) -> bool:
        run, actor = context.run, context.actor
        group = [actor, *(allies(run, actor) if self.side else ())]
        return not any(missing(run, who, pool) for who in group for pool in self.pools)

    def describe(self, catalog: Catalog) -> str:
        return f"at full {' and '.join(pool.label for pool in self.pools)}"


@frozen(kw_only=True)
class Using(Predicate):
    """The Ability at work is this one, or is of this Mastery."""

    TAG = "using"

    mastery: MasteryId | None = None
    ability: Annotated[str, RefersTo("ability")] | None = None

    def holds(self, context: Context) -> bool:
        use = context.subject.about if isinstance(context.subject, Pending) else context.subject
        power = use.power if isinstance(use, Use) else None
        return isinstance(power, Ability) and (power.mastery == self.mastery or power.id == self.ability)

    def describe(self, catalog: Catalog) -> str:
        if self.ability:
            return f"it is {catalog.name('ability', self.ability)}"
        return f"it is one of the {catalog.name('mastery', self.mastery or '')}'s"


@frozen(kw_only=True)
class Marked(Predicate):
    """The target has a condition that the actor gave it."""

    TAG = "marked"

    condition: ConditionId

    def holds(self, context: Context) -> bool:
        held = afflictions(context.run, context.target)
        return any((each.condition, each.source) == (self.condition, context.actor) for each in held)

    def describe(self, catalog: Catalog) -> str:
        return f"the target is {catalog.name('condition', self.condition)}"


@frozen(kw_only=True)
class ProofAgainst(Predicate):
    """The target cannot be given this condition."""

    TAG = "proof_against"

    condition: ConditionId

    def holds(self, context: Context) -> bool:
        wards = Modifiers(context.run, context.target).each(Ward)
        return any(ward.against == self.condition for ward, _ in wards)

    def describe(self, catalog: Catalog) -> str:
        return f"the target cannot be {catalog.name('condition', self.condition)}"


@frozen(kw_only=True)
class AlliesAfflicted(Predicate):
    """Every ally has this condition, or there is no ally."""

    TAG = "allies_afflicted"

    condition: ConditionId

    def holds(self, context: Context) -> bool:
        run = context.run
        return all(has_condition(run, ally, self.condition) for ally in allies(run, context.actor))

    def describe(self, catalog: Catalog) -> str:
        return f"all its allies are {catalog.name('condition', self.condition)} too"


@frozen(kw_only=True)
class Privileged(Predicate):
    """Something opens this camp activity to the actor."""

    TAG = "privileged"

    activity: CampActivityId

    def holds(self, context: Context) -> bool:
        privileges = Modifiers(context.run, context.actor).each(CampPrivilege)
        return any(each.activity == self.activity for each, _ in privileges)

    def describe(self, catalog: Catalog) -> str:
        return "trained for it"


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
    punching = isinstance(context.subject, Attack) and context.subject.barehanded
    if weapon is None or survivor is None or punching:
        return False
    return survivor.chosen_weapon in (weapon.item, item_of(context.run, weapon).counts_as or weapon.item)


@predicate("wielding a brawling weapon")
def wielding_brawling_weapon(context: Context) -> bool:
    weapon = weapon_of(context.run, context.actor)
    return weapon is not None and weapon.skill is Skill.UNARMED_COMBAT


@predicate("wielding two weapons, which cancels their penalty")
def wielding_two_weapons(context: Context) -> bool:
    second = in_slot(context.run, context.actor, Slot.OFF_HAND)
    return second is not None and item_of(context.run, second).category == "weapon" and armed().holds(context)


@predicate("free to move")
def free_to_move(context: Context) -> bool:
    return not Modifiers(context.run, context.actor).has(CannotMove)


@predicate("the foes were surprised and no attack has been made yet")
def lying_in_wait(context: Context) -> bool:
    fight = current_fight(context.run)
    return fight is not None and fight.round <= 1 and has_condition(context.run, context.actor, AMBUSH)


@predicate("striking by surprise or unseen")
def unnoticed(context: Context) -> bool:
    run = context.run
    unseen = Modifiers(run, context.actor).has(Untargetable) or has_condition(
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


@frozen(kw_only=True)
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


@predicate("the target is no Overseer or Overseer's minion")
def no_overseer(context: Context) -> bool:
    creature = creature_of(context.run, context.target)
    return creature is None or creature.role not in ("overseer", "minion")


@predicate("the target has no magical action")
def target_casts_nothing(context: Context) -> bool:
    creature = creature_of(context.run, context.target)
    return creature is not None and all(action.kind != "magical" for action in creature.deeds)


@predicate("the target has no armour")
def target_unarmoured(context: Context) -> bool:
    return not any(armour_by_part(context.run, context.target).values())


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


@predicate("avoiding a foe's attack")
def avoiding_an_attack(context: Context) -> bool:
    return IsFoe(who="target").holds(context)
