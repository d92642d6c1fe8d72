"""Taking back a purchase or a sale, while still at the counter."""

from collections.abc import Callable
from typing import Any

import attrs

from engine.api import Entity, Party, Run, define
from packs.core.components.things import Belongings, FullPriceSales, Thing
from packs.core.rules.belongings import copy_of
from packs.core.rules.people import here


@define
class Receipt:
    deal: str
    who: Entity
    survivor: tuple[object, ...]
    shop: tuple[object, ...]
    """The floor, and the count of sales at full price."""


def make_deal(run: Run, who: Entity, name: str, deal: Callable[[], object], receipts: list[Receipt]) -> None:
    """One that rolls a die or changes the party is final, and so are all before it."""

    def beyond_recall() -> tuple[int, list[Entity]]:
        return run.dice.position, list(run.world.state(Party).members)

    shop = tuple(run.world.find(here(run), kind) or kind() for kind in (Belongings, FullPriceSales))
    receipt, before = Receipt(name, who, _copy(run.world.components(who)), _copy(shop)), beyond_recall()
    deal()
    if beyond_recall() != before:
        receipts.clear()
    else:
        receipts.append(receipt)


def _copy(held: Any) -> Any:
    """Of anything that a component may hold. `deepcopy` takes ten times as long."""
    if isinstance(held, int | str):
        return held
    if isinstance(held, Thing):
        return copy_of(held, count=held.count, slot=held.slot)
    if isinstance(held, list):
        return list(map(_copy, held))
    if isinstance(held, tuple):
        return tuple(map(_copy, held))
    if isinstance(held, dict):
        return dict(zip(held, map(_copy, held.values()), strict=True))
    if attrs.has(kind := type(held)):
        values = zip(attrs.fields(kind), attrs.astuple(held, recurse=False), strict=True)
        return kind(**{field.alias: _copy(value) for field, value in values if field.init})
    return held


def take_back(run: Run, receipts: list[Receipt]) -> None:
    receipt = receipts.pop()
    for component in run.world.components(receipt.who):
        run.world.remove(receipt.who, type(component))
    run.world.put(receipt.who, *receipt.survivor)
    run.world.put(here(run), *receipt.shop)
    run.say(f"The merchant sighs, and undoes the deal: {receipt.deal}.")
