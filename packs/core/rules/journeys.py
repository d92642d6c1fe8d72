"""Travel to a known place or on to a new one, a room at a time, stopping at any danger."""

from collections.abc import Iterator
from functools import partial
from operator import eq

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
)
from packs.core.components.errands import Errand
from packs.core.components.places import Chamber, Domain, Expedition
from packs.core.rules.darkness import chance_of_calm, tension_die
from packs.core.rules.doorways import is_guarded, safe_way_to_the_unknown, take_doorway, toward
from packs.core.rules.light import LOW_LIGHT, burning, is_down_to, is_lit, rooms_of_light
from packs.core.rules.people import chamber, here, leader, survivors
from packs.core.rules.pools import available
from packs.core.rules.snares import held_fast
from packs.core.terms import Pool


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
    path = safe_way_to_the_unknown(run)
    if path or not domain.plan:
        at = run.world.get(path[0], Doorway).at if path else None
        detail = (
            "Go to the nearest unexplored way, and on through corridors to a new room. Any danger stops it."
        )
        yield (
            Option("press_on", "Press on", "p", facts=partial(_exploring_facts, run), detail=detail, at=at),
            partial(_explore, run),
        )
    if any(area != here(run) for _, _, area in _landmarks(run, domain)):
        detail = "Go to the exit, the lair or a merchant."
        yield (
            Option("travel", "Travel…", "v", detail=detail, navigation=True),
            partial(_plan, run, who, domain),
        )


def _explore(run: Run) -> None:
    if path := safe_way_to_the_unknown(run):
        run.world.put(RUN, Errand(path, exploring=True))
    else:
        run.say("Every unexplored way lies beyond foes.", Tone.WARNING)


def _exploring_facts(run: Run) -> list[Line]:
    path = safe_way_to_the_unknown(run)
    if not path:
        return [Line("Every unexplored way lies beyond foes.", tone=Tone.WARNING)]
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


def _plan(run: Run, who: Entity, domain: Domain) -> None:
    choices: list[tuple[Option, list[Entity]]] = []
    for key, label, area in _landmarks(run, domain):
        if area != here(run) and (path := toward(run, partial(eq, area))):
            guarded = any(is_guarded(run, each) for each in _areas_along(run, path))
            option = Option(
                f"travel:{key}",
                label,
                note=f"{len(path)} room{'s' * (len(path) > 1)}{', past foes' * guarded}",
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
    if journey.area == start or _vigour(run) < before or tension_die(run) > sides:
        return
    if errand.exploring and not errand.route and chamber(run).corridor and not chamber(run).exit:
        errand.route = safe_way_to_the_unknown(run)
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
