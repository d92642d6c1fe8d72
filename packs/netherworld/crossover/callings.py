"""What a dead survivor becomes."""

from collections.abc import Iterator
from typing import Annotated

from engine.api import (
    RUN,
    Catalog,
    Character,
    Entry,
    Examiner,
    Question,
    RefersTo,
    Run,
    content,
    with_article,
)
from packs.netherworld.components.revenants import Revenant, Revenants
from packs.netherworld.entries.heroes import ClassId
from packs.netherworld.rules.revenants import fallen_hero

LOWEST_LEVEL, HIGHEST_LEVEL, LEVELS_TO_ONE = 6, 9, 4


@content
class Calling(Entry):
    """The class of those whose highest Mastery is one of these. The first calling takes all others."""

    KIND = "calling"

    becomes: ClassId
    masteries: tuple[Annotated[str, RefersTo("mastery", weak=True)], ...]

    def faults(self, catalog: Catalog) -> Iterator[str]:
        for mastery in self.masteries:
            first = next(each for each in catalog.all(Calling) if mastery in each.masteries)
            if first.id != self.id:
                yield f"masteries: {mastery!r} belongs to {first.id} already"

    def rules_text(self, catalog: Catalog) -> list[str]:
        masteries = ", ".join(
            each.name for each in catalog.entries["mastery"].values() if each.id in self.masteries
        )
        return [f"{masteries}: wakes as {with_article(catalog.name('class', self.becomes))}."]


def revenant_of(catalog: Catalog, dead: Character) -> Revenant:
    callings = catalog.all(Calling)
    fitting = (each for mastery in dead.callings for each in callings if mastery in each.masteries)
    level = min(LOWEST_LEVEL + dead.level // LEVELS_TO_ONE, HIGHEST_LEVEL)
    return Revenant(dead.name, next(fitting, callings[0]).becomes, level)


def companion_of(catalog: Catalog, dead: Character) -> Revenant | None:
    """The dead of either game, and of no other."""
    had_masteries = any(each in catalog.entries["mastery"] for each in dead.callings)
    return revenant_of(catalog, dead) if had_masteries else fallen_hero(catalog, dead)


class CallingExaminer(Examiner):
    def in_play(self, run: Run, question: Question, answer: str) -> Iterator[Entry]:
        revenants = run.world.find(RUN, Revenants) if len(run.campaigns) > 1 else None
        for survivor in revenants.waking[:1] if revenants else ():
            yield from (each for each in run.catalog.all(Calling) if each.becomes == survivor.hero_class)
