"""The two starts: on the pile of corpses, or further in with a little gear."""

from engine.api import RUN, Dice, Entity, Run, Sheet, System, Whereabouts, choose
from packs.core.components.combatants import Scores, Survivor
from packs.core.components.places import Expedition
from packs.core.entries.items import Item
from packs.core.rules.arming import arm_if_empty_handed, weapon_merit
from packs.core.rules.belongings import add, belongings, make
from packs.core.rules.domains import begin_domain, lay_out
from packs.core.rules.equipment import equip
from packs.core.rules.light import TORCH, light_first_torch
from packs.core.rules.loot import find_coins, find_item, roll_loot
from packs.core.rules.people import expedition, survivors
from packs.core.rules.stairs import region_of
from packs.core.rules.survivors import difficult_start
from packs.core.rules.travel import arrive
from packs.core.rules.weapon_choice import common_weapons, weapon_option
from packs.core.terms import Slot

FIRST_DOMAIN = "core:first_domain"
RANDOM_ARMOUR = "core:armour"
SUPPLIES = {"core:cooking_ingredients": Dice.parse("D10"), "core:crafting_supplies": Dice.parse("D10+5")}
COINS = Dice.parse("D20")


class WakingSystem(System):
    """Once the survivors are made, the run begins."""

    def due(self, run: Run) -> bool:
        return expedition(run) is None and bool(run.world.each(Survivor))

    def work(self, run: Run) -> None:
        run.world.state(Whereabouts).region = region_of(1)
        self.set_out(run)
        kit = (thing for who in survivors(run) for thing in belongings(run, who).things)
        run.world.get(RUN, Expedition).kit_left = {thing.id: thing.count for thing in kit}
        arrive(run)
        for who in survivors(run):
            difficult_start(run, who)

    def set_out(self, run: Run) -> None:
        raise NotImplementedError


class WakingAmongCorpses(WakingSystem):
    def set_out(self, run: Run) -> None:
        run.world.put(RUN, Expedition(*lay_out(run, FIRST_DOMAIN), leader=survivors(run)[0]))
        light_first_torch(run, survivors(run)[0])


class WakingEquipped(WakingSystem):
    def set_out(self, run: Run) -> None:
        weapons = {who: _choose_weapon(run, who) for who in survivors(run)}
        run.world.put(RUN, Expedition(*begin_domain(run, 1, way_back=False), leader=survivors(run)[0]))
        for who, weapon in weapons.items():
            add(run, who, make(run, weapon.id))
            equip(run, who, add(run, who, make(run, TORCH)), Slot.OFF_HAND)
            arm_if_empty_handed(run, who)
            roll_loot(run, who, RANDOM_ARMOUR)
            for item, dice in SUPPLIES.items():
                count = run.roll(dice, run.catalog.name("item", item), about="(how many to start with)")
                find_item(run, who, item, count)
            find_coins(run, who, run.roll(COINS, "Coins", about="to start with"))


def _choose_weapon(run: Run, who: Entity) -> Item:
    weapons = common_weapons(run.catalog)
    weapons.sort(key=lambda item: (item.two_handed, -weapon_merit(run, who, item)))
    choices = []
    for item in weapons:
        group = "Two-handed: no hand is left for the torch" if item.two_handed else ""
        note = f"{item.skill.label} {run.world.get(who, Scores).base[item.skill]}" if item.skill else ""
        choices.append((weapon_option(run, item, note, group), item))
    return choose(run, who, "first_weapon", f"Choose {run.name(who)}'s weapon", choices, sheet=Sheet())
