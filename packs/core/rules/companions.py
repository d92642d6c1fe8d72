"""Companions and servants."""

from engine.api import (
    Condition,
    Entity,
    Option,
    Run,
    Side,
    Tone,
    afflictions,
    choose,
    end_affliction,
    forget_source,
    join,
    leave,
    modifiers_of,
    remove_from_play,
    standing,
)
from packs.core.components.combatants import Monster
from packs.core.entries.creatures import Creature
from packs.core.rules.creatures import spawn
from packs.core.rules.escapes import ways_out
from packs.core.rules.people import is_survivor, look, servants
from packs.core.rules.pools import current, fill, maximum
from packs.core.terms import Pool, Score

COMPANION_LIMIT = 3


def companion_limit(run: Run, master: Entity) -> int:
    return COMPANION_LIMIT + modifiers_of(run, master).bonus(Score.COMPANIONS)


def summon(run: Run, master: Entity, creature_id: str) -> Entity:
    creature = run.catalog.get(Creature, creature_id)
    taken = [look(run, other).name for other in servants(run, master)]
    number = next(n for n in (0, *range(2, len(taken) + 3)) if creature.name_of_one(n) not in taken)
    servant = spawn(run, creature, master=master, number=number)
    enlist(run, master, servant)
    return servant


def enlist(run: Run, master: Entity, servant: Entity) -> None:
    join(run, servant, Side.PARTY)
    fill(run, servant, Pool.HEALTH)
    _welcome(run, master, servant)


def enthral(run: Run, master: Entity, foe: Entity) -> None:
    """A foe changes sides with its wounds, but free of the party's curses, and they of its hold."""
    for affliction in afflictions(run, foe):
        if run.catalog.get(Condition, affliction.condition).harmful:
            end_affliction(run, foe, affliction, quietly=True)
    forget_source(run, foe)
    leave(run, foe)
    run.world.get(foe, Monster).master = master
    join(run, foe, Side.PARTY)
    _welcome(run, master, foe)


def _welcome(run: Run, master: Entity, servant: Entity) -> None:
    run.say(f"{run.name(servant)} now serves {run.name(master)}.", Tone.MAGIC)
    companions = [each for each in servants(run, master) if run.world.has(each, Monster)]
    if len(companions) > companion_limit(run, master):
        dismiss(run, pick_servant(run, master, companions, "That is one too many. Who goes?"))


def tend_companions(run: Run) -> None:
    """In a cleared room they heal, and see to whatever needs only time, such as flames."""
    for who in standing(run, Side.PARTY):
        if not is_survivor(run, who):
            fill(run, who, Pool.HEALTH)
            for way in ways_out(run, who):
                end_affliction(run, who, way.affliction)


def pick_servant(run: Run, master: Entity, among: list[Entity], prompt: str) -> Entity:
    def option(servant: Entity) -> Option:
        health = f"{current(run, servant, Pool.HEALTH)}/{maximum(run, servant, Pool.HEALTH)}"
        return Option(f"companion:{servant}", look(run, servant).name, note=health)

    weakest_first = sorted(among, key=lambda servant: current(run, servant, Pool.HEALTH))
    return choose(run, master, "companion", prompt, [(option(each), each) for each in weakest_first])


def dismiss(run: Run, servant: Entity) -> None:
    run.say(f"{run.name(servant)} is gone.")
    remove_from_play(run, servant)
