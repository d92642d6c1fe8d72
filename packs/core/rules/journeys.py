"""Travel to a known place or on to a new one, a room at a time, stopping at any danger."""

from collections.abc import Iterator
from functools import partial

from engine.api import (
    GO_BACK,
    RUN,
    Area,
    Doorway,
    Entity,
    Line,
    Odds,
    Offer,
    Option,
    Run,
    Sheet,
    Tone,
    choose,
    counted,
)
from packs.core.components.errands import Errand
from packs.core.components.places import Domain, Expedition
from packs.core.rules.bearings import Bearings, is_guarded
from packs.core.rules.darkness import chance_of_calm, tension_die
from packs.core.rules.doorways import take_doorway
from packs.core.rules.light import LOW_LIGHT, burning, is_down_to, is_lit, rooms_of_light
from packs.core.rules.people import chamber, here, leader, survivors
from packs.core.rules.pools import available
from packs.core.rules.snares import held_fast
from packs.core.terms import Pool

TRAVEL = Option("travel", "Travel…", "v", detail="Go to the exit, the lair or a merchant.", navigation=True)
ALL_GUARDED = "Every unexplored way lies beyond foes."


def _landmarks(run: Run, domain: Domain, bearings: Bearings) -> list[tuple[str, str, Entity]]:
    """The places to travel to: an option's id and label, and the area."""
    found = []
    for area, room in bearings.notable:
        place = run.world.get(area, Area)
        if room.lair and not domain.overseer_slain and not domain.plan:
            outside = run.world.get(place.doorways[0], Doorway).beyond(area) or area
            found.append(("lair", "The door of the lair", outside))
        if not place.visited:
            continue
        if room.exit:
            found.append(("exit", "The way down", area))
        if room.way_back:
            found.append(("entrance", "The way back up", area))
        if room.throne and domain.overseer_slain:
            found.append(("throne", room.name, area))
        if room.merchant:
            found.append((f"merchant:{area}", f"The merchant in {room.name}", area))
    return [landmark for landmark in found if landmark[2] != bearings.here]


def journey_offers(run: Run, who: Entity, domain: Domain, bearings: Bearings) -> Iterator[Offer]:
    path = bearings.to_the_unknown
    if path or not domain.plan:
        at = run.world.get(path[0], Doorway).at if path else None
        detail = (
            "Go to the nearest unexplored way, and on through corridors to a new room. Any danger stops it."
        )
        facts = partial(_exploring_facts, run, path)
        yield (
            Option("press_on", "Press on", "p", facts=facts, detail=detail, at=at),
            partial(_explore, run, path),
        )
    if bearings.notable and _landmarks(run, domain, bearings):
        yield TRAVEL, partial(_plan, run, who, domain, bearings)


def _explore(run: Run, path: list[Entity]) -> None:
    if path:
        run.world.put(RUN, Errand(list(path), exploring=True))
    else:
        run.say(ALL_GUARDED, Tone.WARNING)


def _exploring_facts(run: Run, path: list[Entity]) -> list[Line]:
    if not path:
        return [Line(ALL_GUARDED, tone=Tone.WARNING)]
    return [*_costs(run, path), Line("The darkness rises", f"{1 - _calm(run, path).chance:.0%}")]


def _costs(run: Run, path: list[Entity]) -> list[Line]:
    """What the way takes, if nothing stops it."""
    light, rooms = rooms_of_light(run), len(path)
    left = f"{light} → {max(0, light - rooms)}" if burning(run) else "none spent"
    tone = Tone.WARNING if is_down_to(run, rooms - 1) else Tone.PLAIN
    return [Line("Rooms of light", left, tone), Line("Tension rolls", str(rooms))]


def _calm(run: Run, path: list[Entity]) -> Odds:
    why = f"The chance that the darkness does not rise, with the Tension Die at D{tension_die(run)}."
    return Odds(chance_of_calm(tension_die(run), len(path)), why=why, outcome="calm")


def _areas_along(run: Run, path: list[Entity]) -> Iterator[Entity]:
    area: Entity | None = here(run)
    for doorway in path:
        if area is not None and (area := run.world.get(doorway, Doorway).beyond(area)) is not None:
            yield area


def _plan(run: Run, who: Entity, domain: Domain, bearings: Bearings) -> None:
    choices: list[tuple[Option, list[Entity]]] = []
    for key, label, area in _landmarks(run, domain, bearings):
        if path := bearings.toward((area,)):
            guarded = not bearings.guarded.isdisjoint(_areas_along(run, path))
            option = Option(
                f"travel:{key}",
                label,
                note=f"{counted(len(path), 'room')}{', past foes' * guarded}",
                detail="Any danger stops it.",
                odds=partial(_calm, run, path),
                facts=partial(_costs, run, path),
                tone=Tone.WARNING if guarded else Tone.PLAIN,
            )
            choices.append((option, path))
    choices.append((GO_BACK, []))
    if path := choose(run, who, "travel", "Travel", choices, sheet=Sheet()):
        run.world.put(RUN, Errand(path))


def travel_on(run: Run, errand: Errand) -> None:
    """Take one doorway, and keep the errand only if all is well beyond it."""
    journey, before = run.world.get(RUN, Expedition), _vigour(run)
    start, domain = journey.area, run.world.get(journey.domain, Domain)
    run.world.remove(RUN, Errand)
    if held_fast(run):
        return
    sides = tension_die(run)
    take_doorway(run, leader(run), domain, errand.route.pop(0))
    goes_on = errand.route or (errand.exploring and chamber(run).corridor and not chamber(run).exit)
    if not goes_on or journey.area == start or _vigour(run) < before or tension_die(run) > sides:
        return
    errand.route = errand.route or Bearings(run).to_the_unknown
    if errand.route and (danger := _danger_ahead(run, errand)):
        run.say(f"You stop: {danger}.", Tone.WARNING)
    elif errand.route:
        run.world.put(RUN, errand)


def _vigour(run: Run) -> int:
    pools = (Pool.HEALTH, Pool.TOUGHNESS, Pool.SANITY)
    return sum(available(run, who, pool) for who in survivors(run) for pool in pools)


def _danger_ahead(run: Run, errand: Errand) -> str:
    if any(is_guarded(run, area) for area in _areas_along(run, errand.route[:1])):
        return "foes wait in the next room"
    if is_down_to(run, LOW_LIGHT if errand.exploring else 0):
        return "the light is running out"
    return "it is too dark to press on" if errand.exploring and not is_lit(run) else ""
