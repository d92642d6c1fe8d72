"""The verbs and predicates that every game has."""

from typing import Literal

from engine.content.catalog import Catalog
from engine.content.classes import content
from engine.ecs.world import Entity
from engine.rules.amounts import ONE, Amount
from engine.rules.effects import (
    Context,
    Effect,
    Predicate,
    apply_effects,
    describe_effects,
    predicate,
)
from engine.rules.features import Clock, Condition, ConditionId
from engine.rules.sides import allies, current_fight
from engine.systems.conditions import TURN, cure, end_affliction, has_condition, inflict


@content
class Inflict(Effect):
    """Gives a condition: for some `rounds`, for `times` ticks of the clock `until`, or until it is cured."""

    TAG = "inflict"

    condition: ConditionId
    stacks: Amount = ONE
    """How strong it is, as the 2 of Bleeding 2."""
    rounds: Amount | None = None
    """Counted in the bearer's own turns. It ends with the fight too."""
    until: Clock | None = None
    times: Amount = ONE
    from_next: bool = False
    """The count starts with the next tick, as in 'for the next five rooms'."""
    quietly: bool = False
    """Neither the log nor the rules text tells of it."""

    def apply(self, context: Context) -> None:
        inflict(
            context.run,
            context.target,
            self.condition,
            stacks=self.stacks.roll(context),
            clock=TURN if self.rounds else self.until,
            duration=(self.rounds or self.times).roll(context),
            source=context.actor,
            detail=self.detail(context),
            from_next=self.from_next,
            quietly=self.quietly,
        )

    def detail(self, context: Context) -> str:
        """For a subclass: what is chosen as it begins, such as a body part."""
        return ""

    def describe(self, catalog: Catalog) -> str:
        condition = catalog.get(Condition, self.condition)
        if self.quietly:
            return ""
        text = condition.name
        if self.stacks.per and not self.stacks.written_per:
            text += f" × {self.stacks.per.TEXT}"
        elif self.stacks != ONE:
            text += f" {self.stacks.text}"
        if self.rounds:
            text += f" for {self.rounds.text} round{'' if self.rounds == ONE else 's'}"
        elif self.until and self.times != ONE:
            text += f" for {self.times.text} {catalog.label('clock', self.until)}s"
        elif self.until:
            text += f" until the next {catalog.label('clock', self.until)}"
        return text if condition.well_known else text + self._gist(catalog, condition)

    def link(self, catalog: Catalog) -> str | None:
        return "suffers" if catalog.get(Condition, self.condition).harmful else "gains"

    def _gist(self, catalog: Catalog, condition: Condition) -> str:
        """What all the stacks do or, where their number is not fixed, what each does."""
        if self.stacks == ONE:
            return condition.gist(catalog)
        if not (self.stacks.per or self.stacks.dice.sides):
            return condition.stacked(self.stacks.dice.plus).gist(catalog)
        gist = condition.gist(catalog)
        return gist if condition.stacked(2) == condition or not gist else f"{gist[:-1]}, for each)"


@content
class Cure(Effect):
    """Ends a condition, and all that count as it."""

    TAG = "cure"

    condition: ConditionId

    def apply(self, context: Context) -> None:
        cure(context.run, context.target, self.condition)

    def describe(self, catalog: Catalog) -> str:
        return f"ends {catalog.name('condition', self.condition)}"


@content
class Expire(Effect):
    """Ends the condition whose trigger this is, whoever the trigger is aimed at."""

    TAG = "expire"

    quietly: bool = False
    """Neither the log nor the rules text tells of it."""

    def recipients(self, context: Context) -> list[Entity]:
        return [context.actor]

    def apply(self, context: Context) -> None:
        if context.carried and context.carried.affliction:
            end_affliction(context.run, context.actor, context.carried.affliction, quietly=self.quietly)

    def describe(self, catalog: Catalog) -> str:
        return "" if self.quietly else "it ends"


@content
class Either(Effect):
    """Applies `then` if every `test` holds, and `otherwise` if not."""

    TAG = "either"

    test: tuple[Predicate, ...]
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()

    def branch(self, context: Context) -> tuple[Effect, ...]:
        return self.then if all(test.holds(context) for test in self.test) else self.otherwise

    def apply(self, context: Context) -> None:
        apply_effects(self.branch(context), context)

    def describe(self, catalog: Catalog) -> str:
        tests = " and ".join(test.describe(catalog) for test in self.test)
        text = f"if {tests}: {describe_effects(self.then, catalog)}"
        return f"{text}; otherwise {describe_effects(self.otherwise, catalog)}" if self.otherwise else text


@content
class Afflicted(Predicate):
    """The actor, or the target, has a condition."""

    TAG = "afflicted"

    condition: ConditionId
    who: Literal["self", "target"] = "self"
    """Whether the actor or the target is tested."""

    def holds(self, context: Context) -> bool:
        return has_condition(
            context.run, context.actor if self.who == "self" else context.target, self.condition
        )

    def describe(self, catalog: Catalog) -> str:
        return ("the target is " if self.who == "target" else "") + catalog.name("condition", self.condition)


@content
class Stacked(Predicate):
    """The condition that this belongs to has at least so many stacks."""

    TAG = "stacked"

    at_least: int

    def holds(self, context: Context) -> bool:
        return context.carried is not None and context.carried.stacks >= self.at_least

    def describe(self, catalog: Catalog) -> str:
        return f"at {self.at_least} stacks"

    def clause(self, catalog: Catalog) -> str:
        return f"with {self.at_least} stacks or more"


@predicate("in a fight", clause="in a fight")
def fighting(context: Context) -> bool:
    return current_fight(context.run) is not None


@predicate("an ally is near")
def accompanied(context: Context) -> bool:
    return bool(allies(context.run, context.actor))
