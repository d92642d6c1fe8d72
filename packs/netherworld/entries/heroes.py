"""Classes, gear and spells."""

from typing import Annotated, Literal

from attrs import field, frozen

from engine.api import Catalog, Colour, Effect, Entry, Feature, RefersTo, capitalised, describe_effects
from packs.netherworld.terms import RollTag

GearId = Annotated[str, RefersTo("gear")]
SpellId = Annotated[str, RefersTo("spell")]
ClassId = Annotated[str, RefersTo("class")]


@frozen(kw_only=True)
class Gear(Feature):
    """Its modifiers count while it is ready or, if it has no `slot`, while it is carried."""

    KIND = "gear"

    slot: Literal["weapon", "shield", "armour"] | None = None
    cost: int = 0
    tags: tuple[RollTag, ...] = ()
    """What an attack with it counts as."""
    magic: Literal["base", "abyss", "netherworld"] | None = None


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
    saves_as: ClassId | None = None
    gear: tuple[GearId, ...]
    spells: dict[SpellId, int] = field(factory=dict)
