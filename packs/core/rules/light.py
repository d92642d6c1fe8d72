"""Light, and being without it."""

from attrs import evolve

from engine.api import (
    RUN,
    Entity,
    Run,
    Side,
    Tone,
    cure,
    has_condition,
    inflict,
    modifiers_of,
    only,
    standing,
    until_change_in,
    with_article,
)
from packs.core.components.places import Expedition
from packs.core.components.things import Belongings, Thing
from packs.core.modifiers.flags import SeesInDark, ShedsLight
from packs.core.rules.belongings import add, belongings, count_of, item_of, make, name_of, take, use_up
from packs.core.rules.equipment import equip, in_the_way
from packs.core.rules.people import SURVIVORS, chamber, expedition, survivors
from packs.core.terms import BELT_SLOTS, Slot

DARKNESS, TORCH = "core:darkness", "core:torch"
HALF_A_TORCH = 10
LOW_LIGHT = 3


@until_change_in(only(Belongings, "things"), only(Thing, "item", "age"))
def _lights(run: Run, who: Entity) -> list[Thing]:
    return [thing for thing in belongings(run, who).things if item_of(run, thing).rooms]


def _shines(run: Run, thing: Thing) -> bool:
    return thing.slot in BELT_SLOTS if item_of(run, thing).belt_only else thing.slot is Slot.OFF_HAND


@until_change_in(_lights, only(Thing, "slot", "fuel"))
def ready_light(run: Run, who: Entity) -> Thing | None:
    """The light in hand or on the belt. Of two, only one burns."""
    lights = [thing for thing in _lights(run, who) if thing.slot and _shines(run, thing)]
    return max(lights, key=lambda thing: bool(thing.fuel), default=None)


def _needs_no_flame(run: Run) -> bool:
    return expedition(run) is None or chamber(run).flare or _sees_by_magic(run)


def _sees_by_magic(run: Run) -> bool:
    for who in standing(run, Side.PARTY):
        if modifiers_of(run, who).has(ShedsLight):
            return True
    return all(modifiers_of(run, who).has(SeesInDark) for who in survivors(run))


def has_lasting_light(run: Run) -> bool:
    """Whether the next room will be lit by what the party has ready now."""
    for who in survivors(run):
        if light := ready_light(run, who):
            fuel = item_of(run, light).fuel
            if light.fuel or (fuel and count_of(run, who, fuel)) or _spares_to_hand(run, who):
                return True
    return expedition(run) is None or _sees_by_magic(run)


@until_change_in(ready_light, *SURVIVORS, only(Thing, "id"), only(Expedition, "lit_by"))
def burning(run: Run) -> tuple[Entity, Thing] | None:
    """The one flame that the party sees by."""
    for who in survivors(run):
        if (light := ready_light(run, who)) and (
            light.fuel or light.id == run.world.get(RUN, Expedition).lit_by
        ):
            return who, light
    return None


def is_lit(run: Run) -> bool:
    return expedition(run) is None or burning(run) is not None or _needs_no_flame(run)


def _spares(run: Run, who: Entity) -> list[Thing]:
    """Lights in the pack that would burn if taken in hand."""
    return [
        thing
        for thing in _lights(run, who)
        if not (item := item_of(run, thing)).belt_only
        and not _shines(run, thing)
        and (thing.fuel or (item.fuel and count_of(run, who, item.fuel)))
    ]


def _spares_to_hand(run: Run, who: Entity) -> list[Thing]:
    """Those that can be lit unasked, since no shield or weapon has to be put away."""
    return [
        spare
        for spare in _spares(run, who)
        if all(item_of(run, held).rooms for held in in_the_way(run, who, spare, Slot.OFF_HAND))
    ]


def _rooms_from(run: Run, who: Entity, spares: list[Thing]) -> int:
    lights = [thing for thing in (ready_light(run, who), *spares) if thing]
    refills = {item.fuel: item.rooms for item in (item_of(run, thing) for thing in lights) if item.fuel}
    in_reserve = sum(count_of(run, who, fuel) * rooms for fuel, rooms in refills.items())
    return in_reserve + sum(thing.fuel * thing.count for thing in lights)


@until_change_in(Belongings, Thing, *SURVIVORS)
def rooms_of_light(run: Run) -> int:
    """How many more rooms the party can light, with all that it carries."""
    return sum(_rooms_from(run, who, _spares(run, who)) for who in survivors(run))


def is_down_to(run: Run, rooms: int) -> bool:
    """Whether the party sees by a flame, and will be in the dark after no more than this many rooms."""
    flame = burning(run)
    if flame is None or flame[1].fuel > rooms:
        return False
    left = sum(_rooms_from(run, who, _spares_to_hand(run, who)) for who in survivors(run))
    return left <= rooms and not _sees_by_magic(run)


def light_first_torch(run: Run, who: Entity) -> None:
    torch = add(run, who, evolve(make(run, TORCH), fuel=HALF_A_TORCH))
    equip(run, who, torch, Slot.OFF_HAND)


def burn_for_next_area(run: Run) -> None:
    if _needs_no_flame(run):
        return
    if (flame := burning(run)) and not flame[1].fuel:
        _replace(run, *flame)
    if flame := burning(run):
        flame[1].fuel -= 1
        run.world.get(RUN, Expedition).lit_by = flame[1].id


def burn_down(run: Run, rooms: int) -> None:
    if not _needs_no_flame(run) and (flame := burning(run)):
        flame[1].fuel = max(0, flame[1].fuel - rooms)
        if not flame[1].fuel:
            _replace(run, *flame)


def _replace(run: Run, who: Entity, light: Thing) -> None:
    """A light that is spent gives way to the next, if there is one."""
    run.world.get(RUN, Expedition).lit_by = None
    if _refuel(run, who, light):
        return
    run.say(f"{run.name(who)}'s {name_of(run, light)} goes out.", Tone.WARNING)
    if not item_of(run, light).fuel:
        take(run, who, light)
    for bearer in sorted(survivors(run), key=lambda each: each != who):
        if (ready := ready_light(run, bearer)) and (ready.fuel or _refuel(run, bearer, ready)):
            return
        if spares := _spares_to_hand(run, bearer):
            spare = equip(run, bearer, min(spares, key=lambda thing: thing.fuel), Slot.OFF_HAND)
            run.say(f"{run.name(bearer)} lights {with_article(name_of(run, spare))}.")
            _refuel(run, bearer, spare)
            return


def _refuel(run: Run, who: Entity, light: Thing) -> bool:
    item = item_of(run, light)
    if light.fuel or not item.fuel or not count_of(run, who, item.fuel):
        return False
    use_up(run, who, item.fuel)
    light.fuel = item.rooms
    run.say(f"{run.name(who)} fills the {item.name}.")
    return True


def update_darkness(run: Run) -> None:
    """Survivors without light are Blinded."""
    lit, party = is_lit(run), survivors(run)
    for who in party:
        if not lit and (light := ready_light(run, who)) and _refuel(run, who, light):
            lit = is_lit(run)
    for who in party:
        if lit or modifiers_of(run, who).has(SeesInDark):
            cure(run, who, DARKNESS)
        elif not has_condition(run, who, DARKNESS):
            inflict(run, who, DARKNESS)
