"""Foes' morale."""

from engine.api import (
    Entity,
    Modifiers,
    Run,
    Tone,
    d,
    modifiers_of,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.entries.abilities import DREAD
from packs.netherworld.entries.foes import Foe
from packs.netherworld.rules.hordes import entry_of
from packs.netherworld.rules.meetings import meeting, rout
from packs.netherworld.terms import (
    MORALE,
)

FLEES_ON = 3


def waver(run: Run, foe: Entity, entry: Foe, hero: Entity) -> None:
    """Once, below half strength."""
    horde = run.world.get(foe, Horde)
    if horde.tested_morale:
        return
    horde.tested_morale = True
    if not entry.minor:
        horde.level, horde.levels_lost = horde.level - 1, horde.levels_lost + 1
        run.say(f"{run.name(foe)} falters, to level {horde.level}.", Tone.GOOD)
    check_morale(run, foe, hero)


def tests_morale(run: Run, foe: Entity) -> bool:
    fearless = run.world.get(foe, Horde).final_boss or meeting(run).to_the_death
    return entry_of(run, foe).morale is not None and not fearless


def nerve_of(run: Run, foe: Entity) -> int:
    """What it adds to its morale roll."""
    return (entry_of(run, foe).morale or 0) + modifiers_of(run, foe).bonus(MORALE)


def check_morale(run: Run, foe: Entity, hero: Entity) -> None:
    if not tests_morale(run, foe):
        return
    nerve = nerve_of(run, foe) + Modifiers(run, hero, foe).bonus(DREAD)
    if run.roll(d(6) + nerve, "Morale", about=f"of the foes, who flee on {FLEES_ON} or less") <= FLEES_ON:
        fail_morale(run, foe)
    else:
        run.say(f"Fear does not shake {run.name(foe)}.")


def fail_morale(run: Run, foe: Entity) -> None:
    run.say(f"Fear routs {run.name(foe)}.", Tone.GOOD)
    meeting(run).beaten.append(entry_of(run, foe).id)
    rout(run, foe)
