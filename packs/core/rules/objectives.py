"""Personal Objectives: choosing them, counting towards them, and their rewards."""

from collections.abc import Collection
from functools import lru_cache, partial

from engine.api import Catalog, Context, Entity, Option, Run, Sheet, Tone, apply_effects, choose
from packs.core.components.combatants import Scores
from packs.core.components.histories import Ambitions
from packs.core.entries.objectives import Objective
from packs.core.rules.gifts import bestow
from packs.core.terms import WEAPON_SKILLS, Skill

OBJECTIVES_AT_ONCE = 2
RECOMMENDED = "Recommended"


@lru_cache(maxsize=8)
def _counted_moments(catalog: Catalog) -> frozenset[str]:
    return frozenset(objective.deed.AT for objective in catalog.all(Objective))


def count_deeds(run: Run, moment: str, who: Entity, other: Entity, subject: object) -> None:
    """Every moment of every combatant comes through here."""
    if moment not in _counted_moments(run.catalog) or not (ambitions := run.world.find(who, Ambitions)):
        return
    for objective_id, count in ambitions.pursuing.items():
        objective = run.catalog.get(Objective, objective_id)
        if moment == objective.deed.AT:
            worth = objective.deed.worth(Context(run, who, other, subject=subject))
            ambitions.pursuing[objective_id] = min(objective.goal, count + worth)


def open_objectives(catalog: Catalog, taken: Collection[str]) -> list[Objective]:
    """In the order of a menu: what is recommended, then each heading's own."""
    by_heading: dict[str, list[Objective]] = {RECOMMENDED: []}
    for objective in catalog.all(Objective):
        if objective.id not in taken:
            by_heading.setdefault(_heading(objective), []).append(objective)
    return [objective for objectives in by_heading.values() for objective in objectives]


def _heading(objective: Objective) -> str:
    return RECOMMENDED if objective.recommended else objective.deed.HEADING


def suggested_objective(objectives: list[Objective], weapon_skill: Skill) -> Objective:
    """What is recommended, then what suits the weapon, then the shortest count."""
    return min(
        objectives, key=lambda each: (not each.recommended, not each.deed.suits(weapon_skill), each.goal)
    )


def objective_option(catalog: Catalog, objective: Objective) -> Option:
    detail = partial(_told, catalog, objective)
    return Option(objective.id, objective.name, detail=detail, group=_heading(objective))


def _told(catalog: Catalog, objective: Objective) -> str:
    lines = [*objective.rules_text(catalog), objective.text, "A house rule." * (objective.source == "house")]
    return "\n\n".join(filter(None, lines))


def _fulfilled(run: Run, ambitions: Ambitions) -> Objective | None:
    for objective_id, count in ambitions.pursuing.items():
        if count >= (objective := run.catalog.get(Objective, objective_id)).goal:
            return objective
    return None


def _on_offer(run: Run, ambitions: Ambitions) -> list[Objective]:
    if len(ambitions.pursuing) >= OBJECTIVES_AT_ONCE:
        return []
    return open_objectives(run.catalog, [*ambitions.pursuing, *ambitions.completed])


def has_objective_due(run: Run, who: Entity) -> bool:
    ambitions = run.world.find(who, Ambitions)
    return ambitions is not None and bool(_fulfilled(run, ambitions) or _on_offer(run, ambitions))


def settle_objective(run: Run, who: Entity) -> None:
    """Reward one that is fulfilled, and with none, choose the next."""
    ambitions = run.world.get(who, Ambitions)
    if fulfilled := _fulfilled(run, ambitions):
        _complete(run, who, ambitions, fulfilled)
    else:
        _take_another(run, who, ambitions)


def _complete(run: Run, who: Entity, ambitions: Ambitions, objective: Objective) -> None:
    del ambitions.pursuing[objective.id]
    ambitions.completed.append(objective.id)
    news = f"{run.name(who)} completes an objective: {objective.name}."
    run.say(" ".join([news, *objective.lasting_text(run.catalog)]), Tone.TITLE)
    if objective.modifiers or objective.triggers:
        bestow(run, who, objective)
    apply_effects(objective.effects, Context(run, who, who, objective.name))


def _take_another(run: Run, who: Entity, ambitions: Ambitions) -> None:
    objectives, base = _on_offer(run, ambitions), run.world.get(who, Scores).base
    default = suggested_objective(objectives, max(WEAPON_SKILLS, key=lambda skill: base[skill])).id
    choices = [(objective_option(run.catalog, each), each) for each in objectives]
    prompt = f"{run.name(who)}'s next Personal Objective, which cannot be changed"
    objective = choose(run, who, "objective", prompt, choices, default=default, top_level=True, sheet=Sheet())
    ambitions.pursuing[objective.id] = 0
    run.say(f"{run.name(who)} takes up {objective.name}. {objective.task}")
