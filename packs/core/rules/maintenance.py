"""Abilities that are kept up, at the price of a smaller Aether pool."""

from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from engine.api import Amount, Bonus, Carried, Catalog, Modifier, Trigger
from packs.core.entries.powers import Ability
from packs.core.terms import Pool


@frozen
class _Upkeep:
    name: str
    granted: Sequence[Modifier]
    triggers: Sequence[Trigger] = ()


@lru_cache(maxsize=64)
def maintained(
    catalog: Catalog, masteries: tuple[tuple[str, int], ...], kept_up: tuple[str, ...]
) -> tuple[Carried, ...]:
    kept = []
    for ability_id in kept_up:
        ability = catalog.get(Ability, ability_id)
        if ability.tier <= dict(masteries).get(ability.mastery, 0):
            reserved = Bonus(to=Pool.AETHER, amount=Amount.of(-ability.aether))
            kept.append(Carried(_Upkeep(ability.name, (reserved, *ability.maintains))))
    return tuple(kept)
