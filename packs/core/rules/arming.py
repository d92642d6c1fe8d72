"""Which weapon suits a survivor, and taking it in hand unasked."""

from engine.api import Entity, Run
from packs.core.components.combatants import Scores, Survivor
from packs.core.components.things import Thing
from packs.core.entries.items import Item
from packs.core.rules.belongings import belongings, item_of, name_of
from packs.core.rules.equipment import equip, in_slot, in_the_way
from packs.core.terms import Skill, Slot


def weapon_merit(run: Run, who: Entity, item: Item) -> int:
    """A rough measure of how well a weapon suits someone, for choosing one unasked."""
    chosen = run.world.get(who, Survivor).chosen_weapon == item.id
    return run.world.get(who, Scores).base.get(item.skill or "", 0) + item.speed + 20 * chosen


def best_weapon_for(run: Run, who: Entity, things: list[Thing]) -> Thing | None:
    """For an empty hand: the best that needs nothing put away, unless fists are better."""
    if in_slot(run, who, Slot.MAIN_HAND):
        return None
    base = run.world.get(who, Scores).base
    weapons = [
        thing
        for thing in things
        if item_of(run, thing).category == "weapon"
        and not thing.broken
        and base.get(item_of(run, thing).skill or "", 0) >= base[Skill.UNARMED_COMBAT]
        and not in_the_way(run, who, thing, Slot.MAIN_HAND)
    ]
    return max(weapons, key=lambda thing: weapon_merit(run, who, item_of(run, thing)), default=None)


def arm_if_empty_handed(run: Run, who: Entity) -> None:
    if best := best_weapon_for(run, who, belongings(run, who).things):
        equip(run, who, best, Slot.MAIN_HAND)
        run.say(f"{run.name(who)} takes the {name_of(run, best)} in hand.")
