"""The verb that puts a choice to the player, and the odds that are shown beside its branches."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial, singledispatch

from attrs import define, evolve, frozen

from engine.content.catalog import Catalog
from engine.content.classes import content
from engine.rules.choices import Offer, choose
from engine.rules.effects import Context, Effect, Predicate, apply_effects, describe_effects
from engine.rules.events import capitalised
from engine.rules.questions import Odds, Option


@singledispatch
def odds_of_verb(verb: Effect, context: Context) -> Odds:
    """A verb that makes a roll registers its odds here."""
    raise NotImplementedError


@singledispatch
def odds_within(verb: Effect, context: Context) -> Callable[[], Odds] | None:
    """A verb that holds others, which may or may not roll, registers here how to find their odds."""
    return partial(odds_of_verb, verb, context) if type(verb) in odds_of_verb.registry else None


def odds_of_effects(effects: Iterable[Effect], context: Context) -> Callable[[], Odds] | None:
    """For an option: those of the first roll that is sure to be made, if there is one."""
    for verb in effects:
        if verb.on == "target" and not (verb.when or verb.unless) and (odds := odds_within(verb, context)):
            return odds
    return None


def _tell(effects: Sequence[Effect], catalog: Catalog) -> str:
    told = capitalised(describe_effects(effects, catalog))
    return told and f"{told}."


def offer_effects(option: Option, effects: Sequence[Effect], context: Context) -> Offer:
    """The option with the effects' rules text and odds. Choosing it applies them."""
    option = evolve(
        option, detail=partial(_tell, effects, context.run.catalog), odds=odds_of_effects(effects, context)
    )
    return option, partial(apply_effects, effects, context)


@frozen(kw_only=True)
class Branch:
    """One option of a `choose`."""

    label: str
    requires: tuple[Predicate, ...] = ()
    """It is offered only if all of these hold."""
    effects: tuple[Effect, ...] = ()

    def option(self, number: int, context: Context) -> Option:
        return offer_effects(
            BranchOption(f"choice:{number}", self.label, branch=self), self.effects, context
        )[0]

    def describe(self, catalog: Catalog) -> str:
        told = describe_effects(self.effects, catalog)
        return self.label[:1].lower() + self.label[1:] + (told and f" ({told})")


@define(kw_only=True)
class BranchOption(Option):
    """An option of the verb `choose`. A bot reads in its `branch` what a player reads in its text."""

    branch: Branch


@content
class Choose(Effect):
    """The target's player picks one branch. The first is the default, and should be the safe one."""

    TAG = "choose"

    options: tuple[Branch, ...]

    def apply(self, context: Context) -> None:
        choices = [
            (branch.option(number, context), branch)
            for number, branch in enumerate(self.options, 1)
            if all(test.holds(context) for test in branch.requires)
        ]
        if choices:
            branch = choose(context.run, context.target, "choice", capitalised(context.origin), choices)
            apply_effects(branch.effects, context)

    def describe(self, catalog: Catalog) -> str:
        return f"a choice: {', or '.join(branch.describe(catalog) for branch in self.options)}"
