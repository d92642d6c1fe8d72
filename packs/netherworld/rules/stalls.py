"""A merchant's prices, stock and willingness, which are rolled once a visit."""

from math import ceil, prod

from attrs import frozen

from engine.api import Run, Tone, d
from packs.netherworld.components.party import Store
from packs.netherworld.entries.merchants import Bid, Merchant, Sale
from packs.netherworld.rules import necros

PENNILESS_LACKS_ON, PENNILESS_REFUSES_ON = range(1, 4), range(1, 3)
GOLD_AT_HALF_PRICE = Bid(goods="gold", dice=(), lot=2)


@frozen(kw_only=True)
class Market:
    """How this visit differs from the merchant's entry."""

    penniless: bool = False
    favour: int = 0
    """Per cent, off what is bought and on what is sold."""
    markup: int = 0
    """Per cent, on what is bought."""
    premium: int = 0
    """Per cent, on what is sold."""
    cubes_fetch: int = 0
    """Soul cubes sell for so much, and cannot be bought."""
    attackable: bool = False


def _named(price: Sale | Bid) -> str:
    return price.goods.replace("_", " ")


class Stall:
    def __init__(self, run: Run, merchant: Merchant, market: Market) -> None:
        self.run, self.merchant, self.market = run, merchant, market
        sales = [each for each in merchant.sells if not (market.cubes_fetch and each.goods == "soul_cubes")]
        self.asks = {each: self._roll(each) for each in sales}
        self.stock = {
            each: run.roll(each.stock, "Stock", about=f"of {_named(each)} on sale")
            for each in sales
            if each.stock
        }
        bids = (*merchant.buys, *[GOLD_AT_HALF_PRICE] * market.penniless)
        self.bids = {each: self._bid(each) for each in bids}
        self.rates = {store: self._rate(store, worth) for store, worth in necros.WORTH.items()}
        self._willing: dict[str, bool] = {}

    def _roll(self, price: Sale | Bid) -> int:
        about = f"{'asked' if isinstance(price, Sale) else 'offered'} for {_named(price)}"
        return prod(self.run.roll(dice, "Price", about=about) for dice in price.dice)

    def _bid(self, bid: Bid) -> int:
        """Nobody buys for more than they sell."""
        if bid.goods == "soul_cubes" and self.market.cubes_fetch:
            return self.market.cubes_fetch
        own = (
            self.cost(ask) * bid.lot // sale.lot for sale, ask in self.asks.items() if sale.goods == bid.goods
        )
        return min([self.fetches(self._roll(bid)), *own])

    def _rate(self, store: Store, worth: int) -> int:
        """Nor do they take a thing in payment for more than they sell it."""
        own = (ceil(self.cost(ask) / sale.lot) for sale, ask in self.asks.items() if sale.goods == store)
        return min([worth, *own])

    def cost(self, price: int) -> int:
        return ceil(price * (100 + self.market.markup - self.market.favour) / 100)

    def fetches(self, price: int) -> int:
        return price * (100 + self.market.premium + self.market.favour) // 100

    def _agrees(self, deal: str, fails_on: range) -> bool:
        """Rolled once a visit for each thing asked."""
        if deal not in self._willing:
            self._willing[deal] = (
                not fails_on
                or self.run.roll(
                    d(6), "The merchant", about=f"cannot oblige on {fails_on[0]} to {fails_on[-1]}"
                )
                not in fails_on
            )
        if not self._willing[deal]:
            self.run.say("The merchant cannot oblige.", Tone.WARNING)
        return self._willing[deal]

    def has(self, deal: str, lacks_on: int = 0) -> bool:
        return self._agrees(deal, PENNILESS_LACKS_ON if self.market.penniless else range(7 - lacks_on, 7))

    def takes(self, deal: str) -> bool:
        return self._agrees(deal, PENNILESS_REFUSES_ON if self.market.penniless else range(0))

    def has_refused(self, deal: str) -> bool:
        return not self._willing.get(deal, True)
