"""What a merchant pays."""

from engine.api import Run
from packs.core.components.things import Thing
from packs.core.rules.belongings import item_of
from packs.core.rules.pools import half

PRICE_PER_RARITY = 200
RELIC_PRICE = 1000


def selling_price(run: Run, thing: Thing, *, in_full: bool = False) -> int:
    """Relics, magic items and gems have a final price, and all else fetches half its cost."""
    item = item_of(run, thing)
    final = RELIC_PRICE if item.relic else thing.rarity * PRICE_PER_RARITY or thing.value
    # Half of 1¢ does not round up, or a thing could be bought and sold back for ever.
    return final or (item.cost if in_full else half(item.cost) * (item.cost > 1))
