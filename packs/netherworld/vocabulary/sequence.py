"""Verbs that say how often other verbs happen, and to whom."""

from engine.api import (
    Amount,
    Catalog,
    Context,
    Effect,
    Predicate,
    Run,
    apply_effects,
    content,
    describe_effects,
)
from packs.netherworld.components.party import Hero
from packs.netherworld.rules import land
from packs.netherworld.rules.party import heroes
from packs.netherworld.vocabulary.land import OnTheMap


@content
class Repeat(Effect):
    """Applies other verbs several times."""

    TAG = "repeat"

    times: Amount
    effects: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        for _ in range(self.times.roll(context)):
            apply_effects(self.effects, context)

    def describe(self, catalog: Catalog) -> str:
        often = "twice" if self.times == Amount.of(2) else f"{self.times.text} times"
        return f"{often}: {describe_effects(self.effects, catalog)}"


@content
class OnceHere(OnTheMap):
    """Applies `first` the first time that its row comes up in this hex, and then `afterwards`."""

    TAG = "once_here"

    first: tuple[Effect, ...]
    afterwards: tuple[Effect, ...]

    def apply_on_map(self, context: Context, run: Run) -> None:
        tallies = land.here(run).tallies
        effects = self.afterwards if context.origin in tallies else self.first
        tallies[context.origin] = 1
        apply_effects(effects, context)

    def describe(self, catalog: Catalog) -> str:
        first, afterwards = describe_effects(self.first, catalog), describe_effects(self.afterwards, catalog)
        return f"the first time: {first}; afterwards: {afterwards}"


@content
class ForTheGreatest(Effect):
    """Applies other verbs to the hero of the highest level."""

    TAG = "for_the_greatest"

    effects: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        run = context.run
        apply_effects(
            self.effects, context.at(max(heroes(run), key=lambda who: run.world.get(who, Hero).level))
        )

    def describe(self, catalog: Catalog) -> str:
        return f"the hero of the highest level: {describe_effects(self.effects, catalog)}"


@content
class MadnessBelow(Predicate):
    """The target's Madness is under this score."""

    TAG = "madness_below"

    score: int

    def holds(self, context: Context) -> bool:
        return context.run.world.get(context.target, Hero).madness < self.score

    def describe(self, catalog: Catalog) -> str:
        return f"Madness is under {self.score}"
