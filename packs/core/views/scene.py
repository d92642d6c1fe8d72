"""The main screen: the map, with the status beside it."""

from collections.abc import Iterator

from engine.api import (
    FLOOR,
    Area,
    Card,
    Dead,
    Doorway,
    Marker,
    Party,
    Run,
    Side,
    TileMap,
    View,
    current_fight,
    draw_areas,
    is_alive,
    standing,
)
from packs.core.components.combatants import Monster, Survivor
from packs.core.components.drafts import Draft
from packs.core.components.places import Chamber, Chest, Expedition, Standing
from packs.core.entries.places import Furnishing
from packs.core.rules.belongings import belongings
from packs.core.rules.light import burning, is_lit
from packs.core.rules.people import chamber, current_domain, expedition, leader, look
from packs.core.rules.placement import arrival_point, open_floor, stairs_point
from packs.core.terms import Pool
from packs.core.views.cards import foe_cards
from packs.core.views.status import meter, status

FULL_LIGHT, GUTTERING_LIGHT, NO_LIGHT = 10, 5, 1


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


def glance(run: Run) -> View:
    if not run.world.each(Survivor):
        return View()
    cards = [Card(foe, meter(run, foe, Pool.HEALTH, look(run, foe).name)) for foe in standing(run, Side.FOES)]
    return View(title=_title(run), status=status(run), cards=cards)


def _title(run: Run) -> str:
    domain = current_domain(run)
    return f"Domain {domain.depth}: {chamber(run).name}" if domain else ""


def _map(run: Run, journey: Expedition) -> TileMap:
    known = {entity: area for entity, area in run.world.each(Area) if area.visited}
    doorways = dict.fromkeys(doorway for area in known.values() for doorway in area.doorways)
    flame = burning(run)
    light = (
        min(FULL_LIGHT, GUTTERING_LIGHT + flame[1].fuel) if flame else FULL_LIGHT if is_lit(run) else NO_LIGHT
    )
    return draw_areas(
        known[journey.area].shape,
        (area.shape for area in known.values()),
        (run.world.get(doorway, Doorway) for doorway in doorways),
        [*_scenery(run, known), *_occupants(run)],
        viewer=arrival_point(run),
        visit=journey.visits,
        light=light,
    )


def _scenery(run: Run, known: dict[int, Area]) -> Iterator[Marker]:
    furnishings = {each.symbol: each for each in run.catalog.all(Furnishing)}
    for entity, area in known.items():
        for at, symbol in area.shape.tiles().items():
            if symbol != FLOOR:
                piece = furnishings[symbol]
                yield Marker(
                    at, piece.glyph, piece.colour, piece.name, blocks=piece.blocks, opaque=piece.opaque
                )
        room, floor = run.world.get(entity, Chamber), belongings(run, entity)
        if floor.things or floor.coins:
            yield Marker(open_floor(run, entity)[-1], "*", "#e8c860", "things on the floor", landmark=True)
        if room.exit:
            yield Marker(stairs_point(run, entity), ">", "#ffffff", "the way down", landmark=True)
        if room.way_back or room.throne:
            way = "the way out" if room.throne else "the way back up"
            yield Marker(stairs_point(run, entity), "<", "#ffffff", way, landmark=True)
        if room.merchant:
            yield Marker(room.merchant, "M", "#e8c860", "a merchant", blocks=True, landmark=True)


def _occupants(run: Run) -> Iterator[Marker]:
    party = run.world.state(Party).members
    placed = [(entity, place.at) for entity, place in run.world.each(Standing) if entity not in party]
    for entity, at in sorted(placed, key=lambda pair: is_alive(run, pair[0])):
        if run.world.has(entity, Chest):
            yield Marker(at, "■", "#d0a050", "a chest", blocks=True, landmark=True)
        elif run.world.has(entity, Dead):
            yield Marker(at, "%", "#a04040", f"the corpse of {run.name(entity)}")
        elif run.world.has(entity, Monster):
            yield Marker(
                at, look(run, entity).glyph, look(run, entity).colour, look(run, entity).name, entity, True
            )
    for who in party:
        if who != leader(run) and is_alive(run, who):
            each = look(run, who)
            yield Marker(arrival_point(run), each.glyph, each.colour, each.name, who, follows=True)
