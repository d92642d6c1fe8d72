"""The chance of foes in a new room, and rooms whose contents are rolled before they are entered."""

from engine.api import RUN, Run, Table, Tone, d, modifiers_of, roll_row, row_for
from packs.core.components.places import Domain, Expedition, Foreseen
from packs.core.modifiers.flags import AvoidsEncounters
from packs.core.rules.people import expedition, survivors

EVENTS = "core:events"
ENCOUNTER_DIE = 20
ENCOUNTER_IN_ROOM, ENCOUNTER_IN_CORRIDOR = 10, 15


def foresee_rooms(run: Run, count: int) -> None:
    journey = expedition(run)
    if journey is None:
        return
    events = run.catalog.get(Table, EVENTS)
    while len(journey.foreseen) < count:
        if (
            run.roll(d(ENCOUNTER_DIE), "Encounter", about=f"in a room ahead, if {ENCOUNTER_IN_ROOM} or more")
            >= ENCOUNTER_IN_ROOM
        ):
            foe = roll_row(run, run.world.get(journey.domain, Domain).encounters).result
            journey.foreseen.append(Foreseen(foe=foe))
        else:
            journey.foreseen.append(
                Foreseen(event=run.roll(events.die, events.name, about="in a room ahead"))
            )
    run.say(f"The next rooms hold, in order: {'; '.join(foreseen_names(run))}.", Tone.MAGIC)


def foreseen_names(run: Run) -> list[str]:
    events = run.catalog.get(Table, EVENTS).rows
    return [
        run.catalog.name("creature", each.foe) if each.foe else row_for(events, each.event).name
        for each in run.world.get(RUN, Expedition).foreseen
    ]


def passes_unseen(run: Run) -> bool:
    """By the foes of a new room."""
    return all(modifiers_of(run, who).has(AvoidsEncounters) for who in survivors(run))
