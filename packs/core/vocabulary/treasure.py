"""Verbs that find potions and magic items, and that wake them at camp."""

from engine.api import (
    Catalog,
    Context,
    Effect,
    Entity,
    Run,
    Tone,
    apply_effects,
    confirm,
    modifiers_of,
    script,
)
from packs.core.components.combatants import Survivor
from packs.core.components.things import Thing
from packs.core.modifiers.flags import CannotAttune
from packs.core.rules.amulets import update_amulet
from packs.core.rules.belongings import belongings, item_of, name_of
from packs.core.rules.camp_plans import Subject, as_subject, things_meant
from packs.core.rules.equipment import equip, in_slot
from packs.core.rules.loot import find, free_place_for
from packs.core.rules.magic_items import RANDOM_WEAPON, attune, attuned_amulet, roll_magic_item
from packs.core.rules.potions import examine_new_potion, roll_potion
from packs.core.terms import Slot


@script("a potion, which a Medicine check identifies")
def find_potion(context: Context) -> None:
    find(context.run, context.target, examine_new_potion(context.run, context.target))


@script("only drinking it will show its kind and its age")
def try_potion(context: Context) -> None:
    run, who = context.run, context.target
    potion = item_of(run, roll_potion(run))
    run.say(f"It proves to be: {potion.name}.", Tone.MAGIC)
    apply_effects(potion.effects, Context(run, who, who, potion.name, tags=context.tags))


@script("a magic item")
def find_magic_item(context: Context) -> None:
    find(context.run, context.target, roll_magic_item(context.run))


@script("a magic weapon")
def find_magic_weapon(context: Context) -> None:
    find(context.run, context.target, roll_magic_item(context.run, RANDOM_WEAPON))


@script("an attuned amulet, which gives a third Mastery")
def find_amulet(context: Context) -> None:
    find(context.run, context.target, attuned_amulet(context.run, context.target))


class Attune(Effect):
    """As a camp activity, wakes one magic item."""

    TAG = "attune"

    def subjects(self, context: Context) -> list[Subject]:
        run, who = context.run, context.target
        things = [] if modifiers_of(run, who).has(CannotAttune) else belongings(run, who).things
        return [as_subject(run, t) for t in things if t.rarity and not t.attuned]

    def apply(self, context: Context) -> None:
        run, who = context.run, context.target
        for thing in things_meant(context):
            attune(run, who, thing)
            if thing.mastery:
                _try_on(run, who, thing)
            elif thing.slot is None and (slot := free_place_for(run, who, thing)):
                equip(run, who, thing, slot)

    def describe(self, catalog: Catalog) -> str:
        return "shows what one magic item does, and sets it working"


def _try_on(run: Run, who: Entity, amulet: Thing) -> None:
    """This is a camp, so an amulet that has just been attuned can go on at once."""
    worn = in_slot(run, who, Slot.NECK)
    if worn is amulet:
        update_amulet(run, who)
    elif not (worn and worn.mastery) or confirm(
        run,
        who,
        "swap_amulets",
        f"Wear the {name_of(run, amulet)}?",
        "Swap",
        f"Keep the {name_of(run, worn)}",
        detail="The number of Abilities learnt stays the same.",
    ):
        equip(run, who, amulet, Slot.NECK)


class SwapAmulets(Effect):
    """As a camp activity, puts on the amulet of another Mastery."""

    TAG = "swap_amulets"

    def subjects(self, context: Context) -> list[Subject]:
        run, who = context.run, context.target
        known = run.world.get(who, Survivor).masteries
        amulets = (t for t in belongings(run, who).things if t.mastery and t.mastery not in known)
        return [as_subject(run, amulet) for amulet in amulets]

    def apply(self, context: Context) -> None:
        for amulet in things_meant(context):
            equip(context.run, context.target, amulet, Slot.NECK)

    def describe(self, catalog: Catalog) -> str:
        return "wears this amulet instead, with as many of its Abilities as were learnt from the last"
