"""Attacks, defences, wounds and morale. Only the heroes roll."""

from engine.api import (
    Appearance,
    Entity,
    Modifiers,
    Odds,
    Run,
    Tone,
    d,
    fire,
    is_alive,
    kill,
    remove_from_play,
    report_damage,
    spread_attack,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Life
from packs.netherworld.entries.foes import Foe
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.rules.exploding import chance_to_reach, mean_hits
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.hordes import level_of
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import fighters, is_a, readied, wound_hero
from packs.netherworld.rules.rolls import Roll, bonus_for, make_roll
from packs.netherworld.terms import (
    ABOUT_TO_BE_WOUNDED,
    ATTACK,
    ATTACKS,
    DEFENCE,
    HITTING,
    HURT,
    MORALE,
    SLAIN,
)

FLEES_ON = 3
UNARMED = -2


def entry_of(run: Run, foe: Entity) -> Foe:
    return run.catalog.get(Foe, run.world.get(foe, Horde).foe)


def attack_roll(run: Run, hero: Entity, foe: Entity) -> Roll:
    weapon = readied(run, hero, "weapon")
    tags = run.catalog.get(Gear, weapon.gear).tags if weapon else ("melee", "unarmed")
    roll = Roll(who=hero, foe=foe, stat=ATTACK, level=0, tags=tags)
    roll.level = level_of(run, foe, hero, roll)
    roll.extra.add("unarmed", 0 if weapon else UNARMED)
    return roll


def attack(run: Run, hero: Entity, foe: Entity) -> None:
    roll = make_roll(run, attack_roll(run, hero, foe))
    if not is_alive(run, foe):
        return
    if hits := roll.throw.hits(roll.level):
        wound_foe(run, foe, Harm(hits, roll.tags), hero)
    else:
        run.say(f"{run.name(hero)} misses {run.name(foe)}.")


def attack_odds(run: Run, hero: Entity, foe: Entity) -> Odds:
    roll = attack_roll(run, hero, foe)
    bonus = bonus_for(run, roll)
    damage = mean_hits(bonus.value, roll.level, run.world.get(foe, Life).current)
    why = f"An exploding D8, against level {roll.level}. Bonus {bonus}."
    return Odds(chance_to_reach(bonus.value, roll.level), damage, why)


def wound_foe(run: Run, foe: Entity, harm: Harm, hero: Entity) -> None:
    life, entry = run.world.get(foe, Life), entry_of(run, foe)
    if not set(harm.tags).isdisjoint(entry.immune):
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
    report_damage(run, foe, harm.amount, f"{run.name(hero)} {deed}.", hero)
    fire(run, HURT, foe, hero, subject=harm)
    for _ in range(harm.amount if entry.minor else life.current == 0):
        fire(run, SLAIN, foe, hero, subject=harm)
    if not is_alive(run, foe):
        return
    if life.current == 0:
        meeting(run).beaten.append(entry.id)
        kill(run, foe, run.name(hero), hero, f"That is the end of {run.name(foe)}.")
    elif life.current * 2 < life.maximum:
        _waver(run, foe, entry)


def _waver(run: Run, foe: Entity, entry: Foe) -> None:
    """Once, below half strength."""
    horde = run.world.get(foe, Horde)
    if horde.tested_morale:
        return
    horde.tested_morale = True
    if not entry.minor:
        horde.level -= 1
        run.say(f"{run.name(foe)} falters, to level {horde.level}.", Tone.GOOD)
    if entry.morale is None or horde.final_boss or meeting(run).to_the_death:
        return
    if run.roll(d(6) + entry.morale + Modifiers(run, foe).bonus(MORALE), "Morale") <= FLEES_ON:
        run.say(f"Fear routs {run.name(foe)}.", Tone.GOOD)
        meeting(run).beaten.append(entry.id)
        remove_from_play(run, foe)
    else:
        run.say(f"Fear does not shake {run.name(foe)}.")


def foe_attacks(run: Run, foe: Entity) -> None:
    """Attacks are shared evenly. Those left over go to a hated hero."""
    entry = entry_of(run, foe)
    each = run.world.get(foe, Horde).attacks + Modifiers(run, foe).bonus(ATTACKS)
    count = each * (run.world.get(foe, Life).current if entry.minor else 1)
    even_share = count - count % len(fighters(run))
    for number in range(count):
        party = fighters(run)
        if not is_alive(run, foe):
            return
        hated = [hero for hero in party if is_a(run, hero, *entry.hates)]
        defend(
            run,
            party[number % len(party)] if number < even_share else spread_attack(run, hated or party),
            foe,
        )


def defend(run: Run, hero: Entity, foe: Entity) -> None:
    roll = make_roll(run, Roll(who=hero, foe=foe, stat=DEFENCE, level=level_of(run, foe)))
    if roll.passed:
        run.say(f"{run.name(hero)} fends off {run.name(foe)}.", Tone.DIM)
        return
    harm = Harm(1)
    fire(run, HITTING, foe, hero, subject=harm)
    if harm.amount and is_alive(run, hero):
        wound_hero(run, hero, harm.amount, run.world.get(foe, Appearance).name, foe)
