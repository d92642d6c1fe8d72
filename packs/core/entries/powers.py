"""What a survivor can learn and use."""

from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import Annotated, Literal

from engine.api import (
    FIGHT,
    Amount,
    Catalog,
    Clock,
    Condition,
    Effect,
    Entry,
    Feature,
    Inflict,
    Modifier,
    Moment,
    Predicate,
    RefersTo,
    capitalised,
    content,
    describe_effects,
    idle_without,
    left_empty,
    out_of_range,
)
from packs.core.entries.forecastable import Forecastable

Targets = Literal["self", "one", "all"]
TraitId = Annotated[str, RefersTo("trait")]
MasteryId = Annotated[str, RefersTo("mastery")]


def targets_text(targets: Targets, up_to: Amount | None) -> str:
    if up_to:
        return (
            f"as many foes as {up_to.per.TEXT}"
            if up_to.per and not up_to.written_per
            else f"up to {up_to.text} foes"
        )
    return {"self": "", "one": "one foe", "all": "all foes"}[targets]


@content
class Trait(Feature):
    """A named rule that creatures or weapons share."""

    KIND = "trait"

    @property
    def must_be_named(self) -> bool:
        return True


@content
class Power(Feature):
    """A feature that may also be used. Without an `action` it is passive."""

    action: Literal["standard", "free", "reaction", "interruption", "at_will"] | None = None
    """An interruption is offered like a Reaction, but is no action at all, and works outside a fight too.
    What is used at will is offered with the turn's actions, and costs none."""
    label: str = ""
    """What using it is called, if not its name."""
    actions: int = 1
    """How many Standard Actions it takes."""
    at: Moment | None = None
    """When a Reaction or an interruption is offered. A Standard Action may open a fight, at 'fight_start'."""
    or_at: Moment | None = None
    """A second moment at which it is offered."""
    usable: Literal["anywhere", "fighting", "exploring"] = "fighting"
    """Where it can be used."""
    aether: int = 0
    """Its cost in Aether."""
    health_cost: int = 0
    sanity_cost: int = 0
    exhaustion_cost: int = 0
    ingredients: int = 0
    """Ritual Ingredients."""
    variable: Literal["aether", "sanity", "ingredients"] | None = None
    """The cost that the user may pay several times over. The measure `spent` tells how many."""
    waives_aether: bool = False
    """An interruption that pays for an Ability, so that one may be begun without the Aether."""
    once_per: Clock | None = None
    """Its uses come back when this ticks."""
    times: int = 1
    """How many uses `once_per` allows."""
    once_per_target: bool = False
    """It can be used only once against each foe."""
    maintains: tuple[Modifier, ...] = ()
    """What an Ability gives for as long as its Aether stays reserved."""
    requires: tuple[Predicate, ...] = ()
    """It can be used only if all of these hold."""
    pointless_if: tuple[Predicate, ...] = ()
    """It is not offered while any of these holds, since it would do nothing. Rules text leaves them out."""
    targets: Targets = "self"
    up_to: Amount | None = None
    """With one target chosen, it spreads to this many in all."""
    spell: bool = False
    """Its damage is magical, and each foe may shrug it off with Magic Resistance."""
    first: tuple[Effect, ...] = ()
    """Applied once, to the user, before any target."""
    effects: tuple[Effect, ...] = ()
    resisted: tuple[Effect, ...] = ()
    """Applied instead to a foe who resists."""

    @cached_property
    def cost_text(self) -> str:
        several = self.ingredients > 1 or self.variable == "ingredients"
        costs = (
            (self.aether, "aether", "Aether"),
            (self.health_cost, "health", "Health"),
            (self.sanity_cost, "sanity", "Sanity"),
            (self.exhaustion_cost, "exhaustion", "Exhaustion"),
            (self.ingredients, "ingredients", "Ritual Ingredient" + "s" * several),
        )
        return ", ".join(
            f"{'+' * (cost == 'exhaustion')}{amount}{' or more' * (cost == self.variable)} {name}"
            for amount, cost, name in costs
            if amount
        )

    @cached_property
    def moments(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.at, self.or_at)))

    @property
    def can_be_resisted(self) -> bool:
        return self.spell and self.targets != "self"

    @cached_property
    def takes_a_roll(self) -> bool:
        """Its success does, so it has odds."""
        verbs = self.first + self.effects
        return self.can_be_resisted or any(isinstance(e, Forecastable) and e.on != "self" for e in verbs)

    @property
    def is_incidental(self) -> bool:
        """It is no action, and nothing that answers the use of an Ability answers it."""
        return self.action in ("interruption", "at_will")

    @property
    def interrupts(self) -> bool:
        return self.action in ("reaction", "interruption")

    @property
    def opens_fights(self) -> bool:
        return self.action == "standard" and self.at == "fight_start"

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from out_of_range(
            self, "aether", "health_cost", "sanity_cost", "exhaustion_cost", "ingredients"
        )
        yield from out_of_range(self, "actions", "times", low=1)
        yield from idle_without(self, "action", "aether", "once_per", "requires", "resisted")
        if bool(self.action) != bool(self.effects or self.first or self.maintains):
            yield "`action` and `effects` go together: it has one without the other"
        if self.interrupts != bool(self.at) and not self.opens_fights:
            yield "a Reaction or an interruption needs `at`; a Standard Action takes only 'fight_start'"
        if self.variable and (self.at or self.actions > 1 or "or more" not in self.cost_text):
            yield "`variable` must name one of its costs, and suits only what is used at once on a turn"

    def rules_text(self, catalog: Catalog) -> list[str]:
        lines = super().rules_text(catalog)
        if not self.action:
            return lines
        uses = "once" if self.times == 1 else f"{self.times} times"
        how = [
            f"{self.actions} Standard Actions" if self.actions > 1 else _ACTIONS[self.action],
            " or ".join(catalog.label("moment", each) for each in self.moments if self.interrupts),
            "out of combat" if self.usable == "exploring" else "",
            self.cost_text,
            "maintained" if self.maintains else "",
            f"{uses} per {catalog.label('clock', self.once_per)}" if self.once_per else "",
            "once against each foe" if self.once_per_target else "",
            *(f"only if {test.describe(catalog)}" for test in self.requires),
            targets_text(self.targets, self.up_to),
            "Magic Resistance applies" if self.can_be_resisted else "",
        ]
        lines.append(f"{', '.join(filter(None, how))}.")
        deeds = [describe_effects(self.first + self.effects, catalog)]
        deeds += [each.describe(catalog) + each.guard_text(catalog) for each in self.maintains]
        lines.append(f"{capitalised('; '.join(filter(None, deeds)))}.")
        lines += [f"If resisted: {describe_effects(self.resisted, catalog)}."] if self.resisted else []
        lines += _durations(self.first + self.effects, catalog)
        return lines + ["It can also open a fight, as no action, unless surprised."] * self.opens_fights


