"""Foes' cards, and who stands on the map."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.api import (
    Appearance,
    Card,
    Catalog,
    Entity,
    Feature,
    Line,
    Loadout,
    Marker,
    Position,
    Run,
    Side,
    Tone,
    carried_by,
    current_fight,
    glow_of,
    standing,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.rules.fight_odds import chance_to_wound
from packs.netherworld.rules.hordes import entry_of, level_of
from packs.netherworld.rules.party import fighters
from packs.netherworld.views import reasons
from packs.netherworld.views.party import life_meter

WOUNDING = "The chance that a hero fails to defend against one attack, from the best defended to the worst."
RANKS = {"weird": "weird monster"}


def cards(run: Run) -> list[Card]:
    return [_card(run, foe) for foe in standing(run, Side.FOES)]


def cards_with_odds(run: Run) -> list[Card]:
    return [_with_odds(run, card) for card in cards(run)]


def _with_odds(run: Run, card: Card) -> Card:
    chances = {who: chance_to_wound(run, card.entity, who) for who in fighters(run)}
    if not chances:
        return card
    span = dict.fromkeys(f"{pick(chances.values()):.0%}" for pick in (min, max))
    each = [
        Line(
            f"Wounds {run.name(who)}",
            f"{chance:.0%}",
            Tone.WARNING,
            why=partial(reasons.defence, run, who, card.entity),
        )
        for who, chance in chances.items()
    ]
    line = Line("Wounds a hero", " to ".join(span), Tone.WARNING, why=lambda: WOUNDING)
    return evolve(card, lines=[*card.lines, line], details=[*card.details, *each])


def cards_title(run: Run) -> str:
    fight = current_fight(run)
    return f"Round {fight.round}" if fight and fight.round else "Foes"


def _rules(held: Loadout, catalog: Catalog) -> list[Line]:
    features = (each.feature for each in held if isinstance(each.feature, Feature))
    return [Line(rule) for feature in features for rule in feature.rules_text(catalog)]


def _card(run: Run, who: Entity) -> Card:
    foe = entry_of(run, who)
    lines = [
        Line(
            f"Level {level_of(run, who)} {foe.type} {RANKS.get(foe.rank, foe.rank)}",
            tone=Tone.DIM,
            why=partial(reasons.level, run, who),
        )
    ]
    if (attacks := run.world.get(who, Horde).attacks) > 1:
        lines.append(Line(f"{attacks} attacks", tone=Tone.DIM, why=partial(reasons.attacks, attacks)))
    return Card(who, life_meter(run, who), lines, partial(_details, run, who), entry=(foe.KIND, foe.id))


def _details(run: Run, who: Entity) -> list[Line]:
    foe = entry_of(run, who)
    details = [Line(foe.text, tone=Tone.DIM), *carried_by(run, who).derive(_rules, run.catalog)]
    return details + [Line(reasons.morale(run, who))] * (foe.morale is not None)


def foe_marker(run: Run, who: Entity, at: Position) -> Marker:
    look, glow = run.world.get(who, Appearance), glow_of(run, who, entry_of(run, who))
    return Marker(at, look.glyph, look.colour, look.name, who, blocks=True, glow=glow)


def first_in_line(run: Run) -> Entity | None:
    return next(iter(standing(run, Side.PARTY)), None)


def follower_markers(run: Run, at: Position) -> Iterator[Marker]:
    for who in standing(run, Side.PARTY)[1:]:
        look = run.world.get(who, Appearance)
        yield Marker(at, look.glyph, look.colour, look.name, who, follows=True, glow=glow_of(run, who))
