"""Verbs and predicates for spells."""

from typing import Literal

from attrs import frozen

from engine.api import (
    Catalog,
    Context,
    Effect,
    Entity,
    Modifiers,
    Run,
    Tone,
    cure,
    current_fight,
    d,
    has_condition,
    is_alive,
    predicate,
    remove_from_play,
    script,
)
from packs.netherworld.components.heroes import Thrall, Training
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.abilities import Forsaken
from packs.netherworld.entries.foes import Foe
from packs.netherworld.entries.heroes import ClassId
from packs.netherworld.rules.abilities import FROM_A_SCROLL
from packs.netherworld.rules.advancement import restore_levels
from packs.netherworld.rules.combat import entry_of, wound_foe
from packs.netherworld.rules.equipment import class_of, in_slot
from packs.netherworld.rules.flight import slip_away
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.hordes import foe_of, level_of
from packs.netherworld.rules.lots import Lot
from packs.netherworld.rules.meetings import meeting, reconsider
from packs.netherworld.rules.party import (
    change_madness,
    change_store,
    heroes,
    is_a,
    note,
    stores,
    times_done,
    wound_hero,
)
from packs.netherworld.rules.portals import tear_open
from packs.netherworld.rules.retainers import disperse, enthral, thralls_of
from packs.netherworld.rules.rolls import Roll, bonus_for, make_roll, save
from packs.netherworld.terms import ATTACK, CASTING, RollTag
from packs.netherworld.vocabulary.afflictions import CURSED, DARK_PLAGUE, PLAGUE_LEVEL

SLEEPLESS_FROM = 11
PORTAL_LEVEL, PORTAL_CUBES = 9, 3
FEAST_RATIONS = 10


def casting_roll(context: Context, level: int, *tags: str) -> Roll:
    """Someone whose class adds nothing to this spell reads a scroll at +1."""
    run, caster = context.run, context.actor
    foe = context.target if run.world.has(context.target, Horde) else None
    roll = Roll(
        who=caster, foe=foe, stat=CASTING, level=level, tags=("spell", "magical", *tags, *context.tags)
    )
    if FROM_A_SCROLL in context.tags and class_of(run, caster).name not in dict(bonus_for(run, roll).parts):
        roll.extra.add("scroll", 1)
    if not make_roll(run, roll).passed:
        run.say("The spell fails.")
    return roll


@frozen(kw_only=True)
class Blast(Effect):
    """An attack spell. It needs a casting roll that reaches the foe's level."""

    TAG = "blast"

    element: RollTag
    wounds: int
    minions: Literal["one", "margin"]

    def apply(self, context: Context) -> None:
        run, foe = context.run, context.target
        roll = casting_roll(context, level_of(run, foe), self.element)
        if not (roll.passed and is_alive(run, foe)):
            return
        if self.element == "fire":
            run.world.get(foe, Horde).tallies["burnt"] = 1
        slain = max(1, roll.margin) if self.minions == "margin" else 1
        wound_foe(run, foe, Harm(slain if entry_of(run, foe).minor else self.wounds, roll.tags), roll.who)

    def describe(self, catalog: Catalog) -> str:
        minions = (
            "one minion" if self.minions == "one" else "a minion for each point to spare, and at least one"
        )
        return f"a casting roll that reaches the foe's level slays {minions}, or deals a boss {self.wounds}"


@predicate("the foe is below level 11, and not undead")
def can_sleep(context: Context) -> bool:
    run, foe = context.run, entry_of(context.run, context.target)
    return (
        foe.type != "undead" and "sleep" not in foe.immune and level_of(run, context.target) < SLEEPLESS_FROM
    )


@script("a casting roll that reaches the foe's level defeats a boss or weird monster, or D6 + level minions")
def put_to_sleep(context: Context) -> None:
    run, caster, foe = context.run, context.actor, context.target
    roll = casting_roll(context, level_of(run, foe), "sleep")
    if roll.passed and is_alive(run, foe):
        amount = run.world.get(foe, Life).current
        if entry_of(run, foe).minor:
            amount = run.roll(d(6) + run.world.get(caster, Hero).level, context.origin)
        wound_foe(run, foe, Harm(amount, roll.tags), caster)


@script("the caster leaves the fight, and rejoins the party after it")
def vanish(context: Context) -> None:
    slip_away(context.run, [context.actor])


@predicate("the hero is cursed, plagued or drained, and can be blessed")
def needs_blessing(context: Context) -> bool:
    run, who = context.run, context.target
    ailing = has_condition(run, who, CURSED) or has_condition(run, who, DARK_PLAGUE)
    drained = run.world.ensure(who, Training).lost_levels > 0
    return (ailing or drained) and not Modifiers(run, who).has(Forsaken)


