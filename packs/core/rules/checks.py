"""Checks: a D100 against a score and all that modifies it."""

from functools import lru_cache

from engine.api import (
    Entity,
    Modifiers,
    Odds,
    Rolled,
    Run,
    Side,
    Total,
    define,
    modifiers_of,
    roll_row,
    side_of,
    tick_clock,
)
from packs.core.components.combatants import Scores, Survivor
from packs.core.modifiers.combat import Advantage, Edge, Knack, StandIn
from packs.core.rules.pending import propose
from packs.core.rules.people import is_survivor
from packs.core.rules.percentile import DOUBLES, Grade, Reading, Terms, chance_to_pass, read, wins_opposed
from packs.core.terms import STAT_LABELS, Score, Skill, Until, When

DIFFICULTY = "core:difficulty"

_SKILLS = {skill.value: skill for skill in Skill}
_MOVING = frozenset((Score.ATTACK, Skill.DODGE, Skill.ACROBATICS, Skill.STEALTH))
_OF_EVERY_CREATURE = frozenset((Score.COMBAT_SKILL, Score.MAGIC_RESISTANCE, Score.VIGILANCE))
_EDGE_NOTES = {1: ", with Advantage", 0: "", -1: ", with Disadvantage"}


@define
class Check:
    who: Entity
    skill: str
    label: str
    total: Total
    stats: tuple[str, ...] = ()
    """Every stat whose modifiers count."""
    advantage: bool = False
    disadvantage: bool = False
    lucky: int = 0
    """A roll that is critical whatever the skill."""
    rerolled: bool = False

    @property
    def terms(self) -> Terms:
        return self.total.value, self.advantage - self.disadvantage, self.lucky

    @property
    def chance(self) -> float:
        return chance_to_pass(self.total.value, self.advantage - self.disadvantage, self.lucky)

    def add(self, modifiers: Modifiers, *stats: str) -> None:
        self.total.parts += modifiers.parts(*stats)
        for edge, _ in modifiers.each(Edge):
            if set(edge.on).isdisjoint(stats):
                continue
            if isinstance(edge, Advantage):
                self.advantage = True
            else:
                self.disadvantage = True

    def odds(self) -> Odds:
        return Odds(self.chance, why=str(self))

    def __str__(self) -> str:
        return str(self.total) + _EDGE_NOTES[self.advantage - self.disadvantage]


def skill_used(run: Run, who: Entity, skill: str) -> str:
    """A creature has few scores, and the nearest stands in for the rest."""
    if skill in _OF_EVERY_CREATURE or is_survivor(run, who):
        return skill
    if skill == Skill.PERCEPTION and run.world.get(who, Scores).base.get(Score.VIGILANCE):
        return Score.VIGILANCE
    if skill in (Skill.ATHLETICS, Skill.ACROBATICS, Skill.DODGE) and side_of(run, who) is Side.FOES:
        return Skill.ATHLETICS
    return Skill.ENDURANCE


def prepare(
    run: Run,
    who: Entity,
    skill: str,
    *also: str,
    modifier: int = 0,
    against: Entity | None = None,
    modifiers: Modifiers | None = None,
) -> Check:
    """`also` names further stats that modify this check, such as `attack` or `lockpicking`."""
    own = modifiers or (modifiers_of(run, who) if against is None else Modifiers(run, who, against))
    best = _check_of(run, who, skill_used(run, who, skill), also, modifier, own)
    for other, _ in own.each(StandIn):
        if other.instead_of == skill and (not other.during or not set(other.during).isdisjoint(also)):
            best = max(best, _check_of(run, who, other.use, also, modifier, own), key=lambda way: way.chance)
    return best


@lru_cache(maxsize=256)
def _stats_of(skill: str, also: tuple[str, ...]) -> tuple[str, ...]:
    stats = (skill, Score.CHECKS, *also, *(() if skill == Score.MAGIC_RESISTANCE else (Score.SKILLS,)))
    return stats if _MOVING.isdisjoint(stats) else (*stats, Score.MOVEMENT)


