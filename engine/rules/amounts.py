"""Numbers in content: `3`, `"2D6"`, a measure such as `"level"`, or `"5 per stacks"`."""

from collections.abc import Callable
from typing import ClassVar, Self, cast

from attrs import frozen

from engine.content.classes import content
from engine.content.schema import Names, Variant, Written
from engine.dice.expression import Dice
from engine.rules.effects import Context, simple_variant


@content
class Measure(Variant):
    """A number that is read from the game."""

    TAG_KEY = "of"
    FAMILY = "measure"
    TEXT: ClassVar[str]

    @staticmethod
    def take(context: Context) -> int:
        raise NotImplementedError


def measure(text: str) -> Callable[[Callable[[Context], int]], type[Measure]]:
    """Make a measure of a function. Amounts call it by the function's name."""
    return lambda take: simple_variant(Measure, take, text, take=staticmethod(take), TEXT=text)


@frozen
class Amount(Written):
    """A number in content: fixed, rolled, or read from the game by a measure."""

    dice: Dice
    per: type[Measure] | None = None
    written_per: bool = False
    """Text then tells what one stack does, since a condition's name shows how many there are."""

    @classmethod
    def of(cls, number: int) -> Self:
        return cls(Dice(plus=number))

    @classmethod
    def read(cls, value: object, names: Names) -> Self:
        if isinstance(value, str):
            dice, _, name = value.strip().rpartition(" per ")
            if name.replace(":", "_").isidentifier() and not any(map(str.isdigit, name)):
                return cls(
                    Dice.parse(dice or 1), cast(type[Measure], names.variant(Measure, name)), bool(dice)
                )
        return cls(Dice.parse(value))

    def __add__(self, more: "Amount") -> "Amount":
        """For a patch. A plain number or dice adds to the part that is multiplied."""
        if more.per not in (None, self.per):
            raise ValueError(f"{more} cannot be added to {self}. Use `set`.")
        return Amount(self.dice + more.dice, self.per, self.per is not None)

    def resolve(self, context: Context) -> Dice:
        return self.dice * self.per.take(context) if self.per else self.dice

    def roll(self, context: Context) -> int:
        """Its value now. Any dice are rolled, and the player is told."""
        return context.run.roll(self.resolve(context), context.origin, about="(how much)")

    @property
    def text(self) -> str:
        """As rules text writes it."""
        if self.per is None:
            return str(self.dice)
        if self.per is stacks:
            return str(self.dice) if self.written_per else "1 per stack"
        return f"{self.dice} × {self.per.TEXT}" if self.written_per else f"({self.per.TEXT})"

    def __str__(self) -> str:
        if self.per is None:
            return str(self.dice)
        return f"{self.dice} per {self.per.TAG}" if self.written_per else self.per.TAG


ONE = Amount.of(1)
"""The amount 1, for a field's default."""


@measure("its intensity")
def stacks(context: Context) -> int:
    return context.carried.stacks if context.carried else 1
