"""A card for each foe in the fight."""

from collections.abc import Iterator

from engine.api import Card, Entity, Line, Modifiers, Run, Side, Tone, standing
from packs.core.entries.creatures import Creature
from packs.core.rules import checks
from packs.core.rules.damage import armour_at
from packs.core.rules.people import anatomy_of, creature_of, level_of, look, weak_point
from packs.core.terms import Pool, Score, Skill
from packs.core.views.status import condition_lines, meter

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
        Line(", ".join(nature), tone=Tone.DIM),
        Line(f"Combat Skill {skill}; {_armour(run, foe)}", tone=Tone.DIM),
    ]
    return Card(
        foe, meter(run, foe, Pool.HEALTH, look(run, foe).name), lines, list(_details(run, foe, creature))
    )


def _armour(run: Run, foe: Entity) -> str:
    wearer, anatomy = Modifiers(run, foe), anatomy_of(run, foe)
    by_part = (
        {part.name: armour_at(wearer, part) for part in anatomy.parts}
        if anatomy
        else {"": armour_at(wearer, None)}
    )
    least = min(by_part.values())
    thicker = [f"{name} {armour}" for name, armour in by_part.items() if armour > least]
    words = [*([str(least)] if least else []), *thicker]
    return f"armour {', '.join(words)}" if words else "no armour"


def _details(run: Run, foe: Entity, creature: Creature) -> Iterator[Line]:
    yield Line(creature.text, tone=Tone.DIM)
    for stat in SHOWN_SCORES:
        check = checks.prepare(run, foe, stat)
        yield Line(check.label, str(check.total.value))
    weak = weak_point(run, foe)
    yield Line("Weak point", weak.name if weak else "none")
    for ranked in creature.traits:
        trait = run.catalog.entries["trait"][ranked.trait]
        rules = " ".join(trait.rules_text(run.catalog))
        times = f" That counts {ranked.rank} times." if ranked.rank > 1 else ""
        yield Line(f"{ranked.describe(run.catalog)}: {rules}{times}", tone=Tone.WARNING)
    yield from (Line(text, tone=Tone.WARNING) for text in creature.peculiarities(run.catalog))
    gains = (step.describe(run.catalog) for step in creature.scaling_at(level_of(run, foe)))
    yield from (Line(f"For your level: {text}.", tone=Tone.WARNING) for text in gains)
    yield from (Line(deed.describe(run.catalog)) for deed in creature.deeds)
