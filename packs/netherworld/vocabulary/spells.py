"""Verbs for spells."""

from typing import Literal

from attrs import frozen

from engine.api import Catalog, Context, Effect
from packs.netherworld.components.meetings import Horde
from packs.netherworld.rules.combat import entry_of, wound_foe
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.hordes import level_of
from packs.netherworld.rules.rolls import Roll, make_roll
from packs.netherworld.terms import CASTING, RollTag


@frozen(kw_only=True)
class Blast(Effect):
    """An attack spell. It needs a casting roll that reaches the foe's level."""

    TAG = "blast"

    element: RollTag
    wounds: int
    minions: Literal["one", "margin"]

    def apply(self, context: Context) -> None:
        run, caster, foe = context.run, context.actor, context.target
        tags = ("spell", "magical", self.element)
        roll = make_roll(run, Roll(who=caster, foe=foe, stat=CASTING, level=level_of(run, foe), tags=tags))
        if not roll.passed:
            run.say("The spell goes wide.")
            return
        if self.element == "fire":
            run.world.get(foe, Horde).tallies["burnt"] = 1
        slain = max(1, roll.margin) if self.minions == "margin" else 1
        wound_foe(run, foe, Harm(slain if entry_of(run, foe).minor else self.wounds, tags), caster)

    def describe(self, catalog: Catalog) -> str:
        minions = (
            "one minion" if self.minions == "one" else "a minion for each point to spare, and at least one"
        )
        return f"a casting roll that reaches the foe's level slays {minions}, or deals a boss {self.wounds}"
