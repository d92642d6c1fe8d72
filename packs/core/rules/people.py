"""Who is who, and where they are."""

from engine.api import (
    RUN,
    Appearance,
    Dead,
    Entity,
    Party,
    Run,
    Side,
    current_fight,
    is_alive,
    only,
    standing,
    until_change_in,
)
from packs.core.components.combatants import Monster, Phantom, Survivor
from packs.core.components.places import Chamber, Domain, Expedition
from packs.core.entries.anatomies import Anatomy, BodyPart
from packs.core.entries.creatures import Creature
from packs.core.terms import CreatureType

HUMAN_ANATOMY = "core:humanoid"
SURVIVORS = Party, Dead, Phantom, only(Survivor)
"""What `survivors` reads."""


def look(run: Run, who: Entity) -> Appearance:
    return run.world.get(who, Appearance)


def is_survivor(run: Run, who: Entity) -> bool:
    return run.world.has(who, Survivor)


def survivors(run: Run) -> list[Entity]:
    """The living ones, without their doubles."""
    return _survivors(run).copy()


@until_change_in(*SURVIVORS)
def _survivors(run: Run) -> list[Entity]:
    return [who for who in run.world.without(standing(run, Side.PARTY), Phantom) if is_survivor(run, who)]


def servants(run: Run, master: Entity) -> list[Entity]:
    return list(_servants(run, master))


@until_change_in(Party, Dead, Monster, Phantom)
def _servants(run: Run, master: Entity) -> list[Entity]:
    return [who for who in standing(run, Side.PARTY) if master_of(run, who) == master]


def master_of(run: Run, who: Entity) -> Entity | None:
    servant = run.world.find(who, Monster) or run.world.find(who, Phantom)
    return servant.master if servant else None


def leader(run: Run) -> Entity:
    """The survivor whose turn it is, or who is doing the exploring."""
    journey, fight = expedition(run), current_fight(run)
    if fight and fight.actor in survivors(run) and fight.actor is not None:
        return fight.actor
    if journey and is_alive(run, journey.leader):
        return journey.leader
    return next(iter(survivors(run)), None) or run.world.each(Survivor)[0][0]


def party_level(run: Run) -> int:
    return max((run.world.get(who, Survivor).level for who in survivors(run)), default=1)


def level_of(run: Run, who: Entity) -> int:
    holder = run.world.find(who, Survivor) or run.world.find(who, Monster)
    return holder.level if holder else party_level(run)


@until_change_in(only(Monster, "creature"))
def creature_of(run: Run, who: Entity) -> Creature | None:
    monster = run.world.find(who, Monster)
    return run.catalog.get(Creature, monster.creature) if monster else None


def types_of(run: Run, who: Entity) -> tuple[CreatureType, ...]:
    creature = creature_of(run, who)
    return creature.types if creature else (CreatureType.HUMANOID,)


@until_change_in(creature_of)
def anatomy_of(run: Run, who: Entity) -> Anatomy | None:
    creature = creature_of(run, who)
    anatomy = creature.anatomy if creature else HUMAN_ANATOMY
    return run.catalog.get(Anatomy, anatomy) if anatomy else None


@until_change_in(creature_of)
def weak_point(run: Run, who: Entity) -> BodyPart | None:
    anatomy, creature = anatomy_of(run, who), creature_of(run, who)
    if anatomy is None:
        return None
    weak = (creature and creature.weak_point) or anatomy.weak_point
    return next(part for part in anatomy.parts if part.id == weak)


def expedition(run: Run) -> Expedition | None:
    return run.world.find(RUN, Expedition)


def here(run: Run) -> Entity:
    """The party's area. In the arena, the run itself stands in for one."""
    journey = expedition(run)
    return journey.area if journey else RUN


def chamber(run: Run) -> Chamber:
    return run.world.get(here(run), Chamber)


def current_domain(run: Run) -> Domain | None:
    journey = expedition(run)
    return run.world.find(journey.domain, Domain) if journey else None


def all_survivors(run: Run) -> dict[Entity, Survivor]:
    """Living or fallen, without their doubles."""
    return {who: each for who, each in run.world.each(Survivor) if not run.world.has(who, Phantom)}
