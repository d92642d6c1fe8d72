"""Effect verbs and predicates: the words that content is written in."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from attrs import define, field

from engine.content.catalog import Catalog
from engine.content.classes import content
from engine.content.schema import Variant
from engine.ecs.components import Dead
from engine.ecs.world import Entity
from engine.errors import ContentError, unwritten
from engine.rules.events import capitalised
from engine.rules.run import Run
from engine.rules.sides import allies, enemies

if TYPE_CHECKING:
    from engine.rules.loadouts import Carried

V = TypeVar("V", bound=Variant)

MAX_DEPTH = 32


@define
class Context:
    """Who does what to whom, and on account of which entry."""

    run: Run
    """The run that it happens in."""
    actor: Entity
    """Who does it: the bearer of a trigger, or whoever chose the action."""
    target: Entity
    """Who receives it."""
    origin: str = ""
    """The name of what is at work, for messages and causes of death."""
    carried: "Carried | None" = None
    """The condition, item or trait that a trigger or modifier belongs to."""
    tags: tuple[str, ...] = ()
    """How the effects arrive, in the ruleset's own words."""
    subject: object = None
    """What a moment is about, such as a blow in flight. Triggers may change it."""
    results: dict[str, int] = field(factory=dict)
    """What earlier effects left for later ones, such as the damage dealt."""

    def at(self, target: Entity) -> "Context":
        """The same, with another target."""
        return Context(
            self.run, self.actor, target, self.origin, self.carried, self.tags, self.subject, self.results
        )

    def owing_to(self, origin: str) -> "Context":
        """The same, on account of something else."""
        return Context(
            self.run, self.actor, self.target, origin, self.carried, self.tags, self.subject, self.results
        )


@content
class Predicate(Variant):
    """The base of the tests in `when` and `unless`. A subclass sets TAG, `holds` and `describe`."""

    TAG_KEY = "is"
    FAMILY = "predicate"

    def holds(self, context: Context) -> bool:
        """Whether it is so. It must roll nothing."""
        raise unwritten(self, "holds")

    def describe(self, catalog: Catalog) -> str:
        """Completes 'if …'."""
        raise unwritten(self, "describe")

    def clause(self, catalog: Catalog) -> str:
        """How it reads in a `when`, if it has a neater way than 'if …', such as 'with a bow'."""
        return ""


@content
class Guarded(Variant):
    """Applies only if all of `when` hold and none of `unless` does."""

    when: tuple[Predicate, ...] = ()
    """It applies only if all of these hold."""
    unless: tuple[Predicate, ...] = ()
    """It does not apply if any of these holds."""

    def applies(self, context: Context) -> bool:
        for test in self.when:
            if not test.holds(context):
                return False
        for test in self.unless:  # noqa: SIM110 (a loop is quicker, and this is asked all the time)
            if test.holds(context):
                return False
        return True

    def guard_text(self, catalog: Catalog) -> str:
        clauses = "".join(f" {clause}" for test in self.when if (clause := test.clause(catalog)))
        when = " and ".join(test.describe(catalog) for test in self.when if not test.clause(catalog))
        unless = " or ".join(test.describe(catalog) for test in self.unless)
        return clauses + (f" if {when}" if when else "") + (f" unless {unless}" if unless else "")


@content
class Effect(Guarded):
    """The base of the verbs. A subclass sets TAG, `apply` and `describe`."""

    TAG_KEY = "do"
    FAMILY = "verb"

    on: Literal["target", "self", "enemies", "allies", "side"] = "target"
    """Who receives it. All but the target are reckoned from the actor, and "side" includes the actor."""

    def apply(self, context: Context) -> None:
        """Do it to `context.target`."""
        raise unwritten(self, "apply")

    def describe(self, catalog: Catalog) -> str:
        """A phrase in lower case, without a full stop."""
        raise unwritten(self, "describe")

    def link(self, catalog: Catalog) -> str | None:
        """What joins a subject to `describe`, as in 'each ally *takes* D6 Fire'. None if nothing can."""
        return None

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


def go_deeper(run: Run, origin: str) -> None:
    """Stops triggers or tables that set each other off for ever. The caller takes `run.depth` back."""
    if run.depth >= MAX_DEPTH:
        raise ContentError(f"{origin}: effects set each other off past the depth limit of {MAX_DEPTH}.")
    run.depth += 1


@contextmanager
def nested(run: Run, origin: str) -> Iterator[None]:
    go_deeper(run, origin)
    try:
        yield
    finally:
        run.depth -= 1


def apply_effects(effects: Iterable[Effect], context: Context) -> None:
    """Apply each in order. The dead receive nothing."""
    run = context.run
    go_deeper(run, context.origin)
    try:
        for effect in effects:
            if effect.applies(context):
                for recipient in effect.recipients(context):
                    if run.world.lacks(recipient, Dead):
                        run.witness(effect)
                        effect.apply(context if recipient == context.target else context.at(recipient))
    finally:
        run.depth -= 1


_SUBJECTS = {"self": "", "enemies": "each opponent", "allies": "each ally", "side": "the whole side"}


def _with_recipients(effect: Effect, catalog: Catalog) -> str:
    """The actor goes unnamed, being the subject of all rules text: 'D6 Fire; regains 1 Health'."""
    text = effect.describe(catalog)
    if not text or effect.on == "target":
        return text
    subject, link = _SUBJECTS[effect.on], effect.link(catalog)
    if link is None:
        return f"{text} for {subject}" if subject else text
    return " ".join(filter(None, (subject, link, text)))


def describe_effects(effects: Iterable[Effect], catalog: Catalog) -> str:
    """The rules text of some effects, in lower case and without a full stop."""
    told = ((effect, _with_recipients(effect, catalog)) for effect in effects)
    return "; ".join(text + effect.guard_text(catalog) for effect, text in told if text)


def simple_variant(family: type[V], rule: Callable[..., object], text: str, **methods: Any) -> type[V]:
    """A member of a family that is named after a function, and has no fields and one fixed description."""
    doc = " ".join(filter(None, (text and f"{capitalised(text)}.", rule.__doc__)))
    body = {"TAG": rule.__name__, "describe": lambda *_: text, "__module__": rule.__module__, "__doc__": doc}
    # With no new fields, the family's own methods serve, and hundreds of classes are made much sooner.
    return type(rule.__name__, (family,), body | methods)


def script(text: str) -> Callable[[Callable[[Context], None]], type[Effect]]:
    """Make a verb of a function, for a rule too odd for data. Content calls it by the function's name."""
    return lambda rule: simple_variant(Effect, rule, text, apply=staticmethod(rule))


def predicate(text: str, clause: str = "") -> Callable[[Callable[[Context], bool]], type[Predicate]]:
    """Make a predicate of a function. Its `text` completes 'if …', and a `clause` may stand in for both."""
    return lambda test: simple_variant(
        Predicate, test, text, holds=staticmethod(test), clause=lambda *_: clause
    )
