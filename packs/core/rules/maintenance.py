"""Abilities that are kept up, at the price of a smaller Aether pool."""

from collections.abc import Sequence

from attrs import frozen

from engine.api import Amount, Bonus, Carried, Entity, Modifier, Run, Trigger
from packs.core.components.combatants import Survivor
from packs.core.entries.powers import Ability
from packs.core.terms import Pool


@frozen
class _Upkeep:
    name: str
    granted: Sequence[Modifier]
    triggers: Sequence[Trigger] = ()


def maintained(run: Run, who: Entity) -> list[Carried]:
    survivor, kept = run.world.get(who, Survivor), []
    for ability_id in survivor.maintaining:
        ability = run.catalog.get(Ability, ability_id)
        if ability.tier <= survivor.masteries.get(ability.mastery, 0):
            reserved = Bonus(to=Pool.AETHER, amount=Amount.of(-ability.aether))
            kept.append(Carried(_Upkeep(ability.name, (reserved, *ability.maintains))))
    return kept
