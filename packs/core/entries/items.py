"""Weapons, armour and gear."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from engine.api import (
    CHAIN,
    Amount,
    Bonus,
    Catalog,
    Effect,
    Modifier,
    RefersTo,
    content,
    idle_without,
    left_empty,
    out_of_range,
    with_article,
)
from packs.core.entries.powers import Power, TraitId
from packs.core.modifiers.damage import Armour
from packs.core.terms import DamageType, Score, Skill, Slot

ItemId = Annotated[str, RefersTo("item")]

MANEUVER_SKILLS = (Skill.ACROBATICS, Skill.DODGE, Skill.STEALTH)


@content
class Item(Power):
    """A thing to carry. Its modifiers count while it is equipped or, with no `slot`, while it is carried."""

    KIND = "item"

    category: Literal[
        "weapon", "armour", "shield", "light", "gear", "supplies", "potion", "fragment", "gem", "book"
    ] = "gear"
    plural: str = ""
    cost: int = 0
    """In coins."""
    for_sale: bool = True
    """A merchant may offer it."""
    weight: Literal["none", "light", "normal", "heavy"] = "normal"
    slot: Slot | None = None
    consumed: bool = False
    """Using it uses it up."""
    relic: bool = False
    counts_as: ItemId | None = None
    """It serves wherever that item is called for."""
    permanent: tuple[Effect, ...] = ()
    """What a potion does instead, if age has made it permanent."""

    skill: Skill | None = None
    """What a weapon attacks with."""
    damage_type: DamageType | None = None
    speed: int = 0
    """A weapon's bonus to its wielder's attack checks."""
    two_handed: bool = False
    traits: tuple[TraitId, ...] = ()

    protection: int = 0
    """The armour that it gives to what it `covers`."""
    covers: tuple[Slot, ...] = ()
    integrity: int = 0
    """The sides of its Integrity die when new."""
    parry_bonus: int = 0
    """Added to its bearer's defence."""
    maneuverability: int = 0
    """Added to Acrobatics, Dodge and Stealth, so a penalty is negative."""
    perception: int = 0
    """Added to Perception, so a penalty is negative."""

    rooms: int = 0
    """How many rooms it lights, or lights for each measure of `fuel`."""
    fuel: ItemId | None = None
    belt_only: bool = False
    """It shines from a belt slot, not from a hand."""

    @cached_property
    def granted(self) -> tuple[Modifier, ...]:
        bonuses = _bonuses((Score.COMBAT_SKILL, self.speed), (Score.DEFENCE, self.parry_bonus))
        armour = Armour(amount=Amount.of(self.protection), at=self.covers)
        return (*bonuses, *([armour] if self.protection else []), *self.modifiers)

    @cached_property
    def penalties(self) -> tuple[Modifier, ...]:
        """Kept apart, since some wearers ignore them."""
        maneuvers = ((skill, self.maneuverability) for skill in MANEUVER_SKILLS)
        return _bonuses(*maneuvers, (Skill.PERCEPTION, self.perception))

    def counted(self, count: object) -> str:
        """As in '1 Torch' or 'D4 Torches'."""
        return f"{count} {self.name if str(count) == '1' else self.plural or self.name + 's'}"

    @property
    def slots_filled(self) -> tuple[Slot, ...]:
        return (Slot.MAIN_HAND, Slot.OFF_HAND) if self.two_handed else self.covers

    @property
    def must_be_named(self) -> bool:
        return not (self.cost and self.for_sale) or self.category in ("potion", "fragment", "gem", "book")

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from super().faults(catalog)
        yield from out_of_range(self, "cost", "protection", "rooms")
        yield from idle_without(self, "slot", "covers", "two_handed")
        yield from idle_without(self, "covers", "protection")
        yield from idle_without(self, "rooms", "fuel", "belt_only")
        yield from idle_without(self, "action", "permanent")
        if self.category == "weapon":
            yield from left_empty(self, "slot", "skill", "damage_type")
        elif self.category in ("armour", "shield"):
            yield from left_empty(self, "slot")
        if self.integrity and self.integrity not in CHAIN:
            yield f"integrity: choose from {', '.join(map(str, CHAIN))}"

    def rules_text(self, catalog: Catalog) -> list[str]:
        lines = []
        if self.skill and self.damage_type:
            lines.append(f"D6 {self.damage_type.label} damage, with {self.skill.label}.")
        lines += super().rules_text(catalog)
        for trait in (catalog.entries["trait"][trait_id] for trait_id in self.traits):
            lines.append(f"{trait.name}: {' '.join(trait.rules_text(catalog))}")
        if self.consumed and self.category == "fragment":
            lines.append("One use.")
        if self.maneuverability:
            lines.append(f"{self.maneuverability} Acrobatics, Dodge and Stealth.")
        if self.perception:
            lines.append(f"{self.perception} Perception.")
        if self.counts_as:
            lines.append(f"Counts as {with_article(catalog.name('item', self.counts_as))}.")
        if self.rooms:
            per = f" for each {catalog.name('item', self.fuel)}" if self.fuel else ""
            lines.append(
                f"Lights {self.rooms} rooms{per}, from {'a belt' if self.belt_only else 'the off hand'}."
            )
        return lines


def _bonuses(*amounts: tuple[str, int]) -> tuple[Modifier, ...]:
    return tuple(Bonus(to=stat, amount=Amount.of(amount)) for stat, amount in amounts if amount)
