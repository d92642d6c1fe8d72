"""The Tension Die and Rising Darkness."""

from collections import defaultdict

from engine.api import (
    CHAIN,
    Condition,
    Context,
    Run,
    Tone,
    Tracks,
    afflictions,
    apply_row,
    check_track,
    modifiers_of,
    roll_row,
    smaller,
    start_track,
    wears,
)
from packs.core.rules.pending import propose
from packs.core.rules.people import current_domain, expedition, survivors
from packs.core.rules.upkeep import take_stock
from packs.core.terms import Score, Tag, When

TENSION = "tension"
TENSION_DIE = 8
RISING_DARKNESS = "core:rising_darkness"


def reset_tension(run: Run) -> None:
    start_track(run, TENSION, "Tension", _fresh_die(run))


def _fresh_die(run: Run) -> int:
    steps = max((modifiers_of(run, who).bonus(Score.TENSION_STEPS) for who in survivors(run)), default=0)
    return CHAIN[max(0, CHAIN.index(TENSION_DIE) - steps)]


def make_noise(run: Run) -> None:
    check_track(run, TENSION)


def chance_to_wear(sides: int) -> float:
    return sum(map(wears, range(1, sides + 1))) / sides


def chance_of_calm(sides: int | None, rolls: int) -> float:
    """That so many rolls of a Tension Die of this size leave the darkness as it is."""
    chain = {sides: 1.0}
    for _ in range(rolls):
        after: dict[int | None, float] = defaultdict(float)
        for size, chance in chain.items():
            if size:
                after[size] += chance * (1 - chance_to_wear(size))
                after[smaller(size)] += chance * chance_to_wear(size)
        chain = after
    return min(1.0, sum(chance for size, chance in chain.items() if size))


def tension_die(run: Run) -> int:
    return run.world.state(Tracks).by_id[TENSION].sides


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
    return (domain.darkness if domain else 0) + len(borne_results(run))


def borne_results(run: Run) -> list[str]:
    """The conditions that results have left on survivors, and not on the Domain."""
    borne = {each.condition for who in survivors(run) for each in afflictions(run, who)}
    return sorted(each for each in borne if Tag.DARKNESS in run.catalog.get(Condition, each).tags)
