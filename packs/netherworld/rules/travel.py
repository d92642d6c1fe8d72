"""Leaving a hex: orientation, the climb across mountains, and flight."""

from engine.api import Position, Run, Tone, d, is_alive
from packs.netherworld.entries.land import Challenge
from packs.netherworld.rules.agenda import task
from packs.netherworld.rules.challenges import CLIMBING, ORIENTATION, party_chance, party_passes
from packs.netherworld.rules.days import move, spend_day, travel_to
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.land import (
    here,
    journey,
    on_the_map,
    passable,
    random_hex,
    reveal,
    terrain_here,
    terrain_of,
    today,
)
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.stores import change_store, stores

WORST_BURDEN, CAPTIVE_FALLS_ON = 3, 2


def _familiarity(run: Run) -> tuple[str, int]:
    return "earlier days here", max(0, here(run).days - 1)


def _burden(run: Run) -> tuple[str, int]:
    return "captives", -min(WORST_BURDEN, stores(run).captives)


def _orientation(run: Run) -> Challenge | None:
    return None if today(run).oriented else terrain_here(run).orientation


def climb_to(run: Run, goal: Position) -> Challenge | None:
    """Turning back is not crossing."""
    climb = terrain_here(run).climb
    return climb if climb and journey(run).trail[-1:] != [goal] else None


def chance_to_leave(run: Run, goal: Position) -> float:
    orientation, climb = _orientation(run), climb_to(run, goal)
    finding = party_chance(run, orientation, ORIENTATION, _familiarity(run)) if orientation else 1
    return finding * (party_chance(run, climb, CLIMBING, _burden(run)) if climb else 1)


def risks_of_leaving(run: Run, goal: Position) -> list[str]:
    """What `chance_to_leave` is made of, and what a failure costs."""
    risks = []
    if orientation := _orientation(run):
        lost = 1 - party_chance(run, orientation, ORIENTATION, _familiarity(run))
        risks.append(f"{lost:.0%} to get lost, and lose the day.")
    if climb := climb_to(run, goal):
        fall = 1 - party_chance(run, climb, CLIMBING, _burden(run))
        risks.append(f"{fall:.0%} to fail the climb, and lose the day and 1 life each.")
    return risks


def set_out_for(run: Run, goal: Position) -> None:
    orientation, climb = _orientation(run), climb_to(run, goal)
    if orientation and not party_passes(run, orientation, ORIENTATION, _familiarity(run)):
        run.say("The party is lost, and ends up where it began.", Tone.WARNING)
        spend_day(run)
    elif climb and not party_passes(run, climb, CLIMBING, _burden(run)):
        _fall(run)
        spend_day(run)
    elif passable(run, (place := reveal(run, goal)).at):
        travel_to(run, goal)
    else:
        today(run).oriented = True
        run.say(terrain_of(run, place).text, Tone.WARNING)


def _fall(run: Run) -> None:
    run.say("The climb beats the party, and the day is lost.", Tone.BAD)
    for who in heroes(run):
        if is_alive(run, who):
            wound_hero(run, who, 1, "a fall")
    fallen = sum(
        run.roll(d(6), "A captive's footing", about=f"(a fall on {CAPTIVE_FALLS_ON} or less)")
        <= CAPTIVE_FALLS_ON
        for _ in range(stores(run).captives)
    )
    if fallen:
        run.say(f"The fall kills {fallen} of the captives.", Tone.BAD)
        change_store(run, "captives", -fallen)


@task
def regroup(run: Run) -> None:
    """After fleeing a fight out of doors."""
    if on_the_map(run):
        today(run).fled = True
        move(run, random_hex(run))
        run.say(f"The party regroups in the next hex: {terrain_here(run).name}.", Tone.WARNING)
