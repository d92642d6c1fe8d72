"""Trading with a merchant."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.api import GO_BACK, Entity, Line, Offer, Option, Run, Section, Sheet, Tone, choose
from packs.core.components.things import Thing
from packs.core.entries.items import Item
from packs.core.rules.belongings import (
    belongings,
    capacity,
    earn_coins,
    item_of,
    load,
    make,
    name_of,
)
from packs.core.rules.equipment import part_with
from packs.core.rules.inventory import describe, thing_option
from packs.core.rules.loot import pick_up
from packs.core.rules.pools import half
from packs.core.rules.upkeep import take_stock

DEAR_ITEMS_SHOWN = 10
SHELVES = {
    "Weapons": ("weapon",),
    "Armour and shields": ("armour", "shield"),
    "Gear and supplies": ("gear", "light", "supplies"),
}


def selling_price(run: Run, thing: Thing) -> int:
    """Gems fetch their whole value, and all else half its price."""
    return thing.value or half(item_of(run, thing).cost)


def trade(run: Run, who: Entity) -> None:
    while True:
        offers: list[Offer] = [
            (
                Option(f"buy:{kinds[0]}", f"Buy {shelf.lower()}", navigation=True),
                partial(_shop, run, who, kinds),
            )
            for shelf, kinds in SHELVES.items()
        ]
        offers.append((Option("sell", "Sell", navigation=True), partial(_sell, run, who)))
        if not _counter(run, who, "merchant", "The merchant grunts", offers):
            return


def _counter(
    run: Run, who: Entity, kind: str, title: str, offers: list[Offer], sheet: Sheet | None = None
) -> bool:
    """One choice at the counter. False on leaving it."""
    prompt = (
        f"{title}. You have {belongings(run, who).coins}¢, and {load(run, who)} of {capacity(run, who)} slots"
    )
    act = choose(
        run, who, kind, prompt, [*offers, (GO_BACK, None)], default=GO_BACK.id, sheet=sheet or Sheet()
    )
    if act:
        act()
        take_stock(run)
    return act is not None


def _shop(run: Run, who: Entity, categories: tuple[str, ...]) -> None:
    stock = [
        item for item in run.catalog.all(Item) if item.category in categories and item.for_sale and item.cost
    ]
    while True:
        coins = belongings(run, who).coins
        dear = sorted((item for item in stock if item.cost > coins), key=lambda item: item.cost)
        rows = [Line(item.name, f"{item.cost}¢", Tone.DIM) for item in dear[:DEAR_ITEMS_SHOWN]]
        sheet = Sheet(sections=[Section("Beyond your purse", rows)] if rows else [])
        if not _counter(run, who, "buy", "Buying", list(_wares(run, who, stock, coins)), sheet):
            return


def _wares(run: Run, who: Entity, stock: list[Item], coins: int) -> Iterator[Offer]:
    for item in stock:
        if item.cost <= coins:
            detail = describe(run, Thing(0, item.id, integrity=item.integrity))
            yield (
                Option(f"buy:{item.id}", item.name, note=f"{item.cost}¢", detail=detail),
                partial(buy, run, who, item),
            )


def buy(run: Run, who: Entity, item: Item) -> None:
    belongings(run, who).coins -= item.cost
    run.say(f"{run.name(who)} buys: {item.name}, for {item.cost}¢.", Tone.LOOT)
    pick_up(run, who, make(run, item.id))


def _sell(run: Run, who: Entity) -> None:
    def offers() -> Iterator[Offer]:
        for thing in sorted(belongings(run, who).things, key=lambda thing: thing.slot is not None):
            if price := selling_price(run, thing):
                option = thing_option(run, thing, "Equipped" if thing.slot else "Carried")
                note = f"{price}¢ each" if thing.count > 1 else f"{price}¢"
                yield evolve(option, note=note, navigation=False), partial(sell, run, who, thing)

    while _counter(run, who, "sell", "Selling", list(offers())):
        pass


def sell(run: Run, who: Entity, thing: Thing) -> None:
    sold = part_with(run, who, thing, 1)
    price = selling_price(run, sold)
    run.say(f"{run.name(who)} sells: {name_of(run, sold)}, for {price}¢.", Tone.LOOT)
    earn_coins(run, who, price)
