"""Modifiers of checks, damage and armour."""

from typing import Literal

from attrs import frozen

from engine.api import Amount, Catalog, Dice, Effect, Modifier, Stat, Trigger, describe_effects
from packs.core.terms import DamageType, Score


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


@frozen(kw_only=True)
class Advantage(Modifier):
    """Checks of these stats take the better order of their digits."""

    TAG = "advantage"

    on: tuple[Stat, ...]

    def describe(self, catalog: Catalog) -> str:
        return _edge_text("Advantage", self.on, catalog)


@frozen(kw_only=True)
class Disadvantage(Modifier):
    """Checks of these stats take the worse order of their digits."""

    TAG = "disadvantage"

    on: tuple[Stat, ...]

    def describe(self, catalog: Catalog) -> str:
        return _edge_text("Disadvantage", self.on, catalog)


_TASKS = (Score.FORCING, Score.LOCKPICKING, Score.DISARMING, Score.AVOIDING_TRAPS, Score.PARRY)
"""Their labels begin with a verb, as in 'to pick a lock'."""


def _edge_text(edge: str, stats: tuple[str, ...], catalog: Catalog) -> str:
    labels = [catalog.label("stat", stat) for stat in stats]
    if all(stat in _TASKS for stat in stats):
        return f"{edge} {_listed(labels)}"
    names = ["defence" if label == "to defend" else label.removeprefix("to ") for label in labels]
    return f"{edge} on {_listed(names)}"


@frozen(kw_only=True)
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


@frozen(kw_only=True)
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
        named = _listed([kind.label for kind in self.types])
        share = "one type of" if self.chosen else "" if named else "all"
        but = f" but {_listed([kind.label for kind in self.except_for])}" if self.except_for else ""
        return " ".join(filter(None, (share, "non-magical" * self.mundane_only, named, f"damage{but}")))


@frozen(kw_only=True)
class Resistant(DamageFilter):
    """Halves damage, after armour."""

    TAG = "resistant"

    def describe(self, catalog: Catalog) -> str:
        return f"Resistant to {self.covered}"


@frozen(kw_only=True)
class Vulnerable(DamageFilter):
    """Doubles damage, after armour."""

    TAG = "vulnerable"

    def describe(self, catalog: Catalog) -> str:
        return f"Vulnerable to {self.covered}"


@frozen(kw_only=True)
class Immune(DamageFilter):
    """Ignores damage."""

    TAG = "immune"

    def describe(self, catalog: Catalog) -> str:
        return f"Immune to {self.covered}"


@frozen(kw_only=True)
class Restored(DamageFilter):
    """Turns damage into Health."""

    TAG = "restored"

    def describe(self, catalog: Catalog) -> str:
        return f"Restored by {self.covered}"


@frozen(kw_only=True)
class Reduction(DamageFilter):
    """Takes a number off damage, last of all."""

    TAG = "reduction"

    amount: Amount

    def describe(self, catalog: Catalog) -> str:
        return f"{self.amount.text} less from {self.covered}"


@frozen(kw_only=True)
class Soak(Modifier):
    """Takes a roll on the damage table off the next damage."""

    TAG = "soak"

    dice: Dice

    def describe(self, catalog: Catalog) -> str:
        return f"damage taken falls by {self.dice}, read on the damage table"


@frozen(kw_only=True)
class Armour(Modifier):
    """Armour on body parts or groups of them. 'all' is everywhere, 'chosen' the part picked at the start."""

    TAG = "armour"

    amount: Amount
    at: tuple[str, ...] = ("all",)
    except_for: tuple[str, ...] = ()

    def describe(self, catalog: Catalog) -> str:
        names = {"all": "everywhere", "chosen": "on one body part"}
        where = _listed([names.get(part, f"on the {part.replace('_', ' ')}") for part in self.at])
        but = f" but the {_listed(list(self.except_for))}" if self.except_for else ""
        return f"{'' if self.amount.dice.plus < 0 else '+'}{self.amount.text} armour {where}{but}"


