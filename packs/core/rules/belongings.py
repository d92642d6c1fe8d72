"""Having things: stacks, item slots, coins, and the floor."""

from math import ceil

from attrs import evolve

from engine.api import Entity, Modifiers, Run, Tone, smaller, until_changed
from packs.core.components.things import Belongings, Thing
from packs.core.entries.items import Item
from packs.core.rules.amulets import update_amulet
from packs.core.rules.naming import magic_name
from packs.core.rules.pending import propose
from packs.core.rules.people import expedition, here
from packs.core.rules.variations import aged
from packs.core.terms import Score, Slot, When

BASE_SLOTS = 10
LIGHT_ITEMS_PER_SLOT = 10
COINS_PER_SLOT = 100
_SLOTS = {"normal": 1, "heavy": 2}


def belongings(run: Run, owner: Entity) -> Belongings:
    return run.world.find(owner, Belongings) or Belongings()


def item_of(run: Run, thing: Thing) -> Item:
    return aged(run.catalog, thing.item, thing.age) if thing.age else run.catalog.get(Item, thing.item)


def name_of(run: Run, thing: Thing) -> str:
    if thing.rarity or thing.enchantments:
        return magic_name(run.catalog, thing)
    item = item_of(run, thing)
    return f"{thing.count} {item.plural or item.name + 's'}" if thing.count > 1 else item.name


def make(run: Run, item_id: str, count: int = 1, *, worn: bool = False) -> Thing:
    """Armour that is found, not bought, is `worn` by one step."""
    item = run.catalog.get(Item, item_id)
    integrity = (smaller(item.integrity) or item.integrity) if worn else item.integrity
    return Thing(run.world.new_id(), item_id, count, integrity=integrity, fuel=0 if item.fuel else item.rooms)


def add(run: Run, owner: Entity, thing: Thing) -> Thing:
    """Put a thing among someone's, whatever their load. Gives the stack that it is now part of."""
    things = run.world.ensure(owner, Belongings).things
    thing.slot = None
    item = item_of(run, thing)
    # A magic ring keeps its own id, since its uses are counted by that.
    if item.weight == "light" and not (thing.rarity or (item.relic and item.slot)):
        for stack in things:
            if stack.item == thing.item and evolve(stack, id=thing.id, count=thing.count) == thing:
                stack.count += thing.count
                return stack
    things.append(thing)
    return thing


def take(run: Run, owner: Entity, thing: Thing, count: int | None = None) -> Thing:
    """Remove a stack, or part of one."""
    if count is not None and count < thing.count:
        thing.count -= count
        return evolve(thing, id=run.world.new_id(), count=count)
    held = run.world.get(owner, Belongings)
    held.things = [other for other in held.things if other is not thing]
    if thing.slot is Slot.NECK:
        update_amulet(run, owner)
    return thing


def _serving_as(run: Run, owner: Entity, item_id: str) -> list[Thing]:
    things = belongings(run, owner).things
    return [thing for thing in things if item_id in (thing.item, item_of(run, thing).counts_as)]


def count_of(run: Run, owner: Entity, item_id: str) -> int:
    return sum(thing.count for thing in _serving_as(run, owner, item_id))


def use_up(run: Run, owner: Entity, item_id: str, count: int = 1) -> None:
    """The item itself before what only counts as one, and from the pack before the belt."""
    stacks = _serving_as(run, owner, item_id)
    for stack in sorted(stacks, key=lambda thing: (thing.item != item_id, thing.slot is not None)):
        if count > 0:
            used = take(run, owner, stack, count).count
            count -= used
            if (journey := expedition(run)) and stack.id in journey.kit_left:
                journey.kit_left[stack.id] = max(0, journey.kit_left[stack.id] - used)


def capacity(run: Run, who: Entity) -> int:
    return BASE_SLOTS + Modifiers(run, who).bonus(Score.SLOTS)


def load(run: Run, who: Entity, extra: Thing | None = None, extra_coins: int = 0) -> int:
    """The item slots in use. What is equipped takes none."""
    slots, light, gems = _packed(run, who) if extra is None else _bulk(run, [extra], *_packed(run, who))
    coins = belongings(run, who).coins + extra_coins + gems
    return slots + ceil(light / LIGHT_ITEMS_PER_SLOT) + ceil(coins / COINS_PER_SLOT)


@until_changed
def _packed(run: Run, who: Entity) -> tuple[int, int, int]:
    return _bulk(run, [thing for thing in belongings(run, who).things if thing.slot is None])


def _bulk(
    run: Run, things: list[Thing], slots: int = 0, light: int = 0, gems: int = 0
) -> tuple[int, int, int]:
    """Adds these things to the counts of whole slots, light items and gems."""
    for thing in things:
        item = item_of(run, thing)
        gems += thing.count * (item.category == "gem")
        light += thing.count * (item.weight == "light")
        slots += thing.count * _SLOTS.get(item.weight, 0)
    return slots, light, gems


def room_for(run: Run, who: Entity, thing: Thing) -> int:
    """How many of a stack would fit."""
    limit = capacity(run, who)
    fitting = (
        n for n in range(thing.count, 0, -1) if load(run, who, evolve(thing, count=n, slot=None)) <= limit
    )
    return next(fitting, 0)


def room_for_coins(run: Run, who: Entity) -> int:
    held = belongings(run, who)
    small = held.coins + sum(t.count for t in held.things if item_of(run, t).category == "gem" and not t.slot)
    return max(0, (capacity(run, who) - load(run, who)) * COINS_PER_SLOT + -small % COINS_PER_SLOT)


def stow(run: Run, who: Entity, thing: Thing) -> Thing | None:
    """Into the pack as far as it fits, and the rest onto the floor. Gives what is in the pack."""
    fits = room_for(run, who, thing)
    if fits < thing.count:
        rest = evolve(thing, id=run.world.new_id(), count=thing.count - fits) if fits else thing
        run.say(f"No room in the pack: {name_of(run, rest)} stays on the floor.", Tone.WARNING)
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
