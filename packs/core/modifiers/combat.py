"""Modifiers of checks, ways out of a condition, and auras."""

from typing import Literal

from engine.api import Catalog, Effect, Modifier, Stat, Trigger, content, describe_effects
from packs.core.terms import Score
from packs.core.wording import listed

_TASKS = (Score.FORCING, Score.LOCKPICKING, Score.DISARMING, Score.AVOIDING_TRAPS, Score.PARRY)
"""Their labels begin with a verb, as in 'to pick a lock'."""


@content
class Edge(Modifier):
    """Checks of these stats may have their digits swapped."""

    on: tuple[Stat, ...]

    def describe(self, catalog: Catalog) -> str:
        edge, labels = self.TAG.title(), [catalog.label("stat", stat) for stat in self.on]
        if all(stat in _TASKS for stat in self.on):
            return f"{edge} {listed(labels)}"
        names = ["defence" if label == "to defend" else label.removeprefix("to ") for label in labels]
        return f"{edge} on {listed(names)}"


class Advantage(Edge):
    """Checks of these stats take the better order of their digits."""

    TAG = "advantage"


class Disadvantage(Edge):
    """Checks of these stats take the worse order of their digits."""

    TAG = "disadvantage"


@content
class Escape(Modifier):
    """An action that ends the condition that gives it, perhaps after a check."""

    TAG = "escape"

    label: str
    action: Literal["standard", "free", "exploring"] = "standard"
    skill: Stat | None = None
    modifier: int = 0
    """Added to the check of `skill`."""
    urgency: Literal["optional", "first", "forced"] = "optional"
    """'first' is the plain thing to do, and what creatures do. 'forced' leaves no choice."""
    exhaustion: int = 0
    """What trying costs."""
    fail: tuple[Effect, ...] = ()

    def describe(self, catalog: Catalog) -> str:
        how = [{"standard": "a Standard Action", "free": "a Free Action"}.get(self.action, "out of combat")]
        if self.skill:
            how.append(catalog.label("stat", self.skill) + (f" {self.modifier:+}" if self.modifier else ""))
        how += [f"+{self.exhaustion} Exhaustion"] if self.exhaustion else []
        how += [f"on a failure {describe_effects(self.fail, catalog)}"] if self.fail else []
        return f"{self.label}: {', '.join(how)}"


@content
class Aura(Modifier):
    """Lends modifiers and triggers to the bearer's servants, or to all its allies."""

    TAG = "aura"

    name: str
    reaches: Literal["servants", "allies"]
    modifiers: tuple[Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()

    @property
    def granted(self) -> tuple[Modifier, ...]:
        return self.modifiers

    def describe(self, catalog: Catalog) -> str:
        gifts = [each.describe(catalog) + each.guard_text(catalog) for each in self.modifiers]
        return f"{self.reaches}: {'; '.join(gifts + [each.describe(catalog) for each in self.triggers])}"


@content
class StandIn(Modifier):
    """One skill replaces a worse one, in checks that have one of the stats `during`, or with none, in all."""

    TAG = "stand_in"

    use: Stat
    instead_of: Stat
    during: tuple[Stat, ...] = ()

    def describe(self, catalog: Catalog) -> str:
        during = " or ".join(catalog.label("stat", stat) for stat in self.during)
        use, replaced = catalog.label("stat", self.use), catalog.label("stat", self.instead_of)
        return f"may use {use} for {replaced} {during}".rstrip()


@content
class Knack(Modifier):
    """Adds to one skill, but only in checks that have the stat `during`."""

    TAG = "knack"

    skill: Stat
    during: Stat
    amount: int

    def describe(self, catalog: Catalog) -> str:
        return f"{self.amount:+} {catalog.label('stat', self.skill)} {catalog.label('stat', self.during)}"


@content
class LuckyRoll(Modifier):
    """An attack roll of this number is critical, whatever the skill."""

    TAG = "lucky_roll"

    roll: int

    def describe(self, catalog: Catalog) -> str:
        return f"an attack roll of {self.roll} is always critical"
