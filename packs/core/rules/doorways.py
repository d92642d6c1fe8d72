"""The ways out of an area, and which of them leads onward."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve

from engine.api import RUN, Area, Doorway, Entity, Offer, Option, Run, Tone, confirm, route
from packs.core.components.places import Chamber, Domain, Expedition, Lock
from packs.core.rules.creatures import lurkers
from packs.core.rules.domains import grow_beyond
from packs.core.rules.locks import is_held_up, try_to_open
from packs.core.rules.outlook import opening_odds, passage_facts
from packs.core.rules.people import here
from packs.core.rules.rest import accepts_darkness
from packs.core.rules.travel import go_through


def doorway_offers(run: Run, who: Entity, domain: Domain) -> Iterator[Offer]:
    area = run.world.get(here(run), Area)
    for doorway_id in area.doorways:
        doorway, lock = run.world.get(doorway_id, Doorway), run.world.find(doorway_id, Lock)
        beyond = doorway.beyond(here(run))
        if beyond is not None and run.world.get(beyond, Area).visited:
            leads_to = run.world.get(beyond, Chamber).name
        else:
            leads_to = "a locked door" if lock and lock.locked else "a door" if lock else "an archway"
        option = Option(
            f"go:{doorway_id}",
            f"{area.direction_of(doorway).title()}: {leads_to}",
            odds=opening_odds(run, who, doorway_id),
            facts=partial(passage_facts, run, beyond),
            note="trapped" if lock and lock.trap else "",
            at=doorway.at,
        )
        if beyond is not None and is_guarded(run, beyond):
            option = evolve(
                option, note="lair" if run.world.get(beyond, Chamber).lair else "foes", tone=Tone.BAD
            )
        yield option, partial(take_doorway, run, who, domain, doorway_id)


def is_guarded(run: Run, area: Entity) -> bool:
    unentered_lair = run.world.get(area, Chamber).lair and not run.world.get(area, Area).visited
    return unentered_lair or bool(lurkers(run, area))


def take_doorway(run: Run, who: Entity, domain: Domain, doorway_id: Entity) -> None:
    doorway = run.world.get(doorway_id, Doorway)
    if doorway.closed:
        run.world.get(RUN, Expedition).door_tried = doorway_id
    if not accepts_darkness(run, who, 0) or (doorway.closed and not try_to_open(run, who, doorway_id)):
        return
    doorway.closed = False
    if is_held_up(run, who):
        return
    beyond = doorway.beyond(here(run)) or grow_beyond(run, doorway_id)
    if not (run.world.get(beyond, Chamber).lair and is_guarded(run, beyond)) or _dares_lair(run, who, domain):
        go_through(run, doorway_id)


def _dares_lair(run: Run, who: Entity, domain: Domain) -> bool:
    prompt = f"Beyond lies the lair of the Overseer: {run.catalog.name('creature', domain.overseer)}."
    detail = "It acts more than once a round, and kills the unready. You need not fight it to go on."
    return confirm(run, who, "lair", prompt, "Enter", "Stay out", detail=detail)


def toward(run: Run, wanted: Callable[[Entity | None], bool]) -> list[Entity] | None:
    """The way to a wanted area: round danger if possible, and never through a lair that is held."""

    def safe(area: Entity) -> bool:
        return not is_guarded(run, area)

    def no_lair(area: Entity) -> bool:
        return safe(area) or not run.world.get(area, Chamber).lair

    return route(run.world, here(run), wanted, safe) or route(run.world, here(run), wanted, no_lair)


def is_unexplored(run: Run, area: Entity | None) -> bool:
    return area is None or not run.world.get(area, Area).visited


def safe_way_to_the_unknown(run: Run) -> list[Entity]:
    """Empty if there is none."""
    return (
        route(run.world, here(run), partial(is_unexplored, run), lambda area: not is_guarded(run, area)) or []
    )


def onward(run: Run, domain: Domain) -> str:
    """The plain way on: explore until the exit is found, or in a drawn Domain, until all is seen."""
    world, unexplored = run.world, partial(is_unexplored, run)

    def is_exit(area: Entity | None) -> bool:
        return area is not None and world.get(area, Chamber).exit and not unexplored(area)

    if domain.plan and (safe_way := safe_way_to_the_unknown(run)):
        return f"go:{safe_way[0]}"
    if is_exit(here(run)):
        return "descend"
    exit_known = any(room.exit for _, room in world.each(Chamber))
    path = (toward(run, is_exit) if exit_known else None) or toward(run, unexplored)
    return f"go:{path[0]}" if path else ""
