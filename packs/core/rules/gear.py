"""The modifiers and triggers that a survivor's things give them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from attrs import frozen

from engine.api import Carried, Catalog, Entity, Modifier, Run, Trigger, carried_conditions
from packs.core.components.things import Belongings
from packs.core.entries.items import Item
from packs.core.entries.powers import Trait
from packs.core.modifiers.flags import Disarmed, IgnoresArmourPenalties
from packs.core.terms import BELT_SLOTS, Slot

DUAL_WIELDING = "core:dual_wielding"


class _Piece(NamedTuple):
    """All about a thing that decides what it gives. Every check asks for this, so the answer is cached."""

    item: str
    slot: Slot | None


@frozen
class _Hindrance:
    name: str
    granted: Sequence[Modifier]
    triggers: Sequence[Trigger] = ()


def is_disarmed(run: Run, who: Entity) -> bool:
    return any(
        type(each) is Disarmed for carried in carried_conditions(run, who) for each in carried.feature.granted
    )


def carried_gear(run: Run, who: Entity, learnt: Sequence[Carried]) -> tuple[Carried, ...]:
    pieces = tuple([(thing.item, thing.slot) for thing in run.world.get(who, Belongings).things])
    unhindered = any(
        type(each) is IgnoresArmourPenalties for carried in learnt for each in carried.feature.granted
    )
    return _gear(run.catalog, pieces, is_disarmed(run, who), unhindered)


@lru_cache(maxsize=64)
def _gear(
    catalog: Catalog, pieces: tuple[tuple[str, Slot | None], ...], disarmed: bool, unhindered: bool
) -> tuple[Carried, ...]:
    return tuple(_given_by(catalog, [_Piece(*piece) for piece in pieces], disarmed, unhindered))


def _given_by(catalog: Catalog, pieces: list[_Piece], disarmed: bool, unhindered: bool) -> Iterator[Carried]:
    # What has no slot works from the pack, but a second crowbar is no more help than the first.
    for item in (catalog.get(Item, item_id) for item_id in dict.fromkeys(piece.item for piece in pieces)):
        if item.slot is None and (item.granted or item.triggers or item.at):
            yield Carried(item)
    weapons_held = 0
    for piece in pieces:
        item = catalog.get(Item, piece.item)
        if item.slot is None or piece.slot is None or piece.slot in BELT_SLOTS:
            continue
        if item.category == "weapon":
            weapons_held += not disarmed
            # Only the main weapon strikes and parries.
            if disarmed or piece.slot is Slot.OFF_HAND:
                continue
        yield Carried(item)
        yield from (Carried(catalog.get(Trait, trait)) for trait in item.traits)
        if item.penalties and not unhindered:
            yield Carried(_Hindrance(item.name, item.penalties))
    if weapons_held == 2:
        yield Carried(catalog.get(Trait, DUAL_WIELDING))
