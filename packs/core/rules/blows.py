"""A blow: the dice and bonuses of damage that is still to be rolled."""

from typing import Literal

from attrs import Factory

from engine.api import Dice, Entity, Modifiers, Total, define
from packs.core.entries.anatomies import BodyPart
from packs.core.modifiers.damage import ExtraDamage, Multiplied
from packs.core.rules.damage_table import ByType, Die
from packs.core.terms import PHYSICAL, DamageType, Score


@define(kw_only=True)
class Blow:
    """Damage on its way to a target."""

    target: Entity
    source: Entity | None = None
    origin: str
    """The weapon, spell, trap or condition."""
    type: DamageType | None = None
    dice: list[Die] = Factory(list)
    bonus: int = 0
    """Added to the lowest die. With no dice it is read on the table as a face."""
    typed_bonuses: list[Die] = Factory(list)
    """Fixed bonuses that have a type of their own. They go on the lowest die too."""
    parts: list[tuple[str, Dice]] = Factory(list)
    """Where each of the dice and bonuses comes from."""
    doublings: int = 1
    """A critical hit multiplies the dice and the bonus by this."""
    critical: bool = False
    part: BodyPart | None = None
    armour: int = 0
    magical: bool = False
    also: DamageType | None = None
    halved: bool = False
    multiplier: int = 1
    maximised: bool = False
    at_least: int = 0
    skips_toughness: bool = False
    attack: object = None
    """The attack that it comes from, if any."""
    deed: bool = False
    """It comes from the source's own action or Ability."""
    by_type: ByType = Factory(dict)
    """What the dice came to, once they are rolled."""
    story: str = ""
    """How the log begins, as in 'Maren hits the rat in the head'."""
    amount: int = 0
    """What the target is about to lose. Triggers may change it."""
    toughness_taken: int = 0

    def add(self, source: str, dice: Dice, kind: DamageType | None = None) -> None:
        self.parts.append((source, dice))
        for sides in dice.sides:
            self.dice.append((sides, kind or self.type))
        if kind and not dice.sides:
            self.typed_bonuses.append((dice.plus, kind))
        else:
            self.bonus += dice.plus

    def add_total(self, total: Total) -> None:
        for source, amount in total.parts:
            self.add(source, Dice(plus=amount))

    def multiply(self, modifiers: Modifiers, damage: Literal["dealt", "taken"]) -> None:
        for each, _ in modifiers.each(Multiplied):
            if each.damage == damage:
                self.multiplier *= each.times

    @property
    def total(self) -> Dice:
        """Before a critical hit multiplies it."""
        return sum((dice for _, dice in self.parts), Dice())

    @property
    def breakdown(self) -> str:
        """For example, 'dagger D6 + Weapon Master D4 - Weakened 1'."""
        text = ""
        for source, dice in self.parts:
            if dice:
                text += f" - {source} {-dice.plus}" if dice.highest < 0 else f" + {source} {dice}"
        return text.removeprefix(" ").removeprefix("+ ")

    @property
    def types(self) -> list[DamageType | None]:
        kinds = [self.type]
        for _, kind in self.dice + self.typed_bonuses:
            if kind not in kinds:
                kinds.append(kind)
        return kinds


def add_bonuses(blow: Blow, dealer: Modifiers, *stats: str) -> None:
    """Add the dealer's bonuses to all damage, and to these kinds of damage."""
    stats = (Score.DAMAGE, Score.PHYSICAL_DAMAGE, *stats) if blow.type in PHYSICAL else (Score.DAMAGE, *stats)
    blow.deed = True
    blow.add_total(dealer.total(*stats))
    for extra, carried in dealer.each(ExtraDamage):
        if extra.to in stats:
            blow.add(carried.feature.name, extra.dice.resolve(dealer.context(carried)), extra.type)
