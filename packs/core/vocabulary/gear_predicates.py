"""Tests of what is held and worn."""

from engine.api import Catalog, Context, Predicate, content, predicate
from packs.core.components.combatants import Survivor
from packs.core.rules.armour import armour_by_part
from packs.core.rules.attack_terms import Attack
from packs.core.rules.belongings import belongings, item_of
from packs.core.rules.equipment import held_weapon, in_slot, shield_of, weapon_of
from packs.core.rules.people import is_survivor
from packs.core.terms import BELT_SLOTS, Skill, Slot


@predicate("holding a weapon")
def armed(context: Context) -> bool:
    return held_weapon(context.run, context.actor) is not None


@predicate("holding a shield")
def shielded(context: Context) -> bool:
    return shield_of(context.run, context.actor) is not None


@predicate("the off hand is empty")
def off_hand_free(context: Context) -> bool:
    return in_slot(context.run, context.actor, Slot.OFF_HAND) is None


@predicate("wielding the chosen weapon")
def wielding_chosen_weapon(context: Context) -> bool:
    weapon, survivor = (
        held_weapon(context.run, context.actor),
        context.run.world.find(context.actor, Survivor),
    )
    punching = isinstance(context.subject, Attack) and context.subject.barehanded
    if weapon is None or survivor is None or punching:
        return False
    return survivor.chosen_weapon in (weapon.item, item_of(context.run, weapon).counts_as or weapon.item)


@predicate("wielding a brawling weapon")
def wielding_brawling_weapon(context: Context) -> bool:
    weapon = weapon_of(context.run, context.actor)
    return weapon is not None and weapon.skill is Skill.UNARMED_COMBAT


@predicate("wielding two weapons, which cancels their penalty")
def wielding_two_weapons(context: Context) -> bool:
    second = in_slot(context.run, context.actor, Slot.OFF_HAND)
    return second is not None and item_of(context.run, second).category == "weapon" and armed().holds(context)


@predicate("the target has no armour")
def target_unarmoured(context: Context) -> bool:
    return not any(armour_by_part(context.run, context.target).values())


@predicate("wearing a belt")
def belted(context: Context) -> bool:
    return in_slot(context.run, context.actor, Slot.WAIST) is not None


@content
class WearsArmour(Predicate):
    """The target wears a piece of armour with at least this much Protection."""

    TAG = "target_wears_armour"

    protection: int = 1

    def holds(self, context: Context) -> bool:
        run = context.run
        things = belongings(run, context.target).things if is_survivor(run, context.target) else []
        worn = (item_of(run, thing) for thing in things if thing.slot and thing.slot not in BELT_SLOTS)
        return any(item.protection >= self.protection for item in worn)

    def describe(self, catalog: Catalog) -> str:
        return "the target wears armour" + f" of Protection {self.protection} or more" * (self.protection > 1)
