"""Trading with a merchant."""

from collections.abc import Iterator
from functools import lru_cache, partial

from engine.api import (
    GO_BACK,
    Catalog,
    Entity,
    Line,
    Offer,
    Option,
    Run,
    Section,
    Sheet,
    Tone,
    choose,
    is_alive,
    modifiers_of,
)
from packs.core.components.things import FullPriceSales, Thing
from packs.core.entries.items import Item
from packs.core.rules.belongings import (
    as_new,
    belongings,
    capacity,
    earn_coins,
    item_of,
    load,
    make,
    name_of,
)
from packs.core.rules.comparison import compare
from packs.core.rules.equipment import part_with
from packs.core.rules.inventory import unless_fatal
from packs.core.rules.listings import listing
from packs.core.rules.loot import free_place_for, pick_up
from packs.core.rules.merit import Appraisal
from packs.core.rules.people import here
from packs.core.rules.prices import selling_price
from packs.core.rules.receipts import Receipt, make_deal, take_back
from packs.core.rules.upkeep import take_stock
from packs.core.terms import Score

NO_ROOM, TOO_DEAR = "No room in the pack for", "Beyond your purse"
BARRED_ITEMS_SHOWN = 10
SHELVES = (
    (Option("buy:weapon", "Buy weapons", navigation=True), ("weapon",)),
    (Option("buy:armour", "Buy armour and shields", navigation=True), ("armour", "shield")),
    (Option("buy:gear", "Buy gear and supplies", navigation=True), ("gear", "light", "supplies")),
)


def trade(run: Run, who: Entity) -> None:
    receipts: list[Receipt] = []
    while is_alive(run, who):
        offers: list[Offer] = [
            (option, partial(_shop, run, who, receipts, categories)) for option, categories in SHELVES
        ]
        offers.append(
            (Option("sell", "Sell", "s", navigation=True), partial(_sell, run, who, receipts, False))
        )
        if (left := full_price_sales_left(run, who)) > 0:
            option = Option("sell_in_full", "Sell at full price", "f", note=f"{left} left", navigation=True)
            offers.append((option, partial(_sell, run, who, receipts, True)))
        if not _counter(run, who, receipts, "merchant", "The merchant grunts", offers):
            return


def _counter(
    run: Run,
    who: Entity,
    receipts: list[Receipt],
    kind: str,
    title: str,
    offers: list[Offer],
    sheet: Sheet | None = None,
) -> bool:
    """One choice at the counter. False on leaving it."""
    prompt = (
        f"{title}. You have {belongings(run, who).coins}¢, and {load(run, who)} of {capacity(run, who)} slots"
    )
    if receipts:
        undo = Option(
            "undo", f"Undo: {receipts[-1].deal}", "-", detail="All goes back as it was before that deal."
        )
        offers.append((undo, partial(take_back, run, receipts)))
    act = choose(
        run, who, kind, prompt, [*offers, (GO_BACK, None)], default=GO_BACK.id, sheet=sheet or Sheet()
    )
    if act:
        act()
        take_stock(run)
    return act is not None


def _shop(run: Run, who: Entity, receipts: list[Receipt], categories: tuple[str, ...]) -> None:
    while True:
        appraisal, coins, slots = Appraisal(run, who), belongings(run, who).coins, capacity(run, who)
        wares: list[Offer] = []
        barred: dict[str, list[Item]] = {NO_ROOM: [], TOO_DEAR: []}
        for item, sample in _stock(run.catalog, categories):
            if item.cost > coins:
                barred[TOO_DEAR].append(item)
            # The coins paid make room too.
            elif load(run, who, item, extra_coins=-item.cost) <= slots or free_place_for(run, who, sample):
                wares.append(_ware(appraisal, item, sample, receipts))
            else:
                barred[NO_ROOM].append(item)
        sheet = Sheet(sections=[_out_of_reach(bar, items) for bar, items in barred.items() if items])
        if not _counter(run, who, receipts, "buy", "Buying", wares, sheet):
            return


