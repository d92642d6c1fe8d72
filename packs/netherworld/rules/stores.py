"""What the party holds in common."""

from engine.api import (
    Run,
    Tone,
)
from packs.netherworld.components.party import Store, Stores
from packs.netherworld.rules.chronicle import note

STORE_NAMES: dict[Store, str] = {
    "rations": "rations",
    "flesh": "rations of flesh",
    "necros": "necros",
    "gold": "gold",
    "soul_cubes": "soul cubes",
    "captives": "captives",
    "clues": "clues",
    "xp_rolls": "XP rolls",
    "netherraider": "NETHERRAIDER marks",
}


def stores(run: Run) -> Stores:
    return run.world.state(Stores)


def change_store(run: Run, store: Store, amount: int, *, quietly: bool = False) -> int:
    """Never below nothing. Gives the change that was made, and notes it as 'gained X' or 'lost X'."""
    common = stores(run)
    held = common[store]
    amount = max(amount, -held)
    if not amount:
        return 0
    common[store] = held + amount
    note(run, f"{'gained' if amount > 0 else 'lost'} {store}", abs(amount))
    if not quietly:
        run.say(
            f"{STORE_NAMES[store]}: {amount:+}, to {held + amount}.", Tone.LOOT if amount > 0 else Tone.PLAIN
        )
    return amount
