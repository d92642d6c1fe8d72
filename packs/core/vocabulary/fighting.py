"""Verbs that attack, hurt and give further actions."""

from typing import Literal

from attrs import field

from engine.api import (
    ONE,
    Amount,
    Catalog,
    Context,
    Dice,
    Effect,
    Inflict,
    Modifiers,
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
from packs.core.entries.anatomies import BodyPart
from packs.core.entries.forecastable import Forecastable
from packs.core.modifiers.damage import multiple
from packs.core.modifiers.flags import FreeAim
from packs.core.rules.armour import armour_at, mark_struck, meet_armour, random_part
from packs.core.rules.attack_odds import attack_odds, dice_text, landings
from packs.core.rules.attack_terms import Attack, standard_attack
from packs.core.rules.attacks import resolve_attack
from packs.core.rules.blows import Blow, add_bonuses
from packs.core.rules.creatures import use_deed
from packs.core.rules.damage import deal, deal_direct, mean_damage
from packs.core.rules.people import anatomy_of, is_survivor, weak_point
from packs.core.terms import PHYSICAL, DamageType, Delivery, Score, Skill

WASTED = "It wears off in moments, with nothing to fight."


def _typed(dice: object, kind: DamageType | None) -> str:
    each, times, measure = str(dice).partition(" × ")
    return f"{each} {kind.label if kind else 'damage'}{times}{measure}"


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
            f"for {_typed(self.damage, self.type)}" if self.damage else "",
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
class Damage(Forecastable):
    """Damage with no attack roll. A plain number is read on the damage table, unless it is `direct`."""

    TAG = "damage"

    dice: Amount
    type: DamageType | None = None
    plus: dict[DamageType, Dice] = field(factory=dict)
    """Dice of other types in the same blow."""
    half: bool = False
    direct: bool = False
    """It is taken off as it is rolled, without the damage table or armour."""
    unavoidable: bool = False
    """Direct, and past any Immunity."""
    to_health: bool = False
    """It passes Toughness by."""
    additional: bool = False
    """It follows a blow that has had the dealer's bonuses already."""

    def blow(self, context: Context) -> Blow:
        """Only the actor's own deed counts as theirs. A trap's or a wound's damage has no dealer."""
        deed, magical = Delivery.DEED in context.tags, Delivery.MAGICAL in context.tags
        source = context.actor if context.actor != context.target else None
        blow = Blow(target=context.target, source=source, origin=context.origin, type=self.type)
        blow.magical, blow.halved, blow.skips_toughness = magical, self.half, self.to_health
        blow.add(context.origin, self.dice.resolve(context))
        for kind, dice in self.plus.items():
            blow.add(kind.label, dice, kind)
        blow.deed = deed and source is not None
        if deed and source is not None and not self.additional:
            dealer = Modifiers(context.run, source, context.target, context.subject)
            add_bonuses(blow, dealer, *((Score.SPELL_DAMAGE,) if magical else ()))
        return blow

    def apply(self, context: Context) -> None:
        run, blow = context.run, self.blow(context)
        if self.direct or self.unavoidable:
            dealt = deal_direct(run, blow, self.dice.roll(context), unavoidable=self.unavoidable)
        else:
            if self._meets_armour(context, blow):
                self._land(context, blow, random_part(run, blow.target))
                mark_struck(run, blow.target, blow.part)
            dealt = deal(run, blow)
        context.results["dealt"] = dealt

    def _meets_armour(self, context: Context, blow: Blow) -> bool:
        mundane_deed = blow.deed and not blow.magical
        return mundane_deed and self.type in PHYSICAL and current_fight(context.run) is not None

    @staticmethod
    def _land(context: Context, blow: Blow, part: BodyPart | None) -> None:
        run, blow.part = context.run, part
        armour = armour_at(Modifiers(run, blow.target, blow.source), part)
        meet_armour(run, blow, armour, modifiers_of(run, context.actor))

    def forecast(self, context: Context) -> Odds:
        run, blow = context.run, self.blow(context)
        if self.direct or self.unavoidable or not blow.dice:
            return Odds(1.0)
        why, mean = f"Damage {dice_text(blow)}.", 0.0
        if not self._meets_armour(context, blow):
            return Odds(1.0, mean_damage(run, blow), why)
        for part, share in landings(run, blow.target, Modifiers(run, blow.target, blow.source)).values():
            self._land(context, blow := self.blow(context), part)
            mean += share * mean_damage(run, blow)
        return Odds(1.0, mean, why)

    def describe(self, catalog: Catalog) -> str:
        notes = (
            " (direct)" * self.direct,
            " (unavoidable)" * self.unavoidable,
            " straight to Health" * self.to_health,
        )
        first = _typed(self.dice.text, self.type)
        if str(self.dice) == "stacks":
            first = f"{self.type.label + ' ' if self.type else ''}damage by its stacks"
        dice = " and ".join([first, *(_typed(d, kind) for kind, d in self.plus.items())])
        return "half of " * self.half + dice + "".join(notes)

    def link(self, catalog: Catalog) -> str | None:
        return "takes"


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
        return f"{super().describe(catalog)}, on a {'random' if self.random else 'chosen'} body part"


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
