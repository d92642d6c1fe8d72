"""What a magic item is called."""

from functools import lru_cache

from engine.api import Catalog
from packs.core.components.things import Enchantment, Thing
from packs.core.rules.variations import property_of


def magic_name(catalog: Catalog, thing: Thing) -> str:
    """An Unattuned Dagger may prove to be a Keen Dagger of Haste."""
    plain = catalog.name("item", thing.item)
    if thing.mastery:
        return f"{plain} of the {catalog.name('mastery', thing.mastery)}"
    if thing.rarity and not thing.attuned:
        return f"Unattuned {plain}"
    return _enchanted_name(catalog, plain, thing.enchantments, thing.attuned)


@lru_cache(maxsize=256)
def _enchanted_name(
    catalog: Catalog, plain: str, enchantments: tuple[Enchantment, ...], attuned: bool
) -> str:
    properties = [property_of(catalog, each) for each in enchantments]
    before = next((each for each in reversed(properties) if each.epithet), None)
    if attuned and len(properties) == 1:
        before = None
    after = [each.name for each in properties if each is not before][:2] if attuned else []
    name = f"{before.epithet} {plain}" if before else plain
    return f"{name} of {' and '.join(after)}" if after else name
