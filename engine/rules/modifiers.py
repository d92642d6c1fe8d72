"""Totals that know why. They are derived when asked for, so nothing is ever added and taken off again."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Any, ClassVar, TypeVar

from attrs import define, field

from engine.content.catalog import Catalog
from engine.content.classes import content
from engine.ecs.world import Entity
from engine.rules.amounts import Amount, stacks
from engine.rules.effects import Context
from engine.rules.features import ConditionId, Modifier, Stat
from engine.rules.loadouts import Carried, carried_by
from engine.rules.run import Run

M = TypeVar("M", bound=Modifier)

_amount_of = itemgetter(1)
_NONE: Iterator[Any] = iter(())


@define
class Total:
    """A sum that keeps the source of each of its parts."""

    parts: list[tuple[str, int]] = field(factory=list)

    def add(self, source: str, amount: int) -> None:
        if amount:
            self.parts.append((source, amount))

    @property
    def value(self) -> int:
        return sum(map(_amount_of, self.parts))

    def __str__(self) -> str:
        """For example, '80 = Swords 60 + Dagger 10 + attacking 10'."""
        if not self.parts:
            return "0"
        (first, start), *rest = self.parts
        terms = "".join(f" {'-' if amount < 0 else '+'} {source} {abs(amount)}" for source, amount in rest)
        return f"{self.value} = {first} {start}{terms}"


@content
class Bonus(Modifier):
    """Adds to a stat, or with a negative amount takes from it."""

    TAG = "bonus"

    to: Stat
    amount: Amount
    """It cannot be dice."""

    def __attrs_post_init__(self) -> None:
        if self.amount.dice.sides:
            raise ValueError("a bonus cannot be dice, since looking at a number must roll nothing")

    def filed_under(self) -> tuple[object, ...]:
        return *super().filed_under(), self.to

    def describe(self, catalog: Catalog) -> str:
        sign, stat = "" if self.amount.dice.plus < 0 else "+", catalog.label("stat", self.to)
        if self.amount.per and not self.amount.written_per and stat.startswith("to "):
            return f"adds {self.amount.per.TEXT} {stat}"
        return f"{sign}{self.amount.text} {stat}"


@content
class Ward(Modifier):
    """Keeps a condition off."""

    TAG = "ward"

    against: ConditionId

    def describe(self, catalog: Catalog) -> str:
        return f"proof against {catalog.name('condition', self.against)}"


@content
class Flag(Modifier):
    """A modifier that is simply there or not. A subclass sets TAG, and its docstring is its rules text."""

    TAG: ClassVar[str]

    def describe(self, catalog: Catalog) -> str:
        text = (type(self).__doc__ or self.TAG).rstrip(".")
        return text[:1].lower() + text[1:]


class Modifiers:
    """The modifiers that someone has just now, when dealing with `against`."""

    __slots__ = ("_against", "_index", "_run", "_subject", "_who")

    def __init__(self, run: Run, who: Entity, against: Entity | None = None, subject: object = None) -> None:
        self._run, self._who, self._subject = run, who, subject
        self._against = who if against is None else against
        self._index = carried_by(run, who).by_kind

    def context(self, carried: Carried) -> Context:
        return Context(self._run, self._who, self._against, carried.feature.name, carried, (), self._subject)

    def each(self, kind: type[M]) -> Iterator[tuple[M, Carried]]:
        """The modifiers of this class that hold."""
        return self._holding(kind) if kind in self._index else _NONE

    def _holding(self, kind: type[M]) -> Iterator[tuple[M, Carried]]:
        for modifier, carried in self._index[kind]:
            if not (modifier.when or modifier.unless) or modifier.applies(self.context(carried)):
                yield modifier, carried

    def source_of(self, kind: type[Modifier]) -> str | None:
        for modifier, carried in self._index.get(kind, ()):
            if not (modifier.when or modifier.unless) or modifier.applies(self.context(carried)):
                return carried.feature.name
        return None

    def has(self, kind: type[Modifier]) -> bool:
        """Whether any modifier of this class holds."""
        return kind in self._index and self.source_of(kind) is not None

    def _amount(self, bonus: Bonus, carried: Carried) -> int:
        if (bonus.when or bonus.unless) and not bonus.applies(self.context(carried)):
            return 0
        plus, per = bonus.amount.dice.plus, bonus.amount.per
        if per is stacks:  # the commonest by far, and it needs no context
            return plus * carried.stacks
        return plus * per.take(self.context(carried)) if per else plus

    def total(self, *stats: str) -> Total:
        """The bonuses to any of these stats, with the source of each."""
        return Total(self.parts(*stats))

    def parts(self, *stats: str) -> list[tuple[str, int]]:
        """The parts of `total`, for adding to another."""
        parts = []
        # Bonuses to several stats are taken in the order carried.
        for bonus, carried in self._index.get(stats[0] if len(stats) == 1 else Bonus, ()):
            if bonus.to in stats and (amount := self._amount(bonus, carried)):
                parts.append((carried.feature.name, amount))
        return parts

    def bonus(self, stat: str) -> int:
        """The sum of the bonuses to a stat."""
        value = 0
        if stat in self._index:
            for bonus, carried in self._index[stat]:
                value += self._amount(bonus, carried)
        return value


def modifiers_of(run: Run, who: Entity) -> Modifiers:
    """The modifiers that someone has just now, with no other party in mind."""
    carried = carried_by(run, who)
    if carried.own is None:
        carried.own = Modifiers(run, who)
    return carried.own
