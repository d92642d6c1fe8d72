"""What the party knows of each room on the map."""

from collections.abc import Iterator

from engine.api import Area, Entity, Line, Position, Run, Section, Tone
from packs.core.components.places import Chamber
from packs.core.rules.belongings import belongings, name_of
from packs.core.rules.creatures import lurkers
from packs.core.rules.people import expedition


def room_at(run: Run, at: Position) -> Section:
    known = run.world.each(Area) if expedition(run) else ()
    for entity, area in known:
        if area.visited and at in area.shape.tiles():
            return Section(run.world.get(entity, Chamber).name, list(_known_of(run, entity)))
    return Section("", ())


def _known_of(run: Run, area: Entity) -> Iterator[Line]:
    room, floor = run.world.get(area, Chamber), belongings(run, area)
    yield from [Line(room.text, tone=Tone.DIM)] * bool(room.text)
    if foes := dict.fromkeys(run.name(foe) for foe in lurkers(run, area)):
        yield Line(f"Held by {', '.join(foes)}.", tone=Tone.BAD)
    if room.trap:
        yield Line(f"Still armed: {run.catalog.name('trap', room.trap)}.", tone=Tone.WARNING)
    features = {"A merchant trades here.": room.merchant, "The way down is here.": room.exit}
    yield from (Line(text, tone=Tone.GOOD) for text, present in features.items() if present)
    if left := [*(name_of(run, thing) for thing in floor.things), *[f"{floor.coins}¢"] * bool(floor.coins)]:
        yield Line(f"On the floor: {', '.join(left)}.", tone=Tone.LOOT)
    if room.corridor:
        yield Line("A corridor, which allows no camp.")
    else:
        yield Line("Not yet searched." if room.searches_left > 0 else "Nothing is left to search.")
