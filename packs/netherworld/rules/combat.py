"""Attacks, defences, wounds and morale. Only the heroes roll."""

from engine.api import (
    Entity,
    Modifiers,
    Odds,
    Run,
    Side,
    Tone,
    Total,
    d,
    fire,
    is_alive,
    kill,
    remove_from_play,
    report_damage,
    spread_attack,
    standing,
)
from packs.netherworld.components import Hero, Horde, Life
from packs.netherworld.entries import Foe
from packs.netherworld.rules.exploding import chance_to_reach, mean_hits, throw
from packs.netherworld.terms import ATTACK, DEFENCE, DEFENCE_BOTCHED, SLAIN

FLEES_ON = 3


def roll_bonus(run: Run, hero: Entity, foe: Entity, stat: str) -> Total:
    """The hero's own modifiers, and those that the foe gives to rolls against it."""
    return Total(Modifiers(run, hero, foe).total(stat).parts + Modifiers(run, foe, hero).total(stat).parts)


def attack(run: Run, hero: Entity, foe: Entity) -> None:
    level = run.world.get(foe, Horde).level
    hits = throw(run, "Attack", roll_bonus(run, hero, foe, ATTACK), level).hits(level)
    if hits:
        wound_foe(run, foe, hits, hero)
    else:
        run.say(f"{run.name(hero)} misses {run.name(foe)}.")


def attack_odds(run: Run, hero: Entity, foe: Entity) -> Odds:
    bonus, level = roll_bonus(run, hero, foe, ATTACK), run.world.get(foe, Horde).level
    damage = mean_hits(bonus.value, level, run.world.get(foe, Life).current)
    return Odds(
        chance_to_reach(bonus.value, level), damage, f"An exploding D8 and {bonus}, against level {level}."
    )


def wound_foe(run: Run, foe: Entity, amount: int, hero: Entity) -> None:
    life, horde = run.world.get(foe, Life), run.world.get(foe, Horde)
    entry = run.catalog.get(Foe, horde.foe)
    amount = min(amount, life.current)
    life.current -= amount
    deed = (
        f"slays {amount} of {run.name(foe)}"
        if entry.rank == "minion"
        else f"wounds {run.name(foe)} for {amount}"
    )
    report_damage(run, foe, amount, f"{run.name(hero)} {deed}.", hero)
    for _ in range(amount if entry.rank == "minion" else life.current == 0):
        fire(run, SLAIN, foe, hero)
    if life.current == 0:
        kill(run, foe, run.name(hero), hero, f"That is the end of {run.name(foe)}.")
    elif life.current * 2 < life.maximum and not horde.tested_morale:
        _waver(run, foe, horde, entry)


def _waver(run: Run, foe: Entity, horde: Horde, entry: Foe) -> None:
    """Once, below half strength."""
    horde.tested_morale = True
    if entry.rank == "boss":
        horde.level -= 1
        run.say(f"{run.name(foe)} falters, to level {horde.level}.", Tone.GOOD)
    if entry.morale is None:
        return
    if run.roll(d(6) + entry.morale, "Morale") <= FLEES_ON:
        run.say(f"Fear routs {run.name(foe)}.", Tone.GOOD)
        remove_from_play(run, foe)
    else:
        run.say(f"Fear does not shake {run.name(foe)}.")


def wound_hero(run: Run, hero: Entity, amount: int, cause: str, source: Entity | None = None) -> None:
    life = run.world.get(hero, Life)
    life.current = max(0, life.current - amount)
    report_damage(run, hero, amount, f"{run.name(hero)} loses {amount} life to {cause}.", source)
    if life.current == 0:
        kill(run, hero, cause, source)


def foe_attacks(run: Run, foe: Entity) -> None:
    """Attacks are shared evenly. Those left over go to a hated hero."""
    entry = run.catalog.get(Foe, run.world.get(foe, Horde).foe)
    count = run.world.get(foe, Life).current if entry.rank == "minion" else entry.attacks
    even_share = count - count % len(standing(run, Side.PARTY))
    for number in range(count):
        heroes = standing(run, Side.PARTY)
        hated = [hero for hero in heroes if run.world.get(hero, Hero).hero_class in entry.hates]
        if number < even_share:
            defend(run, heroes[number % len(heroes)], foe, entry)
        else:
            defend(run, spread_attack(run, hated or heroes), foe, entry)


def defend(run: Run, hero: Entity, foe: Entity, entry: Foe) -> None:
    level = run.world.get(foe, Horde).level
    roll = throw(run, "Defence", roll_bonus(run, hero, foe, DEFENCE), level)
    if roll.defends(level):
        run.say(f"{run.name(hero)} fends off {run.name(foe)}.", Tone.DIM)
        return
    wound_hero(run, hero, 1, entry.name, foe)
    if roll.natural == 1 and is_alive(run, hero):
        fire(run, DEFENCE_BOTCHED, foe, hero)
