"""A card for each foe in the fight."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.api import (
    Card,
    Entity,
    Line,
    Run,
    Side,
    Tone,
    carried_by,
    modifiers_of,
    standing,
)
from packs.core.entries.creatures import Creature, Influence
from packs.core.rules import checks
from packs.core.rules.armour import armour_at
from packs.core.rules.people import anatomy_of, creature_of, level_of, look, weak_point
from packs.core.terms import Pool, Score, Skill
from packs.core.views import reasons
from packs.core.views.status import condition_lines, meter
from packs.core.views.threats import deed_lines, threat

SHOWN_SCORES = (Score.COMBAT_SKILL, Score.MAGIC_RESISTANCE, Score.VIGILANCE, Skill.ENDURANCE, Skill.ATHLETICS)


def foe_cards(run: Run) -> list[Card]:
    pairs = ((foe, creature_of(run, foe)) for foe in standing(run, Side.FOES))
    return [_card(run, foe, creature) for foe, creature in pairs if creature]


def _card(run: Run, foe: Entity, creature: Creature) -> Card:
    nature = dict.fromkeys(
        [*(kind.label for kind in creature.types), *(t.describe(run.catalog) for t in creature.traits)]
    )
    skill = checks.prepare(run, foe, Score.COMBAT_SKILL).total.value
    lines = [
        *condition_lines(run, foe),
        Line(", ".join(nature), tone=Tone.DIM, why=lambda: " ".join(_traits(run, creature))),
        Line(f"Combat Skill {skill}; {_armour(run, foe)}", tone=Tone.DIM, why=partial(_defences, run, foe)),
        *threat(run, foe, creature),
    ]
    life, details = meter(run, foe, Pool.HEALTH, look(run, foe).name), partial(_details, run, foe, creature)
    return Card(foe, life, lines, details, entry=(creature.KIND, creature.id))


def _defences(run: Run, foe: Entity) -> str:
    weak = weak_point(run, foe)
    parts = ", ".join(f"{line.text.lower()} {line.value}" for line in _locations(run, foe))
    return (
        f"{reasons.score(run, foe, Score.COMBAT_SKILL)} Armour: {parts}. "
        f"Weak point: {weak.name if weak else 'none'}."
    )


def _locations(run: Run, foe: Entity) -> Iterator[Line]:
    wearer, anatomy = modifiers_of(run, foe), anatomy_of(run, foe)
    for part in reversed(anatomy.parts) if anatomy else (None,):
        name = part.name.capitalize() if part else "All over"
        yield Line(name, str(armour_at(wearer, part)), why=partial(reasons.armour, run, foe, part))


def _traits(run: Run, creature: Creature) -> Iterator[str]:
    for ranked in creature.traits:
        rules = " ".join(run.catalog.entries["trait"][ranked.trait].rules_text(run.catalog))
        times = f" That counts {ranked.rank} times." if ranked.rank > 1 else ""
        yield f"{ranked.describe(run.catalog)}: {rules}{times}"


def _armour(run: Run, foe: Entity) -> str:
    wearer, anatomy = modifiers_of(run, foe), anatomy_of(run, foe)
    by_part = (
        {part.name: armour_at(wearer, part) for part in anatomy.parts}
        if anatomy
        else {"": armour_at(wearer, None)}
    )
    least = min(by_part.values())
    thicker = [f"{name} {armour}" for name, armour in by_part.items() if armour > least]
    thinner = [name for name, armour in by_part.items() if armour == least]
    if len(thinner) < len(thicker) and len(set(by_part.values())) == 2:
        return f"armour {max(by_part.values())}, but {least} on the {', '.join(thinner)}"
    words = [*([str(least)] if least else []), *thicker]
    return f"armour {', '.join(words)}" if words else "no armour"


def _details(run: Run, foe: Entity, creature: Creature) -> Iterator[Line]:
    yield Line(creature.text, tone=Tone.DIM)
    for stat in SHOWN_SCORES:
        check = checks.prepare(run, foe, stat)
        yield Line(check.label, str(check.total.value), why=partial(reasons.score, run, foe, stat))
    weak = weak_point(run, foe)
    yield Line("Weak point", weak.name if weak else "none", why=lambda: "A hit there is always critical.")
    armoured = [line for line in _locations(run, foe) if line.value != "0"]
    if len({line.value for line in _locations(run, foe)}) > 1:
        yield from (evolve(line, text=f"Armour: {line.text.lower()}") for line in armoured)
    else:
        yield from (evolve(line, text="Armour") for line in armoured[:1])
    yield from (Line(text, tone=Tone.WARNING) for text in _traits(run, creature))
    yield from (Line(text, tone=Tone.WARNING) for text in creature.peculiarities(run.catalog))
    gains = (step.describe(run.catalog) for step in creature.scaling_at(level_of(run, foe)))
    yield from (Line(f"For your level: {text}.", tone=Tone.WARNING) for text in gains)
    for carried in carried_by(run, foe):
        if isinstance(influence := carried.feature, Influence):
            name = ", ".join(filter(None, (influence.name, carried.detail.title())))
            rules = " ".join(influence.rules_text(run.catalog))
            yield Line(f"From the Overseer ({name}): {rules}", tone=Tone.WARNING)
    yield from deed_lines(run, foe, creature)
