"""Combat: rounds, turns, action budgets, targets, damage, death, and the end of a fight."""

from collections.abc import Sequence

from engine.ecs.components import Dead, Fight, FightResult, Side
from engine.ecs.world import RUN, Entity
from engine.rules.campaign import System
from engine.rules.events import Damaged, Died, FightEnded
from engine.rules.run import Run
from engine.rules.sides import current_fight, is_alive, side_of, standing
from engine.rules.triggers import fire
from engine.rules.views import Tone
from engine.systems.conditions import FIGHT, TURN, TURN_START, forget_source, pass_time, tick_clock
from engine.systems.initiative import leave, turn_order

TURN_END, DEATH, KILL = "turn_end", "death", "kill"

_ENDINGS = {
    FightResult.WON: ("The fight is won.", Tone.GOOD),
    FightResult.LOST: ("The fight is lost.", Tone.BAD),
    FightResult.AVOIDED: ("You part ways.", Tone.PLAIN),
    FightResult.FLED: ("The fight is left behind.", Tone.WARNING),
}


class CombatSystem(System):
    """Each action begins a tick, so that it can ask a top-level question."""

    def due(self, run: Run) -> bool:
        fight = run.world.find(RUN, Fight)
        return fight is not None and (fight.first is not None or fight.result is not None)

    def goes_on(self, run: Run) -> bool:
        fight = run.world.find(RUN, Fight)
        return fight is not None and fight.first is not None and not fight.actions_left

    def work(self, run: Run) -> None:
        fight = run.world.get(RUN, Fight)
        fight.result = fight.result or _result(run, fight)
        if fight.result:
            _end_fight(run, fight, fight.result)
        elif fight.actor is not None and fight.actions_left > 0 and is_alive(run, fight.actor):
            run.rules.act(run, fight.actor)
        elif fight.actor is not None:
            _end_turn(run, fight, fight.actor)
        elif fight.waiting:
            _start_turn(run, fight, fight.waiting.pop(0))
        else:
            _start_round(run, fight)


def begin_fight(run: Run, foes: Sequence[Entity], surprised: Side | None = None) -> Fight:
    """Start a fight with these foes. Initiative follows in a later tick."""
    fight = Fight(list(foes), surprised)
    run.world.put(RUN, fight)
    run.hooks.fight_begun(run=run, fight=fight)
    return fight


def _result(run: Run, fight: Fight) -> FightResult | None:
    if not standing(run, Side.PARTY):
        return FightResult.LOST
    for foe in fight.foes:
        if run.world.lacks(foe, Dead):
            return None
    return FightResult.WON


def _start_round(run: Run, fight: Fight) -> None:
    fight.round += 1
    fight.targeted.clear()
    fight.begun.clear()
    fight.waiting = turn_order(run, fight.first or Side.PARTY)
    run.rules.start_round(run, fight)


def _start_turn(run: Run, fight: Fight, who: Entity) -> None:
    """Several turns in one round count as one for conditions, which would otherwise run fast."""
    if not is_alive(run, who):
        return
    fight.actor = who
    if who not in fight.begun:
        fight.begun.append(who)
        tick_clock(run, who, TURN_START)
        fire(run, TURN_START, who)
    fight.actions_left = run.rules.start_turn(run, who) if is_alive(run, who) else 0


def _end_turn(run: Run, fight: Fight, who: Entity) -> None:
    if is_alive(run, who) and who not in fight.waiting:
        fire(run, TURN_END, who)
        tick_clock(run, who, TURN)
    fight.actor, fight.actions_left = None, 0


def _end_fight(run: Run, fight: Fight, result: FightResult) -> None:
    run.world.remove(RUN, Fight)
    pass_time(run, FIGHT)
    words, tone = _ENDINGS[result]
    run.emit(
        FightEnded(run.rules.closing_words(run, fight) or words, tone, result=result, rounds=fight.round)
    )
    run.hooks.fight_ended(run=run, fight=fight)
    run.rules.end_fight(run, fight)


def spend_action(run: Run, count: int = 1) -> None:
    """Take from the present turn's budget. Outside a fight, actions cost nothing."""
    if fight := current_fight(run):
        fight.actions_left = max(0, fight.actions_left - count)


def spread_attack(run: Run, candidates: Sequence[Entity]) -> Entity:
    """Whoever has been attacked least this round. The dice settle a tie."""
    targeted = run.world.get(RUN, Fight).targeted
    least = min(map(targeted.count, candidates))
    target = run.dice.pick([who for who in candidates if targeted.count(who) == least])
    targeted.append(target)
    return target


def report_damage(
    run: Run, target: Entity, amount: int, text: str, source: Entity | None = None, *, critical: bool = False
) -> None:
    """Announce damage that the ruleset has taken off."""
    if run.is_heard:
        tone = Tone.DIM if not amount else Tone.BAD if side_of(run, target) is Side.PARTY else Tone.PLAIN
        run.emit(Damaged(text, tone, target=target, amount=amount, critical=critical))
    run.hooks.damage_dealt(run=run, source=source, target=target, amount=amount)


def kill(run: Run, who: Entity, cause: str, killer: Entity | None = None, text: str = "") -> None:
    """The body stays in the world until the ruleset removes it."""
    if not is_alive(run, who):
        return
    run.world.put(who, Dead(cause))
    tone = Tone.BAD if side_of(run, who) is Side.PARTY else Tone.GOOD
    run.emit(Died(text or f"{run.name(who)} dies.", tone, who=who))
    run.hooks.died(run=run, who=who, killer=killer)
    fire(run, DEATH, who, killer)
    if killer is not None and killer != who and is_alive(run, killer):
        fire(run, KILL, killer, who)
    forget_source(run, who)
    run.rules.died(run, who, cause, killer)


def remove_from_play(run: Run, who: Entity) -> None:
    """Take someone out of the fight and the world, and end what depended on them."""
    forget_source(run, who)
    leave(run, who)
    run.world.destroy(who)
