"""What the powers of several kinds of foe have in common."""

from typing import Literal

from engine.api import (
    ONE,
    RUN,
    Amount,
    Catalog,
    Context,
    Effect,
    Entity,
    Fight,
    Run,
    TableId,
    Tone,
    content,
    measure,
    modifiers_of,
    predicate,
    roll_row,
    script,
)
from packs.netherworld.components.dealings import Band
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.entries.flags import CannotAct, CannotFlee
from packs.netherworld.entries.foes import Power
from packs.netherworld.entries.natures import FearsHolyWater
from packs.netherworld.rules.equipment import kit_name
from packs.netherworld.rules.flight import slip_away
from packs.netherworld.rules.harm import harm_of
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.party import fighters


def horde_of(context: Context) -> Horde:
    return context.run.world.get(context.actor, Horde)


def band_of(run: Run, foe: Entity) -> Band:
    horde = run.world.get(foe, Horde)
    return Band(horde.foe, horde.level, run.world.get(foe, Life).current)


def add_life(run: Run, foe: Entity, amount: int) -> None:
    life = run.world.get(foe, Life)
    life.current += amount
    life.maximum = max(life.maximum, life.current)


def swell(run: Run, foe: Entity, amount: int, of: str = "life") -> None:
    if of == "level":
        run.world.get(foe, Horde).level += amount
    else:
        add_life(run, foe, amount)
    if amount:
        run.say(f"The {of} of {run.name(foe)} rises by {amount}.", Tone.BAD)


def destroy_kit(run: Run, who: Entity, kit: Kit, fate: str) -> None:
    run.world.get(who, Hero).kit.remove(kit)
    run.say(f"{run.name(who)}'s {kit_name(run, kit)} {fate}.", Tone.BAD)


@measure("the hero's Madness")
def heros_madness(context: Context) -> int:
    hero = context.run.world.find(context.target, Hero)
    return hero.madness if hero else 0


@measure("the wounds taken")
def wounds_taken(context: Context) -> int:
    return harm_of(context).amount


@predicate("it is not the first")
def later_round(context: Context) -> bool:
    return context.run.world.get(RUN, Fight).round > 1


@predicate("the foe is undead, a demon, or another that it harms")
def unholy(context: Context) -> bool:
    run, foe = context.run, foe_of(context.run, context.target)
    return foe is not None and (
        foe.type in ("undead", "demon") or modifiers_of(run, context.target).has(FearsHolyWater)
    )


@content
class OwnDeed(Effect):
    """A verb that falls on whoever acts, so that it works even if the target has just died."""

    def recipients(self, context: Context) -> list[Entity]:
        return [context.actor]


@content
class Swell(OwnDeed):
    """The acting foe gains levels, or life or heads beyond what it began with."""

    TAG = "swell"

    amount: Amount = ONE
    of: Literal["life", "number", "level"] = "life"

    def apply(self, context: Context) -> None:
        swell(context.run, context.actor, self.amount.roll(context), self.of)

    def describe(self, catalog: Catalog) -> str:
        return f"its {self.of} rises by {self.amount.text}"


@content
class RollPower(Effect):
    """The acting foe has the power that a table gives, if it gives one."""

    TAG = "roll_power"

    table: TableId

    def apply(self, context: Context) -> None:
        run = context.run
        if power := roll_row(run, self.table).result:
            horde_of(context).powers.append(power)
            entry = run.catalog.get(Power, power)
            run.say(f"{entry.name}. {' '.join(entry.rules_text(run.catalog))}", Tone.WARNING)

    def describe(self, catalog: Catalog) -> str:
        return f"a power from {catalog.name('table', self.table)}"


@script("the hero flees the fight")
def take_flight(context: Context) -> None:
    run, who = context.run, context.target
    if who in fighters(run) and not any(map(modifiers_of(run, who).has, (CannotFlee, CannotAct))):
        run.say(f"{run.name(who)} runs.", Tone.WARNING)
        slip_away(run, [who])
