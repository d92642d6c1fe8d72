"""The slave pens: captives for sale, and what has become of captured heroes."""

from collections.abc import Iterator
from functools import partial

from engine.api import Entity, Offer, Option, Run, Side, Tone, choose, d, join, remove_from_play
from packs.netherworld.components.dealings import Prisoner
from packs.netherworld.components.party import Hero
from packs.netherworld.components.towns import SoldOn
from packs.netherworld.entries.foes import Foe
from packs.netherworld.rules import necros
from packs.netherworld.rules.land_hooks import on_entering
from packs.netherworld.rules.meetings import meeting, on_parting
from packs.netherworld.rules.party import leader
from packs.netherworld.rules.ranks import close_ranks
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.rules.towns import pen_size, price_here, this_town, town_here

FOR_SALE_ON, SOLD_TO_A_BOSS_ON, SOLD_TO_A_TOWN_ON = 10, 12, 15


def prisoners_here(run: Run) -> list[Entity]:
    return [who for who, held in run.world.each(Prisoner) if held.at == this_town(run).at]


def set_free(run: Run, who: Entity) -> None:
    run.world.remove(who, Prisoner if run.world.has(who, Prisoner) else SoldOn)
    join(run, who, Side.PARTY)
    close_ranks(run)
    run.say(f"{run.name(who)} is back with the party, and has nothing.", Tone.GOOD)


def visit_the_pens(run: Run) -> None:
    marks = stores(run).netherraider
    ransoms = {who: price for who in prisoners_here(run) if (price := _ask_after(run, who, marks))}
    stock = [price_here(run, necros.WORTH["captives"]) + marks] * (
        run.roll(d(6) * 3, "Captives", about="held in the pen") * pen_size(run)
    )
    while deal := choose(run, leader(run), "pens", "The slave pens", _offers(run, ransoms, stock)):
        deal()


def _ask_after(run: Run, who: Entity, marks: int) -> int:
    """The price, if the hero is still there to be bought."""
    level, name = run.world.get(who, Hero).level, run.name(who)
    fate = run.roll(d(6) * 2 + (level + marks), "Slave Pen", about=f"(the fate of {name})")
    if fate < FOR_SALE_ON:
        eaten = run.roll(d(2), "The end", about=f"of {name}: eaten on a 1, or else burnt") == 1
        run.say(f"{name} has been {'eaten' if eaten else 'burnt'}.", Tone.BAD)
        remove_from_play(run, who)
    elif fate < SOLD_TO_A_BOSS_ON:
        price = (
            price_here(run, run.roll(d(6) * 2, "Price", about=f"of {name}, for each level") * level) + marks
        )
        run.say(f"{name} is for sale, at {price} necros.")
        return price
    else:
        to_a_boss = fate < SOLD_TO_A_TOWN_ON
        run.world.remove(who, Prisoner)
        run.world.put(who, SoldOn(this_town(run).at, to_a_boss))
        run.say(f"{name} has been sold to {'a boss' if to_a_boss else 'another stronghold'}.", Tone.WARNING)
    return 0


def _offers(run: Run, ransoms: dict[Entity, int], stock: list[int]) -> Iterator[Offer | tuple[Option, None]]:
    for who in prisoners_here(run):
        if necros.can_pay(run, ransoms[who]):
            option = Option(f"ransom:{who}", f"Buy back {run.name(who)}", note=f"{ransoms[who]} necros")
            yield option, partial(_ransom, run, who, ransoms[who])
    yield Option("done", "Leave the pens"), None
    if stock and necros.can_pay(run, stock[-1]):
        option = necros.Priced("buy_captive", "Buy a captive", note=f"{stock[-1]} necros", price=stock[-1])
        yield option, partial(_buy, run, stock)


def _ransom(run: Run, who: Entity, price: int) -> None:
    necros.pay(run, price)
    set_free(run, who)


def _buy(run: Run, stock: list[int]) -> None:
    necros.pay(run, stock.pop())
    change_store(run, "captives", 1)


@on_entering
def catch_up_with_the_sold(run: Run) -> None:
    for who, sale in run.world.each(SoldOn):
        if not sale.to_a_boss and (town := town_here(run)) and town.at != sale.seller:
            run.world.remove(who, SoldOn)
            run.world.put(who, Prisoner(town.at))
            run.say(f"{run.name(who)} was brought to the pens here.", Tone.WARNING)


@on_parting
def search_the_baggage(run: Run) -> None:
    if any(run.catalog.get(Foe, each).rank == "boss" for each in meeting(run).beaten):
        for who, sale in run.world.each(SoldOn):
            if sale.to_a_boss:
                set_free(run, who)
