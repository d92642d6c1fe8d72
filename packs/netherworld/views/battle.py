"""Foes' cards, and who stands on the map."""

from collections.abc import Iterator

from engine.api import (
    Appearance,
    Card,
    Entity,
    Line,
    Marker,
    Position,
    Run,
    Side,
    Tone,
    carried_by,
    current_fight,
    standing,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Life
from packs.netherworld.rules.combat import entry_of
from packs.netherworld.rules.hordes import level_of
from packs.netherworld.views.party import life_meter, rules_of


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


def heads(run: Run, foe: Entity) -> int:
    return run.world.get(foe, Life).current if entry_of(run, foe).minor else 1


def follower_markers(run: Run, at: Position) -> Iterator[Marker]:
    for who in standing(run, Side.PARTY)[1:]:
        look = run.world.get(who, Appearance)
        yield Marker(at, look.glyph, look.colour, look.name, who, follows=True)
