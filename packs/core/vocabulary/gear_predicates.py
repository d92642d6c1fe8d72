"""Tests of what is held and worn."""

from engine.api import Context, predicate
from packs.core.components.combatants import Survivor
from packs.core.rules.armour import armour_by_part
from packs.core.rules.attack_terms import Attack
from packs.core.rules.belongings import item_of
from packs.core.rules.equipment import held_weapon, in_slot, shield_of, weapon_of
from packs.core.terms import Skill, Slot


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
