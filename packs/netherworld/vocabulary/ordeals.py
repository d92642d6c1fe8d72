"""Saves whose outcome counts for the whole party, and what they may cost it."""

from engine.api import (
    ONE,
    Amount,
    Catalog,
    Context,
    Effect,
    Tone,
    apply_effects,
    content,
    d,
    describe_effects,
    is_alive,
    measure,
    odds_of_verb,
)
from packs.netherworld.components.party import Hero
from packs.netherworld.rules.equipment import is_stuck
from packs.netherworld.rules.hazards import for_party
from packs.netherworld.rules.rolls import make_roll, withstands
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.vocabulary.heroes import OnHeroes, Save, save_odds

WORDS = {"roll_tag": {tag: tag for tag in ("dodge", "exploration", "current", "gaze", "engulfing")}}


@content
class Ordeal(Save):
    """A save whose outcome is also counted for the party. Its `fail` may use the measure `shortfall`."""

    TAG = "ordeal"

    on_a_1: tuple[Effect, ...] = ()
    on_a_6: tuple[Effect, ...] = ()
    if_any_fail: tuple[Effect, ...] = ()
    """These may use the measure `failures`."""
    if_none_fail: tuple[Effect, ...] = ()

    def apply(self, context: Context) -> None:
        context.results["failures"] = 0
        Save.apply(self, context)
        apply_effects(
            self.if_any_fail if context.results["failures"] else self.if_none_fail, for_party(context)
        )

    def apply_to(self, context: Context) -> None:
        roll = make_roll(context.run, self.roll_for(context, context.results["level"]))
        context.results["shortfall"] = max(1, -roll.margin)
        context.results["failures"] += not roll.passed
        self.follow(roll, context)
        apply_effects({1: self.on_a_1, 6: self.on_a_6}.get(roll.throw.natural, ()), context)

    @property
    def outcomes(self) -> dict[str, tuple[Effect, ...]]:
        return super().outcomes | {
            "on a natural 1": self.on_a_1,
            "on a natural 6": self.on_a_6,
            "if anyone fails": self.if_any_fail,
            "if no one fails": self.if_none_fail,
        }


odds_of_verb.register(Ordeal, save_odds)


@measure("the points by which it failed")
def shortfall(context: Context) -> int:
    return context.results["shortfall"]


@measure("the number of failures")
def failures(context: Context) -> int:
    return context.results["failures"]


@content
class LoseItems(OnHeroes):
    """Gear is lost at random."""

    TAG = "lose_items"

    amount: Amount = ONE

    def apply_to(self, context: Context) -> None:
        run, who = context.run, context.target
        kit = run.world.get(who, Hero).kit
        loose = [each for each in kit if not is_stuck(run, each)]
        for _ in range(min(self.amount.roll(context), len(loose))):
            lost = run.dice.pick(loose)
            loose.remove(lost)
            kit.remove(lost)
            run.say(f"{run.name(who)} loses the {run.catalog.name('gear', lost.gear)}.", Tone.BAD)

    def told(self, catalog: Catalog) -> str:
        return f"lose {self.amount.text} random item{'s' * (self.amount != ONE)}"


@content
class LoseCaptives(Effect):
    """Each captive dies on a low roll of a D6."""

    TAG = "endanger_captives"

    in_six: int

    def apply(self, context: Context) -> None:
        run = context.run
        dead = sum(
            run.roll(d(6), "Captive", about=f"dies on {self.in_six} or less") <= self.in_six
            for _ in range(stores(run).captives)
        )
        change_store(run, "captives", -dead)

    def describe(self, catalog: Catalog) -> str:
        return f"each captive dies on a D6 of {self.in_six} or less"


@content
class Flood(Save):
    """A save that is made until it succeeds. Whoever fails three times and lives is `swept_away`."""

    TAG = "flood"

    swept_away: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        Save.apply(self, context)
        if context.results.pop("swept", 0):
            apply_effects(self.swept_away, for_party(context))

    def apply_to(self, context: Context) -> None:
        run, who, level, failed = context.run, context.target, context.results["level"], 0
        while is_alive(run, who) and not withstands(run, self.roll_for(context, level)):
            apply_effects(self.fail, context)
            level += failed > 0
            failed += 1
        if failed >= 3 and is_alive(run, who):
            run.say(f"The current carries {run.name(who)} out of sight.", Tone.WARNING)
            context.results["swept"] = 1

    def told(self, catalog: Catalog) -> str:
        return (
            f"{Save.told(self, catalog)}, made until it succeeds and a level higher for each failure after "
            f"the first; if anyone fails three times: {describe_effects(self.swept_away, catalog)}"
        )


odds_of_verb.register(Flood, save_odds)
