"""Wearing and wielding, and what hangs on the belt."""

from engine.api import Entity, Run, only, until_change_in
from packs.core.components.things import Belongings, Thing
from packs.core.entries.items import Item
from packs.core.rules.amulets import needs_a_camp, update_amulet
from packs.core.rules.belongings import add, belongings, item_of, take
from packs.core.rules.gear import is_disarmed
from packs.core.terms import BELT_SLOTS, SLOT_ROOM, Slot


@until_change_in(only(Belongings, "things"), only(Thing, "slot"))
def equipped(run: Run, who: Entity) -> list[Thing]:
    """What is worn, held or hung on the belt."""
    return [thing for thing in belongings(run, who).things if thing.slot]


def in_slot(run: Run, who: Entity, slot: Slot) -> Thing | None:
    for thing in equipped(run, who):
        if thing.slot is slot:
            return thing
    return None


@until_change_in(equipped, only(Thing, "item", "age"), is_disarmed)
def held_weapon(run: Run, who: Entity) -> Thing | None:
    thing = in_slot(run, who, Slot.MAIN_HAND)
    return thing if thing and item_of(run, thing).category == "weapon" and not is_disarmed(run, who) else None


@until_change_in(held_weapon)
def weapon_of(run: Run, who: Entity) -> Item | None:
    thing = held_weapon(run, who)
    return item_of(run, thing) if thing else None


def shield_of(run: Run, who: Entity) -> Thing | None:
    thing = in_slot(run, who, Slot.OFF_HAND)
    return thing if thing and item_of(run, thing).category == "shield" else None


def _filled(item: Item, slot: Slot) -> set[Slot]:
    return {slot} if slot in BELT_SLOTS else {slot, *item.slots_filled}


@until_change_in(equipped, only(Thing, "item", "age"))
def _places_taken(run: Run, who: Entity) -> list[tuple[Thing, set[Slot]]]:
    return [(thing, _filled(item_of(run, thing), thing.slot)) for thing in equipped(run, who) if thing.slot]


def in_the_way(run: Run, who: Entity, thing: Thing, slot: Slot) -> list[Thing]:
    """What would have to come off for this to go on."""
    needed = _filled(item_of(run, thing), slot)
    clashing = [other for other, taken in _places_taken(run, who) if needed & taken and other is not thing]
    return clashing[: max(0, len(clashing) - SLOT_ROOM.get(slot, 1) + 1)]


def is_wearable(run: Run, who: Entity, thing: Thing) -> bool:
    """Whether it could go into its own slot now, if it has one."""
    return not (thing.broken or needs_a_camp(run, who, thing))


def slots_for(run: Run, who: Entity, thing: Thing) -> list[Slot]:
    """Where a thing could be equipped now."""
    item = item_of(run, thing)
    slots = [item.slot] if item.slot and is_wearable(run, who, thing) else []
    if slots == [Slot.MAIN_HAND] and not item.two_handed:
        main = in_slot(run, who, Slot.MAIN_HAND)
        slots += [Slot.OFF_HAND] if main and main is not thing and not item_of(run, main).two_handed else []
    if _hangs_on_belt(item) and thing.slot not in BELT_SLOTS and in_slot(run, who, Slot.WAIST):
        taken = {each.slot for each in equipped(run, who)}
        slots += [slot for slot in BELT_SLOTS if slot not in taken][:1]
    return [slot for slot in slots if slot is not thing.slot]


def _hangs_on_belt(item: Item) -> bool:
    return item.weight in ("light", "normal") and item.slot in (None, Slot.MAIN_HAND, Slot.OFF_HAND)


def equip(run: Run, who: Entity, thing: Thing, slot: Slot) -> Thing:
    """Equip one of a stack that is among the owner's things. Gives the one equipped."""
    displaced = in_the_way(run, who, thing, slot)
    one = take(run, who, thing, 1)
    one.slot = slot
    belongings(run, who).things.append(one)
    for other in displaced:
        unequip(run, who, other)
    if slot is Slot.NECK:
        update_amulet(run, who)
    return one


def unequip(run: Run, who: Entity, thing: Thing) -> None:
    """Into the pack. A belt takes its contents with it, and a second weapon moves to the main hand."""
    slot = thing.slot
    add(run, who, take(run, who, thing))
    if slot is Slot.WAIST and not in_slot(run, who, Slot.WAIST):
        for hung in [each for each in belongings(run, who).things if each.slot in BELT_SLOTS]:
            unequip(run, who, hung)
    second = in_slot(run, who, Slot.OFF_HAND)
    if second and item_of(run, second).category == "weapon" and not in_slot(run, who, Slot.MAIN_HAND):
        second.slot = Slot.MAIN_HAND


def part_with(run: Run, who: Entity, thing: Thing, count: int | None = None) -> Thing:
    """Take a thing from its owner, off their body if need be."""
    if thing.slot in (Slot.WAIST, Slot.MAIN_HAND):
        unequip(run, who, thing)
    parted = take(run, who, thing, count)
    parted.slot = None
    return parted
