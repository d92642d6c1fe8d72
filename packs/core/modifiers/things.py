"""Modifiers that only magic items and Relics give."""

from typing import Annotated

from engine.api import Bonus, Catalog, Flag, Modifier, RefersTo, Ward, content
from packs.core.entries.items import ItemId
from packs.core.entries.magic import MagicProperty, PropertyId
from packs.core.entries.powers import Ability, Power


class SecureBelt(Flag):
    """What hangs on the belt is safe from Belt Checks."""

    TAG = "secure_belt"


class StillsMadness(Flag):
    """One instance of Madness has no effect: the oldest, unless another is chosen."""

    TAG = "stills_madness"


class SureGrip(Ward):
    """A ward against dropping the weapon."""

    TAG = "sure_grip"

    def describe(self, catalog: Catalog) -> str:
        return "a fumble never leaves it on the floor"


class BonusOnce(Bonus):
    """The bonus of a condition that wears off with the first check of that stat."""

    TAG = "bonus_once"

    def describe(self, catalog: Catalog) -> str:
        return f"{self.amount.dice.plus:+} to the next {catalog.label('stat', self.to)} check"


@content
class FindsDouble(Modifier):
    """Twice as many of an item are found."""

    TAG = "finds_double"

    item: ItemId

    def describe(self, catalog: Catalog) -> str:
        return f"finds twice as many {catalog.name('item', self.item)}"


@content
class LendsPower(Modifier):
    """The item's bearer has a `power` of its own, or a Mastery's `ability`, among their Abilities."""

    TAG = "lends_power"

    power: PropertyId | None = None
    ability: Annotated[str, RefersTo("ability")] | None = None

    def __attrs_post_init__(self) -> None:
        if (self.power is None) == (self.ability is None):
            raise ValueError("give either `power` or `ability`")

    def lent(self, catalog: Catalog) -> Power:
        if self.ability:
            return catalog.get(Ability, self.ability)
        return catalog.get(MagicProperty, str(self.power))

    def describe(self, catalog: Catalog) -> str:
        power = self.lent(catalog)
        return f"{power.label or power.name}: {' '.join(power.rules_text(catalog)).rstrip('.')}"