@lru_cache(maxsize=16)
def _stock(catalog: Catalog, categories: tuple[str, ...]) -> list[tuple[Item, Thing]]:
    """Each item with a sample, which is only looked at."""
    items = [
        item for item in catalog.all(Item) if item.category in categories and item.for_sale and item.cost
    ]
    return [(item, as_new(item)) for item in sorted(items, key=lambda item: item.name)]


def _out_of_reach(bar: str, items: list[Item]) -> Section:
    cheapest = sorted(items, key=lambda item: item.cost)[:BARRED_ITEMS_SHOWN]
    return Section(bar, [Line(item.name, f"{item.cost}¢", Tone.DIM) for item in cheapest])


def _ware(appraisal: Appraisal, item: Item, sample: Thing, receipts: list[Receipt]) -> Offer:
    run, who, facts = appraisal.run, appraisal.who, partial(_after_buying, appraisal, item, sample)
    option = listing(appraisal, sample, note=f"{item.cost}¢", option_id=f"buy:{item.id}", facts=facts)
    return option, partial(make_deal, run, who, option.label, partial(buy, run, who, item), receipts)


def _after_buying(appraisal: Appraisal, item: Item, sample: Thing) -> list[Line]:
    run, who = appraisal.run, appraisal.who
    slots = load(run, who, None if free_place_for(run, who, sample) else item, extra_coins=-item.cost)
    return [*_balance(run, who, -item.cost, slots), *compare(appraisal, sample)]


def _after_selling(appraisal: Appraisal, thing: Thing, price: int) -> list[Line]:
    run, who = appraisal.run, appraisal.who
    slots = load(run, who, None if thing.slot else item_of(run, thing), -1, extra_coins=price)
    return [
        *_balance(run, who, price, slots),
        *(compare(appraisal, thing) if appraisal.is_in_use(thing) else ()),
    ]


def _balance(run: Run, who: Entity, paid: int, slots: int) -> list[Line]:
    coins, overflows = belongings(run, who).coins, slots > capacity(run, who)
    return [
        Line("Coins", f"{coins} → {coins + paid}"),
        Line("Slots filled", f"{load(run, who)} → {slots}", Tone.WARNING if overflows else Tone.PLAIN),
    ]


def buy(run: Run, who: Entity, item: Item) -> None:
    belongings(run, who).coins -= item.cost
    run.say(f"{run.name(who)} buys: {item.name}, for {item.cost}¢.", Tone.LOOT)
    pick_up(run, who, make(run, item.id))


def full_price_sales_left(run: Run, who: Entity) -> int:
    sales = run.world.find(here(run), FullPriceSales) or FullPriceSales()
    return modifiers_of(run, who).bonus(Score.FULL_PRICE_SALES) - sales.made.get(who, 0)


def _sell(run: Run, who: Entity, receipts: list[Receipt], in_full: bool) -> None:
    while is_alive(run, who) and (not in_full or full_price_sales_left(run, who) > 0):
        if not _counter(run, who, receipts, "sell", "Selling", list(_sales(run, who, receipts, in_full))):
            return


def _sales(run: Run, who: Entity, receipts: list[Receipt], in_full: bool) -> Iterator[Offer]:
    appraisal = Appraisal(run, who)
    for thing in sorted(belongings(run, who).things, key=lambda thing: thing.slot is not None):
        price = selling_price(run, thing, in_full=in_full)
        if price > (selling_price(run, thing) if in_full else 0):
            note = f"{price}¢ each" if thing.count > 1 else f"{price}¢"
            facts = partial(_after_selling, appraisal, thing, price)
            option = listing(appraisal, thing, "Equipped" if thing.slot else "Carried", note, facts=facts)
            deal = partial(
                make_deal, run, who, option.label, partial(sell, run, who, thing, in_full), receipts
            )
            yield option, unless_fatal(run, who, [thing], deal)


def sell(run: Run, who: Entity, thing: Thing, in_full: bool = False) -> None:
    sold = part_with(run, who, thing, 1)
    price = selling_price(run, sold, in_full=in_full)
    if in_full:
        made = run.world.ensure(here(run), FullPriceSales).made
        made[who] = made.get(who, 0) + 1
    run.say(f"{run.name(who)} sells: {name_of(run, sold)}, for {price}¢.", Tone.LOOT)
    earn_coins(run, who, price)
