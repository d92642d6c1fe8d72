"""Going from one Domain to another, and leaving the necropolis."""

from collections.abc import Iterator
from functools import partial

from engine.api import (
    RUN,
    Entity,
    Offer,
    Option,
    Outcome,
    Run,
    System,
    Tone,
    Tracks,
    Whereabouts,
    confirm,
    fire,
    pass_time,
    queue_track_check,
)
from packs.core.components.places import Chamber, Descent, Domain, Expedition
from packs.core.rules.darkness import TENSION
from packs.core.rules.domains import EXIT, LAIR, begin_domain
from packs.core.rules.people import current_domain, here, survivors
from packs.core.rules.placement import stairs_point
from packs.core.rules.progression import XP_FOR_DOMAIN, gain_xp
from packs.core.rules.rest import accepts_darkness
from packs.core.rules.travel import arrive, leave_area
from packs.core.rules.upkeep import take_stock
from packs.core.terms import Until, When
from packs.core.wording import listed


class StairsSystem(System):
    """Sets the party down in the Domain that has just been swapped in. It goes before all else."""

    def due(self, run: Run) -> bool:
        return run.world.has(RUN, Descent)

    def work(self, run: Run) -> None:
        descent, journey = run.world.get(RUN, Descent), run.world.get(RUN, Expedition)
        run.world.remove(RUN, Descent)
        journey.came_through = None
        if known := run.world.each(Domain):
            _return_to(run, journey, *known[0], descent)
        else:
            _discover(run, journey, descent)
        queue_track_check(run, TENSION)
        arrive(run)
        take_stock(run)


def _discover(run: Run, journey: Expedition, descent: Descent) -> None:
    journey.domain, journey.area = begin_domain(run, descent.depth, way_back=descent.way_back)
    journey.deepest = max(journey.deepest, descent.depth)
    pass_time(run, Until.DOMAIN)
    for who in survivors(run):
        gain_xp(run, who, XP_FOR_DOMAIN)
        fire(run, When.DOMAIN_ENTERED, who)


def _return_to(run: Run, journey: Expedition, entity: Entity, domain: Domain, descent: Descent) -> None:
    rooms = run.world.each(Chamber)
    journey.domain = entity
    stairs = (area for area, room in rooms if (room.way_back if descent.downward else room.exit))
    # After a wizard's jump, the stairs may not have been found yet.
    journey.area = next(stairs, rooms[0][0])
    run.world.state(Tracks).by_id.update(domain.tracks)
    run.say(f"{domain.name} is as you left it.", Tone.TITLE)


def can_leave(domain: Domain, room: Chamber) -> bool:
    return room.throne and domain.overseer_slain


def stair_offers(run: Run, who: Entity, domain: Domain, room: Chamber) -> Iterator[Offer]:
    if room.exit:
        at = stairs_point(run, here(run))
        yield Option("descend", "Go down", ">", at=at, tone=Tone.TITLE), partial(_descend, run, who, domain)
    if room.way_back:
        option = Option("ascend", f"Back to Domain {domain.depth - 1}", "<", at=stairs_point(run, here(run)))
        yield option, partial(_take_stairs, run, who, domain, domain.depth - 1)
    if can_leave(domain, room):
        option = Option(
            "leave", "Climb to the daylight", "<", at=stairs_point(run, here(run)), tone=Tone.GOOD
        )
        yield option, partial(_leave, run, who)


def _descend(run: Run, who: Entity, domain: Domain) -> None:
    prompt = f"The drop is too steep to climb back. Leave {domain.name} for good?"
    if not domain.plan or confirm(run, who, "descend", prompt, "Go down", "Stay", default=True):
        _take_stairs(run, who, domain, domain.depth + 1)


def _take_stairs(run: Run, who: Entity, domain: Domain, depth: int) -> None:
    if accepts_darkness(run, who, 0):
        _depart(run, domain, depth, way_back=not domain.plan)


def jump_to(run: Run, depth: int) -> None:
    """For wizard mode."""
    domain = current_domain(run)
    if domain is None or domain.depth == depth:
        run.say("You are there already." if domain else "Nobody has woken yet.", Tone.WARNING)
    else:
        _depart(run, domain, depth, way_back=not domain.plan or depth > domain.depth + 1)


def _depart(run: Run, domain: Domain, depth: int, *, way_back: bool) -> None:
    leave_area(run)
    tracks = run.world.state(Tracks).by_id
    domain.tracks = {track: tracks.pop(track) for track in (LAIR, EXIT) if track in tracks}
    run.world.put(RUN, Descent(depth, downward=depth > domain.depth, way_back=way_back))
    run.world.state(Whereabouts).wanted = region_of(depth)


def region_of(depth: int) -> str:
    return f"core:domain/{depth}"


def _leave(run: Run, who: Entity) -> None:
    detail = "This ends the run in victory. Or stay, and find the way further down: the stair will keep."
    if confirm(run, who, "leave", "Leave Ker Nethalas?", "Climb", "Stay", default=True, detail=detail):
        names = listed([run.name(each) for each in survivors(run)])
        text = f"The Throne stands empty. {names} came up out of the ground into a wet grey morning, alive."
        run.end(Outcome.VICTORY, "Took the Midnight Throne", text)
