"""Verbs that test, wound and heal heroes."""

from collections.abc import Callable
from functools import partial
from math import prod
from statistics import fmean
from typing import Literal

from attrs import Factory, evolve

from engine.api import (
    ONE,
    Amount,
    Catalog,
    Context,
    Dice,
    Effect,
    Entity,
    Odds,
    apply_effects,
    content,
    describe_effects,
    is_alive,
    kill,
    modifiers_of,
    odds_of_effects,
    odds_of_verb,
    odds_within,
    script,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.heroes import ClassId
from packs.netherworld.rules import advancement
from packs.netherworld.rules.equipment import class_of
from packs.netherworld.rules.experts import add_for_class
from packs.netherworld.rules.harm import mend, wound_hero
from packs.netherworld.rules.madness import change_madness, check_madness, madness_odds
from packs.netherworld.rules.odds import chance_to_pass, roll_odds, totals
from packs.netherworld.rules.party import heroes, pick_hero
from packs.netherworld.rules.rolls import Roll, make_roll, tell_outcome
from packs.netherworld.terms import DEFENCE, SAVE, RollTag
from packs.netherworld.wording import describe_outcomes, so_much

HEALING_CAST = "healing_cast"
WORDS = {"stat": {HEALING_CAST: "life from the Healing spell"}}

Whom = Literal["target", "each", "random", "chosen"]
_WHOM = {
    "target": "",
    "each": "each hero: ",
    "random": "a random hero: ",
    "chosen": "a hero of your choice: ",
}
_JOINTLY: dict[Whom, tuple[Callable[[list[float]], float], str]] = {
    "target": (fmean, ""),
    "random": (fmean, "For a random hero."),
    "chosen": (max, "For the likeliest hero."),
    "each": (prod, "That every hero passes."),
}


@content
class OnHeroes(Effect):
    """A verb that falls on its target, on every hero, or on one picked by the dice or the player."""

    who: Whom = "target"
    """The heroes that it falls on."""

    def apply(self, context: Context) -> None:
        for hero in self.picked(context):
            if is_alive(context.run, hero):
                self.apply_to(context.at(hero))

    def picked(self, context: Context) -> list[Entity]:
        run, party = context.run, heroes(context.run)
        if self.who == "chosen":
            return [
                pick_hero(run, f"{context.origin}: who?", odds=lambda who: self.odds_for(context.at(who)))
            ]
        return (
            party
            if self.who == "each"
            else [run.dice.pick(party) if self.who == "random" else context.target]
        )

    def odds_for(self, context: Context) -> Callable[[], Odds] | None:
        """Shown beside a hero who may be chosen."""
        return None

    def apply_to(self, context: Context) -> None:
        raise NotImplementedError

    def describe(self, catalog: Catalog) -> str:
        return _WHOM[self.who] + self.told(catalog)

    def told(self, catalog: Catalog) -> str:
        raise NotImplementedError


@content
class ForHeroes(OnHeroes):
    """Applies other verbs to the heroes that `who` picks."""

    TAG = "for"

    effects: tuple[Effect, ...]

    def odds_for(self, context: Context) -> Callable[[], Odds] | None:
        return odds_of_effects(self.effects, context)

    def apply_to(self, context: Context) -> None:
        apply_effects(self.effects, context)

    def told(self, catalog: Catalog) -> str:
        return describe_effects(self.effects, catalog)


@odds_within.register
def _for_a_chosen_hero(verb: ForHeroes, context: Context) -> Callable[[], Odds] | None:
    party = heroes(context.run) if verb.who == "chosen" else []
    each = [odds for who in party if (odds := verb.odds_for(context.at(who)))]
    return partial(_likeliest, each) if each else None


def _likeliest(each: list[Callable[[], Odds]]) -> Odds:
    best = max(
        (odds() for odds in each), key=lambda odds: -odds.chance if odds.outcome == "Madness" else odds.chance
    )
    return evolve(best, why=f"For the hero who risks least. {best.why}".strip())


@content
class Save(OnHeroes):
    """The hero's die against a level, which is rolled once for all. Leaves the result `margin`."""

    TAG = "save"

    level: Dice
    against: RollTag | None = None
    """The kind of danger, for bonuses and immunities."""
    defence: bool = False
    """It is a defence roll: armour counts, and the level must be beaten."""
    adds: dict[ClassId, Amount] = Factory(dict)
    """By class: a number, "level" or "half_level"."""
    others_add: Amount | None = None
    """What the classes that are not in `adds` add."""
    fail: tuple[Effect, ...] = ()
    success: tuple[Effect, ...] = ()

    def apply(self, context: Context) -> None:
        context.results["level"] = context.run.roll(self.level, "Level", about=f"of {context.origin}")
        OnHeroes.apply(self, context)

    def roll_for(self, context: Context, level: int) -> Roll:
        run, who = context.run, context.target
        hero_class = class_of(run, who)
        foe = context.actor if run.world.has(context.actor, Horde) else None
        tags = (self.against,) if self.against else ()
        roll = Roll(who=who, stat=DEFENCE if self.defence else SAVE, level=level, tags=tags, foe=foe)
        names = filter(None, (hero_class.id, hero_class.kind_of, hero_class.saves_as))
        if bonus := next((self.adds[each] for each in names if each in self.adds), self.others_add):
            add_for_class(run, roll, bonus.resolve(Context(run, who, who)).plus)
        return roll

    def odds_for(self, context: Context) -> Callable[[], Odds]:
        return lambda: roll_odds(context.run, self.roll_for(context, context.results["level"]))

    def apply_to(self, context: Context) -> None:
        run, level = context.run, context.results["level"]
        roll = make_roll(run, self.roll_for(context, level))
        context.results["margin"] = abs(roll.margin)
        self.follow(roll, context)
        context.results["level"] = level

    def follow(self, roll: Roll, context: Context) -> None:
        before = context.run.progress()
        apply_effects(self.success if roll.passed else self.fail, context)
        if context.run.progress() == before:
            tell_outcome(context.run, roll)

    @property
    def kind(self) -> str:
        return " ".join(filter(None, (self.against, "defence" if self.defence else "save")))

    def told(self, catalog: Catalog) -> str:
        outcomes = describe_outcomes(self.outcomes, catalog)
        return f"a level {self.level} {self.kind}{self.bonuses(catalog)}{outcomes}"

    @property
    def outcomes(self) -> dict[str, tuple[Effect, ...]]:
        return {"on a failure": self.fail, "on a success": self.success}

    def bonuses(self, catalog: Catalog) -> str:
        adds = [(catalog.name("class", each), amount) for each, amount in self.adds.items()]
        adds += [("others", self.others_add)] if self.others_add else []
        told = ((who, amount.text.strip("()")) for who, amount in adds)
        return "".join(f", {who} {'+' * (not amount.startswith('-'))}{amount}" for who, amount in told)


@odds_of_verb.register(Save)
def save_odds(verb: Save, context: Context) -> Odds:
    run, (jointly, why) = context.run, _JOINTLY[verb.who]
    party = [context.target] if verb.who == "target" else heroes(run)
    chance = fmean(
        jointly([chance_to_pass(run, verb.roll_for(context.at(who), level)) for who in party])
        for level in totals(verb.level)
    )
    return Odds(chance, why=f"Against level {verb.level}. {why}".strip())


@content
class Wound(OnHeroes):
    """A hero loses life."""

    TAG = "wound"

    amount: Amount = ONE

    def apply_to(self, context: Context) -> None:
        source = context.actor if context.run.world.has(context.actor, Horde) else None
        wound_hero(context.run, context.target, self.amount.roll(context), context.origin, source)

    def told(self, catalog: Catalog) -> str:
        return f"lose {so_much(self.amount, 'life')}"


@content
class Mend(OnHeroes):
    """A hero or a foe regains life."""

    TAG = "mend"

    amount: Amount = ONE
    plus_level: bool = False
    """The actor's level is added."""

    def apply_to(self, context: Context) -> None:
        level = context.run.world.get(context.actor, Hero).level if self.plus_level else 0
        aids = modifiers_of(context.run, context.actor).bonus(HEALING_CAST) if self.plus_level else 0
        mend(context.run, context.target, self.amount.roll(context) + level + aids)

    def told(self, catalog: Catalog) -> str:
        return f"regains {self.amount.text}{' + level' * self.plus_level} life"


@content
class Madden(OnHeroes):
    """A Madness check or, with an `amount`, that much Madness outright."""

    TAG = "madness"

    amount: int = 0
    modifier: int = 0
    """Added to the check."""

    def odds_for(self, context: Context) -> Callable[[], Odds] | None:
        return None if self.amount else partial(madness_odds, context.run, context.target, self.modifier)

    def apply_to(self, context: Context) -> None:
        if self.amount:
            change_madness(context.run, context.target, self.amount)
        else:
            check_madness(context.run, context.target, self.modifier)

    def told(self, catalog: Catalog) -> str:
        return f"{self.amount:+} Madness" if self.amount else "a Madness check"


@odds_of_verb.register
def _maddening_odds(verb: Madden, context: Context) -> Odds:
    if verb.amount:
        return Odds(verb.amount > 0, outcome="Madness")
    run, (jointly, _) = context.run, _JOINTLY[verb.who]
    party = [context.target] if verb.who == "target" else heroes(run)
    sane = jointly([1 - madness_odds(run, who, verb.modifier).chance for who in party])
    return Odds(1 - sane, outcome="Madness")


class Slay(OnHeroes):
    """A hero dies outright."""

    TAG = "slay"

    def apply_to(self, context: Context) -> None:
        kill(context.run, context.target, context.origin)

    def told(self, catalog: Catalog) -> str:
        return "death"


@script("lose a level, until blessed")
def lose_level(context: Context) -> None:
    if context.run.world.has(context.target, Hero):
        advancement.lose_level(context.run, context.target)
