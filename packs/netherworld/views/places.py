"""What the party knows of each hex, and of each room of a dungeon."""

from collections.abc import Iterator

from engine.api import Area, Line, Position, Run, Section, Tone, current_fight
from packs.netherworld.components.dungeons import Chamber
from packs.netherworld.rules.land import on_the_map, place_at, terrain_of
from packs.netherworld.rules.underground import chamber, chambers, delving, underground
from packs.netherworld.views.land import hex_name, hex_rules, prospects

NOWHERE = Section("", ())


def place_known_at(run: Run, at: Position) -> Section:
    if underground(run):
        return _room_at(run, at)
    if on_the_map(run) and not current_fight(run):
        return Section(hex_name(run, at), [line for line in _of_hex(run, at) if line.text])
    return NOWHERE


def _of_hex(run: Run, at: Position) -> Iterator[Line]:
    place = place_at(run, at)
    if place and (place.visited or not terrain_of(run, place).numeral):
        yield Line(terrain_of(run, place).text, tone=Tone.DIM)
        yield Line(" ".join(terrain_of(run, place).rules_text(run.catalog)))
        yield Line(prospects(run, at), tone=Tone.GOOD)
    else:
        yield Line(hex_rules(run, at))


def _room_at(run: Run, at: Position) -> Section:
    for entity, room in chambers(run, chamber(run).depth).items():
        area = run.world.get(entity, Area)
        if area.visited and at in area.shape.tiles():
            return Section(room.name, list(_of_room(room, is_here=entity == delving(run).area)))
    return NOWHERE


def _of_room(room: Chamber, *, is_here: bool) -> Iterator[Line]:
    if room.pending and not is_here:
        yield Line("Foes hold this place.", tone=Tone.BAD)
    yield from (Line(f"Still to do: {lure.label}.", tone=Tone.LOOT) for lure in room.lures)
    facts = {
        "A corridor: only two fight abreast.": room.corridor,
        "A stair leads down.": room.stairs,
        "A secret way leads out.": room.secret_way,
        "Not yet searched.": room.searchable,
    }
    yield from (Line(text) for text, holds in facts.items() if holds)
    if not (room.pending or room.lures or any(facts.values())):
        yield Line("Nothing is left to do here.", tone=Tone.DIM)
