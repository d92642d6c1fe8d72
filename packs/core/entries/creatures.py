"""Stat blocks, and what goes with them."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Self

from attrs import Factory, evolve, frozen

from engine.api import (
    Amount,
    Bonus,
    Catalog,
    Colour,
    Dice,
    Effect,
    Feature,
    Glyph,
    Modifier,
    Names,
    Predicate,
    RefersTo,
    Span,
    TableId,
    Trigger,
    Written,
    content,
    coverage_faults,
    d,
    describe_effects,
    left_empty,
    out_of_range,
)
from packs.core.entries.anatomies import Anatomy
from packs.core.entries.powers import Targets
from packs.core.modifiers.damage import Armour, ExtraDamage
from packs.core.terms import CreatureType, Delivery, Score

CreatureId = Annotated[str, RefersTo("creature")]
ACTION_DIE = d(6)
MOST_AT_ONCE = 30


@frozen
class RankedTrait(Written):
    """Written as in a stat block: "swift", or "penetrating (2)"."""

    trait: str
    rank: int = 1
    ranked: bool = False
    """The stat block prints its rank."""

    @classmethod
    def read(cls, value: object, names: Names) -> Self:
        if isinstance(value, str) and (ranked := re.fullmatch(r"(\S+?) ?\(([0-9]{1,3})\)", value)):
            return cls(names.reference("trait", ranked[1]), int(ranked[2]), ranked=True)
        return cls(names.reference("trait", value))

    def describe(self, catalog: Catalog) -> str:
        return catalog.name("trait", self.trait) + (f" ({self.rank})" if self.ranked else "")

    def __str__(self) -> str:
        return self.trait + (f" ({self.rank})" if self.ranked else "")


@content
class Deed:
    """Something that a creature does."""

    name: str
    kind: Literal["physical", "magical"] | None = None
    """Each target of a magical deed first checks Magic Resistance."""
    targets: Targets = "one"
    up_to: Amount | None = None
    """It reaches this many targets at most."""
    prefers: tuple[Predicate, ...] = ()
    """If these hold of some targets, it picks among those."""
    first: tuple[Effect, ...] = ()
    """Applied once, to the creature, before any target."""
    effects: tuple[Effect, ...]
    resisted: tuple[Effect, ...] = ()
    """Applied instead to a target who resists."""
    then: tuple[Effect, ...] = ()
    """Applied last, to one of the targets."""

    def describe(self, catalog: Catalog) -> str:
        notes = [self.kind or "", self._reach]
        note = f" ({', '.join(filter(None, notes))})" if any(notes) else ""
        sentences = (
            (f"{self.name}{note}", self.first + self.effects),
            ("If resisted", self.resisted),
            ("Then, against one", self.then),
        )
        return " ".join(f"{lead}: {describe_effects(told, catalog)}." for lead, told in sentences if told)

    @property
    def tags(self) -> tuple[Delivery, ...]:
        return (Delivery.DEED, Delivery.MAGICAL) if self.kind == "magical" else (Delivery.DEED,)

    @property
    def _reach(self) -> str:
        return f"up to {self.up_to.text} targets" if self.up_to else "all opponents" * (self.targets == "all")


@content
class Action(Deed):
    """A row of a creature's Action table."""

    roll: Span

    def describe(self, catalog: Catalog) -> str:
        return f"{self.roll} {super().describe(catalog)}"


@content
class Scaling:
    """What a creature gains once the survivor is past a level."""

    health: Dice = Dice()
    damage: Dice = Dice()
    combat_skill: int = 0
    magic_resistance: int = 0
    armour: int = 0
    armour_except: tuple[str, ...] = ()
    """Body parts, or groups of them, that gain none."""

    @property
    def name(self) -> str:
        return "level"

    @property
    def triggers(self) -> tuple[Trigger, ...]:
        return ()

    @cached_property
    def granted(self) -> tuple[Modifier, ...]:
        gains = (
            (self.damage, ExtraDamage(dice=Amount(self.damage), to=Score.DAMAGE)),
            (self.combat_skill, Bonus(to=Score.COMBAT_SKILL, amount=Amount.of(self.combat_skill))),
            (
                self.magic_resistance,
                Bonus(to=Score.MAGIC_RESISTANCE, amount=Amount.of(self.magic_resistance)),
            ),
            (self.armour, Armour(amount=Amount.of(self.armour), except_for=self.armour_except)),
        )
        return tuple(modifier for amount, modifier in gains if amount)

    def describe(self, catalog: Catalog) -> str:
        health = [f"+{self.health} Health"] if self.health else []
        return ", ".join(health + [modifier.describe(catalog) for modifier in self.granted])


