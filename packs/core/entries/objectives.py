"""Personal Objectives, and the Boons that some of them earn."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from engine.api import (
    Catalog,
    Context,
    Effect,
    Feature,
    RefersTo,
    Variant,
    capitalised,
    content,
    describe_effects,
)
from packs.core.entries.powers import Power
from packs.core.terms import Skill

BoonId = Annotated[str, RefersTo("boon")]


@content
class CountedDeed(Variant):
    """What an objective counts."""

    TAG_KEY = "counts"
    FAMILY = "deed"
    AT: ClassVar[str]
    """The moment at which it may have been done."""
    HEADING: ClassVar[str] = "Feats"
    """Where its objectives stand in a list."""

    def worth(self, context: Context) -> int:
        """How much this moment adds to the count."""
        return 1

    def suits(self, weapon_skill: Skill) -> bool:
        """Whether someone who fights in this way will do it without trying."""
        return False

    def describe(self, goal: int) -> str:
        raise NotImplementedError


@content
class Objective(Feature):
    """A survivor's long task. Once it is done its `effects` happen, and its modifiers and triggers stay."""

    KIND = "objective"

    deed: CountedDeed
    """What it counts."""
    goal: int
    """The count that completes it."""
    effects: tuple[Effect, ...] = ()
    recommended: bool = False
    """It is suggested to a new survivor."""

    @property
    def task(self) -> str:
        return f"{capitalised(self.deed.describe(self.goal))}."

    def lasting_text(self, catalog: Catalog) -> list[str]:
        return super().rules_text(catalog)

    def reward_text(self, catalog: Catalog) -> str:
        at_once = [f"{capitalised(describe_effects(self.effects, catalog))}."] if self.effects else []
        return " ".join([*at_once, *self.lasting_text(catalog)])

    def rules_text(self, catalog: Catalog) -> list[str]:
        return [self.task, f"Reward: {self.reward_text(catalog)}"]

    def faults(self, catalog: Catalog) -> Iterator[str]:
        if self.goal < 1:
            yield f"the goal must be at least 1, not {self.goal}"


@content
class Boon(Power):
    """A lasting reward, which the verb `grant_boon` gives."""

    KIND = "boon"

    @property
    def must_be_named(self) -> bool:
        return True
