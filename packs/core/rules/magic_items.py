"""Making a magic item, and learning what it does. Its properties are rolled only on attuning."""

from attrs import evolve

from engine.api import Entity, Option, Run, Sheet, Table, Tone, choose, roll_row, row_for
from packs.core.components.combatants import Survivor
from packs.core.components.things import Enchantment, Thing
from packs.core.entries.items import Item
from packs.core.entries.magic import MagicProperty
from packs.core.rules import checks
from packs.core.rules.belongings import item_of, make, name_of
from packs.core.rules.variations import property_of
from packs.core.terms import Skill, Slot

ITEM_TYPE, RARITY, QUIRKS = "core:magic_item_type", "core:rarity", "core:quirks"
RANDOM_WEAPON, RANDOM_MASTERY, AMULET = "core:random_weapon", "core:random_mastery", "core:amulet"

_PICK_TABLES = {"damage_type": "core:damage_type", "enemy_type": "core:enemy_type"}
_PROPERTY_TABLES = {
    Slot.MAIN_HAND: "core:weapon_properties",
    Slot.WAIST: "core:belt_properties",
    Slot.FEET: "core:boots_properties",
    Slot.HANDS: "core:gloves_properties",
    Slot.FINGER: "core:ring_properties",
}
_ARMOUR_PROPERTIES = "core:armour_properties"


def roll_magic_item(run: Run, table: str = ITEM_TYPE) -> Thing:
    # Only Random Weapon has a row that names no item: its own Magic Weapon.
    while not (item := roll_row(run, table).result):
        table = RANDOM_WEAPON
    return evolve(make(run, item, worn=True), rarity=_secret_rarity(run), quirk=_quirk(run))


def _secret_rarity(run: Run) -> int:
    """The roll is kept out of the log, since only attuning or a merchant tells it."""
    table = run.catalog.get(Table, RARITY)
    run.witness(table)
    return row_for(table.rows, run.dice.die(table.die.highest)).value


def _quirk(run: Run) -> str:
    table = run.catalog.get(Table, QUIRKS)
    run.witness(table)
    return row_for(table.rows, run.cosmetic_dice.die(table.die.highest)).text


def attuned_amulet(run: Run, who: Entity) -> Thing:
    return evolve(
        make(run, AMULET), rarity=1, quirk=_quirk(run), attuned=True, mastery=_new_mastery(run, who)
    )


def _new_mastery(run: Run, who: Entity) -> str:
    known = run.world.get(who, Survivor).masteries
    mastery = roll_row(run, RANDOM_MASTERY).result
    is_rerolled = mastery in known and _results(run, RANDOM_MASTERY) - known.keys()
    return _new_mastery(run, who) if is_rerolled else mastery


def attune(run: Run, who: Entity, thing: Thing) -> None:
    item = item_of(run, thing)
    if item.slot is Slot.NECK:
        thing.mastery = _new_mastery(run, who)
    else:
        thing.enchantments = (*_roll_properties(run, who, item, thing.rarity), *thing.enchantments)
    thing.attuned = True
    run.say(f"{run.name(who)} attunes to the {name_of(run, thing)}.", Tone.MAGIC)
    for each in thing.enchantments:
        known = property_of(run.catalog, each)
        run.say(f"{known.name}: {' '.join(known.rules_text(run.catalog))}")


def _property_table(item: Item) -> str:
    return _PROPERTY_TABLES.get(item.slot or Slot.TORSO, _ARMOUR_PROPERTIES)


def item_for(run: Run, entry: MagicProperty) -> str:
    """A piece of gear that could have this property, or any if no table has it."""

    def suits(item: Item) -> bool:
        return entry.id in _results(run, _property_table(item))

    gear = [
        item
        for item in run.catalog.all(Item)
        if (item.slot in _PROPERTY_TABLES or item.category == "armour") and not item.relic
    ]
    return run.dice.pick([item for item in gear if suits(item)] or gear).id


def _roll_properties(run: Run, who: Entity, item: Item, rarity: int) -> list[Enchantment]:
    """One that the item has already is rolled again."""
    table = _property_table(item)
    found: list[Enchantment] = []
    wanted = min(rarity, len(_results(run, table)))
    while len(found) < wanted:
        entry = run.catalog.get(MagicProperty, roll_row(run, table).result)
        if all(each.property != entry.id for each in found):
            found.append(roll_enchantment(run, who, entry, rarity))
    return found


def _results(run: Run, table: str) -> set[str]:
    return {row.result for row in run.catalog.get(Table, table).rows}


def roll_enchantment(run: Run, who: Entity, entry: MagicProperty, rarity: int) -> Enchantment:
    about = "(the strength of this property)"
    number = run.roll(entry.rolled, entry.name, about=about) if entry.rolled else rarity
    return Enchantment(entry.id, pick_for(run, who, entry), number)


def pick_for(run: Run, who: Entity, entry: MagicProperty) -> str:
    if entry.picks is None:
        return ""
    if entry.picks != "skill":
        return roll_row(run, _PICK_TABLES[entry.picks]).name.lower()
    totals = {skill: checks.prepare(run, who, skill).total.value for skill in Skill}
    choices = []
    for skill, total in totals.items():
        gain = " ".join(property_of(run.catalog, Enchantment(entry.id, skill)).rules_text(run.catalog))
        choices.append((Option(skill, skill.label, note=f"now {total}", detail=gain), skill.value))
    best = max(totals, key=totals.__getitem__)
    return choose(run, who, "item_skill", "Which skill does it raise?", choices, default=best, sheet=Sheet())
