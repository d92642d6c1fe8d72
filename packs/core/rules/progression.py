"""XP, levels, Ability Points and better skills."""

from engine.api import Context, Entity, Modifiers, Option, Run, Sheet, Tone, apply_effects, choose, d
from packs.core.components.combatants import Scores, Survivor
from packs.core.entries.powers import Ability, LevelBenefit, abilities_of
from packs.core.rules.pools import restore
from packs.core.terms import SKILL_CAP, STAT_LABELS, Pool, Score, Skill

XP_PER_LEVEL = 1000
XP_FOR_LOCK = XP_FOR_TRAP = 10
XP_FOR_VICTORY = XP_FOR_DOMAIN = 50
XP_FOR_OVERSEER = 200

_POOLS = {pool.value: pool for pool in Pool}
_CAPPED = (*Skill, Score.MAGIC_RESISTANCE)


def gain_xp(run: Run, who: Entity, amount: int) -> None:
    if survivor := run.world.find(who, Survivor):
        amount = max(0, amount + Modifiers(run, who).bonus(Score.XP))
        survivor.xp += amount
        run.say(f"{run.name(who)} gains {amount} XP.", Tone.LOOT)


def change_score(run: Run, who: Entity, stat: str, amount: int) -> None:
    """For good. A pool that grows is filled by as much."""
    base = run.world.get(who, Scores).base
    before = base.get(stat, 0)
    cap = max(before, SKILL_CAP) if stat in _CAPPED else before + abs(amount)
    base[stat] = max(0, min(cap, before + amount))
    if run.world.has(who, Survivor):
        tone = Tone.GOOD if amount > 0 else Tone.BAD
        run.say(f"{run.name(who)}'s {STAT_LABELS[stat]} is now {base[stat]}.", tone)
        if stat in _POOLS and amount > 0:
            restore(run, who, _POOLS[stat], amount)


def choose_skill(run: Run, who: Entity, amount: int) -> Skill:
    base = run.world.get(who, Scores).base
    after = {skill: max(0, min(max(base[skill], SKILL_CAP), base[skill] + amount)) for skill in Skill}
    skills = [skill for skill in Skill if after[skill] != base[skill]] or list(Skill)
    suggested = max(skills, key=lambda skill: base[skill] * amount)
    choices = [
        (Option(skill, skill.label, note=f"{base[skill]} → {after[skill]}"), skill) for skill in skills
    ]
    prompt = f"Which skill {'gains' if amount > 0 else 'loses'} {abs(amount)}?"
    return choose(run, who, "skill", prompt, choices, default=suggested, sheet=Sheet())


def improve_marked_skills(run: Run, who: Entity) -> None:
    """At camp. A roll above the skill adds D4, and any other adds 1."""
    survivor, base = run.world.get(who, Survivor), run.world.get(who, Scores).base
    for skill in survivor.marked_skills:
        if base[skill] < SKILL_CAP:
            learnt = run.roll(d(100), skill.label) > base[skill]
            change_score(run, who, skill, run.roll(d(4), "Gain") if learnt else 1)
    survivor.marked_skills.clear()


def next_abilities(run: Run, who: Entity) -> list[Ability]:
    masteries = run.world.get(who, Survivor).masteries
    trees = ((abilities_of(run.catalog, mastery), tier) for mastery, tier in masteries.items())
    return [ability for tree, tier in trees for ability in tree if ability.tier == tier + 1]


def can_advance(run: Run, who: Entity) -> bool:
    survivor = run.world.get(who, Survivor)
    return survivor.xp >= XP_PER_LEVEL or bool(survivor.ability_points and next_abilities(run, who))


def advance(run: Run, who: Entity) -> None:
    """Spend an Ability Point if there is one, and otherwise take a level."""
    survivor = run.world.get(who, Survivor)
    if survivor.ability_points and (abilities := next_abilities(run, who)):
        _learn(run, who, survivor, abilities)
        return
    benefits = [
        (Option(each.id, each.name, detail=" ".join([each.text, *each.rules_text(run.catalog)])), each)
        for each in run.catalog.all(LevelBenefit)
    ]
    prompt = f"{run.name(who)} reaches level {survivor.level + 1}"
    benefit = choose(run, who, "level_up", prompt, benefits, top_level=True, sheet=Sheet())
    survivor.xp -= XP_PER_LEVEL
    survivor.level += 1
    survivor.ability_points += 1
    run.say(f"{prompt}.", Tone.TITLE)
    apply_effects(benefit.effects, Context(run, who, who, benefit.name))


def _learn(run: Run, who: Entity, survivor: Survivor, abilities: list[Ability]) -> None:
    def option(ability: Ability) -> Option:
        note = f"{run.catalog.name('mastery', ability.mastery)} {ability.tier}"
        return Option(ability.id, ability.name, note=note, detail="\n".join(ability.rules_text(run.catalog)))

    choices = [(option(ability), ability) for ability in abilities]
    ability = choose(run, who, "ability", "Learn an Ability", choices, top_level=True, sheet=Sheet())
    survivor.ability_points -= 1
    survivor.masteries[ability.mastery] = ability.tier
    run.say(f"{run.name(who)} learns {ability.name}.", Tone.MAGIC)
