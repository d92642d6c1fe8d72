"""Features that become a lasting part of a survivor."""

from typing import cast

from engine.api import Entity, Feature, Run
from packs.core.components.combatants import Gifts


def gifts_of(run: Run, who: Entity) -> list[Feature]:
    gifts = run.world.find(who, Gifts) or Gifts()
    return [cast(Feature, run.catalog.entries[kind][entry_id]) for kind, entry_id in gifts.entries]


def bestow(run: Run, who: Entity, gift: Feature) -> None:
    entries = run.world.ensure(who, Gifts).entries
    if (gift.KIND, gift.id) not in entries:
        entries.append((gift.KIND, gift.id))


def withdraw(run: Run, who: Entity, gift: Feature) -> None:
    if gifts := run.world.find(who, Gifts):
        gifts.entries = [each for each in gifts.entries if each != (gift.KIND, gift.id)]
