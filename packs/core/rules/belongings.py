"""Having things: stacks, item slots, coins, and the floor."""

from collections.abc import Iterable
from math import ceil
from operator import attrgetter

from attrs import fields_dict

from engine.api import Entity, Run, Tone, modifiers_of, only, smaller, until_change_in
from packs.core.components.things import Belongings, Thing
from packs.core.entries.items import Item
from packs.core.rules.amulets import update_amulet
from packs.core.rules.naming import magic_name
from packs.core.rules.news import LeftOnFloor
from packs.core.rules.pending import propose
from packs.core.rules.people import expedition, here
from packs.core.rules.variations import aged
from packs.core.terms import Score, Slot, When

BASE_SLOTS = 10
LIGHT_ITEMS_PER_SLOT = 10
COINS_PER_SLOT = 100
_SLOTS = {"normal": 1, "heavy": 2}

_count = attrgetter("count")
_particulars = attrgetter(*list(fields_dict(Thing))[4:])
"""All about a thing that follows its id, item, count and slot."""


def belongings(run: Run, owner: Entity) -> Belongings:
    return run.world.find(owner, Belongings) or Belongings()


def item_of(run: Run, thing: Thing) -> Item:
    return aged(run.catalog, thing.item, thing.age) if thing.age else run.catalog.get(Item, thing.item)


def name_of(run: Run, thing: Thing) -> str:
    if thing.rarity or thing.enchantments:
        return magic_name(run.catalog, thing)
    item = item_of(run, thing)
    return item.counted(thing.count) if thing.count > 1 else item.name


def as_new(item: Item, thing_id: int = 0, count: int = 1, *, worn: bool = False) -> Thing:
    """Armour that is found, not bought, is `worn` by one step."""
    integrity = (smaller(item.integrity) or item.integrity) if worn else item.integrity
    return Thing(thing_id, item.id, count, integrity=integrity, fuel=0 if item.fuel else item.rooms)


def make(run: Run, item_id: str, count: int = 1, *, worn: bool = False) -> Thing:
    return as_new(run.catalog.get(Item, item_id), run.world.new_id(), count, worn=worn)


def copy_of(thing: Thing, *, count: int, slot: Slot | None, new_id: int | None = None) -> Thing:
    return Thing(new_id or thing.id, thing.item, count, slot, *_particulars(thing))


def add(run: Run, owner: Entity, thing: Thing) -> Thing:
    """Put a thing among someone's, whatever their load. Gives the stack that it is now part of."""
    things = run.world.ensure(owner, Belongings).things
    thing.slot = None
    item = item_of(run, thing)
    # A magic ring keeps its own id, since its uses are counted by that.
    if item.weight == "light" and not (thing.rarity or (item.relic and item.slot)):
        for stack in things:
            if stack.item == thing.item and not stack.slot and _particulars(stack) == _particulars(thing):
                stack.count += thing.count
                return stack
    things.append(thing)
    return thing


def take(run: Run, owner: Entity, thing: Thing, count: int | None = None) -> Thing:
    """Remove a stack, or part of one."""
    if count is not None and count < thing.count:
        thing.count -= count
        return copy_of(thing, count=count, slot=thing.slot, new_id=run.world.new_id())
    held = run.world.get(owner, Belongings)
    held.things = [other for other in held.things if other is not thing]
    if thing.slot is Slot.NECK:
        update_amulet(run, owner)
    return thing


@until_change_in(only(Belongings, "things"), only(Thing, "item", "age"))
def _stacks(run: Run, owner: Entity) -> dict[str, list[Thing]]:
    """By item, the things that are it or count as it."""
    stacks: dict[str, list[Thing]] = {}
    for thing in belongings(run, owner).things:
        stacks.setdefault(thing.item, []).append(thing)
        if (other := item_of(run, thing).counts_as) and other != thing.item:
            stacks.setdefault(other, []).append(thing)
    return stacks


def count_of(run: Run, owner: Entity, item_id: str) -> int:
    return sum(map(_count, _stacks(run, owner).get(item_id, ())))


