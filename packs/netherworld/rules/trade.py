"""Buying and selling at a merchant's stall."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

from engine.api import GO_BACK, Entity, Line, Offer, Option, Run, Sheet, Tone, capitalised, choose, counted, d
from packs.netherworld.components.party import Hero, Kit, Life, Store
from packs.netherworld.entries.merchants import Merchant, Sale
from packs.netherworld.rules import necros
from packs.netherworld.rules.awards import award
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.equipment import gear_of, is_stuck, kit_name
from packs.netherworld.rules.food import room_for_food
from packs.netherworld.rules.management import menu
from packs.netherworld.rules.outfitting import about_gear
from packs.netherworld.rules.party import leader, mortals
from packs.netherworld.rules.stalls import Market, Stall
from packs.netherworld.rules.stores import STORE_NAMES, change_store, stores
from packs.netherworld.views.changes import change, store_change

FOOD = ("rations", "flesh")


class Visit:
    def __init__(self, run: Run, merchant: Merchant, market: Market) -> None:
        self.run, self.stall = run, Stall(run, merchant, market)

    def haggle(self) -> bool:
        """Whether it ends in an attack."""
        run, merchant = self.run, self.stall.merchant
        run.say(f"{merchant.name}. {merchant.text}")
        choices = [
            (Option("leave", "Leave", "l"), "leave"),
            (Option("buy", "Buy", "b", navigation=True), "buy"),
            (Option("sell", "Sell", "s", navigation=True), "sell"),
            *[(Option("rob", "Attack them", tone=Tone.WARNING), "rob")] * self.stall.market.attackable,
        ]
        while True:
            prompt = f"{merchant.name}. The purse holds {stores(run).necros} necros."
            step = choose(run, leader(run), "merchant", prompt, choices)
            if step in ("leave", "rob"):
                return step == "rob"
            offers = self._for_sale() if step == "buy" else self._wanted()
            menu(run, f"merchant_{step}", f"{capitalised(step)} what?", offers, Sheet())

    def _outcome(self, gain: int, goods: Callable[[int], Line] | None = None, count: int = 0) -> list[Line]:
        """Of a deal that adds so much to the purse, and so many to the goods."""
        lines = [store_change(self.run, "necros", gain), *([goods(count)] if goods else [])]
        short = -gain - stores(self.run).necros
        return lines + [Line("To pay in kind or in blood", str(short), Tone.WARNING)] * (short > 0)

    def _how_many(
        self, most: int, lot: int, price: int, goods: Callable[[int], Line], *, selling: bool
    ) -> int:
        """None at all, if the player goes back."""

        def option(lots: int) -> Option:
            sold = lots if selling else -lots
            facts = partial(self._outcome, sold * price, goods, -sold * lot)
            return Option(
                f"lots:{lots}",
                f"{'Sell' if selling else 'Buy'} {lots * lot}",
                note=_tag(lots * price),
                facts=facts,
            )

        counts = sorted({count for count in (1, 5, 10, most) if count <= most})
        choices = [*((option(lots), lots) for lots in counts), *[(GO_BACK, 0)] * (most > 1)]
        return choose(self.run, leader(self.run), "quantity", "How many?", choices)

    def _for_sale(self) -> Iterator[Offer]:
        run = self.run
        wealth = necros.wealth(run, self.stall.rates)
        for sale, ask in self.stall.asks.items():
            deal, cost = f"buy:{sale.goods}", self.stall.cost(ask)
            most = wealth // cost
            most = min(
                most,
                self.stall.stock.get(sale, most),
                room_for_food(run) // sale.lot if sale.goods in FOOD else most,
            )
            if most > 0 and not self.stall.has_refused(deal):
                option = _deal(
                    deal,
                    capitalised(STORE_NAMES[sale.goods]),
                    cost,
                    lot=sale.lot,
                    facts=partial(self._outcome, -cost, partial(store_change, run, sale.goods), sale.lot),
                )
                yield option, partial(self._buy_goods, deal, sale, cost, most)
        for gear, price in self.stall.merchant.shelf(run.catalog).items():
            deal, cost = f"buy:{gear}", self.stall.cost(price)
            if cost <= wealth and not self.stall.has_refused(deal):
                option = _deal(
                    deal,
                    run.catalog.name("gear", gear),
                    cost,
                    detail=partial(about_gear, run, gear),
                    facts=partial(self._outcome, -cost),
                )
                yield option, partial(self._buy_gear, deal, gear, cost)

    def _buy_goods(self, deal: str, sale: Sale, cost: int, most: int) -> None:
        if not self.stall.has(deal):
            return
        run = self.run
        lots = self._how_many(most, sale.lot, cost, partial(store_change, run, sale.goods), selling=False)
        if not (lots and necros.pay(run, lots * cost, self.stall.rates, optional=True)):
            return
        if sale in self.stall.stock:
            self.stall.stock[sale] -= lots
        if (
            sale.false_on
            and run.roll(d(6), "The truth of it", about=f"(a lie on {sale.false_on} or less)")
            <= sale.false_on
        ):
            run.say("It does not bear thinking about twice. It was a lie.", Tone.BAD)
        else:
            change_store(run, sale.goods, lots * sale.lot)

    def _buy_gear(self, deal: str, gear: str, cost: int) -> None:
        if self.stall.has(deal, self.stall.merchant.lacks_on) and necros.pay(
            self.run, cost, self.stall.rates, optional=True
        ):
            award(self.run, Kit(self.run.world.new_id(), gear))

    def _wanted(self) -> Iterator[Offer]:
        run = self.run
        for bid, price in self.stall.bids.items():
            deal = f"sell:{bid.goods}"
            if bid.goods in STORE_NAMES and price and not self.stall.has_refused(deal):
                store = cast(Store, bid.goods)
                if most := stores(run)[store] // bid.lot:
                    option = _deal(
                        deal,
                        capitalised(STORE_NAMES[store]),
                        price,
                        lot=bid.lot,
                        facts=partial(self._outcome, price, partial(store_change, run, store), -bid.lot),
                    )
                    yield option, partial(self._sell_goods, deal, store, bid.lot, price, most)
        for who in mortals(run):
            yield from self._wanted_from(who)

    def _wanted_from(self, who: Entity) -> Iterator[Offer]:
        run, prices = self.run, {bid.goods: price for bid, price in self.stall.bids.items()}
        if (
            "blood" in prices
            and run.world.get(who, Life).current > 1
            and not self.stall.has_refused("sell:blood")
        ):
            option = _deal(
                f"sell:blood:{who}",
                f"{run.name(who)}'s blood",
                prices["blood"],
                detail="For each point of life.",
                facts=partial(self._outcome, prices["blood"], partial(_life_change, run, who), -1),
            )
            yield option, partial(self._sell_blood, who, prices["blood"])
        for kit in run.world.get(who, Hero).kit:
            gear, deal = gear_of(run, kit), f"sell:{kit.id}"
            if gear.scroll:
                price = prices.get("scrolls", 0)
            elif gear.magic:
                price = prices.get("netherworld_items" if gear.magic == "netherworld" else "magic_items", 0)
            else:
                price = (
                    self.stall.fetches(gear.cost // 2)
                    if self.stall.merchant.buys_arms and gear.is_plain_arms
                    else 0
                )
            # A potion is a magic item, and is not bought back for more than it costs.
            price = min(price, self.stall.cost(self.stall.merchant.sells_gear.get(kit.gear, 2 * price)))
            if price and not is_stuck(run, kit) and not self.stall.has_refused(deal):
                option = _deal(
                    deal,
                    f"{run.name(who)}'s {kit_name(run, kit)}",
                    price,
                    detail=partial(about_gear, run, kit.gear),
                    facts=partial(self._outcome, price),
                )
                yield option, partial(self._sell_gear, deal, who, kit, price)

    def _sell_goods(self, deal: str, store: Store, lot: int, price: int, most: int) -> None:
        if self.stall.takes(deal):
            lots = self._how_many(most, lot, price, partial(store_change, self.run, store), selling=True)
            note(self.run, f"sold {store}", -change_store(self.run, store, -lots * lot))
            change_store(self.run, "necros", lots * price)

    def _sell_blood(self, who: Entity, price: int) -> None:
        if self.stall.takes("sell:blood"):
            most = self.run.world.get(who, Life).current - 1
            drops = self._how_many(most, 1, price, partial(_life_change, self.run, who), selling=True)
            change_store(self.run, "necros", necros.bleed(self.run, drops, [who]) * price)

    def _sell_gear(self, deal: str, who: Entity, kit: Kit, price: int) -> None:
        if self.stall.takes(deal):
            self.run.say(f"{self.run.name(who)} sells the {kit_name(self.run, kit)}.")
            self.run.world.get(who, Hero).kit.remove(kit)
            change_store(self.run, "necros", price)


def _life_change(run: Run, who: Entity, by: int) -> Line:
    return change(f"{run.name(who)}'s life", run.world.get(who, Life).current, by)


def _deal(
    option_id: str,
    label: str,
    price: int,
    *,
    lot: int = 1,
    detail: str | Callable[[], str] = "",
    facts: Callable[[], list[Line]],
) -> Option:
    return necros.Priced(option_id, label, note=_tag(price, lot), detail=detail, facts=facts, price=price)


def _tag(price: int, lot: int = 1) -> str:
    return counted(price, "necro") + f" for {lot}" * (lot > 1)
