"""What a class, a skill or a piece of gear lets a hero do."""

from typing import Literal

from engine.api import ONE, Amount, Catalog, Effect, Modifier, Moment, content, describe_effects

Targets = Literal["foe", "hero", "self", "anyone"]
Timing = Literal["fight", "peace", "any", "home", "never"]
"""When it is on the menu. 'home' is before the party sets out."""
MENUS: dict[Timing, tuple[Timing, ...]] = {
    "fight": ("fight",),
    "peace": ("peace",),
    "any": ("fight", "peace"),
    "home": ("home",),
    "never": (),
}

WOUNDS, STRIKES, DREAD = "wounds_dealt", "attacks_a_turn", "foe_morale"
PARTY_SAVES, RETAINER_MORALE, MADNESS_CHECK = "party_saves", "retainer_morale", "madness_check"
GOING_MAD, ABOUT_TO_DEFEND, LOT_DRAWN = "going_mad", "about_to_defend", "lot_drawn"

WORDS = {
    "stat": {
        WOUNDS: "wound on a hit",
        STRIKES: "to the attacks made each turn",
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


@content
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

    def filed_under(self) -> tuple[object, ...]:
        occasions = [("at", self.at)] if self.at else [("menu", menu) for menu in MENUS[self.timing]]
        return *super().filed_under(), *occasions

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
