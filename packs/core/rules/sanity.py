"""Sanity, dread and Madness."""

from engine.api import Context, Entity, Modifiers, Run, Tone, enemies, is_alive, modifiers_of, roll_on
from packs.core.modifiers.flags import KeepsSanity
from packs.core.rules import checks
from packs.core.rules.people import is_survivor
from packs.core.rules.pools import available, fill, spend
from packs.core.terms import Pool, Score, Skill

MADNESS = "core:madness"


def risk_sanity(run: Run, who: Entity, amount: int, cause: str) -> None:
    """Lose Sanity, unless a Resolve check holds."""
    if is_survivor(run, who) and not resolve_holds(run, who):
        lose_sanity(run, who, amount, cause)


def resolve_holds(run: Run, who: Entity) -> bool:
    held = checks.passes(run, who, Skill.RESOLVE)
    if held:
        run.say(f"{run.name(who)} keeps a steady mind.", Tone.DIM)
    return held


def lose_sanity(run: Run, who: Entity, amount: int, cause: str) -> None:
    if amount <= 0 or not is_survivor(run, who):
        return
    own = modifiers_of(run, who)
    if ward := own.source_of(KeepsSanity):
        run.say(f"{ward} shields {run.name(who)}'s mind.", Tone.DIM)
        return
    amount += own.bonus(Score.SANITY_LOSS)
    spend(run, who, Pool.SANITY, amount)
    run.say(f"{run.name(who)} loses {amount} Sanity to {cause}.", Tone.MIND)
    if available(run, who, Pool.SANITY) <= 0:
        run.say(f"Madness takes {run.name(who)}.", Tone.MIND)
        fill(run, who, Pool.SANITY)
        if is_alive(run, who):
            roll_on(MADNESS, Context(run, who, who), own.bonus(Score.MADNESS))


def face_dread(run: Run, who: Entity) -> None:
    """One check a round, against the worst of the foes present."""
    worst, sight = 0, who
    for foe in enemies(run, who):
        for _, dread in Modifiers(run, foe, who).parts(Score.DREAD):
            if dread > worst:
                worst, sight = dread, foe
    if worst:
        risk_sanity(run, who, worst, f"the sight of {run.name(sight)}")
