"""What professionals do for their fee, and what hired demons do for nothing."""

from engine.api import (
    Context,
    Run,
    Tone,
    Total,
    cure,
    d,
    has_condition,
    inflict,
    predicate,
    remove_from_play,
    script,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.components.towns import Counsel
from packs.netherworld.rules.chronicle import times_done
from packs.netherworld.rules.exploding import Throw, throw
from packs.netherworld.rules.hordes import entry_of, level_of
from packs.netherworld.rules.land_hooks import on_dusk
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.plain_dice import roll_with
from packs.netherworld.rules.retainers import keeps_nerve, unleash
from packs.netherworld.rules.rolls import Roll, roll_of
from packs.netherworld.rules.stores import change_store
from packs.netherworld.tables import DEMONS

SAGES_ADVICE, WEATHERED = "netherworld:sages_advice", "netherworld:anguish_weathered"


@script("2D8 are rolled, and the better is kept")
def tell_fortune(context: Context) -> None:
    face = max(context.run.roll(d(8), "Fortune", about="told (the better of two rolls)") for _ in range(2))
    context.run.world.ensure(context.actor, Counsel).fortune = face
    context.run.say(f"{context.run.name(context.actor)} may put that {face} in place of one later die.")


@predicate("the foretold die is higher")
def fortune_is_better(context: Context) -> bool:
    roll, face = context.subject, context.run.world.get(context.actor, Counsel).fortune
    return isinstance(roll, Roll) and not roll.throw.exploded and face > roll.throw.natural


@script("the foretold die takes the place of the one rolled")
def fulfil_fortune(context: Context) -> None:
    run, roll = context.run, roll_of(context)
    face = run.world.get(context.actor, Counsel).fortune
    roll.throw = Throw(face, roll.throw.total - roll.throw.natural + face)
    if roll.throw.exploded and roll.explodes:
        roll.throw = Throw(face, roll.throw.total + throw(run, "Fortune", Total(), roll.level).total)


@script("+1 to attacks until one minion falls, or a major foe loses a level if D8 + level reaches its own")
def envenom(context: Context) -> None:
    run, who, foe = context.run, context.actor, context.target
    if entry_of(run, foe).minor:
        inflict(run, who, "netherworld:envenomed_blade")
    elif run.roll(
        d(8) + run.world.get(who, Hero).level, "Poison", about=f"against level {level_of(run, foe)}"
    ) >= level_of(run, foe):
        run.world.get(foe, Horde).level -= 1
        run.say(f"The poison slows {run.name(foe)}.", Tone.GOOD)
    else:
        run.say(f"The poison is wasted on {run.name(foe)}.")


@script("the next clue found counts double, at the end of that day")
def consult_the_sage(context: Context) -> None:
    context.run.world.ensure(context.actor, Counsel).clues_found = times_done(context.run, "gained clues")


@on_dusk
def ponder_clues(run: Run) -> None:
    advised = [who for who in heroes(run) if has_condition(run, who, SAGES_ADVICE)]
    for who in advised:
        if times_done(run, "gained clues") > run.world.get(who, Counsel).clues_found:
            run.say("The sage was right: there is more in that clue.", Tone.GOOD)
            cure(run, who, SAGES_ADVICE, quietly=True)
            change_store(run, "clues", 1)
            for other in advised:
                run.world.get(other, Counsel).clues_found = times_done(run, "gained clues")


@script("once a fight, if a hero is down to 1 life, tests morale or turns on that hero as a demon")
def smell_anguish(context: Context) -> None:
    run, who = context.run, context.actor
    dying = [hero for hero in heroes(run) if run.world.get(hero, Life).current == 1]
    if not dying or who in heroes(run) or has_condition(run, who, WEATHERED):
        return
    inflict(run, who, WEATHERED, quietly=True)
    if not keeps_nerve(run, who):
        run.say(f"{run.name(who)} smells the fear on {run.name(dying[0])}, and sheds its skin.", Tone.BAD)
        remove_from_play(run, who)
        unleash(run, roll_with(run, DEMONS).result, dying[0], 1)