def use_up(run: Run, owner: Entity, item_id: str, count: int = 1) -> None:
    """The item itself before what only counts as one, and from the pack before the belt."""
    stacks = _stacks(run, owner).get(item_id, ())
    for stack in sorted(stacks, key=lambda thing: (thing.item != item_id, thing.slot is not None)):
        if count > 0:
            used = take(run, owner, stack, count).count
            count -= used
            if (journey := expedition(run)) and stack.id in journey.kit_left:
                journey.kit_left[stack.id] = max(0, journey.kit_left[stack.id] - used)


def capacity(run: Run, who: Entity) -> int:
    return BASE_SLOTS + modifiers_of(run, who).bonus(Score.SLOTS)


def load(run: Run, who: Entity, extra: Item | None = None, count: int = 1, *, extra_coins: int = 0) -> int:
    """The item slots in use, perhaps with `count` more of an item. What is equipped takes none."""
    packed = _packed(run, who)
    slots, light, gems = _bulk([(extra, count)], *packed) if extra else packed
    coins = belongings(run, who).coins + extra_coins + gems
    return slots + ceil(light / LIGHT_ITEMS_PER_SLOT) + ceil(coins / COINS_PER_SLOT)


@until_change_in(only(Belongings, "things"), only(Thing, "item", "count", "slot"))
def _packed(run: Run, who: Entity) -> tuple[int, int, int]:
    things, find = belongings(run, who).things, run.catalog.get
    return _bulk([(find(Item, thing.item), thing.count) for thing in things if thing.slot is None])


def _bulk(
    items: Iterable[tuple[Item, int]], slots: int = 0, light: int = 0, gems: int = 0
) -> tuple[int, int, int]:
    """Adds so many of each item to the counts of whole slots, light items and gems."""
    for item, count in items:
        if item.weight == "light":
            light += count
        elif item.weight in _SLOTS:
            slots += count * _SLOTS[item.weight]
        if item.category == "gem":
            gems += count
    return slots, light, gems


def room_for(run: Run, who: Entity, thing: Thing) -> int:
    """How many of a stack would fit."""
    item, count, limit = item_of(run, thing), thing.count, capacity(run, who)
    while count and load(run, who, item, count) > limit:
        count -= 1
    return count


def room_for_coins(run: Run, who: Entity) -> int:
    _, _, gems = _packed(run, who)
    small = belongings(run, who).coins + gems
    return max(0, (capacity(run, who) - load(run, who)) * COINS_PER_SLOT + -small % COINS_PER_SLOT)


def stow(run: Run, who: Entity, thing: Thing) -> Thing | None:
    """Into the pack as far as it fits, and the rest onto the floor. Gives what is in the pack."""
    fits = room_for(run, who, thing)
    if fits < thing.count:
        rest = (
            copy_of(thing, count=thing.count - fits, slot=None, new_id=run.world.new_id()) if fits else thing
        )
        run.emit(LeftOnFloor(f"No room in the pack: {name_of(run, rest)} stays on the floor.", Tone.WARNING))
        add(run, here(run), rest)
        if not fits:
            return None
        thing.count = fits
    return add(run, who, thing)


def earn_coins(run: Run, who: Entity, coins: int) -> None:
    """Coins that are new to the party, found or paid."""
    stow_coins(run, who, coins)
    propose(run, When.COINS_GAINED, who, value=coins)


def stow_coins(run: Run, who: Entity, coins: int) -> None:
    fits = min(coins, room_for_coins(run, who))
    run.world.ensure(who, Belongings).coins += fits
    if fits < coins:
        run.world.ensure(here(run), Belongings).coins += coins - fits
        run.say(f"No room in the pack: {coins - fits}¢ stays on the floor.", Tone.WARNING)


def spill(run: Run, who: Entity) -> None:
    """Put down what no longer fits, the latest first."""
    held = belongings(run, who)
    while load(run, who) > capacity(run, who):
        packed = [
            thing for thing in held.things if thing.slot is None and item_of(run, thing).weight != "none"
        ]
        if packed:
            stow(run, who, take(run, who, packed[-1]))
        else:
            coins, held.coins = held.coins, 0
            stow_coins(run, who, coins)
            return
