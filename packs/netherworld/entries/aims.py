"""Objectives, quests and secrets."""

from collections.abc import Iterator
from typing import Annotated, Literal

from engine.api import (
    Catalog,
    Dice,
    Effect,
    Entry,
    Predicate,
    RefersTo,
    content,
    left_empty,
    out_of_range,
)
from packs.netherworld.entries.heroes import ClassId
from packs.netherworld.wording import as_sentence, only_for

QuestId = Annotated[str, RefersTo("quest")]
Sight = Literal["hidden well", "stronghold", "memorial", "abode of a Great Ancient One"]


def _describe_tests(tests: tuple[Predicate, ...], catalog: Catalog) -> str:
    return " and ".join(test.describe(catalog) for test in tests)


@content
class Objective(Entry):
    """What a party goes to the Netherworld to do."""

    KIND = "mission"

    goal: tuple[Predicate, ...]
    """It is met when all of these hold."""
    secondary: tuple[Predicate, ...]
    """Its further aim is met when all of these hold."""
    lead: str = ""
    """Where a party might begin."""
    seeks: tuple[Sight, ...] = ()
    """What is to be explored, of which one is rolled for."""
    refused_by: tuple[ClassId, ...] = ()
    """A party with one of these cannot pick it."""

    def faults(self, catalog: Catalog) -> Iterator[str]:
        return left_empty(self, "goal")

    def rules_text(self, catalog: Catalog) -> list[str]:
        return [
            f"Met if {_describe_tests(self.goal, catalog)}.",
            f"Secondary: {_describe_tests(self.secondary, catalog)}.",
            *filter(None, [self.lead]),
        ]


@content
class Quest(Entry):
    """An errand that a foe may offer."""

    KIND = "quest"

    goal: tuple[Predicate, ...] = ()
    """It is done when all of these hold. With none, it asks for its `price`."""
    price: Dice = Dice()
    """In necros."""
    times: int = 1
    """What the roll for the price is multiplied by."""
    wants: Literal["captive boss", "lost thing"] | None = None
    """What the party's fights must be watched for."""

    @property
    def must_be_named(self) -> bool:
        return True

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from out_of_range(self, "price")
        yield from out_of_range(self, "times", low=1)
        if not (self.goal or self.price):
            yield "it needs a `goal` or a `price`"

    def rules_text(self, catalog: Catalog) -> list[str]:
        if not self.goal:
            return [f"Bring {self.price} × {self.times} necros."]
        return [f"Done when {_describe_tests(self.goal, catalog)}."]


@content
class Secret(Entry):
    """What three clues buy. Its effects act for the hero who learns it, on the foe if there is one."""

    KIND = "secret"

    in_a_fight: bool = False
    """It is learnt during a fight."""
    personal: bool = False
    """It matters which hero learns it."""
    classes: tuple[ClassId, ...] = ()
    """With none, anyone may learn it."""
    requires: tuple[Predicate, ...] = ()
    effects: tuple[Effect, ...]

    def faults(self, catalog: Catalog) -> Iterator[str]:
        return left_empty(self, "effects")

    def rules_text(self, catalog: Catalog) -> list[str]:
        lines = [as_sentence(self.effects, catalog)]
        lines += [f"Only if {_describe_tests(self.requires, catalog)}."] if self.requires else []
        return lines + only_for(self.classes, catalog)
