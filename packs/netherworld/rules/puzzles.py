"""Puzzles: a save by the hero who is best at them."""

from engine.api import Entity, Odds, Option, Run, Tone, choose
from packs.netherworld.components.party import Life
from packs.netherworld.rules.experts import best_save
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.odds import roll_odds
from packs.netherworld.rules.party import heroes, leader
from packs.netherworld.rules.rolls import Roll, make_roll


def _best_guess(run: Run, level: int, among: list[Entity]) -> Roll:
    return best_save(run, among, level, "puzzle", "solves_puzzles")


def guess(run: Run, level: int, among: list[Entity]) -> Roll:
    roll = make_roll(run, _best_guess(run, level, among))
    if roll.passed:
        run.say(f"{run.name(roll.who)} has the answer.", Tone.GOOD)
    return roll


def _hale(run: Run) -> list[Entity]:
    """Nobody stakes a last point of life while another has more."""
    return [who for who in heroes(run) if run.world.get(who, Life).current > 1] or heroes(run)


def puzzle_odds(run: Run, level: int) -> Odds:
    return roll_odds(run, _best_guess(run, level, _hale(run)))


def stake_a_life(run: Run, level: int) -> bool:
    """One try at a puzzle room."""
    roll = guess(run, level, _hale(run))
    if not roll.passed:
        wound_hero(run, roll.who, 1, "a wrong answer")
    return roll.passed


def persevere(run: Run, level: int) -> bool:
    """Tries until the puzzle is solved or given up."""
    again = Option(
        "again", "Try again", "y", detail="A failure costs 1 life.", odds=lambda: puzzle_odds(run, level)
    )
    choices = [(Option("leave", "Give up", "n"), False), (again, True)]
    while not stake_a_life(run, level):
        if not choose(run, leader(run), "puzzle", f"A level {level} puzzle", choices):
            return False
    return True
