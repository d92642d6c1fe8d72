"""The saves that the party makes as one."""

from engine.api import Run, Total
from packs.netherworld.entries.abilities import PARTY_SAVES
from packs.netherworld.entries.land import Challenge
from packs.netherworld.rules.exploding import Throw, chance_to_reach, throw
from packs.netherworld.rules.party import classes_present, leader
from packs.netherworld.rules.rolls import Roll, party_aids
from packs.netherworld.terms import SAVE

FORAGING, REST, ORIENTATION, CLIMBING = "foraging", "rest", "orientation", "climbing"


def _party_bonus(run: Run, challenge: Challenge, kind: str, *occasion: tuple[str, int]) -> Total:
    total, callings = Total(), classes_present(run)
    for hero_class in (*challenge.each, *challenge.any):
        if number := callings.count(hero_class):
            total.add(run.catalog.name("class", hero_class), number if hero_class in challenge.each else 1)
    roll = Roll(who=leader(run), stat=SAVE, level=challenge.level, tags=(kind,))
    total.parts += party_aids(run, roll, f"party_{kind}", PARTY_SAVES)
    for source, amount in occasion:
        total.add(source, amount)
    return total


def party_save(run: Run, challenge: Challenge, kind: str, *occasion: tuple[str, int]) -> Throw:
    bonus = _party_bonus(run, challenge, kind, *occasion)
    return throw(run, f"{kind.capitalize()} save", bonus, challenge.level)


def party_passes(run: Run, challenge: Challenge, kind: str, *occasion: tuple[str, int]) -> bool:
    return party_save(run, challenge, kind, *occasion).reaches(challenge.level)


def party_chance(run: Run, challenge: Challenge, kind: str, *occasion: tuple[str, int]) -> float:
    return chance_to_reach(_party_bonus(run, challenge, kind, *occasion).value, challenge.level)