@frozen(kw_only=True)
class AlsoCountsAs(Modifier):
    """An attack's damage is of this type too, and takes whichever hurts the target more."""

    TAG = "also_counts_as"

    type: DamageType

    def describe(self, catalog: Catalog) -> str:
        return f"attacks also count as {self.type.label} damage"


@frozen(kw_only=True)
class Escape(Modifier):
    """An action that ends the condition that gives it, perhaps after a check."""

    TAG = "escape"

    label: str
    action: Literal["standard", "free", "exploring"] = "standard"
    skill: Stat | None = None
    modifier: int = 0
    """Added to the check of `skill`."""
    urgency: Literal["optional", "first", "forced"] = "optional"
    """'first' is the plain thing to do, and what creatures do. 'forced' leaves no choice."""
    exhaustion: int = 0
    """What trying costs."""
    fail: tuple[Effect, ...] = ()

    def describe(self, catalog: Catalog) -> str:
        how = [{"standard": "a Standard Action", "free": "a Free Action"}.get(self.action, "out of combat")]
        if self.skill:
            how.append(catalog.label("stat", self.skill) + (f" {self.modifier:+}" if self.modifier else ""))
        how += [f"+{self.exhaustion} Exhaustion"] if self.exhaustion else []
        how += [f"on a failure {describe_effects(self.fail, catalog)}"] if self.fail else []
        return f"{self.label}: {', '.join(how)}"


@frozen(kw_only=True)
class Aura(Modifier):
    """Lends modifiers and triggers to the bearer's servants, or to all its allies."""

    TAG = "aura"

    name: str
    reaches: Literal["servants", "allies"]
    modifiers: tuple[Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()

    @property
    def granted(self) -> tuple[Modifier, ...]:
        return self.modifiers

    def describe(self, catalog: Catalog) -> str:
        gifts = [each.describe(catalog) + each.guard_text(catalog) for each in self.modifiers]
        return f"{self.reaches}: {'; '.join(gifts + [each.describe(catalog) for each in self.triggers])}"


@frozen(kw_only=True)
class StandIn(Modifier):
    """One skill replaces a worse one, in checks that have one of the stats `during`, or with none, in all."""

    TAG = "stand_in"

    use: Stat
    instead_of: Stat
    during: tuple[Stat, ...] = ()

    def describe(self, catalog: Catalog) -> str:
        during = " or ".join(catalog.label("stat", stat) for stat in self.during)
        use, replaced = catalog.label("stat", self.use), catalog.label("stat", self.instead_of)
        return f"may use {use} for {replaced} {during}".rstrip()


@frozen(kw_only=True)
class Knack(Modifier):
    """Adds to one skill, but only in checks that have the stat `during`."""

    TAG = "knack"

    skill: Stat
    during: Stat
    amount: int

    def describe(self, catalog: Catalog) -> str:
        return f"{self.amount:+} {catalog.label('stat', self.skill)} {catalog.label('stat', self.during)}"


@frozen(kw_only=True)
class WeaponDice(Modifier):
    """Replaces the dice of a plain attack, its type of damage, or both. The last one carried stands."""

    TAG = "weapon_dice"

    dice: Dice | None = None
    type: DamageType | None = None

    def describe(self, catalog: Catalog) -> str:
        return " ".join(
            filter(None, ("attacks deal", str(self.dice or ""), self.type and self.type.label, "damage"))
        )


@frozen(kw_only=True)
class Multiplied(Modifier):
    """Multiplies the damage of the bearer's attacks, or all the damage that the bearer takes."""

    TAG = "multiplied"

    damage: Literal["dealt", "taken"]
    times: int = 2

    def describe(self, catalog: Catalog) -> str:
        return f"{self.times} times the damage {self.damage}"


@frozen(kw_only=True)
class LuckyRoll(Modifier):
    """An attack roll of this number is critical, whatever the skill."""

    TAG = "lucky_roll"

    roll: int

    def describe(self, catalog: Catalog) -> str:
        return f"an attack roll of {self.roll} is always critical"
