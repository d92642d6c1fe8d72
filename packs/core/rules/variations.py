"""Entries as one thing has them: a potion at its age, a property with its own type and number.

Play and the rules text both use the varied entry, so a description is always exact.
"""

from functools import lru_cache
from math import ceil
from typing import Any, Protocol, cast, runtime_checkable

from attrs import evolve, frozen

from engine.api import ONE, Amount, Bonus, Catalog, Context, Dice, Inflict, rewritten
from packs.core.components.things import Enchantment
from packs.core.entries.items import Item
from packs.core.entries.magic import MagicProperty, PotionAge
from packs.core.terms import CreatureType, DamageType, Skill

_PICKED = {"damage_type": DamageType, "enemy_type": CreatureType, "skill": Skill}
_SCALES = {50: "half of {}", 150: "1.5 × {}", 200: "twice {}"}


@frozen
class _Scaled(Amount):
    """Dice whose total is scaled once they are rolled."""

    percent: int = 100

    def roll(self, context: Context) -> int:
        return ceil(super().roll(context) * self.percent / 100)

    @property
    def text(self) -> str:
        dice = f"({self.dice})" if self.dice.plus else str(self.dice)
        return _SCALES.get(self.percent, f"{self.percent}% of {{}}").format(dice)


@runtime_checkable
class _HasAmount(Protocol):
    """Any verb with this field, a pack's own too, grows stronger or weaker with age."""

    amount: object


def _scaled(amount: Amount, percent: int) -> Amount:
    if percent == 100:
        return amount
    return (
        _Scaled(amount.dice, percent=percent)
        if amount.dice.sides
        else Amount.of(ceil(amount.dice.plus * percent / 100))
    )


@lru_cache(maxsize=256)
def aged(catalog: Catalog, potion_id: str, age_id: str) -> Item:
    potion, age = catalog.get(Item, potion_id), catalog.get(PotionAge, age_id)

    def scale(part: Any) -> Any:
        if isinstance(part, Inflict):
            rounds = part.rounds and _scaled(part.rounds, age.duration)
            times = part.times if part.times == ONE else _scaled(part.times, age.duration)
            return evolve(part, stacks=_scaled(part.stacks, age.strength), rounds=rounds, times=times)
        if isinstance(part, _HasAmount) and isinstance(part.amount, Amount):
            return evolve(cast(Any, part), amount=_scaled(part.amount, age.strength))
        return part

    if age.spoilt:
        name = f"{age.name} {potion.name}"
        return evolve(potion, name=name, effects=age.effects, usable="anywhere", requires=(), counts_as=None)
    if age.permanent and potion.permanent:
        return evolve(potion, name=f"Permanent {potion.name}", effects=potion.permanent, usable="anywhere")
    if age.strength == age.duration == 100:
        return potion
    return evolve(potion, name=f"{age.name} {potion.name}", effects=rewritten(potion.effects, scale))


@lru_cache(maxsize=512)
def property_of(catalog: Catalog, enchantment: Enchantment) -> MagicProperty:
    entry = catalog.get(MagicProperty, enchantment.property)
    pick = _PICKED[entry.picks](enchantment.pick) if entry.picks else None
    numbers = {Dice(plus=1): Dice(plus=enchantment.number)} if entry.rolled else {}
    numbers |= {entry.by_rarity[0]: entry.by_rarity[enchantment.number - 1]} if entry.by_rarity else {}

    def fill_in(part: Any) -> Any:
        if isinstance(part, Dice):
            return numbers.get(part, part)
        if isinstance(part, Bonus) and isinstance(pick, Skill):
            return evolve(part, to=pick)
        return pick if type(part) is type(pick) else part

    name = f"{pick.label} {entry.name}" if pick else entry.name
    return rewritten(evolve(entry, name=name, picks=None, by_rarity=(), rolled=None), fill_in)
