"""Making a Domain: its Overseer, its Influence and its areas."""

from engine.api import DOOR, FLOOR, RUN, Area, Doorway, Entity, Run, Shape, Tone, roll_row
from packs.core.components.places import Chamber, Domain, Expedition, Lock, Step
from packs.core.entries.creatures import Influence
from packs.core.entries.places import DomainPlan, Place
from packs.core.rules.darkness import reset_tension

OVERSEERS, INFLUENCES = "core:overseers", "core:overseers_influence"


def found_domain(run: Run, name: str, depth: int, encounters: str) -> Domain:
    overseer = roll_row(run, OVERSEERS).result
    influence = run.catalog.get(Influence, roll_row(run, INFLUENCES).result)
    detail = roll_row(run, influence.chosen_from).name.lower() if influence.chosen_from else ""
    about = " ".join(influence.rules_text(run.catalog)) + (f" ({detail.title()})" if detail else "")
    ruler = run.catalog.name("creature", overseer)
    run.say(f"The {ruler} rules here, and its creatures are {influence.name}: {about}", Tone.WARNING)
    reset_tension(run)
    return Domain(name, depth, encounters, overseer, influence.id, detail)


def lay_out(run: Run, plan_id: str, leader: Entity) -> Expedition:
    """Begin an expedition at the start of a Domain that was drawn beforehand."""
    drawn = run.catalog.get(DomainPlan, plan_id)
    domain = found_domain(run, drawn.name, 1, drawn.encounters)
    domain.plan = plan_id
    plan, areas, by_label = drawn.plan, [], {}
    for shape in plan.shapes:
        tiles = shape.tiles()
        at, label = next((at, symbol) for at, symbol in tiles.items() if symbol in drawn.places)
        by_label[label] = run.world.spawn(
            Area(Shape.of(tiles | {at: FLOOR})), _chamber(drawn.places[label], label)
        )
        areas.append(by_label[label])
    for at, symbol in plan.openings:
        add_doorway(
            run, Doorway(at, [areas[index] for index in plan.shapes_beside(at)], closed=symbol == DOOR)
        )
    journey = Expedition(run.world.spawn(domain), by_label[drawn.start], leader)
    run.world.put(RUN, journey)
    return journey


def add_doorway(run: Run, doorway: Doorway) -> Entity:
    entity = run.world.spawn(doorway, *([Lock()] if doorway.closed else []))
    for area in doorway.areas:
        run.world.get(area, Area).doorways.append(entity)
    return entity


def _chamber(place: Place, label: str) -> Chamber:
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
