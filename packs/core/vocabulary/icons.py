"""Icons. Each is a condition on its caller, with the tag `icon`."""

from attrs import evolve

from engine.api import (
    Affliction,
    Catalog,
    Condition,
    ConditionId,
    Context,
    Effect,
    Entity,
    Inflict,
    Odds,
    Option,
    Run,
    afflictions,
    choose,
    content,
    cure,
    describe_effects,
    end_affliction,
    modifiers_of,
    script,
)
from packs.core.entries.forecastable import Forecastable
from packs.core.modifiers.masteries import ICON, ICONS
from packs.core.rules.forecasts import forecast
from packs.core.rules.power_use import affect
from packs.core.terms import Delivery


def icons_of(run: Run, who: Entity) -> list[Affliction]:
    """Oldest first."""
    return [each for each in afflictions(run, who) if ICON in run.catalog.get(Condition, each.condition).tags]


@script("if that makes one Icon too many, an older one is destroyed")
def limit_icons(context: Context) -> None:
    run, who = context.run, context.actor
    placed = icons_of(run, who)
    if len(placed) > modifiers_of(run, who).bonus(ICONS):
        choices = [
            (Option(each.condition, run.catalog.name("condition", each.condition)), each)
            for each in placed[:-1]
        ]
        end_affliction(run, who, choose(run, who, "icon", "Which Icon makes way?", choices))


@script("every Icon is destroyed")
def destroy_icons(context: Context) -> None:
    for icon in icons_of(context.run, context.actor):
        end_affliction(context.run, context.actor, icon)


@content
class ToppleIcon(Effect):
    """From a condition that an Icon keeps up: destroys that Icon, even once the bearer is dead."""

    TAG = "topple_icon"

    icon: ConditionId

    def recipients(self, context: Context) -> list[Entity]:
        caller = context.carried.source if context.carried else None
        return [] if caller is None else [caller]

    def apply(self, context: Context) -> None:
        cure(context.run, context.target, self.icon)

    def describe(self, catalog: Catalog) -> str:
        return "the Icon is destroyed"


@content
class Discharge(Effect):
    """An Icon's own magic. Each foe may resist it, and its caller's bonuses do not count."""

    TAG = "discharge"

    effects: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        affect(_as_icon(context), self.effects)

    def describe(self, catalog: Catalog) -> str:
        return f"{describe_effects(self.effects, catalog)} unless resisted"

    def link(self, catalog: Catalog) -> str | None:
        return self.effects[0].link(catalog)


def _as_icon(context: Context) -> Context:
    return evolve(context, tags=(Delivery.MAGICAL,))


@content
class PlaceIcon(Inflict, Forecastable):
    """Places an Icon that hurts foes. Its odds are those of one discharge."""

    TAG = "place_icon"

    once: bool = False
    """For the rules text: its first discharge uses it up."""

    def describe(self, catalog: Catalog) -> str:
        text = super().describe(catalog)
        return text.replace("each round", "when the next round begins", 1) if self.once else text

    def forecast(self, context: Context) -> Odds | None:
        triggers = context.run.catalog.get(Condition, self.condition).triggers
        blasts = (each for trigger in triggers for each in trigger.effects if isinstance(each, Discharge))
        return next((forecast(blast.effects, _as_icon(context)) for blast in blasts), None)
