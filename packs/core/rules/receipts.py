"""Taking back a purchase or a sale, while still at the counter."""

from collections.abc import Callable
from copy import deepcopy

from attrs import define

from engine.api import Entity, Party, Run
from packs.core.components.things import Belongings, FullPriceSales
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
    receipt, before = Receipt(name, who, deepcopy(run.world.components(who)), deepcopy(shop)), beyond_recall()
    deal()
    if beyond_recall() != before:
        receipts.clear()
    elif run.world.components(who) != receipt.survivor:
        receipts.append(receipt)


def take_back(run: Run, receipts: list[Receipt]) -> None:
    receipt = receipts.pop()
    for component in run.world.components(receipt.who):
        run.world.remove(receipt.who, type(component))
    run.world.put(receipt.who, *receipt.survivor)
    run.world.put(here(run), *receipt.shop)
    run.say(f"The merchant sighs, and undoes the deal: {receipt.deal}.")
