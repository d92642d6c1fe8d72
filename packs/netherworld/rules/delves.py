"""Going into a dungeon, through it, and out again."""

from engine.api import (
    RUN,
    Area,
    Context,
    Doorway,
    Entity,
    Run,
    Tone,
    d,
    fire,
    is_alive,
    pass_time,
    roll_on,
)
from packs.netherworld.components.dungeons import Chamber, Delving, Ruin
from packs.netherworld.components.meetings import Agenda
from packs.netherworld.entries.dungeons import NEW_ROOM, Dungeon
from packs.netherworld.rules import floor_plans, land, rooms
from packs.netherworld.rules.agenda import later, play_scene, schedule, task
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.experts import best_save
from packs.netherworld.rules.land_hooks import Hook
from packs.netherworld.rules.party import fighters, has_knack, heroes, leader
from packs.netherworld.rules.rolls import Roll, make_roll
from packs.netherworld.rules.underground import chamber, delving, has_light, ruin, underground
from packs.netherworld.rules.underground import dungeon as present_dungeon
from packs.netherworld.rules.wayfinding import way_to
from packs.netherworld.terms import PLACE

TRAPS, CLEARED = "netherworld:traps", "cleared a dungeon"
AMBUSH_DIE = d(6)

on_new_room: Hook[None] = Hook()
"""What a rule of this puts on the agenda comes before the room's contents."""


@task
def go_in(run: Run, dungeon: str) -> None:
    """The rest of the agenda waits until the party comes out."""
    if run.world.has(RUN, Delving):
        come_out(run)
    entry, agenda, at = run.catalog.get(Dungeon, dungeon), run.world.state(Agenda), land.party_hex(run)
    known = (each for each, place in run.world.each(Ruin) if (place.dungeon, place.at) == (dungeon, at))
    run.world.put(RUN, Delving(next(known, None) or run.world.spawn(Ruin(dungeon, at)), agenda.tasks))
    agenda.tasks, agenda.fresh = [], 0
    run.say(f"{entry.name}. {entry.text}", Tone.TITLE)
    if not has_light(run):
        run.say("Nobody has a lantern: every roll here is at -2.", Tone.WARNING)
    if not ruin(run).floors:
        floor_plans.begin_floor(run)
    arrive(run, ruin(run).floors[0].entrance)


def come_out(run: Run) -> None:
    """A party that has been sent home has no day to go back to."""
    for due in delving(run).waiting if land.on_the_map(run) or ruin(run).at is None else ():
        schedule(run, due)
    if underground(run):
        run.say("The party comes out under the sky.", Tone.TITLE)
    if not present_dungeon(run).lasting:
        floor_plans.raze(run)
    run.world.remove(RUN, Delving)
    pass_time(run, PLACE)


def arrive(run: Run, area: Entity, doorway: Entity | None = None) -> bool:
    """Whether it is for the first time."""
    way, place = delving(run), run.world.get(area, Area)
    way.area, way.came_through, way.visits = area, doorway, way.visits + 1
    new, place.visited = not place.visited, True
    pass_time(run, PLACE)
    if new:
        run.say(f"{chamber(run).name}.", Tone.TITLE)
    run.hooks.area_entered(run=run, area=area, first_visit=new)
    for scene in chamber(run).lingering:
        later(run, play_scene, scene=scene)
    return new


def go_through(run: Run, doorway: Entity) -> None:
    door = run.world.get(doorway, Doorway)
    beyond = door.beyond(delving(run).area) or _discover(run, doorway)
    room = run.world.get(beyond, Chamber)
    if room.lock and not _force(run, room):
        halt(run)
        return
    door.closed = False
    if arrive(run, beyond, doorway):
        pressing_on = delving(run).pressing_on
        halt(run)
        for who in () if room.corridor else fighters(run):
            if is_alive(run, who):
                fire(run, NEW_ROOM, who)
        note(run, "entered a corridor" if room.corridor else "entered a room")
        rooms.stock(run, room)
        delving(run).pressing_on = pressing_on and room.corridor and not room.pending
        for name in () if room.corridor else on_new_room.names():
            on_new_room[name](run)
    elif not room.pending and run.roll(AMBUSH_DIE, "Wandering monsters", about="come on a 1") == 1:
        halt(run)
        rooms.wandering_monsters(run)
    elif room.pending:
        halt(run)


