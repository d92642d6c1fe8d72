"""Foes' cards, and a field for fights that have no room of their own."""

from collections.abc import Iterator

from engine.api import (
    Appearance,
    Card,
    Entity,
    Line,
    Marker,
    Position,
    Run,
    Shape,
    Side,
    TileMap,
    Tone,
    carried_by,
    current_fight,
    draw_areas,
    standing,
)
from packs.netherworld.components.meetings import Footing, Horde
from packs.netherworld.components.party import Life
from packs.netherworld.rules.combat import entry_of
from packs.netherworld.rules.hordes import level_of
from packs.netherworld.views.party import life_meter, rules_of

FIELD = Shape(
    1,
    1,
    ("  .............  ", " ............... ", *["." * 17] * 5, " ............... ", "  .............  "),
)
PARTY_STANDS = (4, 5)
MOST_HEADS_SHOWN = 14


def cards(run: Run) -> list[Card]:
    return [_card(run, foe) for foe in standing(run, Side.FOES)]


def cards_title(run: Run) -> str:
    fight = current_fight(run)
    return f"Round {fight.round}" if fight and fight.round else "Foes"


def _card(run: Run, who: Entity) -> Card:
    foe = entry_of(run, who)
    rules = (line for each in carried_by(run, who) for line in rules_of(run, each))
    lines = [Line(f"Level {level_of(run, who)} {foe.type} {foe.rank}", tone=Tone.DIM)]
    if (attacks := run.world.get(who, Horde).attacks) > 1:
        lines.append(Line(f"{attacks} attacks", tone=Tone.DIM))
    return Card(who, life_meter(run, who), lines, [Line(foe.text, tone=Tone.DIM), *map(Line, rules)])


def battlefield(run: Run) -> TileMap:
    markers = [*_foe_markers(run), *follower_markers(run, PARTY_STANDS)]
    return draw_areas(FIELD, (), (), markers, viewer=PARTY_STANDS, visit=-1, light=16)


def _foe_markers(run: Run) -> Iterator[Marker]:
    for who in standing(run, Side.FOES):
        look, (x, y) = run.world.get(who, Appearance), run.world.get(who, Footing).at
        heads = min(MOST_HEADS_SHOWN, run.world.get(who, Life).current) if entry_of(run, who).minor else 1
        for column, row in (divmod(head, 7) for head in range(heads)):
            yield Marker(
                (x + column, y + (row + 1) // 2 * (-1) ** row), look.glyph, look.colour, look.name, who, True
            )


def follower_markers(run: Run, at: Position) -> Iterator[Marker]:
    for who in standing(run, Side.PARTY)[1:]:
        look = run.world.get(who, Appearance)
        yield Marker(at, look.glyph, look.colour, look.name, who, follows=True)
