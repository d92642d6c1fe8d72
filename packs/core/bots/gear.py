"""The pack, the floor and the merchant."""

from engine.api import BACK, Question
from packs.core.bots.memory import Errand, Kit, Memory
from packs.core.bots.reading import Status, Ware, numbers_in, offered

STOCKS = {
    "Torch": 3,
    "Ration": 6,
    "Crafting Supplies": 15,
    "Cooking Ingredient": 10,
    "Bandage": 3,
    "Attunement Crystal": 4,
    "Candle": 3,
    "Lockpick": 3,
}
"""How many of each are worth their room in the pack."""
SHOPPING = ("Torch", "Ration", "Crafting Supplies", "Bandage", "Pouch", "Backpack")
"""The most needed first."""
BAGS = {"Pouch": 3, "Backpack": 1}
DRAUGHTS = ("Healing Potion", "Recovery Potion", "Regeneration Potion")
SPOILT = ("Toxic", "Unstable", "Flat")
SPARE_SLOTS = 2
"""Kept free for the next find."""
RICH = 400
"""Coins enough for any armour. With these, nothing is carried just to be sold."""
USE, DROP = ("use:",), ("drop_one", "drop")
EQUIP = tuple(
    f"equip:{slot}"
    for slot in ("main", "off", "head", "torso", "arms", "legs", "hands", "feet", "finger", "waist", "back")
)


def is_draught(ware: Ware) -> bool:
    return ware.name.endswith(DRAUGHTS) and not ware.name.startswith(SPOILT)


def _stock_wanted(ware: Ware) -> int:
    return next((count for name, count in STOCKS.items() if ware.name.startswith(name)), 0)


def _is_spare(ware: Ware) -> bool:
    """It is good for nothing but selling."""
    has_promise = ware.is_better or ware.is_broken or ware.name.startswith("Unattuned")
    return not (ware.is_equipped or has_promise or _stock_wanted(ware) or is_draught(ware))


def _free_slots(question: Question) -> int:
    used, slots = numbers_in(question.prompt.rpartition(" slots")[0])[-2:]
    return slots - used


def go_through_pack(question: Question, memory: Memory) -> str | None:
    kit = memory.kits[question.actor]
    kit.look_into(question, memory.status)
    for ware, errand in _errands(question, memory.status, kit):
        if memory.may(question.actor, f"{errand[0]} {ware.option.id}", ware.count + 2):
            memory.errand = errand
            return ware.option.id
    return BACK


def _errands(question: Question, status: Status, kit: Kit) -> list[tuple[Ware, Errand]]:
    """What is to be done with what, the most urgent first."""
    if status.foes:
        return [(ware, USE) for ware in kit.wares if is_draught(ware)]
    errands = [(ware, EQUIP) for ware in kit.wares if ware.is_better]
    if status.shows("Bleeding"):
        errands += [(ware, USE) for ware in kit.wares if ware.name.startswith("Bandage")]
    packed = [ware for ware in kit.wares if ware.takes_room]
    packed.sort(key=lambda ware: ware.selling_price)
    is_full = _free_slots(question) < SPARE_SLOTS
    if is_full or status.coins >= RICH:
        errands += [(ware, DROP) for ware in packed if _is_spare(ware)]
    if is_full:
        errands += [(ware, DROP) for ware in packed if 0 < _stock_wanted(ware) < ware.count / 2]
        errands += [(ware, DROP) for ware in packed if ware.name.startswith("Unattuned")]
    return errands


def handle_thing(question: Question, memory: Memory) -> str | None:
    return offered(question, *memory.errand, BACK)


def pick_up(question: Question, memory: Memory) -> str | None:
    kit = memory.kits[question.actor]
    for ware in memory.wares_in(question):
        is_short = kit.count(ware.name) < _stock_wanted(ware)
        if (ware.is_better or is_short) and memory.may(question.actor, f"take {ware.option.id}"):
            return ware.option.id
    return BACK


def visit_merchant(question: Question, memory: Memory) -> str | None:
    who, depth = question.actor, memory.status.depth
    counters = ["sell", "buy:gear"]
    if memory.outfitted_for.get(who, 0) < depth:
        counters += ["buy:armour", "buy:weapon"]
    counter = next((counter for counter in counters if memory.may(who, counter)), BACK)
    if counter == "buy:weapon" and numbers_in(question.prompt)[0] >= RICH:
        memory.outfitted_for[who] = depth + 1
    return counter


def sell(question: Question, memory: Memory) -> str | None:
    return next((ware.option.id for ware in memory.wares_in(question) if _is_spare(ware)), BACK)


def buy(question: Question, memory: Memory) -> str | None:
    who, wares = question.actor, {ware.name: ware for ware in memory.wares_in(question)}
    kit = memory.kits[who]
    wanted = {name: (STOCKS | BAGS)[name] - kit.count(name) for name in SHOPPING}
    wanted["Attunement Crystal"] = kit.count("Unattuned") - kit.count("Attunement Crystal")
    for name, count in wanted.items():
        if name in wares and memory.may(who, f"buy {name}", count):
            return wares[name].option.id
    is_gear_shelf = "Torch" in wares
    upgrades = [ware for ware in wares.values() if ware.is_better]
    # A purchase goes into the pack, so the marks are stale until it is put on: one from each shelf.
    if upgrades and not is_gear_shelf and memory.may(who, f"buy from {next(iter(wares))}"):
        return max(upgrades, key=lambda ware: ware.selling_price).option.id
    return BACK
