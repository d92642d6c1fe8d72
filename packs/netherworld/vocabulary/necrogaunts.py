"""Necrogaunts, who carry a hero off."""

from engine.api import (
    Catalog,
    Context,
    Effect,
    Entity,
    Run,
    Side,
    afflictions,
    content,
    cure,
    inflict,
    is_alive,
    join,
    remove_from_play,
    script,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Life
from packs.netherworld.entries.foes import FoeId
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.hazards import lose_for_ever
from packs.netherworld.rules.hordes import spawn_horde
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.rolls import Roll, withstands
from packs.netherworld.terms import DEFENCE

CLUTCHED, BORNE_ALOFT = "netherworld:clutched", "netherworld:borne_aloft"
BEARERS = 2


@content
class CarryOff(Effect):
    """Two of the flock take to the air, as a foe of their own, with a hero whom both have hold of."""

    TAG = "carry_off"

    level: int
    """Of the hero's defence roll."""
    bearers: FoeId

    def apply(self, context: Context) -> None:
        run, flock = context.run, context.actor
        for who in fighters(run):
            holds = sum(each.stacks for each in afflictions(run, who) if each.condition == CLUTCHED)
            cure(run, who, CLUTCHED, quietly=True)
            held = holds >= BEARERS and run.world.get(flock, Life).current >= BEARERS
            if held and not withstands(run, Roll(who=who, stat=DEFENCE, level=self.level)):
                self._lift(run, flock, who)
        if not run.world.get(flock, Life).current:
            meeting(run).beaten.append(run.world.get(flock, Horde).foe)
            remove_from_play(run, flock)

    def _lift(self, run: Run, flock: Entity, who: Entity) -> None:
        run.world.get(flock, Life).current -= BEARERS
        bearers = spawn_horde(run, self.bearers, BEARERS)
        run.world.get(bearers, Horde).tallies["burden"] = who
        join(run, bearers, Side.FOES)
        inflict(run, who, BORNE_ALOFT, source=bearers)

    def describe(self, catalog: Catalog) -> str:
        return (
            f"a hero whom two of them have hit makes a level {self.level} defence or is carried off, "
            "and the party has one turn to shoot the bearers down"
        )


def _burden(context: Context) -> Entity:
    return context.run.world.get(context.actor, Horde).tallies.get("burden", 0)


@script("the hero whom they carry is never seen again")
def fly_away(context: Context) -> None:
    run, who = context.run, _burden(context)
    remove_from_play(run, context.actor)
    if who:
        lose_for_ever(
            run, who, "necrogaunts", f"{run.name(who)} dwindles into the sky, and is not seen again."
        )


@script("the hero whom they carry is hit")
def hit_their_burden(context: Context) -> None:
    if (who := _burden(context)) and is_alive(context.run, who):
        wound_hero(context.run, who, 1, "a friend's shot")
