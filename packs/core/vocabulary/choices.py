"""Verbs that branch on a check or on the player's choice."""

from attrs import frozen

from engine.api import (
    Catalog,
    Context,
    Effect,
    Option,
    Predicate,
    Stat,
    Tone,
    apply_effects,
    capitalised,
    choose,
    describe_effects,
)
from packs.core.rules import checks


@frozen(kw_only=True)
class MakeCheck(Effect):
    """The target makes a check, or an opposed one against the actor's `opposed` score."""

    TAG = "check"

    skill: Stat
    modifier: int = 0
    opposed: Stat | None = None
    success: tuple[Effect, ...] = ()
    fail: tuple[Effect, ...] = ()

    def apply(self, context: Context) -> None:
        run = context.run
        check = checks.prepare(run, context.target, self.skill, modifier=self.modifier, against=context.actor)
        if self.opposed:
            passed = not checks.wins(run, checks.prepare(run, context.actor, self.opposed), check)
        else:
            passed = checks.roll(run, check).passed
        effects = self.success if passed else self.fail
        if not effects:
            run.say(
                f"{run.name(context.target)} {'passes' if passed else 'fails'} the {check.label} check.",
                Tone.DIM,
            )
        apply_effects(effects, context)

    def describe(self, catalog: Catalog) -> str:
        name = catalog.label("stat", self.skill) + (f" {self.modifier:+}" if self.modifier else "")
        outcomes = (("on a failure", self.fail), ("on a success", self.success))
        told = "; ".join(
            f"{lead}: {describe_effects(effects, catalog)}" for lead, effects in outcomes if effects
        )
        return f"{'opposed ' if self.opposed else ''}{name} check ({told})"


@frozen(kw_only=True)
class Branch:
    label: str
    requires: tuple[Predicate, ...] = ()
    effects: tuple[Effect, ...] = ()


@frozen(kw_only=True)
class Choose(Effect):
    """The target's player picks one branch. The first is the default."""

    TAG = "choose"

    options: tuple[Branch, ...]

    def apply(self, context: Context) -> None:
        run = context.run
        choices = [
            (self._option(context, number, branch), branch)
            for number, branch in enumerate(self.options, 1)
            if all(test.holds(context) for test in branch.requires)
        ]
        if choices:
            apply_effects(choose(run, context.target, "choice", context.origin, choices).effects, context)

    @staticmethod
    def _option(context: Context, number: int, branch: Branch) -> Option:
        run, first = context.run, next(iter(branch.effects), None)
        odds = None
        if isinstance(first, MakeCheck) and not first.opposed:
            odds = checks.prepare(run, context.target, first.skill, modifier=first.modifier).odds
        detail = f"{capitalised(describe_effects(branch.effects, run.catalog))}." if first else ""
        return Option(f"choice:{number}", branch.label, detail=detail, odds=odds)

    def describe(self, catalog: Catalog) -> str:
        branches = (describe_effects(branch.effects, catalog) or "nothing" for branch in self.options)
        return f"a choice of: {', or '.join(branches)}"


@frozen(kw_only=True)
class Tell(Effect):
    """Says something. `{name}` stands for the target."""

    TAG = "tell"

    text: str
    tone: Tone = Tone.PLAIN

    def apply(self, context: Context) -> None:
        context.run.say(self.text.replace("{name}", context.run.name(context.target)), self.tone)

    def describe(self, catalog: Catalog) -> str:
        return ""
