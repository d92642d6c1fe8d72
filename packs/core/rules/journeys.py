"""Travel to a known place, a room at a time, stopping for anything that happens on the way."""

from collections.abc import Iterator
from functools import partial
from operator import eq

from engine.api import GO_BACK, RUN, Area, Doorway, Entity, Offer, Option, Run, Sheet, Tone, choose
from packs.core.components.places import Chamber, Domain, Expedition
from packs.core.rules.doorways import toward
from packs.core.rules.people import here


def _landmarks(run: Run, domain: Domain) -> Iterator[tuple[str, str, Entity]]:
    for area, room in run.world.each(Chamber):
        place = run.world.get(area, Area)
        if room.lair and not domain.overseer_slain and not domain.plan:
            yield (
                "lair",
                "The door of the lair",
                run.world.get(place.doorways[0], Doorway).beyond(area) or area,
            )
        if place.visited:
            marks = (
                (room.exit, "exit", "The way down"),
                (room.way_back, "entrance", "The way back up"),
                (room.throne and domain.overseer_slain, "throne", room.name),
                (room.merchant, f"merchant:{area}", f"The merchant in {room.name}"),
            )
            yield from ((key, label, area) for applies, key, label in marks if applies)


def journey_offers(run: Run, who: Entity, domain: Domain) -> Iterator[Offer]:
    if any(area != here(run) for _, _, area in _landmarks(run, domain)):
        detail = "Go to the exit, the lair or a merchant."
        yield (
            Option("travel", "Travel…", "v", detail=detail, navigation=True),
            partial(_plan, run, who, domain),
        )


def _plan(run: Run, who: Entity, domain: Domain) -> None:
    choices: list[tuple[Option, list[Entity]]] = []
    for key, label, area in _landmarks(run, domain):
        if area != here(run) and (path := toward(run, partial(eq, area))):
            rooms = f"{len(path)} room{'s' * (len(path) > 1)}"
            detail = f"It costs {rooms} of light, and as many rolls of the Tension Die. Any trouble stops it."
            choices.append((Option(f"travel:{key}", label, note=rooms, detail=detail, tone=Tone.PLAIN), path))
    choices.append((GO_BACK, []))
    run.world.get(RUN, Expedition).route = choose(run, who, "travel", "Travel", choices, sheet=Sheet())
