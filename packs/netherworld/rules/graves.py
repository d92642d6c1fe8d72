"""Where demons and undead have been slain, and how Zur raises them."""

from collections.abc import Iterable

from engine.api import Entity, Run, Tone, d, hex_distance
from packs.netherworld.components.land import Landmark, Place
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import as_task, later, task
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.rooms import face
from packs.netherworld.rules.underground import chamber, chambers, underground
from packs.netherworld.rules.wayfinding import way_to

SLAIN = "slain "


def remember_the_slain(run: Run, who: Entity) -> None:
    foe = foe_of(run, who)
    if not (foe and foe.type in ("demon", "undead") and foe.attacks):
        return
    if underground(run):
        chamber(run).slain.append(foe.id)
    elif land.on_the_map(run):
        tallies = land.here(run).tallies
        tallies[SLAIN + foe.id] = tallies.get(SLAIN + foe.id, 0) + 1


def raise_within(run: Run, reach: int) -> None:
    """In hexes or, in a dungeon, rooms. The risen were stripped when they first fell."""
    if underground(run):
        _raise_in_rooms(run, reach)
    elif land.on_the_map(run):
        for place in land.land(run).places.values():
            if hex_distance(place.at, land.journey(run).at) <= reach:
                _raise_in_hex(run, place)


def _rising(run: Run, slain: Iterable[str]) -> list[str]:
    return [foe for foe in slain if run.roll(d(6), "Rising", about="of the slain, if 4 or more") > 3]


def _risen(run: Run, foe: str) -> str:
    return f"{run.catalog.name('foe', foe)}, risen again"


def _raise_in_rooms(run: Run, reach: int) -> None:
    for area, room in chambers(run, chamber(run).depth).items():
        if room.slain and len(way_to(run, area) or []) <= reach:
            for foe in _rising(run, room.slain):
                room.slain.remove(foe)
                room.pending.append(as_task(face, foe=foe, stripped=1))
                run.say(f"{_risen(run, foe)}: {room.name.lower()}.", Tone.WARNING)


def _raise_in_hex(run: Run, place: Place) -> None:
    graves = ((key, count) for key, count in sorted(place.tallies.items()) if key.startswith(SLAIN))
    for foe in _rising(run, (key.removeprefix(SLAIN) for key, count in graves for _ in range(count))):
        place.tallies[SLAIN + foe] -= 1
        place.landmarks.append(
            Landmark(_risen(run, foe), "z", as_task(meet_the_risen, foe=foe), unavoidable=True)
        )
        run.say(f"{_risen(run, foe)}: {land.bearing(land.journey(run).at, place.at)}.", Tone.WARNING)
        if place is land.here(run):
            later(run, meet_the_risen, foe=foe)


@task
def meet_the_risen(run: Run, foe: str) -> None:
    marks = land.here(run).landmarks if land.on_the_map(run) else []
    if mark := next((each for each in marks if each.visit == as_task(meet_the_risen, foe=foe)), None):
        marks.remove(mark)
        meet(run, [foe], Meeting(evadable=True, treasure=False))
