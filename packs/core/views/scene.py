"""The main screen: the map, with the status beside it."""

from collections.abc import Iterator

from engine.api import (
    Area,
    Dead,
    Doorway,
    Entity,
    Light,
    Marker,
    Party,
    Run,
    TileMap,
    View,
    current_fight,
    draw_areas,
    furnish,
    glow_of,
    is_alive,
    stone_of,
)
from packs.core.components.combatants import Monster, Survivor
from packs.core.components.drafts import Draft
from packs.core.components.places import Chamber, Chest, Domain, Expedition, Standing
from packs.core.components.things import Belongings
from packs.core.rules.belongings import item_of
from packs.core.rules.light import burning, is_lit
from packs.core.rules.people import chamber, creature_of, current_domain, expedition, leader, look
from packs.core.rules.placement import arrival_point, heap_point, party_point, stairs_point
from packs.core.views.cards import foe_cards
from packs.core.views.status import status

FULL_REACH, GUTTERING_REACH = 11, 5
FULL_FLAME = 12
"""With fewer rooms left in it than this, a flame begins to fail."""
WITCHLIGHT, NO_LIGHT = Light(FULL_REACH, "#c8e0ff"), Light(1, "#506080")
STAIRLIGHT, LAMPLIGHT, BLOOD = "#506888", "#b88830", "#5c1210"


def view(run: Run) -> View:
    if run.world.each(Draft) or not run.world.each(Survivor):
        return View(title="Ker Nethalas")
    journey, fight = expedition(run), current_fight(run)
    return View(
        title=_title(run),
        description=chamber(run).text if journey else "",
        status=status(run),
        map=_map(run, journey) if journey else None,
        cards=foe_cards(run),
        cards_title=f"Round {fight.round}" if fight and fight.round else "Foes",
    )


def _title(run: Run) -> str:
    domain = current_domain(run)
    return f"Domain {domain.depth}: {chamber(run).name}" if domain else ""


def _map(run: Run, journey: Expedition) -> TileMap:
    known = {entity: area for entity, area in run.world.each(Area) if area.visited}
    doorways = dict(run.world.each(Doorway))
    region = run.world.get(journey.domain, Domain).name
    markers: list[Marker] = []
    for entity, area in known.items():
        room = run.world.get(entity, Chamber)
        ways = tuple([doorways[each].at for each in area.doorways])
        markers += furnish(run.catalog, region, room.name, area.shape, ways)
        markers += _landmarks(run, entity, room)
    return draw_areas(
        known[journey.area].shape,
        [area.shape for area in known.values()],
        [doorways[each] for area in known.values() for each in area.doorways],
        [*markers, *_occupants(run)],
        viewer=party_point(run),
        visit=journey.visits,
        light=_light(run),
        stone=stone_of(run.catalog, region),
        leader=leader(run),
    )


def _light(run: Run) -> Light:
    if not (flame := burning(run)):
        return WITCHLIGHT if is_lit(run) else NO_LIGHT
    fuel = min(1, flame[1].fuel / FULL_FLAME)
    reach = round(GUTTERING_REACH + (FULL_REACH - GUTTERING_REACH) * fuel)
    return Light(reach, glow_of(run, flame[0], item_of(run, flame[1])) or Light().colour, fuel)


def _landmarks(run: Run, area: Entity, room: Chamber) -> Iterator[Marker]:
    if (floor := run.world.find(area, Belongings)) and (floor.things or floor.coins):
        yield Marker(heap_point(run, area), "*", "#e8c860", "things on the floor", landmark=True)
    if room.exit:
        yield Marker(stairs_point(run, area), ">", "#ffffff", "the way down", glow=STAIRLIGHT, landmark=True)
    if room.way_back or room.throne:
        name = "the way out" if room.throne else "the way back up"
        yield Marker(stairs_point(run, area), "<", "#ffffff", name, glow=STAIRLIGHT, landmark=True)
    if room.merchant:
        yield Marker(room.merchant, "M", "#e8c860", "a merchant", blocks=True, glow=LAMPLIGHT, landmark=True)


def _occupants(run: Run) -> Iterator[Marker]:
    party = run.world.state(Party).members
    placed = [(entity, place.at) for entity, place in run.world.each(Standing) if entity not in party]
    for entity, at in sorted(placed, key=lambda pair: is_alive(run, pair[0])):
        if run.world.has(entity, Chest):
            yield Marker(at, "■", "#d0a050", "a chest", blocks=True, landmark=True)
        elif run.world.has(entity, Dead):
            yield Marker(at, "%", "#d06058", f"the corpse of {run.name(entity)}", stain=BLOOD)
        elif run.world.has(entity, Monster):
            each, glow = look(run, entity), glow_of(run, entity, creature_of(run, entity))
            yield Marker(at, each.glyph, each.colour, each.name, entity, blocks=True, glow=glow)
    for who in party:
        if who != leader(run) and is_alive(run, who):
            each, glow = look(run, who), glow_of(run, who, creature_of(run, who))
            yield Marker(arrival_point(run), each.glyph, each.colour, each.name, who, follows=True, glow=glow)
