"""The kinds of entry that the Netherworld adds."""

from typing import Annotated, Literal

from attrs import field, frozen

from engine.api import (
    Catalog,
    Colour,
    Dice,
    Effect,
    Entry,
    Feature,
    Glyph,
    RefersTo,
    capitalised,
    describe_effects,
)

FoeId = Annotated[str, RefersTo("foe")]
GearId = Annotated[str, RefersTo("gear")]
SpellId = Annotated[str, RefersTo("spell")]
ClassId = Annotated[str, RefersTo("class")]
FoeType = Literal["undead", "demon", "aberration", "humanoid"]
Element = Literal["fire", "lightning"]


@frozen(kw_only=True)
class Foe(Feature):
    KIND = "foe"

    rank: Literal["minion", "boss"]
    type: FoeType
    glyph: Glyph
    colour: Colour
    level: int
    number: Dice = Dice(plus=1)
    life: Dice = Dice(plus=1)
    attacks: int = 1
    morale: int | None = None
    """The modifier to its morale roll. With none, it never tests."""
    immune: tuple[Element, ...] = ()
    hates: tuple[ClassId, ...] = ()

    def rules_text(self, catalog: Catalog) -> list[str]:
        lines = ["Never tests morale." if self.morale is None else f"Morale {self.morale:+}."]
        lines += [f"Immune to {' and '.join(self.immune)}."] if self.immune else []
        lines += [f"Hates every {catalog.name('class', hated)}." for hated in self.hates]
        return lines + super().rules_text(catalog)


@frozen(kw_only=True)
class Gear(Feature):
    KIND = "gear"

    crushing: bool = False


@frozen(kw_only=True)
class Spell(Entry):
    KIND = "spell"

    targets: Literal["foe", "hero"]
    effects: tuple[Effect, ...]

    def rules_text(self, catalog: Catalog) -> list[str]:
        return [f"{capitalised(describe_effects(self.effects, catalog))}."]


@frozen(kw_only=True)
class HeroClass(Feature):
    KIND = "class"

    life: int
    """Before the level is added."""
    colour: Colour
    gear: tuple[GearId, ...]
    spells: dict[SpellId, int] = field(factory=dict)
