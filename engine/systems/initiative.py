"""Initiative: sides, surprise, the order of turns, and those who join late."""

from engine.ecs.components import Fight, Party, Side
from engine.ecs.world import RUN, Entity
from engine.rules.campaign import System
from engine.rules.run import Run
from engine.rules.sides import current_fight, everyone, standing
from engine.rules.triggers import fire

FIGHT_START = "fight_start"


class InitiativeSystem(System):
    def due(self, run: Run) -> bool:
        fight = run.world.find(RUN, Fight)
        return fight is not None and fight.first is None and fight.result is None

    def work(self, run: Run) -> None:
        fight = run.world.get(RUN, Fight)
        fight.first = run.rules.first_side(run, fight)
        for who in everyone(run) if fight.result is None else ():
            fire(run, FIGHT_START, who)


def turn_order(run: Run, first: Side) -> list[Entity]:
    """One round's turns. Someone with two turns comes twice."""
    order = standing(run, first) + standing(run, first.other)
    order.sort(key=lambda who: run.rules.acts_last(run, who))
    return [who for who in order for _ in range(run.rules.turns_per_round(run, who))]


def join(run: Run, who: Entity, side: Side, *, acts_next: bool = False) -> None:
    """Bring someone onto a side. They act from the next round, or straight after the present turn."""
    fight = current_fight(run)
    (run.world.state(Party).members if side is Side.PARTY else run.world.get(RUN, Fight).foes).append(who)
    if fight and acts_next:
        fight.waiting.insert(0, who)


def leave(run: Run, who: Entity) -> None:
    """Take someone off their side, and out of the order of turns."""
    party = run.world.state(Party)
    party.members = [member for member in party.members if member != who]
    if fight := current_fight(run):
        fight.foes = [foe for foe in fight.foes if foe != who]
        fight.waiting = [waiting for waiting in fight.waiting if waiting != who]
        if fight.actor == who:
            fight.actor, fight.actions_left = None, 0
