"""Dice expressions such as `2D6+10`, and table ranges such as `01-05`."""

import re
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from typing import Self

from attrs import frozen

MAX_DICE = 1000
MAX_SIDES = 1000
MAX_EXPRESSION_LENGTH = 200

_DASHES = str.maketrans("–—−‑", "----")
_TERM = r"(?:([0-9]{0,9})D([0-9]{1,9})|([0-9]{1,9}))"
_EXPRESSION = re.compile(rf"[+-]?\s*{_TERM}(?:\s*[+-]\s*{_TERM})*")
_SIGNED_TERM = re.compile(rf"([+-]?)\s*{_TERM}")
_SPAN = re.compile(r"([0-9]{1,9})\s*(?:-\s*([0-9]{1,9}))?")


def _tidied(value: object, example: str) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(f"expected {example}, not {value!r}")
    text = str(value)
    if len(text) > MAX_EXPRESSION_LENGTH:
        raise ValueError(f"longer than the limit of {MAX_EXPRESSION_LENGTH} characters")
    return text.translate(_DASHES).strip().upper()


@frozen
class Dice:
    """Some dice and a fixed number. `sides` has one item for each die: 2D6+1 is `Dice((6, 6), 1)`."""

    sides: tuple[int, ...] = ()
    plus: int = 0

    @classmethod
    def parse(cls, value: object) -> Self:
        text = _tidied(value, "a number or dice such as '2D6+1'")
        if not _EXPRESSION.fullmatch(text):
            raise ValueError(f"{value!r} is not a number or dice such as '2D6+1'")
        sides: list[int] = []
        plus = 0
        for sign, count, size, number in _SIGNED_TERM.findall(text):
            if number:
                plus += int(sign + number)
                continue
            how_many = int(count or 1)
            if sign == "-":
                raise ValueError(f"{value!r} subtracts dice; only numbers can be subtracted")
            if how_many == 0 or int(size) == 0:
                raise ValueError(f"{value!r} needs at least one die of at least one side")
            if len(sides) + how_many > MAX_DICE or int(size) > MAX_SIDES:
                raise ValueError(f"{value!r} is past the limit of {MAX_DICE:,} dice of {MAX_SIDES:,} sides")
            sides += [int(size)] * how_many
        return cls(tuple(sides), plus)

    @property
    def lowest(self) -> int:
        return len(self.sides) + self.plus

    @property
    def highest(self) -> int:
        return sum(self.sides) + self.plus

    def chance_of(self, at_least: int) -> float:
        """The exact chance that the total is this or more."""
        ways = [1]  # of making each total, from the lowest up, with the dice so far
        for size in self.sides:
            below = [0, *accumulate(ways + [0] * (size - 1))]
            ways = [below[end] - below[max(0, end - size)] for end in range(1, len(below))]
        return sum(ways[max(0, at_least - self.lowest) :]) / sum(ways)

    def __add__(self, other: "Dice | int") -> "Dice":
        if isinstance(other, int):
            return Dice(self.sides, self.plus + other) if other else self
        return Dice(self.sides + other.sides, self.plus + other.plus)

    def __mul__(self, times: int) -> "Dice":
        return self if times == 1 else Dice(self.sides * times, self.plus * times)

    def __bool__(self) -> bool:
        return bool(self.sides or self.plus)

    def __str__(self) -> str:
        return _written(self.sides, self.plus) if self.sides else str(self.plus)


@lru_cache(maxsize=1024)
def _written(sides: tuple[int, ...], plus: int) -> str:
    dice = "+".join(f"{count if count > 1 else ''}D{size}" for size, count in Counter(sides).items())
    return f"{dice}{plus:+}" if plus else dice


@lru_cache(maxsize=64)
def d(sides: int) -> Dice:
    """One die."""
    return Dice((sides,))


@frozen
class Span:
    """The faces that lead to one row of a table."""

    low: int
    high: int

    @classmethod
    def parse(cls, value: object) -> Self:
        match = _SPAN.fullmatch(_tidied(value, "a number or a range such as '1-5'"))
        if not match:
            raise ValueError(f"{value!r} is not a number or a range such as '1-5'")
        # Percentile tables print 100 as 00.
        low, high = (100 if end == "00" else int(end) for end in (match[1], match[2] or match[1]))
        if low > high:
            raise ValueError(f"the range {value!r} runs backwards")
        return cls(low, high)

    def __contains__(self, face: int) -> bool:
        return self.low <= face <= self.high

    def __len__(self) -> int:
        return self.high - self.low + 1

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"
