"""Verbs and predicates for the six Netherworld spells."""

from engine.api import (
    RUN,
    Catalog,
    Context,
    Effect,
    Entity,
    Odds,
    Run,
    Tone,
    content,
    current_fight,
    is_alive,
    odds_of_verb,
    predicate,
    remove_from_play,
    script,
    with_article,
)
from packs.netherworld.components.aims import AtHome
from packs.netherworld.components.heroes import Thrall
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.foes import Foe
from packs.netherworld.entries.heroes import ClassId
from packs.netherworld.rules.chronicle import note, times_done
from packs.netherworld.rules.equipment import in_slot
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.hordes import entry_of, foe_of, level_of
from packs.netherworld.rules.lots import Lot
from packs.netherworld.rules.madness import change_madness
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import heroes, is_a
from packs.netherworld.rules.portals import tear_open
from packs.netherworld.rules.reactions import reconsider
from packs.netherworld.rules.retainers import disperse, enthral, thralls_of
from packs.netherworld.rules.rolls import Roll, make_roll, save_roll, withstands
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.terms import ATTACK
from packs.netherworld.vocabulary.spells import casting_odds, casting_roll

PORTAL_LEVEL, PORTAL_CUBES = 9, 3


FEAST_RATIONS = 10


@predicate("the party is at home")
def at_home(context: Context) -> bool:
    return context.run.world.has(RUN, AtHome)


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


@odds_of_verb.register(open_portal)
def _portal_odds(verb: Effect, context: Context) -> Odds:
    return casting_odds(context, PORTAL_LEVEL, "magic")


@predicate("the hero holds a slashing weapon")
def holds_a_blade(context: Context) -> bool:
    weapon = in_slot(context.run, context.target, "weapon")
    return weapon is not None and "slashing" in weapon.tags


@predicate(
    "it is a slashing attack on a foe that is no undead or construct",
    clause="to slash a foe (not undead or a construct)",
)
def cuts_living_flesh(context: Context) -> bool:
    """The book spares hordes too, but its only one is undead."""
    roll, foe = context.subject, foe_of(context.run, context.target)
    cuts = isinstance(roll, Roll) and roll.stat == ATTACK and "slashing" in roll.tags
    return cuts and foe is not None and foe.type not in ("undead", "construct")


@predicate(
    "such a cut hits a boss or weird monster", clause="that lands such a cut on a boss or weird monster"
)
def carves_a_major_foe(context: Context) -> bool:
    hits = isinstance(context.subject, Roll) and context.subject.passed and cuts_living_flesh().holds(context)
    return hits and entry_of(context.run, context.target).rank in ("weird", "boss")


@content
class Enslave(Effect):
    """One demon changes sides, and any that the caster held before is let go."""

    TAG = "enslave"

    serves_as: ClassId
    """The class that it has in the party."""
    outrages: ClassId
    """A hero of this class must save, or fight the caster."""

    def level_to_reach(self, context: Context) -> int:
        run, foe = context.run, context.target
        return level_of(run, foe) + (1 if entry_of(run, foe).minor else run.world.get(foe, Life).current)

    def apply(self, context: Context) -> None:
        run, caster, foe = context.run, context.actor, context.target
        entry, level, life = entry_of(run, foe), level_of(run, foe), run.world.get(foe, Life)
        has, at_most = (1, 1) if entry.minor else (life.current, life.maximum)
        if casting_roll(context, self.level_to_reach(context)).passed and is_alive(run, foe):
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
            if outraged and not withstands(run, save_roll(who, run.world.get(who, Hero).level)):
                _duel(run, who, caster)

    def describe(self, catalog: Catalog) -> str:
        return (
            "a casting roll that reaches one demon's level plus its life makes it serve for a fight "
            f"per caster level; {with_article(catalog.name('class', self.outrages))} then saves "
            "against their own level, or fights the caster to the death"
        )


@odds_of_verb.register
def _enslave_odds(verb: Enslave, context: Context) -> Odds:
    return casting_odds(context, verb.level_to_reach(context))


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


@predicate("the target is another hero with Madness, or a foe with reactions, and new to it this adventure")
def can_forget(context: Context) -> bool:
    run, target = context.run, context.target
    foe = foe_of(run, target)
    hero = run.world.find(target, Hero)
    useful = hero.madness > hero.lasting_madness if hero else foe is not None and len(foe.reactions) > 1
    return useful and target != context.actor and not times_done(run, _forgot(target))


@script("a hero loses 1 Madness, or a foe makes a new reaction roll")
def make_forget(context: Context) -> None:
    run, target = context.run, context.target
    note(run, _forgot(target))
    if run.world.has(target, Hero):
        change_madness(run, target, -1)
    elif current_fight(run):
        reconsider(run, target)
