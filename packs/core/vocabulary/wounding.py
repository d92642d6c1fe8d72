"""The verb for damage that needs no attack roll."""

from attrs import Factory

from engine.api import (
    Amount,
    Catalog,
    Context,
    Dice,
    Modifiers,
    Odds,
    content,
    current_fight,
    modifiers_of,
)
from packs.core.entries.anatomies import BodyPart
from packs.core.entries.forecastable import Forecastable
from packs.core.rules.armour import armour_at, mark_struck, meet_armour, random_part
from packs.core.rules.attack_odds import dice_text, landings
from packs.core.rules.blows import Blow, add_bonuses
from packs.core.rules.damage import deal, deal_direct, mean_damage
from packs.core.terms import PHYSICAL, DamageType, Delivery, Score


def typed_text(dice: object, kind: DamageType | None) -> str:
    each, times, measure = str(dice).partition(" × ")
    return f"{each} {kind.label if kind else 'damage'}{times}{measure}"


@content
class Damage(Forecastable):
    """Damage with no attack roll. A plain number is read on the damage table, unless it is `direct`."""

    TAG = "damage"

    dice: Amount
    type: DamageType | None = None
    plus: dict[DamageType, Dice] = Factory(dict)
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
    victim: str = ""
    """What the rules text calls the target, where it could be mistaken for the bearer."""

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
        first = typed_text(self.dice.text, self.type)
        if str(self.dice) == "stacks":
            first = f"{self.type.label + ' ' if self.type else ''}damage by its stacks"
        dice = " and ".join([first, *(typed_text(d, kind) for kind, d in self.plus.items())])
        return f"{self.victim} takes " * bool(self.victim) + "half of " * self.half + dice + "".join(notes)

    def link(self, catalog: Catalog) -> str | None:
        return "takes"
