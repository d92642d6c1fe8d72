"""The Weeping One, and its hourglass."""

from engine.api import (
    Context,
    Dice,
    Run,
    cure,
    inflict,
    is_alive,
    predicate,
    script,
)
from packs.netherworld.components.party import Hero
from packs.netherworld.rules import land
from packs.netherworld.rules.chronicle import note, times_done
from packs.netherworld.rules.harm import harm_of, wound_hero
from packs.netherworld.rules.madness import change_madness

SOUL_CONSUMED, EXPIATION = "netherworld:soul_consumed", Dice.parse("2D6")


def _turned_today(run: Run) -> str:
    return f"turned the hourglass on day {land.land(run).day}"


@predicate("the hero has Madness to lose, and the hourglass has not been turned today")
def may_expiate(context: Context) -> bool:
    run = context.run
    hero = run.world.get(context.target, Hero)
    return hero.madness > hero.lasting_madness and not times_done(run, _turned_today(run))


@script("lose 1 Madness and 2D6 life (a hero who dies of it cannot be resurrected)")
def expiate(context: Context) -> None:
    run, who = context.run, context.target
    note(run, _turned_today(run))
    change_madness(run, who, -1)
    inflict(run, who, SOUL_CONSUMED)
    wound_hero(run, who, run.roll(EXPIATION, "Expiation", about="(wounds taken)"), "the hourglass")
    if is_alive(run, who):
        cure(run, who, SOUL_CONSUMED)


@script("the spell's wounds fall on its caster instead")
def reflect_the_spell(context: Context) -> None:
    harm = harm_of(context)
    wounds, harm.amount = harm.amount, 0
    wound_hero(context.run, context.target, wounds, "a reflected spell", context.actor)