@content
class Creature(Feature):
    """A foe or a companion, with its stat block and its Action table."""

    KIND = "creature"

    singular: str = ""
    """What one of them is called, if `name` is a plural."""
    role: Literal["foe", "overseer", "minion", "companion"] = "foe"
    glyph: Glyph
    colour: Colour = "#d8d0c0"
    types: tuple[CreatureType, ...]
    number: Dice = Dice(plus=1)
    """How many are met."""
    vigilance: int = 0
    endurance: int
    athletics: int = 0
    health: int
    combat_skill: int
    magic_resistance: int
    anatomy: Annotated[str, RefersTo("anatomy")] | None = None
    """Its Hit Location table."""
    weak_point: str = ""
    """Where the stat block differs from the anatomy's table."""
    armour: dict[str, int] = Factory(dict)
    """By body part, group of parts, or 'all'."""
    loot: tuple[TableId, ...] = ()
    """The tables that are rolled on for its spoils."""
    traits: tuple[RankedTrait, ...] = ()
    health_per_level: int = 0
    """Added for each of the survivor's levels."""
    past_level_5: Scaling | None = None
    past_level_10: Scaling | None = None
    actions: tuple[Action, ...]
    """A D6 table. An only action takes the `roll` 1."""
    follow_ups: tuple[Deed, ...] = ()
    """Never rolled: its actions and triggers call for them by name."""

    @cached_property
    def granted(self) -> tuple[Modifier, ...]:
        armour = (Armour(amount=Amount.of(amount), at=(part,)) for part, amount in self.armour.items())
        return (*armour, *self.modifiers)

    @property
    def action_die(self) -> Dice:
        return ACTION_DIE if len(self.actions) > 1 else Dice(plus=1)

    def name_of_one(self, number: int = 0) -> str:
        """With the number, if any, that tells it from its fellows."""
        return (self.singular or self.name) + (f" {number}" if number else "")

    @property
    def plural(self) -> str:
        """A name that already ends like a plural is left as it is."""
        return self.name if self.name.endswith(("s", "ae")) else f"{self.name}s"

    @property
    def deeds(self) -> tuple[Deed, ...]:
        return *self.actions, *self.follow_ups

    def scaling_at(self, level: int) -> list[Scaling]:
        return [
            step for past, step in ((5, self.past_level_5), (10, self.past_level_10)) if step and level > past
        ]

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from left_empty(self, "types", "actions")
        yield from out_of_range(self, "health", low=int(not self.health_per_level))
        yield from out_of_range(self, "number", low=1, high=MOST_AT_ONCE)
        yield from out_of_range(self, "vigilance", "endurance", "athletics", "combat_skill")
        yield from out_of_range(self, "magic_resistance", "health_per_level", "armour")
        yield from (f"actions: {fault}" for fault in self._action_faults())
        parts = catalog.get(Anatomy, self.anatomy).parts if self.anatomy else ()
        single = {part.id for part in parts}
        covered = {"all", *single, *(part.group for part in parts)}
        for part, known in (*((each, covered) for each in self.armour), (self.weak_point, single)):
            if part and part not in known:
                yield f"it has no body part {part!r}. Choose from: {', '.join(sorted(known))}."

    def _action_faults(self) -> Iterator[str]:
        yield from coverage_faults(self.actions, self.action_die) if self.actions else ()
        for action in self.actions:
            if action.roll.low > self.action_die.highest or action.roll.high < 1:
                yield f"{action.name} is never rolled, since the die is a {self.action_die}"
            elif action.roll.high > ACTION_DIE.highest:
                yield f"{action.name} takes {action.roll}, but the die is a {ACTION_DIE}"

    def deeds_text(self, catalog: Catalog) -> list[str]:
        """An only action needs no roll."""
        rolled = len(self.actions) > 1
        return [deed.describe(catalog) if rolled else Deed.describe(deed, catalog) for deed in self.deeds]

    def peculiarities(self, catalog: Catalog) -> list[str]:
        """The rules that are its own, besides armour and traits."""
        return Feature.rules_text(evolve(self, armour={}), catalog)

    def rules_text(self, catalog: Catalog) -> list[str]:
        lines = [", ".join(trait.describe(catalog) for trait in self.traits) + "."] if self.traits else []
        lines += super().rules_text(catalog) + self.deeds_text(catalog)
        lines += [f"+{self.health_per_level} Health a level."] if self.health_per_level else []
        steps = ((5, self.past_level_5), (10, self.past_level_10))
        return lines + [f"Past level {level}: {step.describe(catalog)}." for level, step in steps if step]


@content
class Influence(Feature):
    """What a living Overseer lends to the other creatures of its Domain."""

    KIND = "influence"

    chosen_from: TableId | None = None
    """A table rolled once, whose row's name is the 'chosen' of its modifiers."""

    @property
    def must_be_named(self) -> bool:
        return True
