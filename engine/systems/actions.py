"""Entries that do something when they are chosen."""

from attrs import evolve

from engine.content.catalog import Catalog
from engine.content.classes import content
from engine.content.schema import Entry
from engine.ecs.world import Entity
from engine.rules.choices import Offer
from engine.rules.effects import Context, Effect, describe_effects
from engine.rules.events import capitalised
from engine.rules.questions import Option
from engine.rules.run import Run
from engine.systems.branching import offer_effects


@content
class Action(Entry):
    """The base of a kind of entry that is a list of effects to choose, such as a move or a power."""

    key: str = ""
    """The key that suits it best."""
    effects: tuple[Effect, ...] = ()
    """What choosing it does."""

    def rules_text(self, catalog: Catalog) -> list[str]:
        told = describe_effects(self.effects, catalog)
        return [f"{capitalised(told)}."] if told else []

    def offer(self, run: Run, actor: Entity, target: Entity | None = None) -> Offer:
        """For `choose`, with its rules text and odds. With no target, it works on the actor."""
        option = Option(self.id, self.name, self.key)
        if target is not None:
            label = f"{self.name}: {run.name(target)}"
            option = evolve(option, id=f"{self.id}:{target}", label=label, brief=self.name, target=target)
        context = Context(run, actor, actor if target is None else target, self.name)
        return offer_effects(option, self.effects, context)
