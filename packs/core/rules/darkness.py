"""The Tension Die and Rising Darkness."""

from engine.api import CHAIN, Context, Modifiers, Run, Tone, apply_row, check_track, roll_row, start_track
from packs.core.rules.pending import propose
from packs.core.rules.people import current_domain, survivors
from packs.core.rules.upkeep import take_stock
from packs.core.terms import Score, When

TENSION = "tension"
TENSION_DIE = 8
RISING_DARKNESS = "core:rising_darkness"


def reset_tension(run: Run) -> None:
    start_track(run, TENSION, "Tension", _fresh_die(run))


def _fresh_die(run: Run) -> int:
    steps = max((Modifiers(run, who).bonus(Score.TENSION_STEPS) for who in survivors(run)), default=0)
    return CHAIN[max(0, CHAIN.index(TENSION_DIE) - steps)]


def make_noise(run: Run) -> None:
    check_track(run, TENSION)


def darkness_rises(run: Run) -> None:
    if domain := current_domain(run):
        domain.darkness += 1
    run.say("The darkness rises.", Tone.MIND)
    victim = run.dice.pick(survivors(run))
    reset_tension(run)
    row = roll_row(run, RISING_DARKNESS)
    if any(propose(run, When.DARKNESS_ROLLED, who, about=row).again for who in survivors(run)):
        row = roll_row(run, RISING_DARKNESS)
    apply_row(row, Context(run, victim, victim, "Rising Darkness"))
    take_stock(run)
