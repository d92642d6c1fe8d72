"""Abilities that are kept up, at the price of a smaller Aether pool."""

from functools import lru_cache

from engine.api import Amount, Bonus, Carried, Catalog
from packs.core.entries.powers import Ability
from packs.core.rules.gear import Given
from packs.core.terms import Pool


@lru_cache(maxsize=64)
def maintained(
    catalog: Catalog, masteries: tuple[tuple[str, int], ...], kept_up: tuple[str, ...]
) -> tuple[Carried, ...]:
    kept = []
    for ability_id in kept_up:
        ability = catalog.get(Ability, ability_id)
        if ability.tier <= dict(masteries).get(ability.mastery, 0):
            reserved = Bonus(to=Pool.AETHER, amount=Amount.of(-ability.aether))
            kept.append(Carried(Given(ability.name, (reserved, *ability.maintains))))
    return tuple(kept)
