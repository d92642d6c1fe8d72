"""The odds of each of a foe's deeds against the leader. Nothing here rolls."""

from collections.abc import Iterator
from functools import partial
from math import prod

from engine.api import (
    Context,
    Effect,
    Either,
    Entity,
    Line,
    Odds,
    Run,
    Tone,
    capitalised,
    current_fight,
)
from packs.core.entries.creatures import Creature, Deed
from packs.core.rules import checks
from packs.core.rules.attack_odds import attack_odds, hit_chances
from packs.core.rules.attack_terms import Attack
from packs.core.rules.coop import is_coop
from packs.core.rules.forecasts import damage_of
from packs.core.rules.people import leader
from packs.core.terms import Score
from packs.core.vocabulary.choices import MakeCheck
from packs.core.vocabulary.fighting import MakeAttack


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
    context.tags = deed.tags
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


def threat(run: Run, foe: Entity, creature: Creature) -> Iterator[Line]:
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


def deed_lines(run: Run, foe: Entity, creature: Creature) -> Iterator[Line]:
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
