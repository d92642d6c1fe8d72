"""What the engine's five systems ask of Ker Nethalas."""

from engine.api import (
    RUN,
    Carried,
    Entity,
    Fight,
    Loadout,
    Ruleset,
    Run,
    Side,
    Tone,
    everyone,
    fire,
    is_alive,
    modifiers_of,
    pass_time,
    spend_action,
    until_change_in,
)
from packs.core.components.combatants import RoundTally
from packs.core.components.errands import Errand
from packs.core.entries.powers import Power
from packs.core.modifiers.flags import ActsLast, CannotAct
from packs.core.rules import (
    aftermath,
    carried,
    coop,
    creature_turns,
    creatures,
    darkness,
    initiative,
    sanity,
    turns,
)
from packs.core.rules.flight import break_stalemate
from packs.core.rules.interruptions import offer_interruptions
from packs.core.rules.objectives import count_deeds
from packs.core.rules.people import is_survivor
from packs.core.rules.pools import settle
from packs.core.terms import Score, Until, When


def _moments_answered(loadout: Loadout, _: None) -> set[str]:
    powers = (each.feature for each in loadout if isinstance(each.feature, Power))
    return {moment for power in powers for moment in power.moments}


class KerNethalas(Ruleset):
    @until_change_in(*carried.READS)
    def carried(self, run: Run, who: Entity) -> list[Carried]:
        return carried.carried(run, who)

    def interrupt(
        self, run: Run, moment: str, who: Entity, other: Entity, carried: Loadout, subject: object
    ) -> None:
        count_deeds(run, moment, who, other, subject)
        if moment in (carried.base or carried).derive(_moments_answered):
            offer_interruptions(run, moment, who, other, subject)

    def first_side(self, run: Run, fight: Fight) -> Side:
        return initiative.first_side(run, fight)

    def turns_per_round(self, run: Run, who: Entity) -> int:
        return coop.turns_per_round(run, who)

    def acts_last(self, run: Run, who: Entity) -> bool:
        return modifiers_of(run, who).has(ActsLast)

    def start_round(self, run: Run, fight: Fight) -> None:
        pass_time(run, Until.ROUND)
        for who in everyone(run):
            run.world.ensure(who, RoundTally).clear()
            fire(run, When.ROUND_START, who)
        break_stalemate(run, fight)

    def start_turn(self, run: Run, who: Entity) -> int:
        settle(run, who)
        if is_survivor(run, who):
            sanity.face_dread(run, who)
        own = modifiers_of(run, who)
        if reason := own.source_of(CannotAct):
            run.say(f"{run.name(who)} is {reason}, and loses the turn.", Tone.WARNING)
            return 0
        return 1 + own.bonus(Score.ACTIONS) if is_alive(run, who) else 0

    def act(self, run: Run, who: Entity) -> None:
        if modifiers_of(run, who).has(CannotAct):
            spend_action(run)
        elif is_survivor(run, who):
            turns.take_survivor_action(run, who)
        else:
            creature_turns.take_creature_action(run, who)

    def died(self, run: Run, who: Entity, cause: str, killer: Entity | None) -> None:
        aftermath.after_death(run, who, cause)

    def end_fight(self, run: Run, fight: Fight) -> None:
        aftermath.after_fight(run, fight)

    def spawn_foes(self, run: Run, foe: str) -> list[Entity]:
        foes = creatures.spawn_encounter(run, foe)
        coop.strengthen_overseers(run, foes)
        return foes

    def track_fired(self, run: Run, track: str) -> None:
        if track == darkness.TENSION:
            darkness.darkness_rises(run)
            run.world.remove(RUN, Errand)
