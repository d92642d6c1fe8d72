"""Going up a level, and whatever else a survivor has to settle between fights."""

from typing import Any, Protocol, runtime_checkable

from attrs import evolve

from engine.api import (
    ACCEPT,
    GO_BACK,
    Amount,
    Context,
    Effect,
    Entity,
    Inflict,
    Line,
    Option,
    Run,
    Section,
    Sheet,
    Tone,
    afflictions,
    apply_effects,
    choose,
    modifiers_of,
)
from packs.core.components.combatants import Scores, Survivor
from packs.core.components.histories import LeftForDead
from packs.core.entries.powers import LevelBenefit
from packs.core.rules.forgiveness import come_round
from packs.core.rules.learning import learn_ability, next_abilities, spend_point, weigh_abilities
from packs.core.rules.objectives import has_objective_due, settle_objective
from packs.core.rules.progression import XP_PER_LEVEL, score_after, skill_menu


def _can_learn(run: Run, who: Entity) -> bool:
    return bool(run.world.get(who, Survivor).ability_points and next_abilities(run, who))


def can_advance(run: Run, who: Entity) -> bool:
    return (
        run.world.get(who, Survivor).xp >= XP_PER_LEVEL
        or run.world.has(who, LeftForDead)
        or has_objective_due(run, who)
        or _can_learn(run, who)
    )


def advance(run: Run, who: Entity) -> None:
    """One step. Objectives come before Ability Points, since a reward may open another tree."""
    if run.world.has(who, LeftForDead):
        come_round(run, who)
    elif has_objective_due(run, who):
        settle_objective(run, who)
    elif _can_learn(run, who):
        learn_ability(run, who)
    else:
        _level_up(run, who)


def _level_up(run: Run, who: Entity) -> None:
    """Nothing is taken or rolled until the last choice is made, so that the player can go back."""
    survivor = run.world.get(who, Survivor)
    benefits = [(_benefit_option(run, who, each), each) for each in run.catalog.all(LevelBenefit)]
    prompt = f"{run.name(who)} reaches level {survivor.level + 1}"
    benefit = choose(run, who, "level_up", prompt, benefits, top_level=True, sheet=Sheet())
    effects = _with_skills_chosen(run, who, benefit)
    if effects is None:
        return
    pending = Section(
        f"At level {survivor.level + 1}", [Line(benefit.name, _consequences(run, who, benefit))]
    )
    ability = None
    if next_abilities(run, who):
        if not (ability := weigh_abilities(run, who, pending)):
            return
    elif not _is_sure(run, who, pending):
        return
    survivor.xp -= XP_PER_LEVEL
    survivor.level += 1
    survivor.ability_points += 1
    run.say(f"{prompt}.", Tone.TITLE)
    run.witness(benefit)
    apply_effects(effects, Context(run, who, who, benefit.name))
    # An objective that this level meets may open another tree, so the point is then offered again.
    if ability and not has_objective_due(run, who):
        spend_point(run, who, ability)


def _is_sure(run: Run, who: Entity, pending: Section) -> bool:
    take = Option(
        ACCEPT, "Take the level", "y", detail="Its Ability Point is kept until there is an Ability to learn."
    )
    choices, prompt = [(take, True), (GO_BACK, False)], f"{run.name(who)} has no Ability left to learn"
    return choose(run, who, "confirm_level", prompt, choices, sheet=Sheet("", [pending]))


def _with_skills_chosen(run: Run, who: Entity, benefit: LevelBenefit) -> list[Effect] | None:
    """None if the player goes back."""
    effects: list[Any] = list(benefit.effects)
    for index, effect in enumerate(benefit.effects):
        if _needs_a_skill(effect):
            prompt, choices, suggested = skill_menu(run, who, effects[index].amount.dice.plus)
            skill = choose(
                run, who, "skill", prompt, [*choices, (GO_BACK, None)], default=suggested, sheet=Sheet()
            )
            if skill is None:
                return None
            effects[index] = evolve(effects[index], stat=skill)
    return effects


def _needs_a_skill(effect: Effect) -> bool:
    """An amount that is rolled or measured must be known first, so its skill is asked for later."""
    return isinstance(effect, _Improvement) and not (
        effect.stat or effect.amount.dice.sides or effect.amount.per
    )


def _benefit_option(run: Run, who: Entity, benefit: LevelBenefit) -> Option:
    def detail() -> str:
        return "\n\n".join(filter(None, [*benefit.rules_text(run.catalog), benefit.text]))

    return Option(benefit.id, benefit.name, note=_consequences(run, who, benefit), detail=detail)


def _consequences(run: Run, who: Entity, benefit: LevelBenefit) -> str:
    return ", ".join(filter(None, (_consequence(run, who, effect) for effect in benefit.effects)))


@runtime_checkable
class _Improvement(Protocol):
    stat: str | None
    amount: Amount


def _consequence(run: Run, who: Entity, effect: Effect) -> str:
    """For example, '12 → 13-16'."""
    if isinstance(effect, Inflict):
        taken = sum(each.stacks for each in afflictions(run, who) if each.condition == effect.condition)
        return f"rank {taken} → {taken + 1}"
    if not isinstance(effect, _Improvement):
        return ""
    if effect.stat is None:
        return f"+{effect.amount.text}"
    stat, dice = effect.stat, effect.amount.resolve(Context(run, who, who))
    before, bonus = run.world.get(who, Scores).base.get(stat, 0), modifiers_of(run, who).bonus(stat)
    low, high = (score_after(stat, before, amount) + bonus for amount in (dice.lowest, dice.highest))
    return f"{before + bonus} → {low}" + (f"-{high}" if high != low else "")