def _check_of(
    run: Run, who: Entity, skill: str, also: tuple[str, ...], modifier: int, own: Modifiers
) -> Check:
    label, stats = STAT_LABELS[skill], _stats_of(skill, also)
    check = Check(who, skill, label, Total([(label, run.world.get(who, Scores).base.get(skill, 0))]), stats)
    check.add(own, *stats)
    for knack, carried in own.each(Knack):
        if knack.skill == skill and knack.during in also:
            check.total.add(carried.feature.name, knack.amount)
    if modifier:
        check.total.add("difficulty", modifier)
    return check


def roll(run: Run, check: Check) -> Reading:
    """A survivor may have a way to roll a failure again, or to make a fumble a plain failure."""
    who, reading = check.who, _roll_once(run, check)
    if is_survivor(run, who):
        if not reading.passed:
            check.rerolled = propose(run, When.CHECK_FAILED, who, about=check).again
            reading = _soften(run, check, _roll_once(run, check) if check.rerolled else reading)
        if reading.passed:
            propose(run, When.CHECK_PASSED, who, about=check)
    if check.skill != Score.MAGIC_RESISTANCE:
        tick_clock(run, who, Until.CHECK)
    return reading


def _soften(run: Run, check: Check, reading: Reading) -> Reading:
    if reading.fumbled and propose(run, When.FUMBLING, check.who, about=check).cancelled:
        return Reading(Grade.FAILURE, reading.roll, reading.target)
    return reading


def outrolled(run: Run, check: Check, reading: Reading) -> Reading:
    """The loser of an opposed check may have a way to roll a pass again. No check is rolled three times."""
    open_to = reading.passed and not check.rerolled and is_survivor(run, check.who)
    if open_to and propose(run, When.OUTROLLED, check.who, about=check).again:
        return _soften(run, check, _roll_once(run, check))
    return reading


def _roll_once(run: Run, check: Check) -> Reading:
    (face,) = run.dice.throw((100,), f"{check.label} for {run.name(check.who)}" if run.is_heard else "")
    reading = read(face, *check.terms)
    if run.is_heard:
        run.emit(_told(run, check, face, reading))
    if face in DOUBLES:
        _mark_skill(run, check)
    return reading


def _told(run: Run, check: Check, face: int, reading: Reading) -> Rolled:
    swapped = f"{face:02}→" if reading.roll != face else ""
    grade = ", critical" if reading.critical else ", fumble" if reading.fumbled else ""
    return Rolled(
        f"{check.label} {swapped}{reading.roll:02} vs {reading.target}{grade}",
        faces=(face,),
        target=reading.target,
        modifiers=tuple(check.total.parts),
        chance=check.chance if is_survivor(run, check.who) else None,
        made=reading.passed,
    )


def _mark_skill(run: Run, check: Check) -> None:
    survivor, skill = run.world.find(check.who, Survivor), _SKILLS.get(check.skill)
    if survivor and skill and skill not in survivor.marked_skills:
        survivor.marked_skills.append(skill)


def passes(run: Run, who: Entity, skill: str, *also: str, modifier: int = 0) -> bool:
    return roll(run, prepare(run, who, skill, *also, modifier=modifier)).passed


def roll_opposed(run: Run, first: Check, second: Check) -> tuple[Reading, Reading]:
    ours, theirs = roll(run, first), roll(run, second)
    if wins_opposed(ours, theirs):
        return ours, outrolled(run, second, theirs)
    return outrolled(run, first, ours), theirs


def wins(run: Run, first: Check, second: Check) -> bool:
    """An opposed check."""
    return wins_opposed(*roll_opposed(run, first, second))


def random_difficulty(run: Run, about: str = "") -> int:
    return roll_row(run, DIFFICULTY, about=about).value