def _durations(effects: tuple[Effect, ...], catalog: Catalog) -> Iterator[str]:
    """How long the conditions last that end by themselves, which their gist leaves out."""
    for effect in effects:
        if isinstance(effect, Forecastable):
            yield from _durations(effect.rewards, catalog)
        if isinstance(effect, Inflict) and not (effect.rounds or effect.until or effect.quietly):
            condition = catalog.get(Condition, effect.condition)
            ends = [catalog.label("clock", clock) for clock in condition.ends_with if clock != FIGHT]
            if condition.ends_with and not condition.well_known:
                span = f"lasts until the next {' or '.join(ends)}" if ends else "ends with the fight"
                yield f"{condition.name} {span}."


_ACTIONS = {
    "standard": "Standard Action",
    "free": "Free Action",
    "reaction": "Reaction",
    "interruption": "By choice",
    "at_will": "At will",
}


@content
class Mastery(Power):
    """A tree of Abilities. Its own modifiers and effects are the passive."""

    KIND = "mastery"

    chooses_weapon: bool = False
    """Whoever takes it picks a kind of weapon, which `wielding_chosen_weapon` tests."""

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from super().faults(catalog)
        if not abilities_of(catalog, self.id):
            yield f'it has no Abilities. Each is an [ability.…] with mastery = "{self.id}".'

    def rules_text(self, catalog: Catalog) -> list[str]:
        return ["Choose one kind of weapon."] * self.chooses_weapon + super().rules_text(catalog)


@content
class Ability(Power):
    """One of a Mastery's powers."""

    KIND = "ability"

    mastery: MasteryId
    tier: int
    """Its height in the Mastery's tree, from 1."""

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from super().faults(catalog)
        yield from out_of_range(self, "tier", low=1)
        if self.tier > 1 and all(each.tier != self.tier - 1 for each in abilities_of(catalog, self.mastery)):
            yield f"tier: it can never be learnt, since its Mastery has nothing at tier {self.tier - 1}"


@content
class LevelBenefit(Entry):
    """Something that a survivor may choose on gaining a level."""

    KIND = "level_benefit"

    effects: tuple[Effect, ...]

    def faults(self, catalog: Catalog) -> Iterator[str]:
        return left_empty(self, "effects")

    def rules_text(self, catalog: Catalog) -> list[str]:
        return [f"{capitalised(describe_effects(self.effects, catalog))}."]


def abilities_of(catalog: Catalog, mastery: str, up_to: float = inf) -> list[Ability]:
    """From the lowest tier up. A tier may have several, which are learnt together."""
    tree = (
        ability for ability in catalog.all(Ability) if ability.mastery == mastery and ability.tier <= up_to
    )
    return sorted(tree, key=lambda ability: ability.tier)
