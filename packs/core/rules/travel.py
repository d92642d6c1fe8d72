"""Going from one area to the next, and what is found on arriving."""

from engine.api import (
    RUN,
    Area,
    Context,
    Doorway,
    Encounter,
    Entity,
    Run,
    Side,
    Table,
    Tone,
    apply_effects,
    apply_row,
    begin_fight,
    fire,
    has_condition,
    is_alive,
    pass_time,
    queue_encounter,
    queue_track_check,
    remove_from_play,
    resolve_encounter,
    row_for,
    standing,
)
from packs.core.components.places import Chamber, Domain, Expedition, Step
from packs.core.entries.places import DomainPlan
from packs.core.rules.companions import tend_companions
from packs.core.rules.creatures import corpses, lurkers
from packs.core.rules.darkness import TENSION
from packs.core.rules.domains import grow_beyond
from packs.core.rules.foresight import (
    ENCOUNTER_DIE,
    ENCOUNTER_IN_CORRIDOR,
    ENCOUNTER_IN_ROOM,
    EVENTS,
    passes_unseen,
)
from packs.core.rules.light import DARKNESS, burn_for_next_area, update_darkness
from packs.core.rules.people import chamber, current_domain, leader, survivors
from packs.core.rules.pools import fill
from packs.core.rules.sanity import risk_sanity
from packs.core.rules.traps import pass_known_trap
from packs.core.terms import Pool, Until, When


def go_through(run: Run, doorway: Entity) -> None:
    journey = run.world.get(RUN, Expedition)
    beyond = run.world.get(doorway, Doorway).beyond(journey.area) or grow_beyond(run, doorway)
    leave_area(run)
    journey.area, journey.came_through = beyond, doorway
    queue_track_check(run, TENSION)
    arrive(run)


def retreat(run: Run) -> None:
    """Flee by the way that the party came."""
    journey = run.world.get(RUN, Expedition)
    if journey.came_through is not None:
        go_through(run, journey.came_through)


def leave_area(run: Run) -> None:
    """Every move costs light and time. A camp that was broken up gives nothing."""
    journey, room = run.world.get(RUN, Expedition), chamber(run)
    room.agenda = [step for step in room.agenda if step is not Step.WAKING]
    if not lurkers(run, journey.area):
        tend_companions(run)
    for corpse in corpses(run):
        remove_from_play(run, corpse)
    for who in survivors(run):
        fire(run, When.ROOM_LEFT, who)
    room.flare = journey.truce = False
    burn_for_next_area(run)
    pass_time(run, Until.ROOM)


def arrive(run: Run) -> None:
    journey, room = run.world.get(RUN, Expedition), chamber(run)
    area = run.world.get(journey.area, Area)
    first_visit, area.visited = not area.visited, True
    journey.visits += 1
    journey.door_tried = None
    run.say(f"{room.name}. {room.text}" if first_visit else f"{room.name}.", Tone.TITLE)
    run.hooks.area_entered(run=run, area=journey.area, first_visit=first_visit)
    update_darkness(run)
    for who in survivors(run) if first_visit else ():
        fill(run, who, Pool.AETHER)
        if has_condition(run, who, DARKNESS):
            risk_sanity(run, who, 1, "the dark")
    for who in standing(run, Side.PARTY):
        if is_alive(run, who):
            fire(run, When.ROOM_ENTERED, who)
    if room.trap and Step.TRAP not in room.agenda:
        room.agenda.insert(0, Step.TRAP)
    if lurkers(run, journey.area):
        room.agenda.insert(0, Step.ENCOUNTER)


def random_encounter(run: Run, surprised: Side | None = None) -> None:
    if domain := current_domain(run):
        queue_encounter(run, Encounter(table=domain.encounters, surprised=surprised))


def take_step(run: Run, step: Step) -> None:
    room, who = chamber(run), leader(run)
    domain = run.world.get(run.world.get(RUN, Expedition).domain, Domain)
    match step:
        case Step.ENCOUNTER:
            _meet_foes(run, domain, room)
        case Step.DISCOVERY:
            found = run.catalog.get(DomainPlan, domain.plan).places[room.place].found
            apply_effects(found, Context(run, who, who, room.name))
        case Step.EVENT:
            who = run.dice.pick(survivors(run))
            events = run.catalog.get(Table, EVENTS)
            face = room.event or run.roll(events.die, events.name, about=events.about)
            apply_row(row_for(events.rows, face), Context(run, who, who, events.name))
        case Step.TRAP:
            pass_known_trap(run, run.dice.pick(survivors(run)), room)


def _meet_foes(run: Run, domain: Domain, room: Chamber) -> None:
    if waiting := lurkers(run, run.world.get(RUN, Expedition).area):
        run.say("They are still here, and their wounds have closed.", Tone.BAD)
        begin_fight(run, waiting)
        return
    foreseen = run.world.get(RUN, Expedition).foreseen
    known = foreseen.pop(0) if foreseen and not room.corridor and not room.lair else None
    room.event = known.event if known else 0
    if not room.lair and passes_unseen(run):
        run.say("Whatever lives here, it does not see you.", Tone.DIM)
        return
    needed = ENCOUNTER_IN_CORRIDOR if room.corridor else ENCOUNTER_IN_ROOM
    chance = Encounter(table=domain.encounters, die=ENCOUNTER_DIE, at_least=needed)
    foe = domain.overseer if room.lair else known.foe if known else ""
    if not room.event and resolve_encounter(run, Encounter(foe=foe) if foe else chance):
        room.agenda = [step for step in room.agenda if step is not Step.EVENT]
    else:
        run.say("Nothing stirs.", Tone.DIM)
