"""Checks that many kinds of entry share, for their `faults`. Each takes the names of fields."""

from collections.abc import Iterator

from engine.dice.expression import Dice

LARGEST = 1_000_000


def out_of_range(owner: object, *fields: str, low: int = 0, high: int = LARGEST) -> Iterator[str]:
    """A field holds a number, dice, a table of numbers, or None."""
    for name in fields:
        held = getattr(owner, name)
        for value in held.values() if isinstance(held, dict) else () if held is None else (held,):
            least, most = (value.lowest, value.highest) if isinstance(value, Dice) else (value, value)
            if least < low:
                yield f"{name}: it must be at least {low:,}, not {value}"
            elif most > high:
                yield f"{name}: it must be at most {high:,}, not {value}"


def left_empty(owner: object, *fields: str) -> Iterator[str]:
    """Fields that must hold something."""
    return (f"{name}: it cannot be empty" for name in fields if not getattr(owner, name))


def idle_without(owner: object, needed: str, *fields: str) -> Iterator[str]:
    """Fields that mean nothing unless another is set."""
    if not getattr(owner, needed):
        yield from (f"{name}: it does nothing without `{needed}`" for name in fields if getattr(owner, name))
