"""Foes, their powers and their reactions."""

from collections.abc import Iterator
from typing import Annotated

from attrs import frozen

from engine.api import (
    Catalog,
    Colour,
    Dice,
    Effect,
    Entry,
    Feature,
    Glyph,
    RefersTo,
    Span,
    capitalised,
    coverage_faults,
    d,
    describe_effects,
)
from packs.netherworld.entries.heroes import ClassId
from packs.netherworld.terms import FoeType, Rank, RollTag

FoeId = Annotated[str, RefersTo("foe")]
ReactionId = Annotated[str, RefersTo("reaction")]

CLERIC = "netherworld:cleric"


@frozen(kw_only=True)
class Power(Feature):
    """A rule that one foe of a kind may have and another not, and that a hero may come to share."""

    KIND = "power"


@frozen(kw_only=True)
class Reaction(Entry):
    """Its effects act for the leading foe. Unless one of them starts the fight, the meeting ends in peace."""

    KIND = "reaction"

    hostile: bool = False
    """It always means a fight."""
    effects: tuple[Effect, ...] = ()

    def rules_text(self, catalog: Catalog) -> list[str]:
        return [f"{capitalised(describe_effects(self.effects, catalog))}."] if self.effects else []


@frozen(kw_only=True)
class ReactionRow:
    roll: Span
    reaction: ReactionId
    effects: tuple[Effect, ...] = ()
    """This foe's own version, such as a bribe's price, in place of the reaction's."""

    def describe(self, catalog: Catalog) -> str:
        own = f" ({describe_effects(self.effects, catalog)})" if self.effects else ""
        return f"{self.roll} {catalog.name('reaction', self.reaction)}{own}"


@frozen(kw_only=True)
class Foe(Feature):
    KIND = "foe"

    rank: Rank
    type: FoeType
    glyph: Glyph
    colour: Colour
    level: Dice
    number: Dice = Dice(plus=1)
    life: Dice = Dice(plus=1)
    attacks: Dice = Dice(plus=1)
    solitary: bool = False
    """Whatever its rank, it is one creature with life to lose."""
    never_final: bool = False
    """It is never a Final Boss."""
    morale: int | None = None
    """The modifier to its morale roll. With none, it never tests."""
    surprises_on: int = 0
    """In six."""
    immune: tuple[RollTag, ...] = ()
    hates: tuple[ClassId, ...] = ()
    reactions: tuple[ReactionRow, ...] = ()
    """A D6 table. One row means 'always', and none means that it always fights."""
    treasure: tuple[Effect, ...] = ()

    @property
    def minor(self) -> bool:
        return self.rank in ("minion", "vermin") and not self.solitary

    @property
    def hated(self) -> tuple[str, ...]:
        """All undead hate clerics."""
        return (*self.hates, CLERIC) if self.type == "undead" and CLERIC not in self.hates else self.hates

    def faults(self, catalog: Catalog) -> Iterator[str]:
        return coverage_faults(self.reactions, d(6)) if self.reactions else iter(())

    def rules_text(self, catalog: Catalog) -> list[str]:
        lines = ["Never tests morale." if self.morale is None else f"Morale {self.morale:+}."]
        lines += [f"Surprises {self.surprises_on} times in 6."] if self.surprises_on else []
        lines += [f"Immune to {' and '.join(self.immune)}."] if self.immune else []
        lines += [f"Hates every {catalog.name('class', hated)}." for hated in self.hated]
        lines += super().rules_text(catalog)
        reactions = ", ".join(row.describe(catalog) for row in self.reactions)
        lines += [f"Reactions: {reactions or 'always fights'}."]
        return lines + ([f"Treasure: {describe_effects(self.treasure, catalog)}."] if self.treasure else [])
