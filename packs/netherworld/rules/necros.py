"""Paying in necros: scrap, food, blood, captives and soul cubes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from engine.api import GO_BACK, Entity, Option, Run, Tone, choose, define, remove_from_play
from packs.netherworld.components.encounters import Paraphernalia
from packs.netherworld.components.party import Life, Store
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.madness import butcher_odds, check_madness, pick_butcher
from packs.netherworld.rules.party import heroes, leader, mortals
from packs.netherworld.rules.stores import STORE_NAMES, change_store, stores

Rates = Mapping[Store, int]
WORTH: Rates = {"flesh": 1, "rations": 1, "soul_cubes": 50, "captives": 10}
CORPSE = 10


@define(kw_only=True)
class Priced(Option):
    """An option that names a price. It gives the number too, for a bot."""

    price: int


def _blood(run: Run) -> int:
    """What can be spared without killing anyone."""
    return sum(run.world.get(who, Life).current - 1 for who in mortals(run))


def wealth(run: Run, rates: Rates = WORTH) -> int:
    held = stores(run)
    goods = sum(held[store] * worth for store, worth in rates.items())
    return held.necros + goods + _blood(run)


def can_pay(run: Run, price: int, rates: Rates = WORTH) -> bool:
    return stores(run).necros >= price or wealth(run, rates) >= price


def pay(run: Run, price: int, rates: Rates = WORTH, *, optional: bool = False) -> bool:
    """From the purse, then as the player chooses. Change comes as scrap. If short, it pays nothing.

    An optional payment can be thought better of, until something is handed over.
    """
    if not can_pay(run, price, rates):
        return False
    owed, first = price - stores(run).necros, None
    if optional and owed > 0:
        choices = [*_means(run, owed, rates), (GO_BACK, None)]
        if (first := choose(run, leader(run), "payment", f"{owed} necros to pay", choices)) is None:
            return False
    curios = run.world.state(Paraphernalia)
    curios.worth = max(0, min(curios.worth, stores(run).necros) - price)
    owed = price + change_store(run, "necros", -price) - (first() if first else 0)
    # A butcher who goes mad takes the last of the party's blood away, and the rest is let go.
    while owed > 0 and (means := list(_means(run, owed, rates))):
        owed -= choose(run, leader(run), "payment", f"{owed} necros to pay", means)()
    change_store(run, "necros", max(0, -owed))
    return True


@contextmanager
def without_paraphernalia(run: Run) -> Iterator[None]:
    """It is out of the purse for the while."""
    curios = run.world.state(Paraphernalia)
    aside, curios.worth = min(curios.worth, stores(run).necros), 0
    if aside:
        run.say(f"They will not touch the party's occult curios, worth {aside} necros.", Tone.WARNING)
    stores(run).necros -= aside
    yield
    stores(run).necros += aside
    curios.worth = aside


def _means(run: Run, owed: int, rates: Rates) -> Iterator[tuple[Option, Callable[[], int]]]:
    for store, worth in rates.items():
        if count := min(stores(run)[store], max(1, owed // worth)):
            option = Option(
                f"pay:{store}", f"Pay in {STORE_NAMES[store]}: {count}", note=f"worth {count * worth}"
            )
            yield option, partial(_hand_over, run, store, count, worth)
    if drops := min(owed, _blood(run)):
        option = Option("pay:blood", f"Pay in blood: {drops} life", detail="The healthiest bleed first.")
        yield option, partial(bleed, run, drops, mortals(run))
    if stores(run).captives:
        worth = 1 + rates["captives"]
        yield _killing(run, "captive", "a captive", worth), partial(_butcher_captive, run, worth)
    for who in mortals(run):
        if who not in heroes(run):
            worth = run.world.get(who, Life).current + CORPSE
            yield _killing(run, str(who), run.name(who), worth), partial(_butcher_retainer, run, who, worth)


def _killing(run: Run, key: str, victim: str, worth: int) -> Option:
    detail = "The blood is sold, and then the body. It costs a Madness check."
    return Option(
        f"bleed_dry:{key}",
        f"Bleed {victim} dry",
        note=f"{worth}",
        detail=detail,
        odds=partial(butcher_odds, run),
        tone=Tone.MIND,
    )


def _hand_over(run: Run, store: Store, count: int, worth: int) -> int:
    change_store(run, store, -count)
    note(run, f"sold {store}", count)
    return count * worth


def bleed(run: Run, drops: int, donors: list[Entity]) -> int:
    """The healthiest first."""
    bled: dict[Entity, int] = {}
    for _ in range(drops):
        who = max(donors, key=lambda each: run.world.get(each, Life).current)
        run.world.get(who, Life).current -= 1
        bled[who] = bled.get(who, 0) + 1
    for who, life in bled.items():
        run.say(f"{run.name(who)} bleeds off {life} life.")
    return drops


def _butcher_captive(run: Run, worth: int) -> int:
    note(run, "butchered a captive")
    change_store(run, "captives", -1)
    check_madness(run, pick_butcher(run))
    return worth


def _butcher_retainer(run: Run, who: Entity, worth: int) -> int:
    run.say(f"{run.name(who)} is bled dry, and sold by weight.", Tone.BAD)
    remove_from_play(run, who)
    check_madness(run, pick_butcher(run))
    return worth
