"""The Abilities and items that someone has to hand: whether each can be used now, and on whom."""

from collections.abc import Callable
from functools import partial

from engine.api import (
    Affliction,
    Afflictions,
    Carried,
    Context,
    Entity,
    Loadout,
    Modifiers,
    Odds,
    Party,
    Run,
    afflictions,
    carried_by,
    current_fight,
    define,
    enemies,
    modifiers_of,
    only,
    until_change_in,
)
from packs.core.components.combatants import RoundTally, Survivor
from packs.core.components.things import Belongings, Thing
from packs.core.entries.items import Item
from packs.core.entries.powers import Power
from packs.core.modifiers.flags import CannotCast, CannotHarm, KeepsSanity, SparesSource, Untargetable
from packs.core.rules.belongings import belongings, count_of, item_of
from packs.core.rules.forecasts import power_odds
from packs.core.rules.pools import available
from packs.core.terms import BELT_SLOTS, Delivery, Pool

USED = "core:used"
INGREDIENT = "core:ritual_ingredient"


@define
class Use:
    """A power in one user's hands. One is kept from turn to turn, so nothing may change it."""

    power: Power
    user: Entity
    thing: Thing | None = None
    carried: Carried | None = None
    spent: int = 1
    """How many times over its variable cost is paid."""

    @property
    def thing_id(self) -> int | None:
        """Of the thing that gives the power, if one does."""
        return self.thing.id if self.thing else self.carried.source if self.carried else None

    @property
    def id(self) -> str:
        """The power's id, and the thing's if one gives it."""
        return f"{self.power.id}/{self.thing_id}" if self.thing_id else self.power.id

    @property
    def key(self) -> str:
        """Two items with one power each count their own uses."""
        return f"{self.power.KIND}/{self.id}"

    @property
    def is_belted(self) -> bool:
        return self.thing is not None and self.thing.slot in BELT_SLOTS

    @property
    def is_free(self) -> bool:
        return self.power.action == "free" or self.is_belted

    def paid_over(self, times: int) -> "Use":
        return Use(self.power, self.user, self.thing, self.carried, times)

    def times_paid(self, cost: str) -> int:
        return self.spent if self.power.variable == cost else 1

    def context(self, run: Run, target: Entity, subject: object = None) -> Context:
        tags = (Delivery.DEED, Delivery.MAGICAL) if self.power.spell else (Delivery.DEED,)
        return Context(run, self.user, target, self.power.name, self.carried, tags, subject or self)


def abilities(run: Run, who: Entity) -> list[Use]:
    """What can be used, other than items."""
    carried = carried_by(run, who)
    # The base leaves out conditions, which give no Abilities and change far more often.
    return (carried.base or carried).derive(_usable, who)


def _usable(loadout: Loadout, who: Entity) -> list[Use]:
    return [
        Use(power, who, None, carried)
        for carried in loadout
        if isinstance(power := carried.feature, Power) and power.action and not isinstance(power, Item)
    ]


@until_change_in(only(Belongings, "things"), only(Thing, "item", "slot", "age"))
def usable_items(run: Run, who: Entity) -> list[Use]:
    return [
        Use(item, who, thing)
        for thing in belongings(run, who).things
        if (item := item_of(run, thing)).action and (item.slot is None or thing.slot)
    ]


def can_be_harmed(run: Run, who: Entity, *, by_area: bool = False) -> list[Entity]:
    """The foes that `who` may attack just now. An area effect also reaches the untargetable."""
    own = modifiers_of(run, who)
    if own.has(CannotHarm):
        return []
    foes = enemies(run, who)
    for _, carried in own.each(SparesSource):
        if carried.source in foes:
            foes.remove(carried.source)
    return foes if by_area else [foe for foe in foes if not Modifiers(run, foe, who).has(Untargetable)]


