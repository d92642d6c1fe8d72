"""What the party can do in a dungeon, between fights."""

from collections.abc import Iterator
from functools import partial

from engine.api import (
    RUN,
    Area,
    Doorway,
    Entity,
    Line,
    Odds,
    Offer,
    Option,
    Position,
    Run,
    System,
    Tone,
    capitalised,
    hex_neighbours,
    modifiers_of,
    take_offer,
)
from packs.netherworld.components.dungeons import Chamber, Delving, Lure
from packs.netherworld.components.party import Life
from packs.netherworld.entries.flags import StandsFast
from packs.netherworld.rules import delves, escapes, land, rooms
from packs.netherworld.rules.agenda import later, schedule, task
from packs.netherworld.rules.days import move
from packs.netherworld.rules.flight import is_desperate
from packs.netherworld.rules.gates import way_home
from packs.netherworld.rules.land_hooks import timeless_offers
from packs.netherworld.rules.management import menu, party_offers
from packs.netherworld.rules.odds import roll_odds
from packs.netherworld.rules.party import heroes, leader
from packs.netherworld.rules.portals import open_portal
from packs.netherworld.rules.puzzles import puzzle_odds
from packs.netherworld.rules.quests import quest_offers
from packs.netherworld.rules.secrets import secret_offers
from packs.netherworld.rules.underground import chamber, chambers, delving, dungeon, ruin, underground
from packs.netherworld.rules.wayfinding import is_guarded, last_safe_area, next_goal, way_to
from packs.netherworld.views.dungeons import stairs_down, stairs_up

RETRACING = "Each room or corridor that is walked again has a 1 in 6 chance of an ambush."
PRESSING_ON = (
    "Go to the nearest shut door, and on through empty corridors to a new room; "
    "or else to what is left undone. Any danger stops it."
)
WALK_BACK = Option("travel", "Walk back to…", "t", detail=RETRACING, navigation=True)


class DungeonSystem(System):
    def due(self, run: Run) -> bool:
        return run.world.has(RUN, Delving)

    def work(self, run: Run) -> None:
        way = delving(run)
        if not underground(run):
            delves.come_out(run)
        elif escapes.unsettled(run):
            escapes.settle(run)
        elif pending := chamber(run).pending:
            schedule(run, pending.pop(0))
        elif delves.newly_cleared(run):
            delves.mark_cleared(run)
        elif way.bound_for or way.leaving or way.escaped:
            delves.walk_on(run)
        elif way.pressing_on:
            _press_further(run)
        else:
            _ask_what_to_do(run)


def _ask_what_to_do(run: Run) -> None:
    choices = list(offers(run))
    prompt, default = chamber(run).name, _sensible(run, [option.id for option, _ in choices])
    take_offer(run, leader(run), "dungeon", prompt, choices, default=default, pointing=partial(_walk_to, run))


def _sensible(run: Run, ids: list[str]) -> str:
    wanted = [each for each in ids if each.startswith("claim_")]
    if not ruin(run).cleared:
        if (lures := chamber(run).lures) and any(run.world.get(who, Life).current > 1 for who in heroes(run)):
            wanted += [lure.id for lure in lures if lure.unfinished]
        wanted += "descend", "explore"
    for each in (*wanted, "go_home", "secret_way", "leave"):
        if each in ids:
            return each
    return ids[0]


def offers(run: Run) -> Iterator[Offer]:
    room = chamber(run)
    if goal := next_goal(run):
        option = Option("explore", "Press on", "p", detail=PRESSING_ON, facts=partial(_risks, run, goal))
        yield option, partial(_press_on, run, goal)
    if room.searchable:
        yield rooms.search_option(run, "Once only.", corridor=room.corridor), partial(rooms.search, run)
    # Two of a kind are offered one after the other.
    for lure in {each.id: each for each in room.lures}.values():
        puzzle = partial(puzzle_odds, run, lure.task.numbers["level"]) if lure.id == rooms.PUZZLE else None
        yield (
            Option(lure.id, lure.label, detail="A failure costs 1 life." * bool(puzzle), odds=puzzle),
            partial(_take_up, run, lure),
        )
    if room.stairs:
        option = Option("descend", "Go down the stair", ">", at=stairs_down(run, delving(run).area))
        yield option, partial(delves.descend, run)
    yield from _doors(run)
    yield from _ways_out(run)
    if _far_rooms(run):
        yield WALK_BACK, partial(_walk_back, run)
    yield from quest_offers(run)
    yield from secret_offers(run)
    yield from open_portal(run)
    yield from timeless_offers.gather(run)
    yield from party_offers(run)


def _take_up(run: Run, lure: Lure) -> None:
    chamber(run).lures.remove(lure)
    schedule(run, lure.task)


def _head_for(run: Run, goal: Entity) -> None:
    delving(run).bound_for = goal


