"""Making a Domain: its Overseer, its Influence, and its areas, drawn beforehand or grown."""

from engine.api import (
    DOOR,
    RUN,
    Area,
    Doorway,
    Entity,
    Opening,
    Piece,
    Plan,
    Run,
    Site,
    Table,
    Tone,
    check_track,
    d,
    roll_row,
    row_for,
    start_track,
)
from packs.core.components.places import Chamber, Domain, Expedition, Lock, Step
from packs.core.entries.creatures import Influence
from packs.core.entries.places import DomainPlan, Place, RoomShape
from packs.core.rules.darkness import reset_tension

OVERSEERS, INFLUENCES = "core:overseers", "core:overseers_influence"
ENCOUNTERS, DOMAIN_NAMES = "core:combat_encounters", "core:domain_names"
ROOM_DESCRIPTIONS, CORRIDOR_DESCRIPTIONS = "core:room_descriptions", "core:corridor_descriptions"
LAIR, EXIT = "lair", "exit"
LAIR_DIE, EXIT_DIE = 12, 8
CORRIDOR_UP_TO = 25

THRONE_DEPTH, SOVEREIGN = 10, "core:last_sovereign"
THRONE_DOMAIN = "The Seat of the Ascendancy"
THRONE_ROOM = (
    "The Midnight Throne",
    "Black steps climb to a black chair. Behind it, a stair goes up, and smells of rain.",
)


def found_domain(run: Run, name: str, depth: int, encounters: str) -> Domain:
    overseer = SOVEREIGN if depth == THRONE_DEPTH else roll_row(run, OVERSEERS).result
    influence = run.catalog.get(Influence, roll_row(run, INFLUENCES).result)
    detail = detail_of(run, influence)
    about = " ".join(influence.rules_text(run.catalog)) + (f" ({detail.title()})" if detail else "")
    ruler = run.catalog.name("creature", overseer)
    run.say(f"{name}. Its Overseer: {ruler}.", Tone.TITLE)
    run.say(
        f"While it lives, the other foes here bear its Influence, {influence.name}. {about}", Tone.WARNING
    )
    reset_tension(run)
    return Domain(name, depth, encounters, overseer, influence.id, detail)


def detail_of(run: Run, influence: Influence) -> str:
    return roll_row(run, influence.chosen_from).name.lower() if influence.chosen_from else ""


def lay_out(run: Run, plan_id: str) -> tuple[Entity, Entity]:
    """A first Domain that was drawn beforehand. Gives it, and the area where it starts."""
    drawn = run.catalog.get(DomainPlan, plan_id)
    domain = found_domain(run, drawn.name, 1, drawn.encounters)
    domain.plan = plan_id
    areas, by_label = [], {}
    for label, floor in drawn.floors:
        by_label[label] = run.world.spawn(Area(floor), _chamber(drawn.places[label], label))
        areas.append(by_label[label])
    for at, symbol, joined in drawn.doorways:
        add_doorway(run, Doorway(at, [areas[number] for number in joined], closed=symbol == DOOR))
    return run.world.spawn(domain), by_label[drawn.start]


def begin_domain(run: Run, depth: int, *, way_back: bool) -> tuple[Entity, Entity]:
    """A new endless Domain. Gives it, and its first area."""
    name = THRONE_DOMAIN if depth == THRONE_DEPTH else _described(run, DOMAIN_NAMES)[0]
    domain = run.world.spawn(found_domain(run, name, depth, ENCOUNTERS))
    start_track(run, LAIR, "Lair", LAIR_DIE, repeats=False)
    corridor = _rolls_corridor(run)
    if not corridor:
        check_track(run, LAIR)
    # One outlet is spare, since the lair will be a dead end and may take it.
    area = _build(run, Site((), ()).start(_plans(run, corridor), run.map_dice, outlets=2), corridor)
    run.world.get(area, Chamber).way_back = way_back
    return domain, area


def grow_beyond(run: Run, doorway_id: Entity) -> Entity:
    """Roll what lies through an unexplored doorway: its shape, then the Lair or the Exit die."""
    world = run.world
    domain = world.get(world.get(RUN, Expedition).domain, Domain)
    corridor = _rolls_corridor(run)
    is_exit = domain.lair_found and check_track(run, EXIT)
    is_lair = not domain.lair_found and not corridor and check_track(run, LAIR)
    domain.lair_found |= is_lair
    unexplored = {
        entity: Opening.out_of(world.get(each.areas[0], Area), each)
        for entity, each in world.each(Doorway)
        if len(each.areas) == 1
    }
    entrance = unexplored.pop(doorway_id)
    site = Site([area.shape for _, area in world.each(Area)], list(unexplored.values()))
    piece = site.grow(
        entrance, _plans(run, corridor), run.map_dice, 1 if domain.lair_found else 2, dead_end=is_lair
    )
    area = _build(run, piece, corridor, lair=is_lair, way_on=is_exit)
    world.get(area, Area).doorways.append(doorway_id)
    world.get(doorway_id, Doorway).areas.append(area)
    if is_lair:
        start_track(run, EXIT, "Exit", EXIT_DIE, repeats=False)
        run.say("You have found the Overseer's lair. The way on cannot be far.", Tone.WARNING)
        if domain.depth == THRONE_DEPTH:
            room = world.get(area, Chamber)
            (room.name, room.text), room.throne = THRONE_ROOM, True
    return area


def _rolls_corridor(run: Run) -> bool:
    about = f"of what lies beyond: a corridor up to {CORRIDOR_UP_TO}"
    return run.roll(d(100), "Shape", about=about) <= CORRIDOR_UP_TO


def _plans(run: Run, corridor: bool) -> list[Plan]:
    return [shape.plan for shape in run.catalog.all(RoomShape) if shape.corridor == corridor]


def _described(run: Run, table_id: str) -> tuple[str, str]:
    """This is only atmosphere, so a name already in use is rolled again, a few times."""
    table, in_use = run.catalog.get(Table, table_id), {room.name for _, room in run.world.each(Chamber)}
    run.witness(table)
    rows = (row_for(table.rows, run.cosmetic_dice.die(table.die.highest)) for _ in range(4))
    row = next((row for row in rows if row.name not in in_use), None) or run.cosmetic_dice.pick(table.rows)
    return row.name, row.text


def _build(run: Run, piece: Piece, corridor: bool, *, lair: bool = False, way_on: bool = False) -> Entity:
    name, text = _described(run, CORRIDOR_DESCRIPTIONS if corridor else ROOM_DESCRIPTIONS)
    place = Place(name=name, text=text, corridor=corridor, lair=lair, exit=way_on)
    area = run.world.spawn(Area(piece.shape), _chamber(place))
    for opening in piece.openings:
        add_doorway(run, Doorway(opening.at, [area], closed=True))
    return area


def add_doorway(run: Run, doorway: Doorway) -> Entity:
    entity = run.world.spawn(doorway, *([Lock()] if doorway.closed else []))
    for area in doorway.areas:
        run.world.get(area, Area).doorways.append(entity)
    return entity


def _chamber(place: Place, label: str = "") -> Chamber:
    steps = (
        (Step.ENCOUNTER, place.encounter),
        (Step.DISCOVERY, bool(place.found)),
        (Step.EVENT, place.event and not place.corridor and not place.lair),
    )
    return Chamber(
        name=place.name,
        text=place.text,
        corridor=place.corridor,
        lair=place.lair,
        exit=place.exit,
        place=label,
        agenda=[step for step, applies in steps if applies],
        searches_left=int(place.search and not place.corridor),
    )
