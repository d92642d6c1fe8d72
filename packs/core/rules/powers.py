"""The Abilities and items that someone has to hand: whether each can be used now, and on whom."""

from collections.abc import Callable

from attrs import define

from engine.api import (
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
    enemies,
    until_changed,
)
from packs.core.components.combatants import RoundTally, Survivor
from packs.core.components.things import Thing
from packs.core.entries.items import Item
from packs.core.entries.powers import Power
from packs.core.modifiers.flags import CannotCast, CannotHarm, KeepsSanity, SparesSource, Untargetable
from packs.core.rules.belongings import belongings, count_of, item_of
from packs.core.rules.forecasts import odds_of
from packs.core.rules.pools import available
from packs.core.terms import BELT_SLOTS, Delivery, Pool

USED = "core:used"
INGREDIENT = "core:ritual_ingredient"


@define
class Use:
    """A power in one user's hands."""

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
    def is_free(self) -> bool:
        return self.power.action == "free" or (self.thing is not None and self.thing.slot in BELT_SLOTS)

    def times_paid(self, cost: str) -> int:
        return self.spent if self.power.variable == cost else 1

    def context(self, run: Run, target: Entity, subject: object = None) -> Context:
        tags = (Delivery.DEED, Delivery.MAGICAL) if self.power.spell else (Delivery.DEED,)
        return Context(run, self.user, target, self.power.name, self.carried, tags, subject or self)


def abilities(run: Run, who: Entity) -> list[Use]:
    """What can be used, other than items."""
    return [Use(power, who, None, carried) for power, carried in carried_by(run, who).derive(_usable)]


def _usable(loadout: Loadout, _: None) -> list[tuple[Power, Carried]]:
    return [
        (power, carried)
        for carried in loadout
        if isinstance(power := carried.feature, Power) and power.action and not isinstance(power, Item)
    ]


def usable_items(run: Run, who: Entity) -> list[Use]:
    return [Use(item, who, thing) for item, thing in _to_hand(run, who)]


@until_changed
def _to_hand(run: Run, who: Entity) -> list[tuple[Item, Thing]]:
    pairs = ((item_of(run, thing), thing) for thing in belongings(run, who).things)
    return [(item, thing) for item, thing in pairs if item.action and (item.slot is None or thing.slot)]


def can_be_harmed(run: Run, who: Entity, *, by_area: bool = False) -> list[Entity]:
    """The foes that `who` may attack just now. An area effect also reaches the untargetable."""
    own = Modifiers(run, who)
    spared = [carried.source for _, carried in own.each(SparesSource)]
    foes = [] if own.has(CannotHarm) else [foe for foe in enemies(run, who) if foe not in spared]
    return [foe for foe in foes if by_area or not Modifiers(run, foe, who).has(Untargetable)]


def is_ready(run: Run, use: Use, subject: object = None) -> bool:
    """Whether it could be used now, on someone."""
    power, who, fighting = use.power, use.user, current_fight(run) is not None
    tally = run.world.find(who, RoundTally)
    return not (
        (power.usable == ("exploring" if fighting else "fighting") and power.action != "interruption")
        or (power.maintains and power.id in run.world.get(who, Survivor).maintaining)
        or (power.spell and Modifiers(run, who).has(CannotCast))
        or (fighting and use.is_free and tally is not None and tally.free_action)
        or not _can_pay(run, use)
        or (power.health_cost and power.health_cost >= available(run, who, Pool.HEALTH))
        or uses_left(run, use) <= 0
    ) and bool(possible_targets(run, use, subject))


def _affordable(run: Run, use: Use) -> dict[str, int]:
    """How many times over the user could pay each of the costs that may be variable."""
    power, who, times = use.power, use.user, {}
    if power.aether:
        times["aether"] = available(run, who, Pool.AETHER) // power.aether
    if power.sanity_cost:
        sanity = 0 if Modifiers(run, who).has(KeepsSanity) else available(run, who, Pool.SANITY)
        times["sanity"] = sanity // power.sanity_cost
    if power.ingredients:
        times["ingredients"] = count_of(run, who, INGREDIENT) // power.ingredients
    return times


def _can_pay(run: Run, use: Use) -> bool:
    short = [cost for cost, times in _affordable(run, use).items() if not times]
    return not short or (short == ["aether"] and _can_waive(run, use))


def _can_waive(run: Run, use: Use) -> bool:
    if current_fight(run) is None or use.power.variable == "aether" or use.power.action == "interruption":
        return False
    waivers = (each for each in abilities(run, use.user) if each.power.waives_aether)
    return any(uses_left(run, each) > 0 for each in waivers)


def most_spendable(run: Run, use: Use) -> int:
    """Of a variable cost. Where it buys targets, no more than there are."""
    most = _affordable(run, use)[use.power.variable] if use.power.variable else 1
    return min(most, len(possible_targets(run, use))) if use.power.up_to else most


def uses_left(run: Run, use: Use) -> int:
    """An item's uses count against it, whoever made them."""
    users = run.world.state(Party).members if use.thing_id else [use.user]
    return use.power.times - sum(times_used(run, each, use) for each in users)


def times_used(run: Run, bearer: Entity, use: Use) -> int:
    return sum(
        each.stacks for each in afflictions(run, bearer) if each.condition == USED and each.detail == use.key
    )


def possible_targets(run: Run, use: Use, subject: object = None) -> list[Entity]:
    candidates = (
        [use.user]
        if use.power.targets == "self"
        else can_be_harmed(run, use.user, by_area=use.power.targets == "all")
    )
    return [
        target
        for target in candidates
        if all(test.holds(use.context(run, target, subject)) for test in use.power.requires)
        and not any(test.holds(use.context(run, target, subject)) for test in use.power.pointless_if)
        and not (use.power.once_per_target and times_used(run, target, use))
    ]


def other_targets(run: Run, use: Use, target: Entity, subject: object = None) -> list[Entity]:
    """The weakest first."""
    others = (foe for foe in possible_targets(run, use, subject) if foe != target)
    return sorted(others, key=lambda foe: available(run, foe, Pool.HEALTH))


def use_odds(run: Run, use: Use, target: Entity, subject: object = None) -> Callable[[], Odds] | None:
    return odds_of(
        use.power, use.context(run, target, subject), lambda: other_targets(run, use, target, subject)
    )
