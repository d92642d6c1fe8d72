"""XP, and scores that change for good."""

from engine.api import (
    Entity,
    Option,
    Run,
    Sheet,
    Tone,
    choose,
    d,
    modifiers_of,
)
from packs.core.components.combatants import Scores, Survivor
from packs.core.rules.pools import maximum, restore
from packs.core.terms import SKILL_CAP, SKILL_USES, STAT_LABELS, Pool, Score, Skill

XP_PER_LEVEL = 1000
XP_FOR_LOCK = XP_FOR_TRAP = 10
XP_FOR_VICTORY = XP_FOR_DOMAIN = 50
XP_FOR_OVERSEER = 200

_POOLS = {pool.value: pool for pool in Pool}
_CAPPED = (*Skill, Score.MAGIC_RESISTANCE)


def gain_xp(run: Run, who: Entity, amount: int) -> None:
    if survivor := run.world.find(who, Survivor):
        amount = max(0, amount + modifiers_of(run, who).bonus(Score.XP))
        survivor.xp += amount
        if amount:
            run.say(f"{run.name(who)} gains {amount} XP.", Tone.LOOT)


def score_after(stat: str, before: int, amount: int) -> int:
    after = max(0, before + amount)
    return min(after, max(before, SKILL_CAP)) if stat in _CAPPED else after


def change_score(run: Run, who: Entity, stat: str, amount: int) -> None:
    """For good. A pool that grows is filled by as much."""
    base = run.world.get(who, Scores).base
    base[stat] = score_after(stat, base.get(stat, 0), amount)
    if run.world.has(who, Survivor):
        tone = Tone.GOOD if amount > 0 else Tone.BAD
        # A pool is told as its bar shows it, with all that adds to it.
        score = maximum(run, who, _POOLS[stat]) if stat in _POOLS else base[stat]
        run.say(f"{run.name(who)}'s {STAT_LABELS[stat]} is now {score}.", tone)
        if stat in _POOLS and amount > 0:
            restore(run, who, _POOLS[stat], amount)


def choose_skill(run: Run, who: Entity, amount: int) -> Skill:
    prompt, choices, suggested = skill_menu(run, who, amount)
    return choose(run, who, "skill", prompt, choices, default=suggested, sheet=Sheet())


def skill_menu(run: Run, who: Entity, amount: int) -> tuple[str, list[tuple[Option, Skill]], Skill]:
    base = run.world.get(who, Scores).base
    after = {skill: score_after(skill, base[skill], amount) for skill in Skill}
    skills = [skill for skill in Skill if after[skill] != base[skill]] or list(Skill)
    suggested = max(skills, key=lambda skill: base[skill] * amount)
    choices = [
        (Option(skill, skill.label, note=f"{base[skill]} → {after[skill]}", detail=SKILL_USES[skill]), skill)
        for skill in skills
    ]
    return f"Which skill {'gains' if amount > 0 else 'loses'} {abs(amount)}?", choices, suggested


def improve_marked_skills(run: Run, who: Entity) -> None:
    """At camp. A roll above the skill adds D4, and any other adds 1."""
    survivor, base = run.world.get(who, Survivor), run.world.get(who, Scores).base
    for skill in survivor.marked_skills:
        if base[skill] < SKILL_CAP:
            learnt = (
                run.roll(d(100), skill.label, about=f"(a greater gain if over {base[skill]})") > base[skill]
            )
            change_score(run, who, skill, run.roll(d(4), "Gain", about=f"in {skill.label}") if learnt else 1)
    survivor.marked_skills.clear()
