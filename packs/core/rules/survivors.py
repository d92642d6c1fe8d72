"""Making a survivor from finished numbers."""

from collections.abc import Mapping, Sequence

from engine.api import Appearance, Dice, Entity, Run, Side, d, join
from packs.core.components.combatants import Pools, Scores, Survivor
from packs.core.components.drafts import Draft
from packs.core.components.histories import Ambitions, Past
from packs.core.components.things import Belongings
from packs.core.entries.items import Item
from packs.core.entries.powers import Mastery
from packs.core.entries.training import training_for
from packs.core.rules.blows import Blow
from packs.core.rules.damage import deal_direct
from packs.core.rules.exhaustion import change_exhaustion
from packs.core.rules.objectives import OBJECTIVES_AT_ONCE, open_objectives, suggested_objective
from packs.core.rules.pasts import tell_past
from packs.core.rules.pools import fill
from packs.core.rules.sanity import lose_sanity
from packs.core.terms import BASE_SKILLS, WEAPON_SKILLS, Pool, Score, Skill

ATTRIBUTES = {
    Pool.HEALTH: Dice.parse("D6+8"),
    Pool.TOUGHNESS: Dice.parse("2D6+10"),
    Pool.AETHER: Dice.parse("D6+8"),
    Pool.SANITY: Dice.parse("D6+8"),
}
STARTING_MAGIC_RESISTANCE = 20
ALLOTMENTS = (60, 40, 30, 30, 30, 20, 20, 20, 10, 10, 10, 10)
WEAPON_ALLOTMENTS = 2
STARTING_MASTERIES = 2

COLOURS = ("#fff2cc", "#b8e6ff", "#d4ffc4")
NAMES = (
    *("Maren", "Osric", "Tavi", "Ysolde", "Brannoch", "Edda", "Corvin", "Sefa"),
    *("Halvard", "Nerys", "Joram", "Ilse", "Wystan", "Petra", "Dunstan", "Oriel"),
)
FIRST_WEAPONS = {
    Skill.BLUNT_WEAPONS: "core:cudgel",
    Skill.SLASHING_WEAPONS: "core:dagger",
    Skill.POLEARMS: "core:pilum",
}
"""What the Guard Room holds for each skill."""
SENSIBLE_ORDER = (
    *(Skill.UNARMED_COMBAT, Skill.RESOLVE, Skill.ENDURANCE, Skill.DODGE, Skill.PERCEPTION, Skill.ATHLETICS),
    *(Skill.SEARCH, Skill.ACROBATICS, Skill.MEDICINE, Skill.STEALTH, Skill.LARCENY, Skill.REASON),
)
"""Who takes the allotments that nothing else has a claim to, when the player leaves it to us."""
_SKILLS = tuple(Skill)


def make_survivor(
    run: Run, name: str, survivor: Survivor, attributes: Mapping[Pool, int], skills: Mapping[Skill, int]
) -> Entity:
    base: dict[str, int] = {Score.MAGIC_RESISTANCE: STARTING_MAGIC_RESISTANCE}
    base.update(
        (stat.value, value) for scores in (attributes, BASE_SKILLS, skills) for stat, value in scores.items()
    )
    colour = COLOURS[len(run.world.each(Survivor)) % len(COLOURS)]
    who = run.world.spawn(
        Appearance(name, "@", colour, proper=True), survivor, Scores(base), Pools(), Belongings()
    )
    join(run, who, Side.PARTY)
    fill(run, who, *Pool)
    return who


def roll_attributes(run: Run) -> dict[Pool, int]:
    return {pool: run.roll(dice, pool.label, about="to start with") for pool, dice in ATTRIBUTES.items()}


def skills_of(draft: Draft) -> dict[Skill, int]:
    allotted = dict(zip(draft.allotted, ALLOTMENTS, strict=False))
    return {skill: base + allotted.get(skill, 0) for skill, base in BASE_SKILLS.items()}


def names_taken(run: Run, draft: Draft) -> list[str]:
    """By the rest of the party, made or still to be made. In lower case."""
    made = [run.world.get(who, Appearance).name for who, _ in run.world.each(Survivor)]
    waiting = [other.name for _, other in run.world.each(Draft) if other is not draft]
    return [name.casefold() for name in made + waiting]


def unused_name(run: Run, draft: Draft) -> str:
    taken = names_taken(run, draft)
    return run.cosmetic_dice.pick([name for name in NAMES if name.casefold() not in taken])


def skills_open(allotted: Sequence[Skill]) -> list[Skill]:
    """Those that may take the next allotment."""
    return [s for s in (WEAPON_SKILLS if len(allotted) < WEAPON_ALLOTMENTS else _SKILLS) if s not in allotted]


def suggested_allotments(run: Run, draft: Draft, weapon_skill: Skill = Skill.BLUNT_WEAPONS) -> list[Skill]:
    """The rest: the mastered weapon, what the Masteries favour, then what keeps one alive."""
    mastered = run.catalog.get(Item, draft.chosen_weapon).skill if draft.chosen_weapon else None
    trainings = (training_for(run.catalog, mastery) for mastery in draft.masteries)
    favoured = [skill for training in trainings if training for skill in training.favours]
    allotted = list(draft.allotted)
    while len(allotted) < len(ALLOTMENTS):
        # Whatever else they learn, they can use one of the Guard Room's weapons.
        unarmed = FIRST_WEAPONS.keys().isdisjoint(allotted)
        wanted = (mastered, *favoured, weapon_skill if unarmed else None, *SENSIBLE_ORDER, *_SKILLS)
        open_to = skills_open(allotted)
        allotted.append(next(skill for skill in wanted if skill and skill in open_to))
    return allotted[len(draft.allotted) :]


def fill_in_quickly(run: Run, draft: Draft) -> None:
    """Random Masteries and a random weapon from the Guard Room, with skills and objectives to suit."""
    masteries = run.dice.shuffled(run.catalog.all(Mastery))[:STARTING_MASTERIES]
    weapon_skill = run.dice.pick(list(FIRST_WEAPONS))
    draft.masteries = [mastery.id for mastery in masteries]
    draft.chosen_weapon = FIRST_WEAPONS[weapon_skill] if any(m.chooses_weapon for m in masteries) else ""
    draft.allotted += suggested_allotments(run, draft, weapon_skill)
    while len(draft.objectives) < OBJECTIVES_AT_ONCE:
        objectives = open_objectives(run.catalog, draft.objectives)
        draft.objectives.append(suggested_objective(objectives, draft.allotted[0]).id)


def from_draft(run: Run, draft: Draft) -> Entity:
    survivor = Survivor(masteries=dict.fromkeys(draft.masteries, 1), chosen_weapon=draft.chosen_weapon)
    who = make_survivor(run, draft.name, survivor, draft.attributes, skills_of(draft))
    run.world.put(who, Ambitions(dict.fromkeys(draft.objectives, 0)))
    return who


def difficult_start(run: Run, who: Entity) -> None:
    if past := run.world.find(who, Past):
        tell_past(run, who, past)
    fall = run.roll(d(6), "Fall", about="into the necropolis, in damage")
    deal_direct(run, Blow(target=who, origin="The fall"), fall, unavoidable=True)
    lose_sanity(run, who, run.roll(d(4), "Horror", about="on waking, in Sanity lost"), "the waking")
    change_exhaustion(run, who, 1)
