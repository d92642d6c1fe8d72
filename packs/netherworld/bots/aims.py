"""What each objective calls for next."""

from collections.abc import Callable

from attrs import define, evolve, field, frozen

from engine.api import Position
from packs.netherworld.bots.reading import is_spent
from packs.netherworld.bots.routes import NEW_COUNTRY, Goal
from packs.netherworld.components.party import Store
from packs.netherworld.rules import gates
from packs.netherworld.views.glance import Status

STRONGHOLD, GATE = Goal(terrain="netherworld:stronghold"), Goal(landmark=gates.GATE)
CAPTIVES_WANTED, CUBES_WANTED = 12, 11
CAPTIVE_COSTS, CUBE_COSTS, LIVING_EXPENSES, PROVISIONS = 10, 50, 20, 30
HEROIC_RESCUE, SOUL_HARVEST = "netherworld:heroic_rescue", "netherworld:soul_harvest"
HIDDEN_MAGIC_ITEM, CUSTODIAL = "netherworld:hidden_magic_item", "netherworld:custodial_door"
PALADIN_SAVED = "netherworld:paladin_saved"
_HAUNTS = {
    "hidden well": "netherworld:mountains",
    "memorial": "netherworld:canyons",
    "abode of a Great Ancient One": "netherworld:plateau",
}


@define
class Memory:
    """What a player would remember, and the screen does not show."""

    objective: str = ""
    """The one that the party first took. It is sent for the same again."""
    expeditions: int = 0
    set_out_on: int | None = None
    sold_out: bool = False
    """The last merchant was shown nothing worth selling."""
    emptied: list[Position] = field(factory=list)
    """The dungeons that have been seen to the end, or given up."""
    waits_until: int = 0
    """The day before which it is no use asking a paladin to leave."""


@frozen
class Plan:
    goal: Goal
    business: tuple[str, ...] = ()
    """How the ids begin of what to do there, the best first."""
    buys: dict[Store, int] = field(factory=dict)
    """How many of a store the party wants to hold."""
    saves: int = 0
    """The necros that it is gathering, for something that it cannot buy yet."""
    secret: str = ""
    seeks: tuple[str, ...] = ()
    """The scenes that are worth a fight on the way."""
    courts: str = ""
    """The kind of foe that is let speak first."""
    hunts: bool = False
    """A Blasphemous One is not slipped past."""
    worships: bool = False
    keeps_relics: bool = False


HOMEWARD = Plan(GATE, ("go_home", "gate_guardians"))


def _in_town(status: Status, memory: Memory, business: str, necros: int = LIVING_EXPENSES) -> Plan:
    """The market comes first if the purse is short and there is something to sell."""
    short = status.stores.necros < necros and not memory.sold_out
    return Plan(STRONGHOLD, ("town:market" if short else business,), saves=necros * short)


def _buying_a_secret(status: Status, memory: Memory, secret: str) -> Plan:
    """A Lord gives a clue for the least of offerings, more often than not."""
    return evolve(_in_town(status, memory, "town:homage"), secret=secret)


def _in_shrines(memory: Memory) -> Plan:
    return Plan(Goal(terrain="netherworld:shrine", but=tuple(memory.emptied)), ("enter_shrine",))


def heroic_rescue(status: Status, memory: Memory) -> Plan:
    price = (CAPTIVES_WANTED - status.stores.captives) * CAPTIVE_COSTS
    if status.stores.necros < price and memory.sold_out:
        return _buying_a_secret(status, memory, HIDDEN_MAGIC_ITEM)
    if status.days_of_food is not None and status.stores.rations < PROVISIONS and not status.stores.captives:
        return Plan(STRONGHOLD, ("town:market",), saves=price)
    plan = _in_town(status, memory, "town:pens", price + CUBE_COSTS * (not status.stores.captives))
    return evolve(plan, buys={"captives": CAPTIVES_WANTED} if status.stores.necros >= price else {})


def purification(status: Status, memory: Memory) -> Plan:
    return evolve(_in_shrines(memory), hunts=True, seeks=(PALADIN_SAVED,))


def exploration(status: Status, memory: Memory) -> Plan:
    sought = status.sought
    if sought not in _HAUNTS:
        return Plan(STRONGHOLD)
    # Forage runs out in one place, so only mountains, which are hard to leave, are worth staying in.
    return Plan(Goal(terrain=_HAUNTS[sought]), ("camp",) if sought == "hidden well" else ())


def grey_haven(status: Status, memory: Memory) -> Plan:
    if not (door := status.landmark_of(CUSTODIAL)):
        return _buying_a_secret(status, memory, "netherworld:grey_custodial")
    return Plan(Goal(landmark=door, but=tuple(memory.emptied)), (f"visit:{door}", "camp", "stay"))


def forbidden_treasure(status: Status, memory: Memory) -> Plan:
    return evolve(_buying_a_secret(status, memory, HIDDEN_MAGIC_ITEM), keeps_relics=True)


def conversion(status: Status, memory: Memory) -> Plan:
    """One city sends out a militia every day, and some militias are Salamandrine."""
    plan = _in_town(status, memory, "stay")
    return evolve(plan, goal=Goal(numeral="III"), courts="netherworld:salamandrine_men")


def soul_harvest(status: Status, memory: Memory) -> Plan:
    if memory.sold_out and status.stores.necros < CUBE_COSTS + LIVING_EXPENSES:
        plan = _buying_a_secret(status, memory, HIDDEN_MAGIC_ITEM)
    else:
        plan = Plan(STRONGHOLD, ("town:market",))
    return evolve(plan, buys={"soul_cubes": max(CUBES_WANTED, status.stores.soul_cubes + 1)})


def apotheosis(status: Status, memory: Memory) -> Plan:
    """Kill one for its heart, feed a captive to another, and bring it the heart."""
    if not status.hearts:
        return purification(status, memory)
    if giver := status.heart_owed_to:
        return Plan(Goal(landmark=giver), (f"visit:{giver}", "camp", "stay"), worships=True)
    if not status.stores.captives:
        return evolve(_in_town(status, memory, "town:pens"), buys={"captives": 2})
    return evolve(_in_shrines(memory), worships=True, hunts=True)


AIMS: dict[str, Callable[[Status, Memory], Plan]] = {
    HEROIC_RESCUE: heroic_rescue,
    "netherworld:purification": purification,
    "netherworld:exploration": exploration,
    "netherworld:grey_haven": grey_haven,
    "netherworld:forbidden_treasure": forbidden_treasure,
    "netherworld:conversion": conversion,
    SOUL_HARVEST: soul_harvest,
    "netherworld:apotheosis": apotheosis,
}
LONG_ENOUGH = 60


def plan_for(status: Status, memory: Memory) -> Plan:
    day, aim = status.day, AIMS.get(status.unmet_objective or "")
    if day < memory.waits_until:
        return aim(status, memory) if aim else Plan(NEW_COUNTRY)
    overdue = memory.set_out_on is not None and day > memory.set_out_on + LONG_ENOUGH
    if aim is None or overdue or is_spent(status):
        return HOMEWARD
    return aim(status, memory)
