"""A thing as the player reads of it."""

from functools import lru_cache

from engine.api import Catalog, Run, capitalised, counted
from packs.core.components.things import Enchantment, Thing
from packs.core.entries.items import Item
from packs.core.entries.magic import RARITIES
from packs.core.entries.powers import Mastery, abilities_of
from packs.core.rules.belongings import item_of
from packs.core.rules.prices import PRICE_PER_RARITY, selling_price
from packs.core.rules.variations import aged, property_of

_WEIGHTS = {"none": "Takes no slot.", "light": "Ten to a slot.", "heavy": "Takes two slots."}


def describe(run: Run, thing: Thing) -> str:
    item = item_of(run, thing)
    facts = ["Broken: repair it at camp."] if thing.broken else []
    facts += [f"Integrity D{thing.integrity} of D{item.integrity}."] if item.integrity else []
    facts += [f"Sells for {price}¢."] if (price := _known_price(run, thing)) else []
    facts += [_WEIGHTS[item.weight]] if item.weight in _WEIGHTS and item.category != "gem" else []
    lines = [
        item.text,
        thing.quirk,
        *_rules(run.catalog, thing.item, thing.age),
        *_magic(run, thing),
        " ".join(facts),
    ]
    return "\n".join(filter(None, lines))


def _known_price(run: Run, thing: Thing) -> int | str:
    """The exact price would give an unattuned item's rarity away."""
    if thing.rarity and not thing.attuned:
        return f"{PRICE_PER_RARITY} to {PRICE_PER_RARITY * len(RARITIES)}"
    return selling_price(run, thing)


@lru_cache(maxsize=512)
def _rules(catalog: Catalog, item_id: str, age: str) -> tuple[str, ...]:
    item = aged(catalog, item_id, age) if age else catalog.get(Item, item_id)
    return tuple(item.rules_text(catalog))


def _magic(run: Run, thing: Thing) -> list[str]:
    catalog, item = run.catalog, item_of(run, thing)
    lines = ["A Relic, which needs no attuning."] if item.relic else []
    if thing.rarity:
        asleep = "A magic item, whose rarity and powers show once it is attuned at camp."
        lines.append(f"{RARITIES[thing.rarity - 1]} magic item." if thing.attuned else asleep)
    if item.category == "weapon" and (thing.attuned or item.relic):
        lines.append("Its attacks count as magical. Its magic works only from the main hand.")
    lines += [_property_text(catalog, each) for each in thing.enchantments]
    return [*lines, _mastery_text(catalog, thing.mastery)] if thing.mastery else lines


@lru_cache(maxsize=256)
def _property_text(catalog: Catalog, enchantment: Enchantment) -> str:
    entry = property_of(catalog, enchantment)
    return f"{capitalised(entry.name)}: {' '.join(entry.rules_text(catalog))}"


@lru_cache(maxsize=32)
def _mastery_text(catalog: Catalog, mastery_id: str) -> str:
    mastery = catalog.get(Mastery, mastery_id)
    return (
        f"Gives the {mastery.name} Mastery while it is worn. Amulets are swapped only at camp.\n"
        f"Passive: {' '.join(mastery.rules_text(catalog))}\n"
        f"To learn: {', '.join(each.name for each in abilities_of(catalog, mastery.id))}."
    )


def state_of(run: Run, thing: Thing) -> str:
    notes = (
        "broken" if thing.broken else "",
        f"Integrity D{thing.integrity}" if thing.integrity else "",
        counted(thing.fuel, "room") if item_of(run, thing).rooms else "",
        f"{thing.value}¢" if thing.value else "",
        thing.slot.label if thing.slot else "",
    )
    return ", ".join(filter(None, notes))
