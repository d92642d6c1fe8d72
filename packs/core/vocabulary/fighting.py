"""Verbs that attack, single out a body part and give further actions."""

from typing import Literal

from engine.api import (
    ONE,
    Amount,
    Catalog,
    Context,
    Dice,
    Effect,
    Inflict,
    Odds,
    Option,
    Predicate,
    Sheet,
    Tone,
    apply_effects,
    choose,
    content,
    current_fight,
    describe_effects,
    is_alive,
    modifiers_of,
)
from packs.core.entries.forecastable import Forecastable
from packs.core.modifiers.damage import ON_ONE_PART, multiple
from packs.core.modifiers.flags import FreeAim
from packs.core.rules.armour import armour_at, random_part
from packs.core.rules.attack_odds import attack_odds
from packs.core.rules.attack_terms import Attack, standard_attack
from packs.core.rules.attacks import resolve_attack
from packs.core.rules.creature_turns import use_deed
from packs.core.rules.people import anatomy_of, is_survivor, weak_point
from packs.core.terms import DamageType, Skill
from packs.core.vocabulary.wounding import typed_text

WASTED = "It wears off in moments, with nothing to fight."


@content
class MakeAttack(Forecastable):
    """An opposed attack. Without `damage` it is made with the weapon in hand. `hit` follows any hit."""

    TAG = "attack"

    damage: Dice | None = None
    type: DamageType | None = None
    extra: Dice = Dice()
    """More dice of damage, read on the damage table by themselves."""
    skill: Skill | None = None
    """For a blow that is not the weapon's, such as a kick."""
    modifier: int = 0
    """Added to the attack check."""
    multiplier: int = 1
    """Of the damage."""
    with_weapon: bool = True
    """Bonuses to the damage of attacks count, and so do the properties of the weapon."""
    harmless: bool = False
    """A hit deals no damage, and has only its `hit`."""
    undefendable: bool = False
    ignores_armour: bool = False
    advantage: bool = False
    advantage_if: tuple[Predicate, ...] = ()
    """It has Advantage if any of these holds."""
    hit: tuple[Effect, ...] = ()

    @property
    def rewards(self) -> tuple[Effect, ...]:
        return self.hit

    def attack(self, context: Context) -> Attack:
        run = context.run
        attack = standard_attack(run, context.actor, context.target)
        attack.name = context.origin or attack.name
        attack.dice, attack.type = self.damage or attack.dice, self.type or attack.type
        attack.skill, attack.barehanded = self.skill or attack.skill, self.skill is not None
        if self.extra:
            attack.extra.append((self.extra, None))
        attack.modifier, attack.multiplier = self.modifier, self.multiplier
        attack.harmless, attack.undefendable = self.harmless, self.undefendable
        attack.with_weapon, attack.ignores_armour = self.with_weapon, self.ignores_armour
        attack.advantage = self.advantage
        for test in self.advantage_if:
            attack.advantage |= test.holds(context)
        if not is_survivor(run, context.actor) and modifiers_of(run, context.actor).has(FreeAim):
            attack.aim = weak_point(run, context.target)
        return attack

    def apply(self, context: Context) -> None:
        if not is_alive(context.run, context.actor):
            return
        result = resolve_attack(context.run, self.attack(context))
        context.results["dealt"] = result.dealt
        if result.hit and self.hit:
            apply_effects(self.hit, context)

    def forecast(self, context: Context) -> Odds:
        return attack_odds(context.run, self.attack(context))

    def describe(self, catalog: Catalog) -> str:
        notes = (
            f"for {typed_text(self.damage, self.type)}" if self.damage else "",
            f"with +{self.extra} damage" if self.extra else "",
            f"with {self.skill.label}" if self.skill else "",
            f"at {self.modifier:+}" if self.modifier else "",
            f"for {multiple(self.multiplier)} damage" if self.multiplier > 1 else "",
            "for no damage" if self.harmless else "",
            "with Advantage" if self.advantage else "",
            *(f"with Advantage if {test.describe(catalog)}" for test in self.advantage_if),
            "that allows no defence" if self.undefendable else "",
            "that ignores armour" if self.ignores_armour else "",
        )
        text = " ".join(filter(None, ("an attack", *notes)))
        return f"{text}, and on a hit: {describe_effects(self.hit, catalog)}" if self.hit else text


@content
class InflictAtPart(Inflict):
    """Gives a condition that is tied to one body part, which the actor chooses or the dice do."""

    TAG = "inflict_at_part"

    random: bool = False
    """The dice pick the part, even for a survivor."""

    def detail(self, context: Context) -> str:
        run, anatomy = context.run, anatomy_of(context.run, context.target)
        if anatomy is None:
            return "all"
        if self.random or not is_survivor(run, context.actor):
            part = random_part(run, context.target)
            return part.id if part else "all"
        wearer = modifiers_of(run, context.target)
        choices = [
            (Option(part.id, part.name.capitalize(), note=f"armour {armour_at(wearer, part)}"), part.id)
            for part in anatomy.parts
        ]
        prompt = f"{context.origin}: which body part?"
        return choose(
            run, context.actor, "body_part", prompt, choices, default=anatomy.weak_point, sheet=Sheet()
        )

    def describe(self, catalog: Catalog) -> str:
        text, part = super().describe(catalog), f"on a {'random' if self.random else 'chosen'} body part"
        return text.replace(ON_ONE_PART, part) if ON_ONE_PART in text else f"{text}, {part}"


@content
class UseAction(Effect):
    """The creature follows up with one of its own deeds. In a condition, it may be the `source` that does."""

    TAG = "use_action"

    name: str
    """Of one of the creature's `actions` or `follow_ups`."""
    by: Literal["self", "source"] = "self"
    reaction: bool = False

    def apply(self, context: Context) -> None:
        who = context.carried.source if self.by == "source" and context.carried else context.actor
        if who is not None:
            use_deed(context.run, who, self.name, context.target, reaction=self.reaction)

    def describe(self, catalog: Catalog) -> str:
        return "suffers " * (self.by == "source") + self.name + ", as a Reaction" * self.reaction


@content
class ExtraAction(Effect):
    """Adds Standard Actions to the target's turn, if it is under way."""

    TAG = "extra_action"

    amount: Amount = ONE

    def apply(self, context: Context) -> None:
        if (fight := current_fight(context.run)) and fight.actor == context.target:
            fight.actions_left += self.amount.roll(context)
        elif not fight:
            context.run.say(WASTED, Tone.DIM)

    def describe(self, catalog: Catalog) -> str:
        return f"{self.amount.text} more Standard Action{'s' * (self.amount != ONE)} in this turn"
