"""The powers of weird monsters."""

from engine.api import (
    Context,
    Run,
    Tone,
    afflictions,
    cure,
    d,
    inflict,
    predicate,
    remove_from_play,
    script,
    with_article,
)
from packs.netherworld.components.dealings import Dealings
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.entries.abilities import Ability
from packs.netherworld.rules.equipment import gear_of, is_stuck, loose_kit, readied
from packs.netherworld.rules.harm import harm_of, wound_hero
from packs.netherworld.rules.hordes import bring_in
from packs.netherworld.rules.meetings import on_battle
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.spells import spend_casting
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.vocabulary.foe_powers import band_of, destroy_kit, horde_of

DEATH_MARK, ASLEEP = "netherworld:death_mark", "netherworld:asleep"
SLIPS_AWAY_ON, RETURNS_ON = 2, 5


@predicate("the hero carries a Netherworld magic item")
def carries_netherworld_magic(context: Context) -> bool:
    kits = context.run.world.get(context.target, Hero).kit
    return any(gear_of(context.run, kit).magic == "netherworld" for kit in kits)


def _drinking_order(run: Run, kit: Kit) -> int:
    gear = gear_of(run, kit)
    rechargeable = any(isinstance(each, Ability) and each.spends == "charge" for each in gear.granted)
    return 0 if gear.scroll else 3 if gear.magic == "netherworld" else 1 if rechargeable else 2


@script(
    "the hero loses the first there is of: a spell, a charge, a soul cube, a scroll, "
    "a rechargeable item, another magic item, a Netherworld item"
)
def drink_magic(context: Context) -> None:
    run, who = context.run, context.target
    hero = run.world.get(who, Hero)
    magic = [kit for kit in hero.kit if gear_of(run, kit).magic and not is_stuck(run, kit)]
    if spells := [spell for spell, left in hero.spells.items() if left]:
        spell = run.dice.pick(spells)
        spend_casting(run, who, spell)
        run.say(f"{run.name(who)} forgets {with_article(run.catalog.name('spell', spell))}.", Tone.BAD)
    elif charged := next((kit for kit in magic if kit.charges), None):
        charged.charges -= 1
        run.say(f"{run.name(who)}'s {gear_of(run, charged).name} loses a charge.", Tone.BAD)
    elif stores(run).soul_cubes:
        change_store(run, "soul_cubes", -1)
    elif magic:
        destroy_kit(run, who, min(magic, key=lambda kit: _drinking_order(run, kit)), "is drunk away")
    else:
        run.say(f"It finds nothing to drink in {run.name(who)}.", Tone.DIM)


@script(
    "for each wound, on a D6 of 1-2 it ignores the rest and vanishes; "
    "in each later fight, on a 1 every death mark costs 1 life, and on a 5-6 it returns"
)
def slip_out_of_time(context: Context) -> None:
    run, foe, harm = context.run, context.actor, harm_of(context)
    life = run.world.get(foe, Life)
    for taken in range(min(harm.amount, life.current)):
        if run.roll(d(6), "Time", about=f"(the foe slips away on {SLIPS_AWAY_ON} or less)") <= SLIPS_AWAY_ON:
            life.current -= taken
            harm.amount = 0
            run.say(f"With {life.current} life left, {run.name(foe)} is suddenly not there.", Tone.WARNING)
            run.world.state(Dealings).stalkers.append(band_of(run, foe))
            remove_from_play(run, foe)
            return


@script("if it has vanished before, it goes on stalking the party")
def stalk_on(context: Context) -> None:
    if horde_of(context).tallies.get("stalking"):
        context.run.world.state(Dealings).stalkers.append(band_of(context.run, context.actor))


@on_battle
def heed_the_stalkers(run: Run) -> None:
    stalkers = run.world.state(Dealings).stalkers
    for band in list(stalkers):
        face = run.roll(d(6), run.catalog.name("foe", band.foe), about="(whether the stalkers strike)")
        if face == 1:
            for who in fighters(run):
                if marks := sum(
                    each.stacks for each in afflictions(run, who) if each.condition == DEATH_MARK
                ):
                    wound_hero(run, who, marks, "death marks")
        elif face >= RETURNS_ON:
            stalkers.remove(band)
            foe = bring_in(run, band.foe)
            horde, life = run.world.get(foe, Horde), run.world.get(foe, Life)
            whole = horde.level
            horde.level, horde.tallies["stalking"], life.current = band.level, 1, band.life
            horde.levels_lost = max(0, whole - band.level)
            horde.tested_morale = bool(horde.levels_lost)


@script("all death marks are lifted")
def lift_death_marks(context: Context) -> None:
    for who, _ in context.run.world.each(Hero):
        cure(context.run, who, DEATH_MARK)


@script("the caster suffers the same")
def rebound(context: Context) -> None:
    run, harm = context.run, harm_of(context)
    if "sleep" in harm.tags:
        inflict(run, context.target, ASLEEP)
    else:
        wound_hero(run, context.target, harm.amount, "rebounding magic", context.actor)


@script("-1 to the hero's full life")
def shrivel(context: Context) -> None:
    life = context.run.world.get(context.actor, Life)
    life.maximum -= 1
    life.current = min(life.current, life.maximum)


@script("the point can be healed again")
def unshrivel(context: Context) -> None:
    context.run.world.get(context.actor, Life).maximum += 1


@script("the hero's armour is eaten, or else the shield, or else the weapon")
def eat_iron(context: Context) -> None:
    run, who = context.run, context.target
    worn = (readied(run, who, slot) for slot in ("armour", "shield", "weapon"))
    if kit := next((each for each in worn if each and not is_stuck(run, each)), None):
        destroy_kit(run, who, kit, "is eaten")


@script("a random piece of the party's gear is stolen")
def pilfer(context: Context) -> None:
    run = context.run
    if loose := loose_kit(run):
        who, kit = run.dice.pick(loose)
        destroy_kit(run, who, kit, "is gone")