def ready_targets(run: Run, use: Use, subject: object = None) -> list[Entity]:
    """Those on whom it could be used now."""
    power, who, fighting = use.power, use.user, current_fight(run) is not None
    barred = (
        (power.usable == ("exploring" if fighting else "fighting") and power.action != "interruption")
        or (power.maintains and power.id in run.world.get(who, Survivor).maintaining)
        or (fighting and (tally := run.world.find(who, RoundTally)) and tally.free_action and use.is_free)
        or uses_left(run, use) <= 0
        or not _can_pay(run, use)
        or (power.health_cost and power.health_cost >= available(run, who, Pool.HEALTH))
        or (power.spell and modifiers_of(run, who).has(CannotCast))
    )
    return [] if barred else possible_targets(run, use, subject)


def _affordable(run: Run, use: Use, cost: str) -> int:
    """How many times over the user could pay one of the costs that may be variable."""
    power, who = use.power, use.user
    if cost == "aether":
        return available(run, who, Pool.AETHER) // power.aether
    if cost == "ingredients":
        return count_of(run, who, INGREDIENT) // power.ingredients
    return (
        0
        if modifiers_of(run, who).has(KeepsSanity)
        else available(run, who, Pool.SANITY) // power.sanity_cost
    )


def _can_pay(run: Run, use: Use) -> bool:
    power = use.power
    return not (
        (power.aether and not (_affordable(run, use, "aether") or _can_waive(run, use)))
        or (power.sanity_cost and not _affordable(run, use, "sanity"))
        or (power.ingredients and not _affordable(run, use, "ingredients"))
    )


def _can_waive(run: Run, use: Use) -> bool:
    if current_fight(run) is None or use.power.variable == "aether" or use.power.action == "interruption":
        return False
    return any(uses_left(run, each) > 0 for each in abilities(run, use.user) if each.power.waives_aether)


def most_spendable(run: Run, use: Use) -> int:
    """Of a variable cost. Where it buys targets, no more than there are."""
    most = _affordable(run, use, use.power.variable) if use.power.variable else 1
    return min(most, len(possible_targets(run, use))) if use.power.up_to else most


def uses_left(run: Run, use: Use) -> int:
    """An item's uses count against it, whoever made them."""
    left = use.power.times
    if use.power.once_per or use.power.once_per_target:
        for user in run.world.state(Party).members if use.thing_id else (use.user,):
            left -= times_used(run, user, use)
    return left


def times_used(run: Run, bearer: Entity, use: Use) -> int:
    used = _uses_counted(run, bearer)
    return used.get(use.key, 0) if used else 0


@until_change_in(Afflictions, only(Affliction, "condition", "detail", "stacks"))
def _uses_counted(run: Run, bearer: Entity) -> dict[str, int]:
    counts: dict[str, int] = {}
    for each in afflictions(run, bearer):
        if each.condition == USED:
            counts[each.detail] = counts.get(each.detail, 0) + each.stacks
    return counts


def possible_targets(run: Run, use: Use, subject: object = None) -> list[Entity]:
    power, who = use.power, use.user
    candidates = [who] if power.targets == "self" else can_be_harmed(run, who, by_area=power.targets == "all")
    if power.requires or power.pointless_if or power.once_per_target:
        return [target for target in candidates if _suits(use, use.context(run, target, subject))]
    return candidates


def _suits(use: Use, context: Context) -> bool:
    for test in use.power.requires:
        if not test.holds(context):
            return False
    for test in use.power.pointless_if:
        if test.holds(context):
            return False
    return not (use.power.once_per_target and times_used(context.run, context.target, use))


def other_targets(run: Run, use: Use, target: Entity, subject: object = None) -> list[Entity]:
    """The weakest first."""
    others = (foe for foe in possible_targets(run, use, subject) if foe != target)
    return sorted(others, key=lambda foe: available(run, foe, Pool.HEALTH))


def use_odds(run: Run, use: Use, target: Entity, subject: object = None) -> Callable[[], Odds] | None:
    """None for a power whose success takes no roll."""
    return partial(_odds, run, use, target, subject) if use.power.takes_a_roll else None


def _odds(run: Run, use: Use, target: Entity, subject: object) -> Odds:
    others = partial(other_targets, run, use, target, subject)
    return power_odds(use.power, use.context(run, target, subject), others)
