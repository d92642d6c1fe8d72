"""Verbs that change a room or a Domain."""

from functools import lru_cache
from typing import Annotated, Literal

from engine.api import (
    ONE,
    RUN,
    Amount,
    Catalog,
    Condition,
    ConditionId,
    Context,
    Effect,
    Encounter,
    RefersTo,
    Side,
    Tone,
    afflictions,
    content,
    cure,
    d,
    end_affliction,
    inflict,
    kill,
    measure,
    queue_encounter,
    remove_from_play,
    script,
)
from packs.core.components.places import Chest, Domain, Expedition, Lock
from packs.core.rules.darkness import active_results, borne_results, make_noise
from packs.core.rules.flight import call_a_truce
from packs.core.rules.foresight import foresee_rooms
from packs.core.rules.people import chamber, expedition, servants, survivors
from packs.core.rules.placement import free_spot, give_place
from packs.core.rules.traps import meet_room_trap
from packs.core.rules.travel import random_encounter


@content
class Taint(Effect):
    """Lays a condition on this room or this Domain. Everyone there then carries it."""

    TAG = "taint"

    where: Literal["room", "domain"]
    condition: ConditionId
    stacks: Amount = ONE

    def apply(self, context: Context) -> None:
        run, stacks = context.run, self.stacks.roll(context)
        if journey := expedition(run):
            place = journey.area if self.where == "room" else journey.domain
            held = inflict(run, place, self.condition, stacks=stacks, quietly=True)
            run.say(*_news(run.catalog, self.where, self.condition, held.stacks if held else stacks))

    def describe(self, catalog: Catalog) -> str:
        times = "" if self.stacks == ONE else f", {self.stacks.text} times over"
        return _told(catalog, self.where, catalog.get(Condition, self.condition)) + times


def _told(catalog: Catalog, where: str, condition: Condition) -> str:
    return f"in this {catalog.label('clock', where)}: {condition.name}{condition.gist(catalog)}"


@lru_cache(maxsize=256)
def _news(catalog: Catalog, where: str, condition: str, stacks: int) -> tuple[str, Tone]:
    stacked = catalog.get(Condition, condition).stacked(stacks)
    return f"{_told(catalog, where, stacked)}.", Tone.WARNING if stacked.harmful else Tone.GOOD


@content
class RandomEncounter(Effect):
    """Meets the `creature` or, with none, rolls on the Domain's table of encounters."""

    TAG = "encounter"

    surprise: bool = False
    """The party is surprised."""
    creature: Annotated[str, RefersTo("creature")] | None = None

    def apply(self, context: Context) -> None:
        surprised = Side.PARTY if self.surprise else None
        if self.creature:
            queue_encounter(context.run, Encounter(foe=self.creature, surprised=surprised))
        else:
            random_encounter(context.run, surprised)

    def describe(self, catalog: Catalog) -> str:
        foes = f"a fight with {catalog.name('creature', self.creature)}" if self.creature else "foes arrive"
        return foes + (", with surprise" if self.surprise else "")


@script("roll the Tension Die")
def tension_check(context: Context) -> None:
    make_noise(context.run)


@script("the fight ends, and the party may leave by any way")
def slip_away(context: Context) -> None:
    call_a_truce(context.run)


@content
class Foresee(Effect):
    """Rolls beforehand what waits in the next new rooms, and shows it."""

    TAG = "foresee"

    rooms: int = 3

    def apply(self, context: Context) -> None:
        foresee_rooms(context.run, self.rooms)

    def describe(self, catalog: Catalog) -> str:
        return f"shows what waits in the next {'new room' if self.rooms == 1 else f'{self.rooms} new rooms'}"


@script("a trap")
def room_trap(context: Context) -> None:
    meet_room_trap(context.run, context.target, chamber(context.run))


@script("a chest, which holds one roll of loot")
def place_chest(context: Context) -> None:
    give_place(context.run, context.run.world.spawn(Chest(), Lock()))


@script("a merchant")
def place_merchant(context: Context) -> None:
    chamber(context.run).merchant = free_spot(context.run)


@script("the room can be searched once more")
def extra_search(context: Context) -> None:
    chamber(context.run).searches_left += 1


@script("lights this area until the party leaves")
def light_area(context: Context) -> None:
    if expedition(context.run):
        chamber(context.run).flare = True


@script("each companion is destroyed on a D6 roll of 1")
def cull_servants(context: Context) -> None:
    run = context.run
    for servant in servants(run, context.target):
        if run.roll(d(6), run.name(servant), about="(destroyed on a 1)") == 1:
            kill(run, servant, context.origin)
            remove_from_play(run, servant)


@script("all other Rising Darkness ends")
def dispel_darkness(context: Context) -> None:
    """Leaves the number that ended for the measure `dispelled`."""
    run = context.run
    domain_entity = run.world.get(RUN, Expedition).domain
    context.results["dispelled"] = active_results(run)
    run.world.get(domain_entity, Domain).darkness = 0
    for affliction in afflictions(run, domain_entity):
        end_affliction(run, domain_entity, affliction, quietly=True)
    for condition in borne_results(run):
        for who in survivors(run):
            cure(run, who, condition)


@measure("results ended")
def dispelled(context: Context) -> int:
    return context.results.get("dispelled", 0)
