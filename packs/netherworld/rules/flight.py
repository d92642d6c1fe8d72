"""Leaving a fight: fleeing, withdrawing, and those who stay behind."""

from functools import cache
from statistics import fmean

from engine.api import (
    RUN,
    Entity,
    Fight,
    FightResult,
    Odds,
    Party,
    Run,
    Side,
    Tone,
    current_fight,
    is_alive,
    leave,
    modifiers_of,
    spread_attack,
    standing,
)
from packs.netherworld.components.heroes import Tactics
from packs.netherworld.components.party import Life
from packs.netherworld.entries.flags import BarsFlight, CannotAct, CannotFlee, StandsFast
from packs.netherworld.entries.natures import PARTING_BLOWS, NeverPursues
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.defences import defence_roll, defend
from packs.netherworld.rules.hordes import heads
from packs.netherworld.rules.odds import chance_to_pass
from packs.netherworld.rules.party import fighters, heroes, principals
from packs.netherworld.rules.ranks import put_in_order

FLEEING = ("fleeing",)


def would_flee(run: Run) -> list[Entity]:
    """Who would run. Nobody, if a foe bars the way or no hero can go."""
    for foe in standing(run, Side.FOES):
        if modifiers_of(run, foe).has(BarsFlight):
            return []
    running = _runners(run)
    return [] if set(running).isdisjoint(heroes(run)) else running


def _runners(run: Run) -> list[Entity]:
    """Those who can run, and will."""
    running = []
    for who in fighters(run):
        own = modifiers_of(run, who)
        if not (own.has(CannotFlee) or own.has(CannotAct) or (own.has(StandsFast) and not is_desperate(run))):
            running.append(who)
    return running


def is_desperate(run: Run) -> bool:
    lives = (run.world.get(who, Life) for who in heroes(run))
    return all(life.current * 2 < life.maximum for life in lives) and not any(
        deed.means.heals for who in heroes(run) for deed in deeds(run, who, "fight")
    )


def flee(run: Run, *, withdrawing: bool = False) -> None:
    """Each foe attacks once. Shields count only in a withdrawal, which also adds 1."""
    running, fight = _runners(run), run.world.get(RUN, Fight)
    run.say("The party backs out through the door." if withdrawing else "The party runs.", Tone.WARNING)
    fight.targeted.clear()
    for foe in standing(run, Side.FOES):
        for _ in range(_parting_blows(run, foe, len(running))):
            within_reach = [who for who in fighters(run) if who in running]
            if within_reach and is_alive(run, foe) and not fight.result:
                who = spread_attack(run, within_reach)
                defend(run, who, foe, FLEEING, shield=withdrawing, bonus=int(withdrawing))
    if not fight.result:
        slip_away(run, [who for who in fighters(run) if who in running])


def flight_odds(run: Run, *, withdrawing: bool = False) -> Odds:
    """That every parting blow is fended off. None falls twice on a runner before one has fallen on each."""
    running = frozenset(_runners(run))
    blows: list[dict[Entity, float]] = []
    for foe in standing(run, Side.FOES):
        rolls = (
            defence_roll(run, who, foe, FLEEING, shield=withdrawing, bonus=int(withdrawing))
            for who in running
        )
        blows += [{roll.who: chance_to_pass(run, roll) for roll in rolls}] * _parting_blows(
            run, foe, len(running)
        )

    @cache
    def unhurt(struck: int, spared: frozenset[Entity]) -> float:
        if struck == len(blows):
            return 1
        return fmean(blows[struck][who] * unhurt(struck + 1, spared - {who} or running) for who in spared)

    hits = sum(1 - fmean(blow.values()) for blow in blows)
    why = f"Parting blows: {len(blows)}, of which {hits:.1f} land on average."
    return Odds(unhurt(0, running), why=why, outcome="unhurt")


def _parting_blows(run: Run, foe: Entity, fleeing: int) -> int:
    nature = modifiers_of(run, foe)
    if nature.has(NeverPursues):
        return 0
    return nature.bonus(PARTING_BLOWS) * fleeing or heads(run, foe)


def slip_away(run: Run, leaving: list[Entity]) -> None:
    """They wait out of reach. The fight goes on for any hero who is still in it."""
    tactics = run.world.state(Tactics)
    tactics.order = tactics.order or list(run.world.state(Party).members)
    for who in leaving:
        leave(run, who)
        tactics.away.append(who)
    if not end_if_all_are_away(run) and leaving:
        run.say(f"The fight goes on for {', '.join(map(run.name, fighters(run)))}.", Tone.WARNING)


def end_if_all_are_away(run: Run) -> bool:
    fight, tactics = current_fight(run), run.world.find(RUN, Tactics)
    if not (tactics and tactics.away):
        return False
    if principals(run, fighters(run)):
        return False
    bring_back_the_absent(run)
    if fight:
        fight.result = FightResult.FLED
    return True


def bring_back_the_absent(run: Run) -> None:
    tactics, party = run.world.state(Tactics), run.world.state(Party)
    if tactics.away:
        party.members += filter(run.world.exists, tactics.away)
    put_in_order(run, [who for who in tactics.order if who in party.members])
    tactics.away.clear()
