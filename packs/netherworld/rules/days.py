"""Entering a hex, and the steps of a day there. Each step is a task, since any of them may bring a fight."""

from engine.api import (
    RUN,
    Context,
    Effect,
    Position,
    Run,
    Tone,
    apply_effects,
    apply_row,
    d,
    fire,
    is_alive,
    pass_time,
)
from packs.netherworld.components.land import HexArea, Journey, Today
from packs.netherworld.components.meetings import Task
from packs.netherworld.rules import food
from packs.netherworld.rules.agenda import later, must_wait, schedule, task
from packs.netherworld.rules.challenges import REST, party_passes
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.harm import mend
from packs.netherworld.rules.land import here, journey, land, on_the_map, reveal, terrain_here, today
from packs.netherworld.rules.land_hooks import MOMENTS
from packs.netherworld.rules.lots import draw_lot
from packs.netherworld.rules.party import fighters, leader
from packs.netherworld.terms import DAY, NEW_DAY, PLACE


def put_party(run: Run, at: Position) -> None:
    """Starts a journey in a hex. No time passes, and nothing is rolled for being there."""
    reveal(run, at).visited = True
    run.world.put(RUN, Journey(at), Today())


def leave_the_map(run: Run) -> None:
    """What is left of the day does not happen."""
    run.world.remove(RUN, Journey)


def move(run: Run, at: Position) -> None:
    """Takes the party to a hex within the present day, so with no new encounter check."""
    _step_to(run, at)
    later(run, enter)


def travel_to(run: Run, at: Position) -> None:
    """Takes the party to a hex, and spends a new day there."""
    _step_to(run, at)
    later(run, dawn)
    later(run, enter)
    _rest_of_the_day(run)


def spend_day(
    run: Run, activity: Task | None = None, *, camping: bool = False, carried: bool = False
) -> None:
    """A new day in the party's hex. The activity comes after the encounter and before the meal."""
    later(run, dawn, camping=int(camping), carried=int(carried))
    _rest_of_the_day(run, activity)


def _step_to(run: Run, at: Position) -> None:
    reveal(run, at)
    way = journey(run)
    way.trail.append(way.at)
    way.at, way.days_here, today(run).oriented = at, 0, False


def _rest_of_the_day(run: Run, activity: Task | None = None) -> None:
    later(run, morning)
    later(run, check_for_encounter)
    if activity:
        schedule(run, activity)
    later(run, evening)


@task
def announce(run: Run, moment: str, step: int = 0) -> None:
    for rule in MOMENTS[moment].names():
        if must_wait(run):
            later(run, follow_hook, moment=moment, rule=rule, step=step)
        else:
            follow_hook(run, moment, rule, step)


@task
def follow_hook(run: Run, moment: str, rule: str, step: int) -> None:
    """An earlier rule may have driven the party on, and the next hex has an entering of its own."""
    if on_the_map(run) and (moment != "entering" or step == len(journey(run).trail)):
        MOMENTS[moment][rule](run)


def apply_here(run: Run, effects: tuple[Effect, ...]) -> None:
    if effects:
        apply_effects(effects, Context(run, leader(run), leader(run), terrain_here(run).name))


@task
def enter(run: Run) -> None:
    if not on_the_map(run):
        return
    place, terrain = here(run), terrain_here(run)
    pass_time(run, PLACE)
    note(run, f"entered {terrain.id}")
    if not (place.visited or terrain.open_country):
        run.say(terrain.text)
    apply_here(run, terrain.arrival)
    if here(run) is place:
        place.entity = place.entity or run.world.spawn(HexArea(place.at))
        run.hooks.area_entered(run=run, area=place.entity, first_visit=not place.visited)
        later(run, announce, moment="entering", step=len(journey(run).trail))
    later(run, look_around, q=place.at[0], r=place.at[1])


@task
def look_around(run: Run, q: int, r: int) -> None:
    place = reveal(run, (q, r))
    place.visited = True
    for landmark in place.landmarks if on_the_map(run) and here(run) is place else ():
        if landmark.visit and landmark.unavoidable:
            schedule(run, landmark.visit)


@task
def dawn(run: Run, camping: int = 0, carried: int = 0) -> None:
    if not on_the_map(run):
        return
    run.world.put(RUN, Today(camping=bool(camping), carried=bool(carried)))
    land(run).day += 1
    here(run).days += 1
    journey(run).days_here += 1
    note(run, "days")
    run.say(f"Day {land(run).day}: {terrain_here(run).name}.", Tone.TITLE)
    pass_time(run, DAY)
    for who in fighters(run):
        if is_alive(run, who):
            fire(run, NEW_DAY, who)


@task
def morning(run: Run) -> None:
    if not on_the_map(run):
        return
    while due := journey(run).tomorrow:
        schedule(run, due.pop(0))
    later(run, announce, moment="dawn")
    if not today(run).carried:
        apply_here(run, terrain_here(run).daily)


@task
def check_for_encounter(run: Run) -> None:
    if not on_the_map(run) or today(run).carried:
        return
    terrain, way = terrain_here(run), journey(run)
    if due := way.next_encounter:
        way.next_encounter, today(run).eventful = None, True
        schedule(run, due)
    elif terrain.encounter and terrain.encounters:
        if run.roll(d(6), "Encounter", about=f"today, if {terrain.encounter} or more") >= terrain.encounter:
            roll_encounter(run, terrain.encounters)
        else:
            run.say("Nothing stirs.", Tone.DIM)


@task
def roll_encounter(run: Run, table: str, modifier: int = 0) -> None:
    today(run).eventful = True
    origin = run.catalog.name("table", table)
    apply_row(draw_lot(run, table, modifier=modifier), Context(run, leader(run), leader(run), origin))


@task
def evening(run: Run) -> None:
    if not on_the_map(run):
        return
    food.forage(run)
    food.eat(run)
    if today(run).camping and journey(run).days_here:
        _rest(run)
    announce(run, "dusk")


def _rest(run: Run) -> None:
    challenge = terrain_here(run).rest
    if challenge is None or not party_passes(run, challenge, REST):
        run.say("Nobody sleeps well.", Tone.DIM)
        return
    run.say("The party rests.", Tone.GOOD)
    for who in fighters(run):
        if who not in today(run).hungry:
            mend(run, who, 1)
            run.hooks.rested(run=run, who=who)
