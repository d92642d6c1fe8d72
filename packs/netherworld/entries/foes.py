"""Foes, their powers and their reactions."""

from collections.abc import Iterator
from typing import Annotated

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
    content,
    coverage_faults,
    d,
    describe_effects,
    out_of_range,
)
from packs.netherworld.classes import CLERIC
from packs.netherworld.entries.heroes import ClassId
from packs.netherworld.terms import FoeType, Rank, RollTag
from packs.netherworld.wording import as_sentence

FoeId = Annotated[str, RefersTo("foe")]
ReactionId = Annotated[str, RefersTo("reaction")]

LARGEST_HORDE, MOST_AT_ONCE = 1000, 30

_HARMS = {
    "slashing": "slashing weapons",
    "crushing": "crushing weapons",
    "bow": "bows",
    "sling": "slings",
    "melee": "melee attacks",
    "spell": "spells",
    "magical": "magic weapons",
}


def _immunities(tags: tuple[str, ...]) -> list[str]:
    return [f"Immune to {' and '.join(_HARMS.get(tag, tag) for tag in tags)}."] if tags else []


@content
class Power(Feature):
    """A rule that one foe of a kind may have and another not, and that a hero may come to share."""

    KIND = "power"

    immune: tuple[RollTag, ...] = ()
    """Attacks and spells with these tags do nothing to it."""

    @property
    def must_be_named(self) -> bool:
        return True

    def rules_text(self, catalog: Catalog) -> list[str]:
        return _immunities(self.immune) + super().rules_text(catalog)


@content
class Reaction(Entry):
    """How foes take to the party. Its effects act for the leading foe, and may start the fight."""

    KIND = "reaction"

    hostile: bool = False
    """It always means a fight."""
    effects: tuple[Effect, ...] = ()

    @property
    def must_be_named(self) -> bool:
        return True

    def rules_text(self, catalog: Catalog) -> list[str]:
        return [as_sentence(self.effects, catalog)] if self.effects else []


@content
class ReactionRow:
    """A row of a foe's table of reactions."""

    roll: Span
    reaction: ReactionId
    effects: tuple[Effect, ...] = ()
    """This foe's own version, such as a bribe's price, in place of the reaction's."""

    def describe(self, catalog: Catalog) -> str:
        own = f" ({describe_effects(self.effects, catalog)})" if self.effects else ""
        roll = "always" if self.roll == Span(1, 6) else self.roll
        return f"{roll} {catalog.name('reaction', self.reaction)}{own}"


@content
class Foe(Feature):
    """A kind of monster: vermin, minions, a boss or a weird monster."""

    KIND = "foe"

    rank: Rank
    type: FoeType
    glyph: Glyph
    colour: Colour
    level: Dice
    number: Dice = Dice(plus=1)
    """How many vermin or minions are met."""
    life: Dice = Dice(plus=1)
    attacks: Dice = Dice(plus=1)
    """In each turn."""
    solitary: bool = False
    """Whatever its rank, it is one creature with life to lose."""
    never_final: bool = False
    """It is never a Final Boss."""
    serves_the_blasphemous: bool = True
    """It can be in a Blasphemous One's retinue."""
    morale: int | None = None
    """The modifier to its morale roll. With none, it never tests."""
    surprises_on: int = 0
    """In six."""
    immune: tuple[RollTag, ...] = ()
    """Attacks and spells with these tags do nothing to it."""
    hates: tuple[ClassId, ...] = ()
    """Its spare attacks go to heroes of these classes."""
    reactions: tuple[ReactionRow, ...] = ()
    """A D6 table. One row means 'always', and none means that it always fights."""
    treasure: tuple[Effect, ...] = ()
    """Applied once it is beaten."""

    @property
    def minor(self) -> bool:
        return self.rank in ("minion", "vermin") and not self.solitary

    @property
    def hated(self) -> tuple[str, ...]:
        """All undead hate clerics."""
        return (*self.hates, CLERIC) if self.type == "undead" and CLERIC not in self.hates else self.hates

    def shrugs_off(self, tags: tuple[str, ...]) -> bool:
        """Whether it is immune to an attack or a spell with these tags."""
        return bool(self.immune) and not set(tags).isdisjoint(self.immune)

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from out_of_range(self, "level", "life", low=1)
        yield from out_of_range(self, "attacks", high=MOST_AT_ONCE)
        yield from out_of_range(self, "surprises_on", high=6)
        most = LARGEST_HORDE if self.minor else MOST_AT_ONCE
        if not 1 <= self.number.highest <= most:
            yield f"number: it must be from 1 to {most:,}, not {self.number}"
        if self.minor and self.life != Dice(plus=1):
            yield "life: minions and vermin have 1 each, unless they are `solitary`"
        for fault in coverage_faults(self.reactions, d(6)) if self.reactions else ():
            yield f"reactions: {fault}"

    def rules_text(self, catalog: Catalog) -> list[str]:
        nerve = f"Tests morale at {self.morale:+}." if self.morale else "Tests morale."
        lines = ["Never tests morale." if self.morale is None else nerve]
        lines += [f"Surprises {self.surprises_on} times in 6."] if self.surprises_on else []
        lines += _immunities(self.immune)
        lines += ["Never a Final Boss."] * self.never_final
        lines += ["Never serves a Blasphemous One."] * (not self.serves_the_blasphemous)
        lines += [f"Hates every {catalog.name('class', hated)}." for hated in self.hated]
        lines += super().rules_text(catalog)
        reactions = ", ".join(row.describe(catalog) for row in self.reactions)
        lines += [f"Reactions: {reactions or 'always fights'}."]
        return lines + ([f"Treasure: {describe_effects(self.treasure, catalog)}."] if self.treasure else [])
