"""Effect verbs and predicates: the words that content is written in."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from attrs import define, field, frozen

from engine.content.catalog import Catalog
from engine.content.schema import Variant
from engine.ecs.world import Entity
from engine.errors import ContentError
from engine.rules.run import Run
from engine.rules.sides import allies, enemies, is_alive

if TYPE_CHECKING:
    from engine.rules.features import Carried

V = TypeVar("V", bound=Variant)

MAX_DEPTH = 32


@define
class Context:
    """Who does what to whom, and on account of which entry."""

    run: Run
    actor: Entity
    target: Entity
    origin: str = ""
    """The name of what is at work, for messages and causes of death."""
    carried: Carried | None = None
    """The condition, item or trait that a trigger or modifier belongs to."""
    tags: tuple[str, ...] = ()
    """How the effects arrive, in the ruleset's own words."""
    subject: object = None
    """What a moment is about, such as a blow in flight. Triggers may change it."""
    results: dict[str, int] = field(factory=dict)
    """What earlier effects left for later ones, such as the damage dealt."""

    def at(self, target: Entity) -> Context:
        return Context(
            self.run, self.actor, target, self.origin, self.carried, self.tags, self.subject, self.results
        )


@frozen(kw_only=True)
class Predicate(Variant):
    TAG_KEY = "is"
    FAMILY = "predicate"

    def holds(self, context: Context) -> bool:
        raise NotImplementedError

    def describe(self, catalog: Catalog) -> str:
        """Completes 'if …'."""
        raise NotImplementedError

    def clause(self, catalog: Catalog) -> str:
        """How it reads as the only `when`. Some have a neater way than 'if'."""
        return f"if {self.describe(catalog)}"


@frozen(kw_only=True)
class Guarded(Variant):
    """Applies only if all of `when` hold and none of `unless` does."""

    when: tuple[Predicate, ...] = ()
    unless: tuple[Predicate, ...] = ()

    def applies(self, context: Context) -> bool:
        for test in self.when:
            if not test.holds(context):
                return False
        return not (self.unless and any(test.holds(context) for test in self.unless))

    def guard_text(self, catalog: Catalog) -> str:
        if len(self.when) == 1 and not self.unless:
            return f" {self.when[0].clause(catalog)}"
        when = " and ".join(test.describe(catalog) for test in self.when)
        unless = " or ".join(test.describe(catalog) for test in self.unless)
        return (f" if {when}" if when else "") + (f" unless {unless}" if unless else "")


@frozen(kw_only=True)
class Effect(Guarded):
    TAG_KEY = "do"
    FAMILY = "verb"

    on: Literal["target", "self", "enemies", "allies", "side"] = "target"

    def apply(self, context: Context) -> None:
        raise NotImplementedError

    def describe(self, catalog: Catalog) -> str:
        """A phrase in lower case, without a full stop."""
        raise NotImplementedError

    def recipients(self, context: Context) -> list[Entity]:
        match self.on:
            case "target":
                return [context.target]
            case "self":
                return [context.actor]
            case "enemies":
                return enemies(context.run, context.actor)
            case "allies":
                return allies(context.run, context.actor)
        return [context.actor, *allies(context.run, context.actor)]


@contextmanager
def nested(run: Run, origin: str) -> Iterator[None]:
    """Stops triggers or tables that set each other off for ever."""
    if run.depth >= MAX_DEPTH:
        raise ContentError(f"{origin}: effects set each other off past the depth limit of {MAX_DEPTH}.")
    run.depth += 1
    try:
        yield
    finally:
        run.depth -= 1


def apply_effects(effects: Iterable[Effect], context: Context) -> None:
    """Apply each in order. The dead receive nothing."""
    with nested(context.run, context.origin):
        for effect in effects:
            if effect.applies(context):
                for recipient in effect.recipients(context):
                    if is_alive(context.run, recipient):
                        effect.apply(context if recipient == context.target else context.at(recipient))


_RECIPIENTS = {"self": " (self)", "enemies": " (all enemies)", "allies": " (allies)", "side": " (whole side)"}


def describe_effects(effects: Iterable[Effect], catalog: Catalog) -> str:
    told = ((effect, effect.describe(catalog)) for effect in effects)
    return "; ".join(text + _RECIPIENTS.get(e.on, "") + e.guard_text(catalog) for e, text in told if text)


def simple_variant(family: type[V], tag: str, text: str, module: str, **methods: Any) -> type[V]:
    """A member of a family that has no fields of its own and one fixed description."""
    body = {"TAG": tag, "describe": lambda *_: text, "__module__": module, "__doc__": text, **methods}
    # With no new fields, the family's own methods serve, and hundreds of classes are made much sooner.
    return type(tag, (family,), {"__slots__": (), **body})


def script(text: str) -> Callable[[Callable[[Context], None]], type[Effect]]:
    """Make a verb of a function, for a rule too odd for data. Content calls it by the function's name."""
    return lambda rule: simple_variant(Effect, rule.__name__, text, rule.__module__, apply=staticmethod(rule))


def predicate(text: str) -> Callable[[Callable[[Context], bool]], type[Predicate]]:
    """Make a predicate of a function, for `when` and `unless`."""
    return lambda test: simple_variant(
        Predicate, test.__name__, text, test.__module__, holds=staticmethod(test)
    )
