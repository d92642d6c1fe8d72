"""Tests of who someone is and how they stand. They look at the actor, unless they say otherwise."""

from typing import Annotated, Literal

from engine.api import (
    Catalog,
    ConditionId,
    Context,
    Entity,
    Predicate,
    RefersTo,
    Side,
    Ward,
    afflictions,
    allies,
    content,
    has_condition,
    modifiers_of,
    predicate,
    side_of,
)
from packs.core.entries.powers import Ability, MasteryId
from packs.core.modifiers.flags import CannotMove
from packs.core.modifiers.masteries import CampActivityId, CampPrivilege
from packs.core.rules.creatures import corpses
from packs.core.rules.pending import at_issue
from packs.core.rules.people import creature_of, is_survivor, servants, types_of
from packs.core.rules.pools import available, missing
from packs.core.rules.powers import Use
from packs.core.terms import CreatureType, Pool


@content
class AboutSomeone(Predicate):
    who: Literal["self", "target"] = "self"
    """Whether the actor or the target is tested."""

    def subject(self, context: Context) -> Entity:
        return context.actor if self.who == "self" else context.target

    @property
    def lead(self) -> str:
        return "the target is " if self.who == "target" else ""


@content
class OfType(AboutSomeone):
    """Is a creature of this type."""

    TAG = "of_type"

    type: CreatureType

    def holds(self, context: Context) -> bool:
        return self.type in types_of(context.run, self.subject(context))

    def describe(self, catalog: Catalog) -> str:
        return self.lead + self.type.label


class IsSurvivor(AboutSomeone):
    """Is a player's character."""

    TAG = "survivor"

    def holds(self, context: Context) -> bool:
        return is_survivor(context.run, self.subject(context))

    def describe(self, catalog: Catalog) -> str:
        return f"{self.lead}a survivor"

    def clause(self, catalog: Catalog) -> str:
        return "for survivors" if self.who == "self" else ""


@content
class IsFoe(AboutSomeone):
    """Is not of the party."""

    TAG = "foe"

    type: CreatureType | None = None
    """It must be of this type too."""

    def holds(self, context: Context) -> bool:
        run, who = context.run, self.subject(context)
        return side_of(run, who) is Side.FOES and (self.type is None or self.type in types_of(run, who))

    def describe(self, catalog: Catalog) -> str:
        return f"{self.lead}a foe" + (f" and {self.type.label}" if self.type else "")

    def clause(self, catalog: Catalog) -> str:
        foes = f"{self.type.label} foes" if self.type else "foes"
        return f"for {foes}" if self.who == "self" else ""


@content
class Lacking(AboutSomeone):
    """Is below the maximum in any of these pools."""

    TAG = "lacking"

    pools: tuple[Pool, ...]

    def holds(self, context: Context) -> bool:
        return any(missing(context.run, self.subject(context), pool) for pool in self.pools)

    def describe(self, catalog: Catalog) -> str:
        return f"{self.lead}short of {' or '.join(pool.label for pool in self.pools)}"


@content
class HasServant(Predicate):
    """Has a companion, perhaps of one type."""

    TAG = "has_servant"

    type: CreatureType | None = None

    def holds(self, context: Context) -> bool:
        run = context.run
        return any(self.type in (None, *types_of(run, each)) for each in servants(run, context.actor))

    def describe(self, catalog: Catalog) -> str:
        return f"served by {'the ' + self.type.label if self.type else 'a companion'}"


@content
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


@content
class Using(Predicate):
    """The Ability at work is this one, or is of this Mastery."""

    TAG = "using"

    mastery: MasteryId | None = None
    ability: Annotated[str, RefersTo("ability")] | None = None

    def holds(self, context: Context) -> bool:
        use = at_issue(context.subject)
        power = use.power if isinstance(use, Use) else None
        return isinstance(power, Ability) and (power.mastery == self.mastery or power.id == self.ability)

    def describe(self, catalog: Catalog) -> str:
        if self.ability:
            return f"it is {catalog.name('ability', self.ability)}"
        return f"it is one of the {catalog.name('mastery', self.mastery or '')}'s"


@content
class Marked(Predicate):
    """The target has a condition that the actor gave it."""

    TAG = "marked"

    condition: ConditionId

    def holds(self, context: Context) -> bool:
        held = afflictions(context.run, context.target)
        return any((each.condition, each.source) == (self.condition, context.actor) for each in held)

    def describe(self, catalog: Catalog) -> str:
        return f"the target is {catalog.name('condition', self.condition)}"


@content
class ProofAgainst(Predicate):
    """The target cannot be given this condition."""

    TAG = "proof_against"

    condition: ConditionId

    def holds(self, context: Context) -> bool:
        wards = modifiers_of(context.run, context.target).each(Ward)
        return any(ward.against == self.condition for ward, _ in wards)

    def describe(self, catalog: Catalog) -> str:
        return f"the target is proof against {catalog.name('condition', self.condition)}"


@content
class AlliesAfflicted(Predicate):
    """Every ally has this condition, or there is no ally."""

    TAG = "allies_afflicted"

    condition: ConditionId

    def holds(self, context: Context) -> bool:
        run = context.run
        return all(has_condition(run, ally, self.condition) for ally in allies(run, context.actor))

    def describe(self, catalog: Catalog) -> str:
        return f"all its allies are {catalog.name('condition', self.condition)} too"


@content
class Privileged(Predicate):
    """Something opens this camp activity to the actor."""

    TAG = "privileged"

    activity: CampActivityId

    def holds(self, context: Context) -> bool:
        privileges = modifiers_of(context.run, context.actor).each(CampPrivilege)
        return any(each.activity == self.activity for each, _ in privileges)

    def describe(self, catalog: Catalog) -> str:
        return "trained for it"


@predicate("free to move")
def free_to_move(context: Context) -> bool:
    return not modifiers_of(context.run, context.actor).has(CannotMove)


@predicate("the target is no Overseer or Overseer's minion")
def no_overseer(context: Context) -> bool:
    creature = creature_of(context.run, context.target)
    return creature is None or creature.role not in ("overseer", "minion")


@predicate("the target has no magical action")
def target_casts_nothing(context: Context) -> bool:
    creature = creature_of(context.run, context.target)
    return creature is not None and all(action.kind != "magical" for action in creature.deeds)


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
