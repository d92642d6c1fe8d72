"""The modifiers and words that the Masteries bring."""

from typing import Annotated

from engine.api import Catalog, Dice, Flag, Modifier, RefersTo, capitalised, content
from packs.core.modifiers.damage import ON_ONE_PART

CampActivityId = Annotated[str, RefersTo("camp_activity")]

POWER_USED, FOE_ATTACKING = "power_used", "foe_attacking"
ICON, ICONS = "icon", "icons"
WORDS = {
    "moment": {POWER_USED: "after using an Ability", FOE_ATTACKING: "when a foe is about to attack"},
    "condition_tag": {ICON: "An Icon."},
    "stat": {ICONS: "Icons at a time"},
}


@content
class UnarmedDice(Modifier):
    """Replaces the dice of a bare-handed blow."""

    TAG = "unarmed_dice"

    dice: Dice

    def describe(self, catalog: Catalog) -> str:
        return f"bare hands deal {self.dice}"


class ConjuredWeapon(Flag):
    """An empty hand fights with the best weapon skill; the weapon stops any critical hit, and re-forms."""

    TAG = "conjured_weapon"


@content
class NoArmour(Modifier):
    """Leaves no armour at all, or none on the `chosen` body part."""

    TAG = "no_armour"

    chosen: bool = False

    def describe(self, catalog: Catalog) -> str:
        return f"no armour {ON_ONE_PART}" if self.chosen else "no armour"


@content
class CampPrivilege(Modifier):
    """Opens a camp activity that `requires` the predicate `privileged`."""

    TAG = "camp_privilege"

    activity: CampActivityId

    def describe(self, catalog: Catalog) -> str:
        activity = catalog.entries["camp_activity"][self.activity]
        rules = " ".join(activity.rules_text(catalog)).rstrip(".")
        return f"a camp activity: {activity.name}. {capitalised(rules)}"
