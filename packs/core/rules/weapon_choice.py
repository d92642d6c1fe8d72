"""Choosing a kind of weapon from a list."""

from engine.api import Catalog, Entity, Option, Run, Sheet, choose
from packs.core.components.combatants import Survivor
from packs.core.components.things import Belongings
from packs.core.entries.items import Item
from packs.core.entries.powers import Mastery
from packs.core.terms import Slot

MASTERED = "Which weapon have you mastered?"


def common_weapons(catalog: Catalog) -> list[Item]:
    """Those that a merchant sells."""
    return [item for item in catalog.all(Item) if item.category == "weapon" and item.for_sale and item.cost]


def weapon_option(run: Run, weapon: Item, note: str = "", group: str = "") -> Option:
    return Option(
        weapon.id,
        weapon.name,
        note=note,
        detail=lambda: "\n".join(weapon.rules_text(run.catalog)),
        group=group,
    )


def choose_weapon_for(run: Run, who: Entity, mastery: Mastery) -> None:
    """A Mastery gained on the way may need a chosen weapon, as it would at the start."""
    survivor = run.world.get(who, Survivor)
    if not mastery.chooses_weapon or survivor.chosen_weapon:
        return
    held = [thing.item for thing in run.world.get(who, Belongings).things if thing.slot is Slot.MAIN_HAND]
    weapons = sorted(common_weapons(run.catalog), key=lambda item: (item.id not in held, item.name))
    choices = [(weapon_option(run, item), item.id) for item in weapons]
    survivor.chosen_weapon = choose(run, who, "chosen_weapon", MASTERED, choices, sheet=Sheet())
