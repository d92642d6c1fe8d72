"""Trading with a merchant."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.api import (
    GO_BACK,
    Entity,
    Line,
    Modifiers,
    Offer,
    Option,
    Run,
    Section,
    Sheet,
    Tone,
    choose,
    is_alive,
)
from packs.core.components.things import FullPriceSales, Thing
from packs.core.entries.items import Item
from packs.core.rules.belongings import (
    belongings,
    capacity,
    earn_coins,
    load,
    make,
    name_of,
)
from packs.core.rules.comparison import compare
from packs.core.rules.descriptions import thing_option
from packs.core.rules.equipment import part_with
from packs.core.rules.inventory import unless_fatal
from packs.core.rules.loot import free_place_for, pick_up
from packs.core.rules.merit import Appraisal
from packs.core.rules.people import here
from packs.core.rules.prices import selling_price
from packs.core.rules.receipts import Receipt, make_deal, take_back
from packs.core.rules.upkeep import take_stock
from packs.core.terms import Score

NO_ROOM, TOO_DEAR = "No room in the pack for", "Beyond your purse"
BARRED_ITEMS_SHOWN = 10
SHELVES = {
    "Weapons": ("weapon",),
    "Armour and shields": ("armour", "shield"),
    "Gear and supplies": ("gear", "light", "supplies"),
}


def trade(run: Run, who: Entity) -> None:
    receipts: list[Receipt] = []
    while is_alive(run, who):
        offers: list[Offer] = [
            (
                Option(f"buy:{kinds[0]}", f"Buy {shelf.lower()}", navigation=True),
                partial(_shop, run, who, receipts, kinds),
            )
            for shelf, kinds in SHELVES.items()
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
    offers = [
        (option, act if option.navigation else partial(make_deal, run, who, option.label, act, receipts))
        for option, act in offers
    ]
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
    stock = [
        item for item in run.catalog.all(Item) if item.category in categories and item.for_sale and item.cost
    ]
    stock.sort(key=lambda item: item.name)
    while True:
        shelves: dict[str, list[Item]] = {"": [], NO_ROOM: [], TOO_DEAR: []}
        for item in stock:
            shelves[bar_to_buying(run, who, item)].append(item)
        wares = list(_wares(run, who, shelves.pop("")))
        sheet = Sheet(sections=[_out_of_reach(bar, items) for bar, items in shelves.items() if items])
        if not _counter(run, who, receipts, "buy", "Buying", wares, sheet):
            return


def bar_to_buying(run: Run, who: Entity, item: Item) -> str:
    """Empty if there is none. The coins paid make room too."""
    if item.cost > belongings(run, who).coins:
        return TOO_DEAR
    fits = load(run, who, _sample(item), -item.cost) <= capacity(run, who)
    return "" if fits or free_place_for(run, who, _sample(item)) else NO_ROOM


def _sample(item: Item) -> Thing:
    return Thing(0, item.id, integrity=item.integrity, fuel=0 if item.fuel else item.rooms)


def _out_of_reach(bar: str, items: list[Item]) -> Section:
    cheapest = sorted(items, key=lambda item: item.cost)[:BARRED_ITEMS_SHOWN]
    return Section(bar, [Line(item.name, f"{item.cost}¢", Tone.DIM) for item in cheapest])


def _wares(run: Run, who: Entity, items: list[Item]) -> Iterator[Offer]:
    appraisal = Appraisal(run, who)
    for item in items:
        option = thing_option(appraisal, _sample(item), note=f"{item.cost}¢")
        facts = partial(_after_buying, appraisal, item)
        yield evolve(option, id=f"buy:{item.id}", facts=facts), partial(buy, run, who, item)


def _after_buying(appraisal: Appraisal, item: Item) -> list[Line]:
    run, who, thing = appraisal.run, appraisal.who, _sample(item)
    packed = None if free_place_for(run, who, thing) else thing
    return [*_balance(run, who, -item.cost, load(run, who, packed, -item.cost)), *compare(appraisal, thing)]


def _after_selling(appraisal: Appraisal, thing: Thing, price: int) -> list[Line]:
    run, who = appraisal.run, appraisal.who
    slots = load(run, who, None if thing.slot else evolve(thing, count=-1), price)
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
    return Modifiers(run, who).bonus(Score.FULL_PRICE_SALES) - sales.made.get(who, 0)


def _sell(run: Run, who: Entity, receipts: list[Receipt], in_full: bool) -> None:
    while is_alive(run, who) and (not in_full or full_price_sales_left(run, who) > 0):
        if not _counter(run, who, receipts, "sell", "Selling", list(_sales(run, who, in_full))):
            return


def _sales(run: Run, who: Entity, in_full: bool) -> Iterator[Offer]:
    appraisal = Appraisal(run, who)
    for thing in sorted(belongings(run, who).things, key=lambda thing: thing.slot is not None):
        price = selling_price(run, thing, in_full=in_full)
        if price > (selling_price(run, thing) if in_full else 0):
            note = f"{price}¢ each" if thing.count > 1 else f"{price}¢"
            option = thing_option(appraisal, thing, "Equipped" if thing.slot else "Carried", note)
            option = evolve(option, facts=partial(_after_selling, appraisal, thing, price))
            yield option, unless_fatal(run, who, [thing], partial(sell, run, who, thing, in_full))


def sell(run: Run, who: Entity, thing: Thing, in_full: bool = False) -> None:
    sold = part_with(run, who, thing, 1)
    price = selling_price(run, sold, in_full=in_full)
    if in_full:
        made = run.world.ensure(here(run), FullPriceSales).made
        made[who] = made.get(who, 0) + 1
    run.say(f"{run.name(who)} sells: {name_of(run, sold)}, for {price}¢.", Tone.LOOT)
    earn_coins(run, who, price)
