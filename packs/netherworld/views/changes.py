"""What a choice would do to a figure, to show before it is made."""

from engine.api import Line, Run, capitalised
from packs.netherworld.components.party import Store
from packs.netherworld.rules.stores import STORE_NAMES, stores


def change(name: str, now: int, by: int) -> Line:
    return Line(name, f"{now} → {max(0, now + by)}")


def store_change(run: Run, store: Store, by: int) -> Line:
    return change(capitalised(STORE_NAMES[store]), stores(run)[store], by)
