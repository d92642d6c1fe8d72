"""Foes who take prisoners."""

from engine.api import (
    Context,
    inflict,
    script,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Life
from packs.netherworld.rules.capture import knock_out
from packs.netherworld.rules.harm import harm_of
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import (
    heroes,
)

WANTED_ALIVE = "netherworld:wanted_alive"


@script("they fight to take prisoners: a hero at 0 life who is left behind goes to the nearest slave pens")
def take_prisoners(context: Context) -> None:
    run, terms = context.run, meeting(context.run)
    terms.hostile = True
    for who in heroes(run):
        inflict(run, who, WANTED_ALIVE, quietly=True)


@script("a foe's blow that would kill only stuns")
def fall_senseless(context: Context) -> None:
    run, who, harm = context.run, context.actor, harm_of(context)
    if who in meeting(run).fallen:
        harm.amount = 0
    elif run.world.has(context.target, Horde) and harm.amount >= run.world.get(who, Life).current:
        harm.amount = 0
        knock_out(run, who)
