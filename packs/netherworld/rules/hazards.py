"""What traps and the land's dangers need to know about a hero, and do to one."""

from engine.api import Bonus, Entity, Modifiers, Run
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.terms import DEFENCE


def protection(run: Run, who: Entity, slot: str) -> int:
    """What the armour or the shield adds to a defence."""
    return sum(
        bonus.amount.dice.plus
        for bonus, carried in Modifiers(run, who).each(Bonus)
        if bonus.to == DEFENCE and isinstance(carried.feature, Gear) and carried.feature.slot == slot
    )
