"""The pack, the floor and the merchant."""

from collections.abc import Iterator
from operator import attrgetter

from engine.api import BACK, Question
from packs.core.bots.lore import (
    BACKPACK,
    BANDAGE,
    BLEEDING,
    CANDLE,
    CRYSTAL,
    INGREDIENT,
    LOCKPICK,
    POUCH,
    RATION,
    SUPPLIES,
    TORCH,
    is_draught,
)
from packs.core.bots.memory import UNATTUNED, Errand, Kit, Memory
from packs.core.bots.reading import offered, wares_in
from packs.core.rules.listings import Listing
from packs.core.views.glance import Status

STOCKS = {TORCH: 3, RATION: 6, SUPPLIES: 15, INGREDIENT: 10, BANDAGE: 3, CRYSTAL: 4, CANDLE: 3, LOCKPICK: 3}
"""How many of each are worth their room in the pack."""
BAGS = {POUCH: 3, BACKPACK: 1}
SHOPPING = {item: STOCKS[item] for item in (TORCH, RATION, SUPPLIES, BANDAGE)} | BAGS
"""The most needed first."""
SPARE_SLOTS = 2
"""Kept free for the next find."""
RICH = 400
"""Coins enough for any armour. With these, nothing is carried just to be sold."""
USE, DROP = ("use:",), ("drop_one", "drop")
EQUIP = tuple(
    f"equip:{slot}"
    for slot in ("main", "off", "head", "torso", "arms", "legs", "hands", "feet", "finger", "waist", "back")
)

_price = attrgetter("least_price")


def _is_spare(ware: Listing, kit: Kit) -> bool:
    """It is good for nothing but selling."""
    is_wanted = ware.is_equipped or ware.item.id in STOCKS or is_draught(ware.item)
    return not (is_wanted or ware.is_broken or ware.is_unattuned or kit.is_bettered_by(ware))


def _takes_room(ware: Listing) -> bool:
    return not (ware.is_equipped or ware.item.weight == "none" or ware.item.category == "gem")


def go_through_pack(question: Question, memory: Memory) -> str | None:
    kit, wares = memory.kits[question.actor], wares_in(question)
    kit.look_into(wares, memory.status)
    for ware, errand in _errands(wares, memory.status, kit):
        if memory.may(question.actor, f"{errand[0]} {ware.id}", ware.count + 2):
            memory.errand = errand
            return ware.id
    return BACK


def _errands(wares: list[Listing], status: Status, kit: Kit) -> Iterator[tuple[Listing, Errand]]:
    """What is to be done with what, the most urgent first."""
    if status.foes:
        yield from ((ware, USE) for ware in wares if is_draught(ware.item))
        return
    yield from ((ware, EQUIP) for ware in wares if kit.is_bettered_by(ware))
    if status.shows(BLEEDING):
        yield from ((ware, USE) for ware in wares if ware.item.id == BANDAGE)
    is_full = status.free_slots < SPARE_SLOTS
    if is_full or status.coins >= RICH:
        packed = list(filter(_takes_room, wares))
        unwanted = sorted([ware for ware in packed if _is_spare(ware, kit)], key=_price)
        if is_full:
            surplus = [ware for ware in packed if 0 < STOCKS.get(ware.item.id, 0) < ware.count / 2]
            unwanted += sorted(surplus, key=_price)
            unwanted += [ware for ware in packed if ware.is_unattuned]
        yield from ((ware, DROP) for ware in unwanted)


def handle_thing(question: Question, memory: Memory) -> str | None:
    return offered(question, *memory.errand, BACK)


def pick_up(question: Question, memory: Memory) -> str | None:
    kit = memory.kits[question.actor]
    for ware in wares_in(question):
        is_short = kit.count(ware.item.id) < STOCKS.get(ware.item.id, 0)
        if (is_short or kit.is_bettered_by(ware)) and memory.may(question.actor, f"take {ware.id}"):
            memory.packs_have_changed()
            return ware.id
    return BACK


def visit_merchant(question: Question, memory: Memory) -> str | None:
    who, depth = question.actor, memory.status.depth
    counters = ["sell", "buy:gear"]
    if memory.outfitted_for.get(who, 0) < depth:
        counters += ["buy:armour", "buy:weapon"]
    counter = next((counter for counter in counters if memory.may(who, counter)), BACK)
    if counter == "buy:weapon" and memory.status.coins >= RICH:
        memory.outfitted_for[who] = depth + 1
    return counter


def sell(question: Question, memory: Memory) -> str | None:
    kit = memory.kits[question.actor]
    return next((ware.id for ware in wares_in(question) if _is_spare(ware, kit)), BACK)


def buy(question: Question, memory: Memory) -> str | None:
    if (ware := _purchase(question, memory)) is None:
        return BACK
    memory.packs_have_changed()
    return ware.id


def _purchase(question: Question, memory: Memory) -> Listing | None:
    who, wares = question.actor, {ware.item.id: ware for ware in wares_in(question)}
    kit = memory.kits[who]
    for item, wanted in (*SHOPPING.items(), (CRYSTAL, kit.count(UNATTUNED))):
        if item in wares and memory.may(who, f"buy {item}", wanted - kit.count(item)):
            return wares[item]
    # A purchase goes into the pack, so the marks are stale until it is put on: one from each shelf.
    if wares and TORCH not in wares and memory.may(who, f"buy from {next(iter(wares))}"):
        return next(filter(kit.is_bettered_by, sorted(wares.values(), key=_price, reverse=True)), None)
    return None
