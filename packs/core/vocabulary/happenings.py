"""What Events and Rising Darkness ask of a survivor, and what they take."""

from engine.api import (
    ONE,
    Amount,
    Catalog,
    Context,
    Effect,
    Predicate,
    Tone,
    apply_effects,
    content,
    counted,
    describe_effects,
    script,
    step_track,
)
from packs.core.entries.items import Item, ItemId
from packs.core.rules.belongings import belongings, count_of, item_of, use_up
from packs.core.rules.darkness import TENSION, reset_tension
from packs.core.rules.exhaustion import would_kill
from packs.core.rules.light import burn_down, burning
from packs.core.rules.people import leader, survivors
from packs.core.rules.pools import available
from packs.core.rules.wear import roll_integrity
from packs.core.terms import Pool


def _counted(catalog: Catalog, item_id: str, count: object) -> str:
    return catalog.get(Item, item_id).counted(count)


@content
class Carrying(Predicate):
    """The actor has so many of an item."""

    TAG = "carrying"

    item: ItemId
    count: int = 1

    def holds(self, context: Context) -> bool:
        return count_of(context.run, context.actor, self.item) >= self.count

    def describe(self, catalog: Catalog) -> str:
        return f"carrying {_counted(catalog, self.item, self.count)}"


@content
class CanSpare(Predicate):
    """The actor has the coins, and would survive the loss of Health or the Exhaustion."""

    TAG = "can_spare"

    coins: int = 0
    health: int = 0
    exhaustion: int = 0

    def holds(self, context: Context) -> bool:
        run, who = context.run, context.actor
        return (
            belongings(run, who).coins >= self.coins
            and available(run, who, Pool.HEALTH) > self.health
            and not would_kill(run, who, self.exhaustion)
        )

    def describe(self, catalog: Catalog) -> str:
        costs = ((self.coins, "¢"), (self.health, " Health"), (self.exhaustion, " Exhaustion"))
        return f"able to afford {' and '.join(f'{amount}{unit}' for amount, unit in costs if amount)}"


@content
class Forfeit(Effect):
    """Takes items, or as many of them as the target has."""

    TAG = "forfeit"

    item: ItemId
    count: Amount = ONE

    def apply(self, context: Context) -> None:
        run, who = context.run, context.target
        if count := min(self.count.roll(context), count_of(run, who, self.item)):
            use_up(run, who, self.item, count)
            run.say(f"{run.name(who)} parts with {_counted(run.catalog, self.item, count)}.", Tone.WARNING)
        else:
            run.say(f"{run.name(who)} has {_counted(run.catalog, self.item, 'no')} to lose.", Tone.DIM)

    def describe(self, catalog: Catalog) -> str:
        return f"lose {_counted(catalog, self.item, self.count.text)}"


@content
class BurnLight(Effect):
    """Uses up some rooms of the party's flame."""

    TAG = "burn_light"

    rooms: Amount

    def apply(self, context: Context) -> None:
        run, rooms = context.run, self.rooms.roll(context)
        if flame := burning(run):
            _, light = flame
            before = light.fuel
            burn_down(run, rooms)
            if 0 < light.fuel < before:
                run.say(f"The flame loses {counted(rooms, 'room')} of light.", Tone.WARNING)

    def describe(self, catalog: Catalog) -> str:
        return f"lose {self.rooms.text} rooms of light"


@content
class OneSurvivor(Effect):
    """For a trigger that the whole party carries: it acts once, on a random survivor."""

    TAG = "one_survivor"

    effects: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        run = context.run
        if context.actor == leader(run):
            victim = run.dice.pick(survivors(run))
            apply_effects(self.effects, Context(run, victim, victim, context.origin))

    def describe(self, catalog: Catalog) -> str:
        return describe_effects(self.effects, catalog)


@script("the Tension Die shrinks a step")
def shrink_tension(context: Context) -> None:
    step_track(context.run, TENSION)


@script("worn armour and shields roll their Integrity")
def corrode(context: Context) -> None:
    run, who = context.run, context.target
    for thing in belongings(run, who).things:
        thing.struck |= bool(thing.integrity) and thing.slot is item_of(run, thing).slot
    roll_integrity(run, who)


@script("the Tension Die starts afresh")
def ease_tension(context: Context) -> None:
    reset_tension(context.run)
