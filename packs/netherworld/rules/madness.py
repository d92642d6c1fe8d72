"""Madness, and the check that wards it off."""

from functools import partial

from engine.api import (
    Entity,
    Odds,
    Run,
    Tone,
    d,
    fire,
    kill,
    modifiers_of,
)
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.abilities import GOING_MAD, MADNESS_CHECK
from packs.netherworld.entries.flags import RerollsMadness
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.party import heroes, pick_hero


def _madness_check(run: Run, who: Entity, modifier: int) -> tuple[int, int]:
    """The highest face that passes, and how many tries there are."""
    own = modifiers_of(run, who)
    at_most = run.world.get(who, Hero).madness + modifier + own.bonus(MADNESS_CHECK)
    return at_most, 1 + own.has(RerollsMadness)


def passes_madness_check(run: Run, who: Entity, modifier: int = 0) -> bool:
    """As printed, the madder pass more easily: the mind goes numb."""
    at_most, tries = _madness_check(run, who, modifier)
    return any(
        run.roll(d(6), "Madness", about=f"check, passed on {at_most} or less") <= at_most
        for _ in range(tries)
    )


def madness_odds(run: Run, who: Entity, modifier: int = 0) -> Odds:
    at_most, tries = _madness_check(run, who, modifier)
    return Odds((sum(face > at_most for face in range(1, 7)) / 6) ** tries, outcome="Madness")


def check_madness(run: Run, who: Entity, modifier: int = 0) -> None:
    if passes_madness_check(run, who, modifier):
        run.say(f"{run.name(who)} feels nothing.", Tone.DIM)
    else:
        change_madness(run, who, 1)


def change_madness(run: Run, who: Entity, amount: int) -> None:
    hero = run.world.get(who, Hero)
    if amount > 0:
        fire(run, GOING_MAD, who, subject=(horror := Harm(amount)))
        amount = horror.amount
    before, hero.madness = hero.madness, max(hero.lasting_madness, hero.madness + amount)
    if hero.madness != before:
        run.say(f"{run.name(who)}'s Madness is now {hero.madness}.", Tone.MIND)
    if hero.madness > hero.level:
        kill(run, who, "Madness", text=f"{run.name(who)} walks off into the dust, singing.")


def pick_butcher(run: Run, prompt: str = "Who takes the knife?") -> Entity:
    return pick_hero(run, prompt, odds=lambda who: partial(madness_odds, run, who))


def butcher_odds(run: Run) -> Odds:
    least = min(madness_odds(run, who).chance for who in heroes(run))
    return Odds(least, why="For the hero who risks least.", outcome="Madness")
