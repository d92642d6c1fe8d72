"""Exhaustion, and the bands of its table."""

from engine.api import Entity, Run, Tone, confirm, cure, has_condition, inflict, kill, modifiers_of
from packs.core.components.combatants import Scores, Survivor
from packs.core.modifiers.flags import IgnoresExhaustion
from packs.core.terms import Score

BANDS = {11: "core:weary", 16: "core:spent"}
DEADLY = 21


def resistance(run: Run, who: Entity) -> int:
    stat = Score.EXHAUSTION_RESISTANCE
    return run.world.get(who, Scores).base.get(stat, 0) + modifiers_of(run, who).bonus(stat)


def felt(run: Run, who: Entity) -> int:
    """Exhaustion less Resistance, which is what the table reads."""
    exhaustion = run.world.get(who, Survivor).exhaustion
    return (
        0
        if not exhaustion or modifiers_of(run, who).has(IgnoresExhaustion)
        else exhaustion - resistance(run, who)
    )


def limit(run: Run, who: Entity) -> int:
    """The Exhaustion that kills."""
    return DEADLY + resistance(run, who)


def would_kill(run: Run, who: Entity, more: int) -> bool:
    tired = run.world.get(who, Survivor).exhaustion + more
    return tired >= limit(run, who) and not modifiers_of(run, who).has(IgnoresExhaustion)


def change_exhaustion(run: Run, who: Entity, amount: int) -> None:
    survivor = run.world.find(who, Survivor)
    if survivor is None:
        return
    before, survivor.exhaustion = survivor.exhaustion, max(0, survivor.exhaustion + amount)
    if survivor.exhaustion != before:
        verb, tone = ("rises", Tone.WARNING) if amount > 0 else ("falls", Tone.GOOD)
        run.say(f"{run.name(who)}'s Exhaustion {verb} to {survivor.exhaustion}.", tone)
    update_exhaustion(run, who)


def update_exhaustion(run: Run, who: Entity) -> None:
    level = felt(run, who)
    if level >= DEADLY:
        kill(run, who, "Exhaustion", text=f"{run.name(who)} sinks down, and does not rise.")
        return
    for threshold, band in BANDS.items():
        if level < threshold:
            cure(run, who, band)
        elif not has_condition(run, who, band):
            inflict(run, who, band)


def dares(run: Run, who: Entity, amount: int) -> bool:
    """Ask first, if this much more Exhaustion would kill."""
    if amount <= 0 or not would_kill(run, who, amount):
        return True
    prompt = f"That would take {run.name(who)} to {limit(run, who)} Exhaustion, which is death."
    return confirm(run, who, "deadly_exhaustion", prompt, "Do it anyway", "Stop")
