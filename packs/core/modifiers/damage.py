"""Modifiers of damage, dealt and taken, and armour."""

from typing import Literal

from engine.api import Amount, Catalog, Dice, Modifier, Stat, content
from packs.core.terms import DamageType, Score
from packs.core.wording import listed

ON_ONE_PART = "on one body part"


@content
class ExtraDamage(Modifier):
    """More dice, each read on the damage table by itself. Without a `type` they share the blow's."""

    TAG = "extra_damage"

    dice: Amount
    type: DamageType | None = None
    to: Stat = Score.ATTACK_DAMAGE
    """The kind of damage that it adds to."""

    def describe(self, catalog: Catalog) -> str:
        kind = f" {self.type.label}" if self.type else ""
        return f"+{self.dice.text}{kind} {catalog.label('stat', self.to)}"


@content
class DamageFilter(Modifier):
    """Covers the listed `types`, the `chosen` one, or with neither, all but those in `except_for`."""

    types: tuple[DamageType, ...] = ()
    """The types that it covers. With none it covers all but those in `except_for`."""
    except_for: tuple[DamageType, ...] = ()
    chosen: bool = False
    """It covers the one type that was picked for its entry."""
    mundane_only: bool = False
    """Magical damage is not covered."""

    def covers(self, kind: DamageType | None, magical: bool, detail: str) -> bool:
        if self.mundane_only and magical:
            return False
        if self.chosen:
            return kind == detail
        return kind in self.types if self.types else kind not in self.except_for

    @property
    def covered(self) -> str:
        named = listed([kind.label for kind in self.types])
        share = "one type of" if self.chosen else "" if named else "all"
        but = f" but {listed([kind.label for kind in self.except_for])}" if self.except_for else ""
        return " ".join(filter(None, (share, "non-magical" * self.mundane_only, named, f"damage{but}")))


class Resistant(DamageFilter):
    """Halves damage, after armour."""

    TAG = "resistant"

    def describe(self, catalog: Catalog) -> str:
        return f"Resistant to {self.covered}"


class Vulnerable(DamageFilter):
    """Doubles damage, after armour."""

    TAG = "vulnerable"

    def describe(self, catalog: Catalog) -> str:
        return f"Vulnerable to {self.covered}"


class Immune(DamageFilter):
    """Ignores damage."""

    TAG = "immune"

    def describe(self, catalog: Catalog) -> str:
        return f"Immune to {self.covered}"


class Restored(DamageFilter):
    """Turns damage into Health."""

    TAG = "restored"

    def describe(self, catalog: Catalog) -> str:
        return f"Restored by {self.covered}"


@content
class Reduction(DamageFilter):
    """Takes a number off damage, last of all."""

    TAG = "reduction"

    amount: Amount

    def describe(self, catalog: Catalog) -> str:
        return f"{self.amount.text} less from {self.covered}"


@content
class Soak(Modifier):
    """Takes a roll on the damage table off the next damage."""

    TAG = "soak"

    dice: Dice

    def describe(self, catalog: Catalog) -> str:
        return f"damage taken falls by {self.dice}, read on the damage table"


@content
class Armour(Modifier):
    """Armour on body parts or groups of them. 'all' is everywhere, 'chosen' the part picked at the start."""

    TAG = "armour"

    amount: Amount
    at: tuple[str, ...] = ("all",)
    except_for: tuple[str, ...] = ()

    def describe(self, catalog: Catalog) -> str:
        names = {"all": "everywhere", "chosen": ON_ONE_PART}
        parts = [part.replace("_", " ") for part in self.at if part not in names]
        places = [names[part] for part in self.at if part in names]
        where = listed([*places, f"on the {listed(parts)}"] if parts else places)
        but = f" but the {listed(list(self.except_for))}" if self.except_for else ""
        return f"{'' if self.amount.dice.plus < 0 else '+'}{self.amount.text} armour {where}{but}"


@content
class AlsoCountsAs(Modifier):
    """An attack's damage is of this type too, and takes whichever hurts the target more."""

    TAG = "also_counts_as"

    type: DamageType

    def describe(self, catalog: Catalog) -> str:
        return f"attacks also count as {self.type.label} damage"


@content
class WeaponDice(Modifier):
    """Replaces the dice of a plain attack, its type of damage, or both. The last one carried stands."""

    TAG = "weapon_dice"

    dice: Dice | None = None
    type: DamageType | None = None

    def describe(self, catalog: Catalog) -> str:
        return " ".join(
            filter(None, ("attacks deal", str(self.dice or ""), self.type and self.type.label, "damage"))
        )


@content
class Multiplied(Modifier):
    """Multiplies the damage of the bearer's attacks, or all the damage that the bearer takes."""

    TAG = "multiplied"

    damage: Literal["dealt", "taken"]
    times: int = 2

    def describe(self, catalog: Catalog) -> str:
        return f"{'deals' if self.damage == 'dealt' else 'takes'} {multiple(self.times)} damage"


def multiple(times: int) -> str:
    return {2: "double", 3: "triple"}.get(times, f"{times} times the")
