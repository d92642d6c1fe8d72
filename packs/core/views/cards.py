"""A card for each foe in the fight."""

from collections.abc import Iterator
from functools import partial
from math import prod

from attrs import evolve

from engine.api import (
    Card,
    Context,
    Effect,
    Either,
    Entity,
    Line,
    Odds,
    Run,
    Side,
    Tone,
    capitalised,
    carried_by,
    current_fight,
    modifiers_of,
    standing,
)
from packs.core.entries.creatures import Creature, Deed, Influence
from packs.core.rules import checks
from packs.core.rules.armour import armour_at
from packs.core.rules.attack_odds import attack_odds, hit_chances
from packs.core.rules.attack_terms import Attack
from packs.core.rules.coop import is_coop
from packs.core.rules.forecasts import damage_of
from packs.core.rules.people import anatomy_of, creature_of, leader, level_of, look, weak_point
from packs.core.terms import Delivery, Pool, Score, Skill
from packs.core.views import reasons
from packs.core.views.status import condition_lines, meter
from packs.core.vocabulary.choices import MakeCheck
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
        Line(", ".join(nature), tone=Tone.DIM, why=lambda: " ".join(_traits(run, creature))),
        Line(f"Combat Skill {skill}; {_armour(run, foe)}", tone=Tone.DIM, why=partial(_defences, run, foe)),
        *_threat(run, foe, creature),
    ]
    life, details = meter(run, foe, Pool.HEALTH, look(run, foe).name), partial(_details, run, foe, creature)
    return Card(foe, life, lines, details, entry=(creature.KIND, creature.id))


def _attack_of(run: Run, foe: Entity, deed: Deed, effect: MakeAttack) -> Attack:
    """Its next, on whoever's turn it is."""
    fight = current_fight(run)
    has_acted = fight is not None and foe != fight.actor and foe not in fight.waiting
    attack = effect.attack(Context(run, foe, leader(run), deed.name))
    attack.next_round = has_acted
    return attack


def _opening(run: Run, foe: Entity, deed: Deed) -> Effect | None:
    """What the deed would do first, as things stand."""
    first = next(iter(deed.effects), None)
    while isinstance(first, Either):
        first = next(iter(first.branch(Context(run, foe, leader(run), deed.name, subject=deed))), None)
    return first


def _deed_odds(run: Run, foe: Entity, deed: Deed) -> Odds | None:
    """That it gets past Magic Resistance, and then the first roll that stands in its way."""
    who, first = leader(run), _opening(run, foe, deed)
    stages: list[tuple[float, str]] = []
    if deed.targets == "self":
        return None
    if deed.kind == "magical":
        resistance = checks.prepare(run, who, Score.MAGIC_RESISTANCE)
        stages.append((1 - resistance.chance, f"Magic Resistance {resistance}."))
    context = Context(run, foe, who, deed.name, subject=deed)
    if isinstance(first, MakeAttack) and first.applies(context):
        plain, critical, why = hit_chances(run, _attack_of(run, foe, deed, first))
        stages.append((plain + critical, why()))
    elif isinstance(first, MakeCheck) and first.on == "target" and first.applies(context):
        saved = first.forecast(context)
        stages.append((1 - saved.chance, f"To withstand it: {saved.why}."))
    return (
        Odds(prod(chance for chance, _ in stages), why=" ".join(why for _, why in stages)) if stages else None
    )


def _mean_damage(run: Run, foe: Entity, deed: Deed) -> float | None:
    """Of what it does first, to the leader. Misses count."""
    first, context = _opening(run, foe, deed), Context(run, foe, leader(run), deed.name, subject=deed)
    context.tags = (Delivery.DEED, *[Delivery.MAGICAL] * (deed.kind == "magical"))
    if deed.targets == "self" or not (first and first.on == "target" and first.applies(context)):
        return None
    if isinstance(first, MakeAttack):
        mean = attack_odds(run, _attack_of(run, foe, deed, first)).damage
    else:
        mean = first.mean_damage(context) if isinstance(first, MakeCheck) else damage_of([first], context)
    if mean and deed.kind == "magical":
        return mean * (1 - checks.prepare(run, context.target, Score.MAGIC_RESISTANCE).chance)
    return mean


def _odds_told(run: Run, foe: Entity, deed: Deed, odds: Odds | None) -> str:
    damage = _mean_damage(run, foe, deed)
    return " ".join([*([f"{odds.chance:.0%}"] if odds else []), *([f"{damage:.1f} dmg"] if damage else [])])


def _threat(run: Run, foe: Entity, creature: Creature) -> Iterator[Line]:
    """The chance of its attacks or, if it has none, of what it does instead. Some are surer than others."""
    attacks = [each for each in creature.actions if isinstance(_opening(run, foe, each), MakeAttack)]
    found = [odds for each in attacks or creature.actions if (odds := _deed_odds(run, foe, each))]
    if chances := sorted({round(100 * odds.chance) for odds in found}):
        span = "-".join(map(str, dict.fromkeys((chances[0], chances[-1]))))
        text = f"hits {run.name(leader(run)) if is_coop(run) else 'you'} {span}%"
        yield Line(text, tone=Tone.WARNING, why=lambda: " ".join(_all_odds(run, foe, creature)))


def _all_odds(run: Run, foe: Entity, creature: Creature) -> Iterator[str]:
    for action in creature.actions:
        if odds := _deed_odds(run, foe, action):
            yield f"{action.name} {_odds_told(run, foe, action, odds)}: {odds.why}"


def _actions(run: Run, foe: Entity, creature: Creature) -> Iterator[Line]:
    for deed, text in zip(creature.deeds, creature.deeds_text(run.catalog), strict=True):
        odds = _deed_odds(run, foe, deed)
        told = _odds_told(run, foe, deed, odds)
        if told:
            # On a line of their own, or the odds would read as part of the sentence.
            name, _, rules = text.partition(": ")
            yield Line(name, told, why=partial(str, odds.why if odds else "Its mean damage."))
            yield Line(capitalised(rules), tone=Tone.DIM)
        else:
            yield Line(text)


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
    yield from _actions(run, foe, creature)
