"""Merchants, and their prices."""

from collections.abc import Iterator
from typing import Annotated, Literal

from engine.api import Catalog, Dice, Effect, Entry, RefersTo, content, out_of_range
from packs.netherworld.entries.foes import FoeId
from packs.netherworld.entries.heroes import Gear, GearId

MerchantId = Annotated[str, RefersTo("merchant")]
Goods = Literal["rations", "flesh", "captives", "soul_cubes", "gold", "clues"]
Wares = Literal[Goods, "blood", "scrolls", "magic_items", "netherworld_items"]


@content
class Price:
    dice: tuple[Dice, ...]
    """In necros. They are rolled once a visit, and multiplied."""
    lot: int = 1
    """How many the price is for."""

    @property
    def told(self) -> str:
        return " × ".join(map(str, self.dice)) + (f" for {self.lot}" if self.lot > 1 else "")


@content
class Sale(Price):
    """Something that a merchant sells."""

    goods: Goods
    stock: Dice | None = None
    """In lots."""
    false_on: int = 0
    """In six: the buyer gets nothing."""

    @property
    def told(self) -> str:
        stock = f", {self.stock} on offer" if self.stock else ""
        return super().told + stock + (f", false {self.false_on} times in 6" if self.false_on else "")


@content
class Bid(Price):
    """Something that a merchant buys."""

    goods: Wares


@content
class Merchant(Entry):
    """A kind of trader, with its prices."""

    KIND = "merchant"

    run_by: tuple[FoeId, ...] = ()
    """These foes keep this shop, when their reaction is to trade."""
    buys: tuple[Bid, ...]
    prizes_artefacts: bool = False
    """It pays double for ancient artefacts."""
    scorns_the_occult: bool = False
    """It will not take the curios that are found in shrines."""
    buys_arms: bool = False
    """Plain weapons and armour, at half their cost."""
    sells: tuple[Sale, ...]
    sells_arms: bool = False
    """Plain weapons and armour, at their cost."""
    sells_gear: dict[GearId, int]
    """Each with its price in necros."""
    lacks_on: int = 0
    """On so many of a D6's highest faces, a piece of gear that is asked for is not to be had."""
    if_attacked: tuple[Effect, ...]

    def shelf(self, catalog: Catalog) -> dict[str, int]:
        plain = (each for each in catalog.all(Gear) if each.is_plain_arms)
        return ({each.id: each.cost for each in plain} if self.sells_arms else {}) | self.sells_gear

    @property
    def must_be_named(self) -> bool:
        return not self.run_by

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from out_of_range(self, "lacks_on", high=6)
        yield from out_of_range(self, "sells_gear", low=1)
        prices: tuple[Bid | Sale, ...] = (*self.buys, *self.sells)
        for price in prices:
            if price.lot < 1 or not price.dice or any(dice.lowest < 1 for dice in price.dice):
                yield f"the price of {price.goods!r} needs `dice` and a `lot` of at least 1"

    def rules_text(self, catalog: Catalog) -> list[str]:
        def listed(prices: tuple[Sale | Bid, ...]) -> list[str]:
            return [
                f"{each.goods.replace('_', ' ').replace('nether', 'Nether')} ({each.told})" for each in prices
            ]

        gear = [f"{catalog.name('gear', each)} ({cost})" for each, cost in self.shelf(catalog).items()]
        return [
            f"Buys: {', '.join(listed(self.buys) + ['weapons and armour (half price)'] * self.buys_arms)}.",
            f"Sells: {', '.join(listed(self.sells) + gear)}.",
            *(
                [f"Any piece of gear has a {self.lacks_on} in 6 chance of being sold out."]
                if self.lacks_on
                else []
            ),
        ]
