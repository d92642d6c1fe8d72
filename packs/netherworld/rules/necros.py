"""Paying in necros: scrap, food, blood, captives and soul cubes."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.api import Entity, Option, Run, choose
from packs.netherworld.components.party import Life, Store
from packs.netherworld.rules.party import STORE_NAMES, change_store, fighters, leader, note, stores

WORTH: dict[Store, int] = {"flesh": 1, "rations": 1, "soul_cubes": 50, "captives": 10}


def _blood(run: Run) -> int:
    """Nobody bleeds below 1 life."""
    return sum(run.world.get(who, Life).current - 1 for who in fighters(run))


def wealth(run: Run) -> int:
    held = stores(run)
    goods: int = sum(getattr(held, store) * worth for store, worth in WORTH.items())
    return held.necros + goods + _blood(run)


def can_pay(run: Run, price: int) -> bool:
    return wealth(run) >= price


def pay(run: Run, price: int) -> bool:
    """From the purse, then as the player chooses. Change comes as scrap. If short, it pays nothing."""
    if not can_pay(run, price):
        return False
    owed = price + change_store(run, "necros", -price)
    while owed > 0:
        owed -= choose(run, leader(run), "payment", f"{owed} necros to pay", _means(run, owed))()
    change_store(run, "necros", -owed)
    return True


def _means(run: Run, owed: int) -> Iterator[tuple[Option, Callable[[], int]]]:
    for store, worth in WORTH.items():
        if count := min(getattr(stores(run), store), max(1, owed // worth)):
            option = Option(f"pay:{store}", f"Pay in {STORE_NAMES[store]}: {count}", note=f"{count * worth}")
            yield option, partial(_hand_over, run, store, count)
    if drops := min(owed, _blood(run)):
        option = Option("pay:blood", f"Pay in blood: {drops} life", detail="The healthiest bleed first.")
        yield option, partial(_bleed, run, drops)


def _hand_over(run: Run, store: Store, count: int) -> int:
    change_store(run, store, -count)
    note(run, f"sold {store}", count)
    return count * WORTH[store]


def _bleed(run: Run, drops: int) -> int:
    bled: dict[Entity, int] = {}
    for _ in range(drops):
        who = max(fighters(run), key=lambda each: run.world.get(each, Life).current)
        run.world.get(who, Life).current -= 1
        bled[who] = bled.get(who, 0) + 1
    for who, life in bled.items():
        run.say(f"{run.name(who)} bleeds off {life} life.")
    return drops
