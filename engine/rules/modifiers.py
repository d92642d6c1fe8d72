"""Totals that know why. They are derived when asked for, so nothing is ever added and taken off again."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from attrs import define, field, frozen

from engine.content.catalog import Catalog
from engine.ecs.world import Entity
from engine.rules.amounts import Amount
from engine.rules.effects import Context
from engine.rules.features import Carried, ConditionId, Modifier, Stat, carried_by
from engine.rules.run import Run

M = TypeVar("M", bound=Modifier)


@define
class Total:
    parts: list[tuple[str, int]] = field(factory=list)

    def add(self, source: str, amount: int) -> None:
        if amount:
            self.parts.append((source, amount))

    @property
    def value(self) -> int:
        return sum(amount for _, amount in self.parts)

    def __str__(self) -> str:
        """For example, '80 = Swords 60 + Dagger 10 + attacking 10'."""
        terms = " ".join(
            f"{'-' if amount < 0 else '+'} {source} {abs(amount)}" for source, amount in self.parts
        )
        return f"{self.value} = {terms.removeprefix('+ ')}" if terms else "0"


@frozen(kw_only=True)
class Bonus(Modifier):
    """Adds to a stat, or with a negative amount takes from it."""

    TAG = "bonus"

    to: Stat
    amount: Amount

    def __attrs_post_init__(self) -> None:
        if self.amount.dice.sides:
            raise ValueError("a bonus cannot be dice, since looking at a number must roll nothing")

    def describe(self, catalog: Catalog) -> str:
        sign = "" if self.amount.dice.plus < 0 else "+"
        return f"{sign}{self.amount.text} {catalog.label('stat', self.to)}"


@frozen(kw_only=True)
class Ward(Modifier):
    """Keeps a condition off."""

    TAG = "ward"

    against: ConditionId

    def describe(self, catalog: Catalog) -> str:
        return f"cannot be {catalog.name('condition', self.against)}"


@frozen(kw_only=True)
class Flag(Modifier):
    """A modifier that is simply there or not. A subclass sets TAG, and its docstring is its rules text."""

    TAG: ClassVar[str]

    def describe(self, catalog: Catalog) -> str:
        text = (type(self).__doc__ or self.TAG).rstrip(".")
        return text[:1].lower() + text[1:]


class Modifiers:
    """The modifiers that someone has just now, when dealing with `against`."""

    def __init__(self, run: Run, who: Entity, against: Entity | None = None, subject: object = None) -> None:
        self._run, self._who, self._subject = run, who, subject
        self._against = who if against is None else against
        self._carried = carried_by(run, who)

    def context(self, carried: Carried) -> Context:
        return Context(self._run, self._who, self._against, carried.feature.name, carried, (), self._subject)

    def _applies(self, modifier: Modifier, carried: Carried) -> bool:
        return not (modifier.when or modifier.unless) or modifier.applies(self.context(carried))

    def each(self, kind: type[M]) -> Iterator[tuple[M, Carried]]:
        for carried in self._carried:
            for modifier in carried.granted:
                if isinstance(modifier, kind) and self._applies(modifier, carried):
                    yield modifier, carried

    def source_of(self, kind: type[Modifier]) -> str | None:
        return next((carried.feature.name for _, carried in self.each(kind)), None)

    def has(self, kind: type[Modifier]) -> bool:
        return self.source_of(kind) is not None

    def total(self, *stats: str) -> Total:
        total = Total()
        for carried in self._carried:
            for modifier in carried.granted:
                if isinstance(modifier, Bonus) and modifier.to in stats and self._applies(modifier, carried):
                    amount = modifier.amount
                    dice = amount.resolve(self.context(carried)) if amount.per else amount.dice
                    total.add(carried.feature.name, dice.plus)
        return total

    def bonus(self, *stats: str) -> int:
        return self.total(*stats).value
