"""What a class, a skill or a piece of gear lets a hero do, or forbids."""

from typing import Literal

from attrs import frozen

from engine.api import ONE, Amount, Catalog, Effect, Flag, Modifier, Moment, describe_effects
from packs.netherworld.terms import RollTag

Targets = Literal["foe", "hero", "self", "anyone"]
Timing = Literal["fight", "peace", "any", "home", "never"]
"""When it is on the menu. 'home' is before the party sets out."""

WOUNDS, STRIKES, DREAD = "wounds_dealt", "attacks_a_turn", "foe_morale"
PARTY_SAVES, RETAINER_MORALE, MADNESS_CHECK = "party_saves", "retainer_morale", "madness_check"
GOING_MAD, ABOUT_TO_DEFEND, LOT_DRAWN = "going_mad", "about_to_defend", "lot_drawn"

WORDS = {
    "stat": {
        WOUNDS: "wound on a hit",
        STRIKES: "attack a turn",
        DREAD: "to the morale rolls that this hero causes",
        PARTY_SAVES: "to the whole party's saves",
        RETAINER_MORALE: "to retainers' morale",
        MADNESS_CHECK: "to Madness checks",
    },
    "moment": {
        GOING_MAD: "when about to gain Madness",
        ABOUT_TO_DEFEND: "in place of a defence roll, at 1 life",
        LOT_DRAWN: "after a roll for an encounter or a room",
    },
    "roll_tag": {
        "light": "light weapon",
        "hand": "hand weapon",
        "two_handed": "two-handed weapon",
        "bow": "bow",
        "sling": "sling",
        "shield": "shield",
        "light_armour": "light armour",
        "heavy_armour": "heavy armour",
        "fleeing": "fleeing",
        "trial": "a trial of champions",
        "locks": "locks",
        "wizard_spell": "a wizard's spell",
        "cleric_spell": "a cleric's spell",
        "netherworld_spell": "a Netherworld spell",
    },
}


@frozen(kw_only=True)
class Ability(Modifier):
    """Something that a hero may do: from a menu or, with `at`, out of turn. Its guards see each target."""

    TAG = "ability"

    name: str
    effects: tuple[Effect, ...]
    targets: Targets = "self"
    timing: Timing = "fight"
    """When it is on the menu."""
    at: Moment | None = None
    automatic: bool = False
    """At its moment it is used without asking."""
    free: bool = False
    """It does not take the hero's turn."""
    heals: bool = False
    """While it can be used, the party has healing left."""
    uses: Amount | None = None
    """How often it can be used in each `per`. With none, there is no limit."""
    per: Literal["fight", "adventure"] = "adventure"
    pool: str = ""
    """Abilities of one pool share their uses."""
    spends: Literal["item", "charge"] | None = None
    """Of the gear that grants it."""

    def describe(self, catalog: Catalog) -> str:
        notes = [
            catalog.label("moment", self.at) if self.at else "",
            "before setting out" if self.timing == "home" else "",
            "a free action" if self.free else "",
            f"{self._how_often} each {self.per}" if self.uses else "",
            {"item": "uses it up", "charge": "uses a charge", None: ""}[self.spends],
        ]
        terms, guards = ", ".join(filter(None, notes)), Modifier.guard_text(self, catalog)
        lead = self.name + (f" ({terms})" if terms else "") + (f",{guards}" if guards else "")
        return f"{lead}: {describe_effects(self.effects, catalog)}"

    def guard_text(self, catalog: Catalog) -> str:
        """`describe` tells the guards first, where they cannot be taken for part of the effect."""
        return ""

    @property
    def _how_often(self) -> str:
        assert self.uses
        return "once" if self.uses == ONE else f"{self.uses.text.strip('()')} {self.pool or 'uses'}"


@frozen(kw_only=True)
class Unshaken(Modifier):
    """Passes every save of one kind, without a roll."""

    TAG = "unshaken"

    by: RollTag

    def describe(self, catalog: Catalog) -> str:
        return f"immune to {self.by}"


class CannotAct(Flag):
    """Cannot act, and is hit without a defence roll."""

    TAG = "cannot_act"


class CannotAttack(Flag):
    """Cannot attack."""

    TAG = "cannot_attack"


class CannotCast(Flag):
    """Cannot cast spells."""

    TAG = "cannot_cast"


class CannotFlee(Flag):
    """Cannot flee."""

    TAG = "cannot_flee"


class BarsFlight(Flag):
    """The party cannot flee from it."""

    TAG = "bars_flight"


class CannotHeal(Flag):
    """Cannot regain life."""

    TAG = "cannot_heal"


class FixedGrip(Flag):
    """Cannot change weapons."""

    TAG = "fixed_grip"


class StandsFast(Flag):
    """Stays to fight when the party flees, unless all are below half their life and no healing is left."""

    TAG = "stands_fast"


class Forsaken(Flag):
    """Cannot be blessed or resurrected."""

    TAG = "forsaken"


class ShunsMagic(Flag):
    """Will not use magic items, scrolls or potions."""

    TAG = "shuns_magic"


class Unhallowed(Flag):
    """Cannot use holy water."""

    TAG = "unhallowed"


class ShunsSoulCubes(Flag):
    """Will not use soul cubes."""

    TAG = "shuns_soul_cubes"


class RerollsMadness(Flag):
    """Rerolls a failed Madness check."""

    TAG = "rerolls_madness"


class Hated(Flag):
    """Draws the foe's spare attacks."""

    TAG = "hated"


class ThrowsKnives(Flag):
    """May throw a light blade as a missile, at a further -1."""

    TAG = "throws_knives"


class OffHand(Flag):
    """Follows each turn's attack with another, made with a spare light weapon."""

    TAG = "off_hand"


class Negotiates(Flag):
    """Shifts a reaction roll by 1 if that avoids a fight, loosens a tongue or pleases a Lord."""

    TAG = "negotiates"


class SparesHands(Flag):
    """Heroes change weapons without losing a turn."""

    TAG = "spares_hands"


class Guards(Flag):
    """Takes the attacks aimed at the hero with the least life."""

    TAG = "guards"


class NeverDeserts(Flag):
    """Never tests morale."""

    TAG = "never_deserts"


class OutOfReach(Flag):
    """Is not attacked."""

    TAG = "out_of_reach"
