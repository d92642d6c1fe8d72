"""Markets, slave pens and the means of payment."""

from engine.api import BACK, Option, Question
from packs.netherworld.bots.aims import CAPTIVE_COSTS, CUBE_COSTS, LIVING_EXPENSES, PROVISIONS, Memory, Plan
from packs.netherworld.bots.reading import first, is_hurt, price_of
from packs.netherworld.components.party import Store
from packs.netherworld.views.glance import Status

WORTH_SELLING, FAIR_PRICE, DEAR_RATION, FULL_PACKS = 30, 90, 2, 40
_ORDINARY = ("netherworld:healing_potion", "netherworld:scroll", "netherworld:scroll_of_banishing")
_PRICES = {"captives": CAPTIVE_COSTS, "soul_cubes": CUBE_COSTS, "rations": 1}


def _wants(status: Status, plan: Plan) -> dict[Store, int]:
    """How many more of each store. One soul cube opens a Nether Portal."""
    held: dict[Store, int] = {"rations": FULL_PACKS if status.days_of_food is not None else 0, **plan.buys}
    held.setdefault("soul_cubes", 1)
    return {store: count - status.stores[store] for store, count in held.items()}


def _budget(status: Status, plan: Plan) -> int:
    """What the party means to buy, and some days' keep besides."""
    shopping = sum(max(0, count) * _PRICES[store] for store, count in _wants(status, plan).items())
    return shopping + plan.saves + LIVING_EXPENSES * 2


class Trader:
    """At each merchant it sells what it must, and then buys."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._counters = ["sell", "buy"]
        self._quantity = 1

    def haggle(self, question: Question) -> Option | None:
        if self._counters:
            return question.option(self._counters[0])
        self._counters = ["sell", "buy"]
        return question.option("leave")

    def sell(self, question: Question, status: Status, plan: Plan) -> Option | None:
        spare = {
            f"sell:{kit}" for kit, gear in status.gear.items() if not plan.keeps_relics or gear in _ORDINARY
        }
        valuables = [
            each for each in question.options if each.id in spare and price_of(each) >= WORTH_SELLING
        ]
        self._memory.sold_out = not valuables
        best = max(valuables, key=price_of, default=None)
        necros = status.stores.necros
        least = FAIR_PRICE if necros >= LIVING_EXPENSES // 2 else WORTH_SELLING
        if best and necros < _budget(status, plan) and price_of(best) >= least:
            return best
        return self._done(question)

    def buy(self, question: Question, status: Status, plan: Plan) -> Option | None:
        for store, wanted in _wants(status, plan).items():
            if wanted > 0 and (option := question.option(f"buy:{store}")):
                price = price_of(option)
                spare = status.stores.necros - LIVING_EXPENSES // 2 * (store != "rations")
                self._quantity = min(wanted, spare // price)
                if self._quantity > 0 and (store != "rations" or price <= DEAR_RATION):
                    return option
        return self._done(question)

    def how_many(self, question: Question) -> Option | None:
        counts = (each for each in reversed(question.options) if each.id != BACK)
        return next((each for each in counts if int(each.id.removeprefix("lots:")) <= self._quantity), None)

    def _done(self, question: Question) -> Option | None:
        del self._counters[:1]
        return question.option(BACK)


def at_the_pens(question: Question, status: Status, plan: Plan) -> Option | None:
    captive = question.option("buy_captive")
    wanted = plan.buys.get("captives", 0) - status.stores.captives
    # The first is worth a little blood.
    affordable = captive and (status.stores.necros >= price_of(captive) or not status.stores.captives)
    return first(question, "ransom") or (captive if wanted > 0 and affordable else None)


def bribe(question: Question, status: Status) -> Option | None:
    """Only out of what the party can spare. A fight is cheaper than its blood or its last meals."""
    spare = {"bribe:necros": status.stores.necros, "bribe:food": status.stores.rations // 3}
    cheap = (each for each in question.options if each.id in spare and 0 < price_of(each) <= spare[each.id])
    return next(cheap, None) or question.option("refuse")


def pay(question: Question, status: Status, plan: Plan) -> Option | None:
    """With whatever the party will miss least."""
    plenty = ["pay:rations"] * (status.stores.rations > PROVISIONS // 2)
    plenty += ["pay:soul_cubes"] * ("soul_cubes" not in plan.buys and is_hurt(status))
    return first(question, "pay:flesh", *plenty, "pay:blood", "pay:rations")
