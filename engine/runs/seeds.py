"""Seeds that a player chooses."""

from datetime import UTC, datetime
from hashlib import blake2b

from engine.dice import MAX_SEED


def daily_seed() -> int:
    """Today's date in UTC, as 20261231."""
    return int(f"{datetime.now(UTC):%Y%m%d}")


def seed_from(typed: str) -> int:
    """A number stands for itself, and any other words for a number made from them."""
    words = " ".join(typed.casefold().split())
    if words.isdecimal() and len(words) <= len(str(MAX_SEED)) and int(words) <= MAX_SEED:
        return int(words)
    return int.from_bytes(blake2b(words.encode(), digest_size=4).digest())


def seed_mark(seed: int | None) -> str:
    """How the high scores mark a run that was begun with this seed."""
    return "" if seed is None else "daily seed" if seed == daily_seed() else "chosen seed"
