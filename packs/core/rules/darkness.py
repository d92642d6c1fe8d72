"""The Tension Die and Rising Darkness."""

from engine.api import (
    CHAIN,
    Context,
    Modifiers,
    Run,
    Tone,
    afflictions,
    apply_row,
    check_track,
    has_condition,
    roll_row,
    start_track,
)
from packs.core.rules.pending import propose
from packs.core.rules.people import current_domain, expedition, survivors
from packs.core.rules.upkeep import take_stock
from packs.core.terms import Score, When

TENSION = "tension"
TENSION_DIE = 8
RISING_DARKNESS, DROWSY = "core:rising_darkness", "core:drowsy"


def reset_tension(run: Run) -> None:
    start_track(run, TENSION, "Tension", _fresh_die(run))


def _fresh_die(run: Run) -> int:
    steps = max((Modifiers(run, who).bonus(Score.TENSION_STEPS) for who in survivors(run)), default=0)
    return CHAIN[max(0, CHAIN.index(TENSION_DIE) - steps)]


def make_noise(run: Run) -> None:
    check_track(run, TENSION)


def darkness_rises(run: Run) -> None:
    run.say("The darkness rises.", Tone.MIND)
    victim = run.dice.pick(survivors(run))
    reset_tension(run)
    row = roll_row(run, RISING_DARKNESS)
    if any(propose(run, When.DARKNESS_ROLLED, who, about=row).again for who in survivors(run)):
        row = roll_row(run, RISING_DARKNESS)
    before = _taints(run)
    apply_row(row, Context(run, victim, victim, "Rising Darkness"))
    if (domain := current_domain(run)) and _taints(run) > before:
        domain.darkness += 1
    take_stock(run)


def _taints(run: Run) -> int:
    journey = expedition(run)
    return sum(each.stacks for each in afflictions(run, journey.domain)) if journey else 0


def active_results(run: Run) -> int:
    """Those whose effect is still in force. One that was over at once is not."""
    domain = current_domain(run)
    return (domain.darkness if domain else 0) + any(has_condition(run, who, DROWSY) for who in survivors(run))
