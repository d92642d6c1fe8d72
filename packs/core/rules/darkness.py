"""The Tension Die and Rising Darkness."""

from engine.api import Context, Run, Tone, check_track, roll_on, start_track
from packs.core.rules.people import current_domain, survivors
from packs.core.rules.upkeep import take_stock

TENSION = "tension"
TENSION_DIE = 8
RISING_DARKNESS = "core:rising_darkness"


def reset_tension(run: Run) -> None:
    start_track(run, TENSION, "Tension", TENSION_DIE)


def make_noise(run: Run) -> None:
    check_track(run, TENSION)


def darkness_rises(run: Run) -> None:
    if domain := current_domain(run):
        domain.darkness += 1
    run.say("The darkness rises.", Tone.MIND)
    victim = run.dice.pick(survivors(run))
    roll_on(RISING_DARKNESS, Context(run, victim, victim))
    take_stock(run)
