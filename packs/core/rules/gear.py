"""The modifiers, triggers and powers that a survivor's things give them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from attrs import frozen

from engine.api import (
    Affliction,
    Afflictions,
    Carried,
    Catalog,
    Condition,
    Entity,
    Modifier,
    Run,
    Trigger,
    afflictions,
    carried_conditions,
    only,
    until_change_in,
)
from packs.core.components.things import Belongings, Enchantment, Thing
from packs.core.entries.items import Item
from packs.core.entries.powers import Trait
from packs.core.modifiers.flags import Disarmed, MagicalWeapon
from packs.core.modifiers.things import LendsPower, StillsMadness
from packs.core.rules.variations import property_of
from packs.core.terms import BELT_SLOTS, Slot, Tag

DUAL_WIELDING, STILLED = "core:dual_wielding", "core:madness_stilled"

_Piece: TypeAlias = tuple[int, str, Slot | None, bool, tuple[Enchantment, ...]]
"""All about a thing that decides what it gives. Every check asks for this, so the answer is cached."""
_piece = attrgetter("id", "item", "slot", "attuned", "enchantments")


class _Gear(NamedTuple):
    carried: tuple[Carried, ...]
    stilling: tuple[str, ...]
    """The name of each property that stills a Madness."""


_NOTHING = _Gear((), ())


@frozen
class Given:
    """Modifiers that are carried under a name, and have no entry of their own."""

    name: str
    granted: Sequence[Modifier]
    triggers: Sequence[Trigger] = ()


@until_change_in(Afflictions, only(Affliction, "condition"))
def is_disarmed(run: Run, who: Entity) -> bool:
    return _disarms(run.catalog, tuple([each.condition for each in afflictions(run, who)]))


@lru_cache(maxsize=256)
def _disarms(catalog: Catalog, conditions: tuple[str, ...]) -> bool:
    return any(type(each) is Disarmed for held in conditions for each in catalog.get(Condition, held).granted)


def madnesses(run: Run, who: Entity) -> list[Affliction]:
    return [
        each
        for each in afflictions(run, who)
        if Tag.MADNESS in run.catalog.get(Condition, each.condition).tags
    ]


@until_change_in(only(Belongings, "things"), only(Thing, "id", "item", "slot", "attuned", "enchantments"))
def _gear_of(run: Run, who: Entity, disarmed: bool, unhindered: bool) -> _Gear:
    things, working = run.world.get(who, Belongings).things, _working_from_the_pack(run.catalog)
    pieces = [_piece(thing) for thing in things if thing.slot or thing.item in working]
    return _gear(run.catalog, tuple(pieces), disarmed, unhindered)


@lru_cache(maxsize=8)
def _working_from_the_pack(catalog: Catalog) -> set[str]:
    """What has no slot works from the pack."""
    slotless = (item for item in catalog.all(Item) if item.slot is None)
    return {item.id for item in slotless if item.granted or item.triggers or item.at}


@until_change_in(_gear_of, carried_conditions)
def carried_gear(run: Run, who: Entity, unhindered: bool) -> tuple[Carried, ...]:
    gear = _gear_of(run, who, is_disarmed(run, who), unhindered)
    return (*gear.carried, *_stilled(run, who, gear.stilling)) if gear.stilling else gear.carried


def _stilled(run: Run, who: Entity, names: Sequence[str]) -> Iterator[Carried]:
    """A Madness counts by its stacks, so a stack of -1 undoes one instance."""
    chosen = [each.detail for each in afflictions(run, who) if each.condition == STILLED]
    in_order = sorted(madnesses(run, who), key=lambda each: each.condition not in chosen)
    instances = (each.condition for each in in_order for _ in range(each.stacks))
    for name, madness in zip(names, instances, strict=False):
        yield Carried(Given(name, run.catalog.get(Condition, madness).granted), stacks=-1)


@lru_cache(maxsize=256)
def _gear(catalog: Catalog, pieces: tuple[_Piece, ...], disarmed: bool, unhindered: bool) -> _Gear:
    # A second crowbar is no more help than the first.
    working = _working_from_the_pack(catalog)
    one_of_each = {item_id: thing_id for thing_id, item_id, *_ in pieces if item_id in working}
    parts = [_from_the_pack(catalog, item_id, thing_id) for item_id, thing_id in one_of_each.items()]
    parts += _from_the_body(catalog, pieces, disarmed, unhindered)
    carried, stilling = zip(_NOTHING, *parts, strict=True)
    return _Gear(sum(carried, ()), sum(stilling, ()))


def _giving(*carried: Carried) -> _Gear:
    stilling = (c.feature.name for c in carried for each in c.feature.granted if type(each) is StillsMadness)
    return _Gear(carried, tuple(stilling))


@lru_cache(maxsize=512)
def _from_the_pack(catalog: Catalog, item_id: str, thing_id: int) -> _Gear:
    return _giving(*_with_its_powers(catalog, catalog.get(Item, item_id), thing_id))


def _from_the_body(
    catalog: Catalog, pieces: Sequence[_Piece], disarmed: bool, unhindered: bool
) -> list[_Gear]:
    parts, weapons_held = [], 0
    for thing_id, item_id, slot, attuned, enchantments in pieces:
        if slot is None or slot in BELT_SLOTS or (item := catalog.get(Item, item_id)).slot is None:
            continue
        if item.category == "weapon":
            weapons_held += not disarmed
            # Only the main weapon strikes and parries.
            if disarmed or slot is Slot.OFF_HAND:
                continue
        parts.append(_in_use(catalog, item_id, thing_id, attuned, enchantments, unhindered))
    if weapons_held == 2:
        parts.append(_giving(Carried(catalog.get(Trait, DUAL_WIELDING))))
    return parts


@lru_cache(maxsize=512)
def _in_use(
    catalog: Catalog,
    item_id: str,
    thing_id: int,
    attuned: bool,
    enchantments: tuple[Enchantment, ...],
    unhindered: bool,
) -> _Gear:
    item = catalog.get(Item, item_id)
    is_magic_weapon = item.category == "weapon" and (attuned or item.relic)
    carried = [Carried(Given(item.name, (MagicalWeapon(),)))] if is_magic_weapon else []
    carried += _with_its_powers(catalog, item, thing_id)
    carried += [Carried(catalog.get(Trait, trait)) for trait in item.traits]
    carried += [Carried(property_of(catalog, each), source=thing_id) for each in enchantments]
    if item.penalties and not unhindered:
        carried.append(Carried(Given(item.name, item.penalties)))
    return _giving(*carried)


def _with_its_powers(catalog: Catalog, item: Item, thing_id: int) -> Iterator[Carried]:
    yield Carried(item, source=thing_id)
    for each in item.modifiers:
        if isinstance(each, LendsPower):
            yield Carried(each.lent(catalog), source=thing_id)
