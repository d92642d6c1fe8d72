"""Objectives, quests and secrets."""

from typing import Annotated

from attrs import frozen

from engine.api import Catalog, Dice, Entry, Predicate, RefersTo

QuestId = Annotated[str, RefersTo("quest")]


def describe_tests(tests: tuple[Predicate, ...], catalog: Catalog) -> str:
    return " and ".join(test.describe(catalog) for test in tests)


@frozen(kw_only=True)
class Quest(Entry):
    """Its predicates find the Pursuit in `context.subject`."""

    KIND = "quest"

    goal: tuple[Predicate, ...] = ()
    price: Dice = Dice()
    times: int = 1
    """What the roll for the price is multiplied by."""

    def rules_text(self, catalog: Catalog) -> list[str]:
        if not self.goal:
            return [f"Bring {self.price} × {self.times} necros."]
        return [f"Done when {describe_tests(self.goal, catalog)}."]
