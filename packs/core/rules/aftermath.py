"""After a death, and after a fight."""

from engine.api import (
    RUN,
    Dead,
    Entity,
    Fight,
    FightResult,
    Outcome,
    Party,
    Run,
    Side,
    Tone,
    current_fight,
    d,
    fire,
    is_alive,
    remove_from_play,
    side_of,
)
from packs.core.components.combatants import Casting, Phantom, RoundTally, Spoils, Survivor
from packs.core.components.errands import Errand, Onslaught
from packs.core.components.places import Expedition
from packs.core.entries.creatures import Creature
from packs.core.rules.companions import tend_companions
from packs.core.rules.coop import leave_effects
from packs.core.rules.creatures import is_minion
from packs.core.rules.loot import roll_loot
from packs.core.rules.people import creature_of, current_domain, expedition, is_survivor, survivors
from packs.core.rules.pools import fill, restore
from packs.core.rules.progression import XP_FOR_OVERSEER, XP_FOR_VICTORY, gain_xp
from packs.core.rules.travel import retreat
from packs.core.rules.upkeep import take_stock
from packs.core.rules.wear import roll_integrity
from packs.core.terms import Pool, When


def after_death(run: Run, who: Entity, cause: str) -> None:
    creature, domain = creature_of(run, who), current_domain(run)
    if is_survivor(run, who) and not survivors(run):
        where = f" in Domain {domain.depth}, {domain.name}" if domain else ""
        run.end(Outcome.DEATH, cause, f"{run.name(who)} met an end{where}. The cause: {cause}.")
    if is_survivor(run, who) and not run.world.has(who, Phantom):
        leave_effects(run, who)
    if creature and domain and creature.role == "overseer" and not domain.overseer_slain:
        domain.overseer_slain = True
        run.say("The Overseer's Influence lifts from the Domain.", Tone.TITLE)
    if creature and side_of(run, who) is Side.FOES:
        if creature.role != "minion" and current_fight(run):
            run.world.state(Spoils).creatures.append(creature.id)
        for each in survivors(run):
            fire(run, When.FOE_DEFEATED, each, who)


def after_fight(run: Run, fight: Fight) -> None:
    beaten = [run.catalog.get(Creature, creature) for creature in run.world.state(Spoils).creatures]
    run.world.remove(RUN, Spoils)
    run.world.remove(RUN, Errand)
    for who in [*fight.foes, *run.world.state(Party).members]:
        for kind in (RoundTally, Onslaught, Casting):
            run.world.remove(who, kind)
    for who in list(run.world.state(Party).members):
        if run.world.has(who, Phantom) or not (is_alive(run, who) or is_survivor(run, who)):
            remove_from_play(run, who)
    for foe in list(fight.foes):
        if is_minion(run, foe):
            fight.foes.remove(foe)
            remove_from_play(run, foe)
    if expedition(run) is None:
        return
    for who in survivors(run):
        roll_integrity(run, who)
    if fight.result is FightResult.WON:
        _reward(run, beaten)
    else:
        for foe in run.world.without(fight.foes, Dead):
            fill(run, foe, Pool.HEALTH)
        if not run.world.get(RUN, Expedition).truce:
            retreat(run)
    take_stock(run)


def _reward(run: Run, beaten: list[Creature]) -> None:
    tend_companions(run)
    for who in survivors(run):
        run.world.get(who, Survivor).victories += 1
        restore(run, who, Pool.TOUGHNESS, run.roll(d(4), "Recovery", about="of Toughness after the fight"))
        gain_xp(run, who, XP_FOR_VICTORY)
        if any(creature.role == "overseer" for creature in beaten):
            gain_xp(run, who, XP_FOR_OVERSEER)
            restore(
                run, who, Pool.SANITY, run.roll(d(4), "Relief", about="at the victory, in Sanity regained")
            )
        fire(run, When.VICTORY, who)
        for table in beaten[0].loot if beaten else ():
            roll_loot(run, who, table)
