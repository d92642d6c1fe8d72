"""Finding things."""

from attrs import evolve

from engine.api import Context, Entity, Run, Tone, modifiers_of, roll_on
from packs.core.components.things import Thing
from packs.core.entries.items import Item
from packs.core.modifiers.things import FindsDouble
from packs.core.rules.belongings import add, earn_coins, make, name_of, stow
from packs.core.rules.equipment import equip, in_the_way, slots_for
from packs.core.rules.news import Found
from packs.core.terms import Slot

LOOT = "core:loot"
PUT_ON_WHEN_FOUND = (Slot.BACK, Slot.HIP, Slot.WAIST, Slot.HANDS, Slot.FEET, Slot.FINGER, Slot.NECK)


def find(run: Run, who: Entity, thing: Thing) -> None:
    worth = f" worth {thing.value}¢" if thing.value else ""
    run.emit(Found(f"{run.name(who)} finds: {name_of(run, thing)}{worth}.", Tone.LOOT, item=thing.item))
    pick_up(run, who, thing)


def pick_up(run: Run, who: Entity, thing: Thing) -> None:
    if thing.count == 1 and (slot := free_place_for(run, who, thing)):
        equip(run, who, add(run, who, thing), slot)
    else:
        stow(run, who, thing)


def free_place_for(run: Run, who: Entity, thing: Thing) -> Slot | None:
    """A bag, a ring or the like goes straight on if there is a place for it, since it has no drawback."""
    slots = (slot for slot in slots_for(run, who, thing) if slot in PUT_ON_WHEN_FOUND)
    return next((slot for slot in slots if not in_the_way(run, who, thing, slot)), None)


def find_item(run: Run, who: Entity, item_id: str, count: int = 1) -> None:
    if any(each.item == item_id for each, _ in modifiers_of(run, who).each(FindsDouble)):
        count *= 2
    if run.catalog.get(Item, item_id).weight == "light":
        find(run, who, make(run, item_id, count, worn=True))
    else:
        for _ in range(count):
            find(run, who, make(run, item_id, worn=True))


def find_gem(run: Run, who: Entity, item_id: str, value: int) -> None:
    find(run, who, evolve(make(run, item_id), value=value))


def find_coins(run: Run, who: Entity, coins: int) -> None:
    run.say(f"{run.name(who)} finds {coins}¢.", Tone.LOOT)
    earn_coins(run, who, coins)


def roll_loot(run: Run, who: Entity, table: str = LOOT) -> None:
    """A row either names an item or says in effects what is found."""
    if item := roll_on(table, Context(run, who, who)).result:
        find_item(run, who, item)
