"""Verbs that branch on a check or a die."""

from attrs import evolve

from engine.api import (
    Catalog,
    Context,
    Dice,
    Effect,
    Odds,
    Predicate,
    Span,
    Stat,
    Tone,
    apply_effects,
    content,
    describe_effects,
    odds_of_verb,
)
from packs.core.entries.forecastable import Forecastable
from packs.core.rules import checks
from packs.core.rules.forecasts import damage_of
from packs.core.rules.percentile import chance_to_win
from packs.core.vocabulary.wounding import Damage


@content
class MakeCheck(Forecastable):
    """The target makes a check, or an opposed one against the actor's `opposed` score."""

    TAG = "check"

    skill: Stat
    modifier: int = 0
    """Added to the target's score."""
    opposed: Stat | None = None
    success: tuple[Effect, ...] = ()
    fail: tuple[Effect, ...] = ()
    halves: bool = False
    """A success still takes half the damage of a failure, and nothing else of it."""

    @property
    def rewards(self) -> tuple[Effect, ...]:
        return self.success

    def _on_success(self) -> tuple[Effect, ...]:
        if not self.halves:
            return self.success
        return *(evolve(each, half=True) for each in self.fail if isinstance(each, Damage)), *self.success

    def _check(self, context: Context) -> checks.Check:
        return checks.prepare(
            context.run, context.target, self.skill, modifier=self.modifier, against=context.actor
        )

    def forecast(self, context: Context) -> Odds:
        """The target's chance of success."""
        check = self._check(context)
        if not self.opposed:
            return check.odds()
        rival = checks.prepare(context.run, context.actor, self.opposed)
        return Odds(1 - chance_to_win(rival.terms, check.terms), why=f"{check}, against {rival}")

    def mean_damage(self, context: Context) -> float:
        passes = self.forecast(context).chance
        outcomes = ((passes, self._on_success()), (1 - passes, self.fail))
        return sum(chance * (damage_of(effects, context) or 0) for chance, effects in outcomes)

    def apply(self, context: Context) -> None:
        run, check = context.run, self._check(context)
        if self.opposed:
            passed = not checks.wins(run, checks.prepare(run, context.actor, self.opposed), check)
        else:
            passed = checks.roll(run, check).passed
        before = run.progress()
        apply_effects(self._on_success() if passed else self.fail, context)
        if run.progress() == before:
            verb = "passes" if passed else "fails"
            run.say(f"{run.name(context.target)} {verb} the {check.label} check.", Tone.DIM)

    def describe(self, catalog: Catalog) -> str:
        name = catalog.label("stat", self.skill) + (f" {self.modifier:+}" if self.modifier else "")
        outcomes = (
            ("on a failure", describe_effects(self.fail, catalog)),
            ("on a success", "half damage" * self.halves),
            ("on a success", describe_effects(self.success, catalog)),
        )
        told = "; ".join(f"{lead}: {text}" for lead, text in outcomes if text)
        return f"{'opposed ' if self.opposed else ''}{name} check ({told})"

    def link(self, catalog: Catalog) -> str | None:
        return "makes an" if self.describe(catalog)[0].lower() in "aeiou" else "makes a"


odds_of_verb.register(MakeCheck, MakeCheck.forecast)


@content
class RollDie(Effect):
    """Rolls once, for the `rolled` tests of the effects that follow."""

    TAG = "roll_die"

    die: Dice

    def apply(self, context: Context) -> None:
        context.results["rolled"] = context.run.roll(self.die, context.origin, about="(what comes of it)")

    def describe(self, catalog: Catalog) -> str:
        return f"roll {self.die}"


@content
class DieShows(Predicate):
    """The last `roll_die` came to one of these faces."""

    TAG = "rolled"

    faces: Span

    def holds(self, context: Context) -> bool:
        return context.results.get("rolled", 0) in self.faces

    def describe(self, catalog: Catalog) -> str:
        return f"it shows {self.faces}"


@content
class Tell(Effect):
    """Says something. `{name}` stands for the target."""

    TAG = "tell"

    text: str
    tone: Tone = Tone.PLAIN

    def apply(self, context: Context) -> None:
        context.run.say(self.text.replace("{name}", context.run.name(context.target)), self.tone)

    def describe(self, catalog: Catalog) -> str:
        return ""
