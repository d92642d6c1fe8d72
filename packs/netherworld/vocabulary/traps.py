"""The verb of the traps tables."""

from typing import Literal

from engine.api import (
    Catalog,
    Context,
    Dice,
    Effect,
    Entity,
    Run,
    Tone,
    apply_effects,
    content,
    describe_effects,
    is_alive,
)
from packs.netherworld.entries.heroes import ClassId
from packs.netherworld.rules.equipment import protection
from packs.netherworld.rules.party import fighters, heroes, is_a
from packs.netherworld.rules.rolls import Roll, make_roll, save
from packs.netherworld.terms import DEFENCE, SAVE, RollTag

_VICTIMS = {
    "leader": "the leader",
    "last": "the last hero",
    "random": "a random hero",
    "two": "two random heroes",
    "all": "everyone",
    "in_order": "each hero in turn until one is hit",
}


@content
class Trap(Effect):
    """A trap is sprung, unless the leader knows how to disarm it and does."""

    TAG = "trap"

    level: Dice
    strikes: Literal["leader", "last", "random", "two", "all", "in_order"]
    against: RollTag = "traps"
    defence: bool = False
    """It is a defence roll rather than a save."""
    shields_count: bool = True
    disarmed_by: ClassId
    fail: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        run = context.run
        level, first = run.roll(self.level, "Level", about="of the trap"), heroes(run)[0]
        if is_a(run, first, self.disarmed_by) and save(run, first, level, "traps").passed:
            run.say(f"{run.name(first)} disarms it.", Tone.GOOD)
            return
        for who in self._victims(run):
            # A retainer may have run from an earlier victim's death.
            if not is_alive(run, who):
                continue
            if make_roll(run, self._roll(run, who, level)).passed:
                run.say(f"{run.name(who)} is unharmed.", Tone.DIM)
                continue
            apply_effects(self.fail, context.at(who))
            if self.strikes == "in_order":
                return

    def _roll(self, run: Run, who: Entity, level: int) -> Roll:
        roll = Roll(who=who, stat=DEFENCE if self.defence else SAVE, level=level, tags=(self.against,))
        if not self.shields_count:
            roll.extra.add("no shield", -protection(run, who, "shield"))
        return roll

    def _victims(self, run: Run) -> list[Entity]:
        party = heroes(run)
        match self.strikes:
            case "leader":
                return party[:1]
            case "last":
                return party[-1:]
            case "random":
                return [run.dice.pick(party)]
            case "two" if len(party) > 2:
                first = run.dice.pick(party)
                return [first, run.dice.pick([who for who in party if who != first])]
            case "all":
                return fighters(run)
        return party

    def describe(self, catalog: Catalog) -> str:
        kind = "defence" if self.defence else f"{self.against} save"
        return (
            f"unless a leading {catalog.name('class', self.disarmed_by)} disarms it, "
            f"a level {self.level} {kind}{'' if self.shields_count else ' without a shield'} "
            f"for {_VICTIMS[self.strikes]} (on a failure: {describe_effects(self.fail, catalog)})"
        )
