"""The heroes' attacks, and the wounds that they deal."""

from attrs import frozen

from engine.api import (
    Entity,
    Modifiers,
    Run,
    Tone,
    fire,
    is_alive,
    kill,
    report_damage,
)
from packs.netherworld.components.heroes import Thrall
from packs.netherworld.components.party import Life
from packs.netherworld.entries.abilities import WOUNDS
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.entries.natures import FELLED
from packs.netherworld.rules.equipment import in_slot
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.hordes import entry_of, level_of
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.morale import waver
from packs.netherworld.rules.rolls import Roll, make_roll
from packs.netherworld.terms import (
    ABOUT_TO_BE_WOUNDED,
    ATTACK,
    HURT,
    SLAIN,
)

UNARMED = -2
BARE_HANDS = ("melee", "unarmed")


@frozen
class Blow:
    """How an attack differs from the ordinary one."""

    bonus: int = 0
    best_of: int = 1
    times: int = 1
    wounds: int = 0
    """A hit deals exactly so many, by magic."""
    at_most: int = 0
    explodes: bool = True
    thrown: bool = False
    tags: tuple[str, ...] = ()


PLAIN = Blow()


def attack_tags(weapon: Gear | None) -> tuple[str, ...]:
    return (*weapon.tags, weapon.counts_as or "hand") if weapon else BARE_HANDS


def attack_roll(run: Run, hero: Entity, foe: Entity, blow: Blow = PLAIN) -> Roll:
    weapon = in_slot(run, hero, "weapon")
    tags = attack_tags(weapon)
    if blow.thrown:
        tags = tuple("missile" if tag == "melee" else tag for tag in tags)
    tags += (*blow.tags, "magical") if blow.wounds else blow.tags
    roll = Roll(
        who=hero, foe=foe, stat=ATTACK, level=0, tags=tags, best_of=blow.best_of, explodes=blow.explodes
    )
    roll.level = level_of(run, foe, hero, roll)
    if not (weapon or run.world.has(hero, Thrall)):
        roll.extra.add("unarmed", UNARMED)
    roll.extra.add("the manner of it", blow.bonus)
    return roll


def attack(run: Run, hero: Entity, foe: Entity, blow: Blow = PLAIN) -> bool:
    """Whether it hit."""
    roll = make_roll(run, attack_roll(run, hero, foe, blow))
    if not is_alive(run, foe):
        return False
    if hits := roll.throw.hits(roll.level):
        wound_foe(run, foe, Harm(wounds_of(run, roll, blow), roll.tags), hero, exploded=roll.throw.exploded)
    else:
        run.say(f"{run.name(hero)} misses {run.name(foe)}.")
    return hits > 0


def wounds_of(run: Run, roll: Roll, blow: Blow) -> int:
    """Of an attack that has hit."""
    hits, extra = roll.throw.hits(roll.level), Modifiers(run, roll.who, roll.foe, roll).bonus(WOUNDS)
    return blow.wounds or min(hits, blow.at_most or hits) * blow.times + extra


def wound_foe(run: Run, foe: Entity, harm: Harm, hero: Entity, *, exploded: bool = False) -> None:
    life, entry = run.world.get(foe, Life), entry_of(run, foe)
    if entry.shrugs_off(harm.tags):
        run.say(f"That does nothing to {run.name(foe)}.", Tone.WARNING)
        return
    fire(run, ABOUT_TO_BE_WOUNDED, foe, hero, subject=harm)
    harm.amount = min(harm.amount, life.current)
    if harm.amount <= 0 or not is_alive(run, foe):
        return
    life.current -= harm.amount
    deed = (
        f"slays {harm.amount} of {run.name(foe)}"
        if entry.minor
        else f"wounds {run.name(foe)} for {harm.amount}"
    )
    report_damage(run, foe, harm.amount, f"{run.name(hero)} {deed}.", hero, critical=exploded)
    fire(run, HURT, foe, hero, subject=harm)
    for _ in range(harm.amount if entry.minor else life.current == 0):
        fire(run, SLAIN, foe, hero, subject=harm)
    if life.current == 0 and is_alive(run, foe):
        fire(run, FELLED, foe, subject=harm)
    if not is_alive(run, foe):
        return
    if life.current == 0:
        meeting(run).beaten.append(entry.id)
        kill(run, foe, run.name(hero), hero, f"That is the end of {run.name(foe)}.")
    elif life.current * 2 < life.maximum:
        waver(run, foe, entry, hero)
