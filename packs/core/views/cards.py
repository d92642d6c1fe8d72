"""A card for each foe in the fight."""

from collections.abc import Iterator

from attrs import evolve

from engine.api import (
    Card,
    Context,
    Entity,
    Line,
    Modifiers,
    Run,
    Side,
    Tone,
    carried_by,
    current_fight,
    standing,
)
from packs.core.entries.creatures import Creature, Influence
from packs.core.rules import checks
from packs.core.rules.attack_odds import hit_chances
from packs.core.rules.coop import is_coop
from packs.core.rules.damage import armour_at
from packs.core.rules.people import anatomy_of, creature_of, leader, level_of, look, weak_point
from packs.core.terms import Pool, Score, Skill
from packs.core.views.status import condition_lines, meter
from packs.core.vocabulary.fighting import MakeAttack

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
        *_threat(run, foe, creature),
    ]
    return Card(
        foe, meter(run, foe, Pool.HEALTH, look(run, foe).name), lines, list(_details(run, foe, creature))
    )


def _threat(run: Run, foe: Entity, creature: Creature) -> Iterator[Line]:
    """The chance of its next Physical attack on whoever's turn it is. Some attacks are surer than others."""
    who, fight = leader(run), current_fight(run)
    has_acted = fight is not None and foe != fight.actor and foe not in fight.waiting
    attacks = (
        evolve(effect.attack(Context(run, foe, who, action.name)), next_round=has_acted)
        for action in creature.actions
        for effect in action.effects
        if isinstance(effect, MakeAttack)
    )
    chances = sorted({round(100 * sum(hit_chances(run, attack)[:2])) for attack in attacks})
    if chances:
        span = "-".join(map(str, dict.fromkeys((chances[0], chances[-1]))))
        yield Line(f"hits {run.name(who) if is_coop(run) else 'you'} {span}%", tone=Tone.DIM)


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
    for carried in carried_by(run, foe):
        if isinstance(influence := carried.feature, Influence):
            name = ", ".join(filter(None, (influence.name, carried.detail.title())))
            rules = " ".join(influence.rules_text(run.catalog))
            yield Line(f"From the Overseer ({name}): {rules}", tone=Tone.WARNING)
    yield from map(Line, creature.deeds_text(run.catalog))
