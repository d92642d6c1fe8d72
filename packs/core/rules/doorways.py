"""The ways out of an area."""

from functools import partial

from engine.api import RUN, Area, Doorway, Entity, Offer, Option, Run, Tone, confirm
from packs.core.components.places import Chamber, Domain, Expedition, Lock
from packs.core.rules.bearings import Bearings, is_guarded
from packs.core.rules.domains import grow_beyond
from packs.core.rules.locks import is_held_up, try_to_open
from packs.core.rules.outlook import opening_odds, passage_facts
from packs.core.rules.people import here
from packs.core.rules.rest import accepts_darkness
from packs.core.rules.travel import go_through

TO_THE_LAIR = "lair"
"""The note beside a way into a lair that is held."""


def doorway_offers(run: Run, who: Entity, domain: Domain, bearings: Bearings) -> list[Offer]:
    world = run.world
    offers: list[Offer] = []
    area = world.get(bearings.here, Area)
    for doorway_id in area.doorways:
        doorway, lock = world.get(doorway_id, Doorway), world.find(doorway_id, Lock)
        beyond = doorway.beyond(bearings.here)
        if beyond is not None and world.get(beyond, Area).visited:
            leads_to = world.get(beyond, Chamber).name
        else:
            leads_to = "a locked door" if lock and lock.locked else "a door" if lock else "an archway"
        note, tone = "trapped" if lock and lock.trap else "", Tone.PLAIN
        if beyond in bearings.guarded:
            note, tone = TO_THE_LAIR if world.get(beyond, Chamber).lair else "foes", Tone.BAD
        option = Option(
            f"go:{doorway_id}",
            f"{area.direction_of(doorway).title()}: {leads_to}",
            odds=opening_odds(run, who, doorway_id) if lock else None,
            facts=partial(passage_facts, run, beyond),
            note=note,
            at=doorway.at,
            tone=tone,
        )
        offers.append((option, partial(take_doorway, run, who, domain, doorway_id)))
    return offers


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
