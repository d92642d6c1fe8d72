"""Entries that change the rules for whoever carries them: conditions, items, traits, abilities."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal, Protocol, Self

from engine.content.catalog import Catalog
from engine.content.classes import content
from engine.content.schema import Colour, Entry, RefersTo, WordOf
from engine.errors import unwritten
from engine.rules.amounts import Amount, stacks
from engine.rules.effects import Effect, Guarded, describe_effects
from engine.rules.events import capitalised
from engine.rules.rewriting import rewritten

Stat = Annotated[str, WordOf("stat")]
"""A field that holds a registered stat."""
Moment = Annotated[str, WordOf("moment")]
"""A field that holds a registered moment."""
Clock = Annotated[str, WordOf("clock")]
"""A field that holds a registered clock."""
ConditionId = Annotated[str, RefersTo("condition")]
"""A field that holds the id of a condition."""


@content
class Modifier(Guarded):
    """A standing change. Nothing applies it: a rule that cares looks for it."""

    TAG_KEY = "gives"
    FAMILY = "modifier"

    def describe(self, catalog: Catalog) -> str:
        raise unwritten(self, "describe")

    def filed_under(self) -> tuple[object, ...]:
        """What a rule may look for it by: each class that it is of."""
        kind: type = type(self)
        return _kinds(kind)


@cache
def _kinds(kind: type) -> tuple[type, ...]:
    return tuple(each for each in kind.__mro__ if issubclass(each, Modifier) and each is not Modifier)


@content
class Trigger(Guarded):
    """Effects that happen at a moment. Lower priorities go first."""

    at: Moment
    """When it fires. The bearer is the actor, and the other party to the moment is the target."""
    effects: tuple[Effect, ...]
    priority: int = 0

    def describe(self, catalog: Catalog) -> str:
        moment = catalog.label("moment", self.at) + self.guard_text(catalog)
        effects = describe_effects(self.effects, catalog)
        return f"{moment}: {effects}" if effects else ""


class Grants(Protocol):
    """What the rules need of something carried."""

    @property
    def name(self) -> str: ...
    @property
    def granted(self) -> Sequence[Modifier]: ...
    @property
    def triggers(self) -> Sequence[Trigger]: ...


@content
class Feature(Entry):
    """An entry that changes the rules for whoever carries it."""

    modifiers: tuple[Modifier, ...] = ()
    """They hold while it is carried."""
    triggers: tuple[Trigger, ...] = ()
    """They fire while it is carried."""
    glow: Colour | None = None
    """The light that it casts, as a creature, a condition, an item or a power. No rule depends on it."""

    @property
    def granted(self) -> Sequence[Modifier]:
        """The modifiers. A subclass may add some that follow from its own fields."""
        return self.modifiers

    def _phrases(self, catalog: Catalog) -> list[str]:
        phrases = [modifier.describe(catalog) + modifier.guard_text(catalog) for modifier in self.granted]
        phrases += [trigger.describe(catalog) for trigger in self.triggers]
        return list(filter(None, phrases))

    def rules_text(self, catalog: Catalog) -> list[str]:
        return [f"{capitalised(phrase)}." for phrase in self._phrases(catalog)]


_being_told: set[str] = set()


@content
class Condition(Feature):
    """A state that someone is given for a time, such as Bleeding."""

    KIND = "condition"

    harmful: bool = True
    """It is a bane rather than a blessing, and is shown as one."""
    hidden: bool = False
    """Bookkeeping, which the player is not shown."""
    well_known: bool = False
    """Rules text that inflicts it gives only its name."""
    stacking: Literal["refresh", "add", "separate"] = "refresh"
    """A second dose renews the time, adds to the stacks, or stands beside the first."""
    ends_with: tuple[Clock, ...] = ()
    """It ends when any of these ticks, whatever time it has left."""
    ends_with_source: bool = False
    """It ends when whoever gave it dies or leaves."""
    needs: ConditionId | None = None
    """It lasts only while the bearer has this other condition."""
    counts_as: tuple[ConditionId, ...] = ()
    """Immunities and cures for these work on it too."""
    tags: tuple[Annotated[str, WordOf("condition_tag")], ...] = ()
    """What other rules know it by."""

    def stacked(self, count: int) -> Self:
        """For its rules text: a copy whose amounts are those of this many stacks together."""

        def multiplied(part: object) -> object:
            return Amount(part.dice * count) if isinstance(part, Amount) and part.per is stacks else part

        return rewritten(self, multiplied)

    def gist(self, catalog: Catalog) -> str:
        """What it does, in brackets, to follow its name. One that inflicts itself is told only once."""
        if self.id in _being_told:
            return ""
        _being_told.add(self.id)
        try:
            phrases = "; ".join(self._phrases(catalog))
        finally:
            _being_told.remove(self.id)
        return f" ({phrases})" if phrases else ""

    def rules_text(self, catalog: Catalog) -> list[str]:
        lines = super().rules_text(catalog)
        lines += [f"Counts as {catalog.name('condition', other)}." for other in self.counts_as]
        lines += [catalog.label("condition_tag", tag) for tag in self.tags]
        ends = [f"the {catalog.label('clock', clock)}" for clock in self.ends_with]
        ends += ["its source"] if self.ends_with_source else []
        ends += [catalog.name("condition", self.needs)] if self.needs else []
        return [*lines, f"Ends with {' or '.join(ends)}."] if ends else lines
