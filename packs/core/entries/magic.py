"""The properties of magic items, and the ages of potions."""

from collections.abc import Iterator
from typing import Annotated, Literal

from engine.api import (
    Catalog,
    Dice,
    Effect,
    Entry,
    Name,
    RefersTo,
    capitalised,
    content,
    describe_effects,
    idle_without,
    out_of_range,
)
from packs.core.entries.powers import Power

PropertyId = Annotated[str, RefersTo("magic_property")]

RARITIES = ("Uncommon", "Rare", "Epic")
_PICKS = {
    "damage_type": "The type of damage is rolled for each item.",
    "enemy_type": "The type of foe is rolled for each item.",
    "skill": "The skill is chosen for each item.",
}


@content
class MagicProperty(Power):
    """What makes an item magical. It is written for one pick and number; each item puts in its own."""

    KIND = "magic_property"

    epithet: Name | None = None
    """How it reads before an item's name, as its `name` does after: the Thorny Belt of Luck."""
    picks: Literal["damage_type", "enemy_type", "skill"] | None = None
    """What is settled anew for each item that has it."""
    by_rarity: tuple[Dice, ...] = ()
    """The entry is written with the first of these."""
    rolled: Dice | None = None
    """Rolled once for each item. The entry is written with a 1."""
    situational: bool = False
    """Its damage is added to few blows, so a comparison of gear leaves it out of the mean."""

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from super().faults(catalog)
        if len(self.by_rarity) not in (0, len(RARITIES)):
            yield f"`by_rarity` needs one value for each of {', '.join(RARITIES)}"

    @property
    def must_be_named(self) -> bool:
        return True

    def rules_text(self, catalog: Catalog) -> list[str]:
        grades = ", ".join(f"{dice} {rarity}" for dice, rarity in zip(self.by_rarity, RARITIES, strict=False))
        notes = (
            _PICKS[self.picks] if self.picks else "",
            f"By rarity: {grades}." if grades else "",
            f"The number is a {self.rolled}, rolled for each item." if self.rolled else "",
        )
        return [*super().rules_text(catalog), *filter(None, notes)]


@content
class PotionAge(Entry):
    """What the years have done to a potion."""

    KIND = "potion_age"

    strength: int = 100
    """In per cent, as is `duration`."""
    duration: int = 100
    permanent: bool = False
    """A potion that can last for good does so. The others go by `strength` and `duration`."""
    spoilt: bool = False
    """It has only these `effects`, and none of its own."""
    effects: tuple[Effect, ...] = ()

    @property
    def must_be_named(self) -> bool:
        return True

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from out_of_range(self, "strength", "duration", low=1)
        yield from idle_without(self, "spoilt", "effects")

    def rules_text(self, catalog: Catalog) -> list[str]:
        if self.spoilt:
            return [f"{capitalised(describe_effects(self.effects, catalog))}."]
        scale = f"{self.strength}% of the strength, for {self.duration}% of the time."
        return ["Lasts for good, if it can. Otherwise:", scale] if self.permanent else [scale]