@script("lifts curses, restores lost levels, and cures the Dark Plague on a casting roll of 10")
def bless(context: Context) -> None:
    run, who = context.run, context.target
    cure(run, who, CURSED)
    restore_levels(run, who)
    if has_condition(run, who, DARK_PLAGUE) and casting_roll(context, PLAGUE_LEVEL).passed:
        cure(run, who, DARK_PLAGUE)


@predicate("the hero is wounded, and is no hellspawn")
def needs_healing(context: Context) -> bool:
    life = context.run.world.get(context.target, Life)
    return life.current < life.maximum and not context.run.world.has(context.target, Thrall)


@script(
    "a casting roll of 9 opens a way home for a day, for 3 soul cubes, "
    "less one for each point to spare and never fewer than one"
)
def open_portal(context: Context) -> None:
    run, roll = context.run, casting_roll(context, PORTAL_LEVEL, "magic")
    cubes = max(1, PORTAL_CUBES - roll.margin)
    if roll.passed and cubes > stores(run).soul_cubes:
        run.say(f"The portal wants {cubes} soul cubes, and closes again.", Tone.WARNING)
    elif roll.passed:
        change_store(run, "soul_cubes", -cubes)
        tear_open(run)


@predicate("the hero holds a slashing weapon")
def holds_a_blade(context: Context) -> bool:
    weapon = in_slot(context.run, context.target, "weapon")
    return weapon is not None and "slashing" in weapon.tags


@frozen(kw_only=True)
class Enslave(Effect):
    """One demon changes sides, and any that the caster held before is let go."""

    TAG = "enslave"

    serves_as: ClassId
    outrages: ClassId

    def apply(self, context: Context) -> None:
        run, caster, foe = context.run, context.actor, context.target
        entry, level, life = entry_of(run, foe), level_of(run, foe), run.world.get(foe, Life)
        has, at_most = (1, 1) if entry.minor else (life.current, life.maximum)
        if casting_roll(context, level + has).passed and is_alive(run, foe):
            for old in thralls_of(run, caster):
                disperse(run, old)
            bond = Thrall(entry.id, caster, run.world.get(caster, Hero).level, at_most)
            enthral(run, self.serves_as, bond, level, has)
            life.current -= has
            if not life.current:
                meeting(run).beaten.append(entry.id)
                remove_from_play(run, foe)
        for who in heroes(run):
            outraged = is_a(run, who, self.outrages) and is_alive(run, caster)
            if outraged and not save(run, who, run.world.get(who, Hero).level).passed:
                _duel(run, who, caster)

    def describe(self, catalog: Catalog) -> str:
        return (
            "a casting roll that reaches one demon's level plus its life makes it serve for a fight "
            f"per caster level; a {catalog.name('class', self.outrages)} then saves against their own level, "
            "or fights the caster to the death"
        )


def _duel(run: Run, striker: Entity, other: Entity) -> None:
    """They take turns, each attacking the other's level."""
    run.say(f"{run.name(striker)} will not bear it, and turns on {run.name(other)}.", Tone.BAD)
    while is_alive(run, striker) and is_alive(run, other):
        roll = make_roll(run, Roll(who=striker, stat=ATTACK, level=run.world.get(other, Hero).level))
        if hits := roll.throw.hits(roll.level):
            wound_hero(run, other, hits, run.name(striker))
        striker, other = other, striker


@predicate("undead have just been beaten")
def bones_at_hand(context: Context) -> bool:
    run = context.run
    return any(run.catalog.get(Foe, foe).type == "undead" for foe in meeting(run).beaten)


@script("10 + level rations of flesh, each meal of which is a Madness check")
def grow_flesh(context: Context) -> None:
    change_store(context.run, "flesh", FEAST_RATIONS + context.run.world.get(context.actor, Hero).level)


@script("for a soul cube, the roll is made again and you choose between the two")
def fetch_again(context: Context) -> None:
    assert isinstance(context.subject, Lot)
    change_store(context.run, "soul_cubes", -1)
    context.subject.again = True


@predicate("the roll is not already being made again")
def lot_stands(context: Context) -> bool:
    return isinstance(context.subject, Lot) and not context.subject.again


def _forgot(target: Entity) -> str:
    return f"made {target} forget"


@predicate("it is another hero with Madness or a foe with reactions, and not the same one twice")
def can_forget(context: Context) -> bool:
    run, target = context.run, context.target
    foe = foe_of(run, target)
    useful = len(foe.reactions) > 1 if foe else run.world.get(target, Hero).madness > 0
    return useful and target != context.actor and not times_done(run, _forgot(target))


@script("a hero loses 1 Madness, or a foe makes a new reaction roll")
def make_forget(context: Context) -> None:
    run, target = context.run, context.target
    note(run, _forgot(target))
    if run.world.has(target, Hero):
        change_madness(run, target, -1)
    elif current_fight(run):
        reconsider(run, target)