def _press_on(run: Run, goal: Entity) -> None:
    delving(run).bound_for, delving(run).pressing_on = goal, True


def _press_further(run: Run) -> None:
    goal = next_goal(run) if chamber(run).corridor else None
    if goal and not is_guarded(run, goal):
        _head_for(run, goal)
    else:
        delves.halt(run)


def _risks(run: Run, goal: Entity) -> list[Line]:
    """Of the way to the first new place."""
    retraced = len(way_to(run, goal) or []) - run.world.has(goal, Doorway)
    ambush = 1 - delves.AMBUSH_DIE.chance_of(2) ** retraced
    lines = [Line("Places walked again", str(retraced)), Line("An ambush there", f"{ambush:.0%}")]
    return lines + [Line("Foes hold the way.", tone=Tone.WARNING)] * is_guarded(run, goal)


def _walk_to(run: Run, at: Position) -> Offer | None:
    """To a known room or door, stopping short of any foes on the way."""
    for each, room in chambers(run, chamber(run).depth).items():
        area = run.world.get(each, Area)
        if not area.visited or each == delving(run).area:
            continue
        door = next((door for door in area.doorways if run.world.get(door, Doorway).at == at), None)
        if door or at in area.shape.tiles():
            shut = door if door and run.world.get(door, Doorway).closed else None
            label = "Walk to that door, and open it" if shut else f"Walk to {room.name.lower()}"
            if last_safe := last_safe_area(run, each):
                option = Option(
                    "walk",
                    label,
                    note="foes on the way",
                    detail=f"The party stops short of them. {RETRACING}",
                )
                return option, partial(_head_for, run, last_safe)
            return Option("walk", label, detail=RETRACING), partial(_head_for, run, shut or each)
    return None


def _lock_odds(run: Run, room: Chamber) -> Odds:
    return roll_odds(run, delves.lock_save(run, room))


def _doors(run: Run) -> Iterator[Offer]:
    here = delving(run).area
    area = run.world.get(here, Area)
    for each in area.doorways:
        door = run.world.get(each, Doorway)
        room = run.world.find(door.beyond(here) or RUN, Chamber)
        beyond = "a shut door" if room is None else "a locked door" if room.lock else room.name.lower()
        label = f"{capitalised(area.direction_of(door))}: {beyond}"
        note = "foes" if room and room.pending else ""
        odds = partial(_lock_odds, run, room) if room and room.lock else None
        option = Option(f"door:{each}", label, note=note, odds=odds, at=door.at, group="Doors")
        yield option, partial(delves.go_through, run, each)


def _far_rooms(run: Run) -> dict[Entity, Chamber]:
    here = delving(run).area
    return {
        each: room
        for each, room in chambers(run, chamber(run).depth).items()
        if each != here and not room.corridor and run.world.get(each, Area).visited
    }


def _walk_back(run: Run) -> None:
    places = []
    for each, room in _far_rooms(run).items():
        note = "foes" if room.pending else "stair" if room.stairs else ""
        places.append((Option(f"room:{each}", room.name, note=note), partial(_head_for, run, each)))
    menu(run, "dungeon_travel", "Walk to where?", places)


def _ways_out(run: Run) -> Iterator[Offer]:
    room, here = chamber(run), delving(run).area
    at_the_stair = here == ruin(run).floors[room.depth].entrance
    if at_the_stair and room.depth:
        yield Option("ascend", "Go up the stair", at=stairs_up(run, here)), partial(delves.climb, run)
    if _held_by_an_oath(run):
        return
    at = stairs_up(run, here) if at_the_stair and not room.depth else None
    lost = "" if dungeon(run).lasting else " The party will not find this place again."
    option = Option(
        "leave", "Leave the dungeon", "<", detail=f"{'' if at else RETRACING}{lost}".strip(), at=at
    )
    yield option, partial(_turn_back, run)
    if room.secret_way:
        yield Option("secret_way", "Leave by the secret way"), partial(delves.come_out, run)
    if room.last and land.on_the_map(run):
        yield from way_home(run) if dungeon(run).holds_a_gate else ()
        for side in hex_neighbours(land.journey(run).at):
            if (place := land.place_at(run, side)) and place.terrain in dungeon(run).opens_into:
                label = f"Take the passage to the {land.terrain_of(run, place).name}"
                yield Option(f"passage:{side[0]},{side[1]}", label), partial(_come_out_in, run, side)


def _turn_back(run: Run) -> None:
    delving(run).leaving = True


def _held_by_an_oath(run: Run) -> bool:
    if not dungeon(run).is_the_objective or ruin(run).cleared:
        return False
    return any(modifiers_of(run, who).has(StandsFast) for who in heroes(run)) and not is_desperate(run)


def _come_out_in(run: Run, at: Position) -> None:
    later(run, emerge, q=at[0], r=at[1])
    delves.come_out(run)


@task
def emerge(run: Run, q: int, r: int) -> None:
    move(run, (q, r))