def _discover(run: Run, doorway: Entity) -> Entity:
    area = floor_plans.grow_beyond(run, doorway)
    room, locks = run.world.get(area, Chamber), present_dungeon(run).locks
    if locks and not room.corridor:
        room.lock, room.trapped = run.roll(locks, "Lock", about="on the door, for its level"), True
        run.say(f"The door has a level {room.lock} lock.", Tone.WARNING)
    return area


def _pickers(run: Run) -> list[Entity]:
    return [who for who in heroes(run) if has_knack(run, who, "picks_locks")]


def lock_save(run: Run, room: Chamber) -> Roll:
    return best_save(run, _pickers(run) or heroes(run), room.lock, "locks", "picks_locks", "breaks_doors")


def _force(run: Run, room: Chamber) -> bool:
    if room.trapped:
        room.trapped = False
        roll_on(TRAPS, Context(run, leader(run), leader(run), "The door"))
    pickers, roll = _pickers(run), make_roll(run, lock_save(run, room))
    if roll.passed:
        room.lock = 0
        run.say(f"{run.name(roll.who)} {'picks the lock' if pickers else 'breaks the door in'}.", Tone.GOOD)
    else:
        run.say("The door holds.", Tone.WARNING)
        if not pickers and roll.throw.natural == 1:
            rooms.wandering_monsters(run)
    return roll.passed


def halt(run: Run) -> None:
    way = delving(run)
    way.bound_for, way.leaving, way.pressing_on = None, False, False


def walk_on(run: Run) -> None:
    """One step of a longer walk: to a goal, or else towards the entrance."""
    way = delving(run)
    if way.bound_for is None:
        _walk_back(run)
    elif doorways := way_to(run, way.bound_for):
        way.bound_for = way.bound_for if len(doorways) > 1 else None
        go_through(run, doorways[0])
    else:
        halt(run)


def climb(run: Run) -> None:
    if depth := chamber(run).depth:
        arrive(run, ruin(run).floors[depth].stair_above)
    else:
        come_out(run)


def descend(run: Run) -> None:
    floors, depth = ruin(run).floors, chamber(run).depth + 1
    if depth == len(floors):
        floor_plans.begin_floor(run)
    floors[depth].stair_above = delving(run).area
    run.say(f"The party goes down to level {depth + 1}.", Tone.WARNING)
    arrive(run, floors[depth].entrance)


@task
def fall_back(run: Run) -> None:
    """A party that flees goes one room towards the entrance."""
    if not underground(run):
        return
    halt(run)
    if doorways := _way_up(run):
        arrive(run, run.world.get(doorways[0], Doorway).beyond(delving(run).area) or 0, doorways[0])
    else:
        climb(run)


def _walk_back(run: Run) -> None:
    if doorways := _way_up(run):
        go_through(run, doorways[0])
    else:
        climb(run)


def _way_up(run: Run) -> list[Entity] | None:
    return way_to(run, ruin(run).floors[chamber(run).depth].entrance)


def newly_cleared(run: Run) -> bool:
    """The last room of the lowest level has been entered, and nothing in it is left undone."""
    room = chamber(run)
    if not room.last or ruin(run).cleared or room.depth != present_dungeon(run).levels - 1:
        return False
    return not room.pending and not any(lure.unfinished for lure in room.lures)


def mark_cleared(run: Run) -> None:
    ruin(run).cleared = True
    note(run, CLEARED)
    run.say("The party has seen the end of this place.", Tone.GOOD)
