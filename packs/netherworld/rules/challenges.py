"""The saves that the party makes as one."""

from engine.api import Modifiers, Run, Total
from packs.netherworld.entries.land import Challenge
from packs.netherworld.rules.exploding import Throw, chance_to_reach, throw
from packs.netherworld.rules.party import fighters, heroes, is_a

FORAGING, REST, ORIENTATION, CLIMBING = "foraging", "rest", "orientation", "climbing"


def party_bonus(run: Run, challenge: Challenge, kind: str, *occasion: tuple[str, int]) -> Total:
    total = Total()
    for hero_class in challenge.each:
        total.add(run.catalog.name("class", hero_class), sum(is_a(run, h, hero_class) for h in heroes(run)))
    for hero_class in challenge.any:
        total.add(run.catalog.name("class", hero_class), any(is_a(run, h, hero_class) for h in heroes(run)))
    for who in fighters(run):
        total.parts += Modifiers(run, who).total(f"party_{kind}").parts
    for source, amount in occasion:
        total.add(source, amount)
    return total


def party_save(run: Run, challenge: Challenge, kind: str, *occasion: tuple[str, int]) -> Throw:
    bonus = party_bonus(run, challenge, kind, *occasion)
    return throw(run, f"{kind.capitalize()} save", bonus, challenge.level)


def party_passes(run: Run, challenge: Challenge, kind: str, *occasion: tuple[str, int]) -> bool:
    return party_save(run, challenge, kind, *occasion).reaches(challenge.level)


def party_chance(run: Run, challenge: Challenge, kind: str, *occasion: tuple[str, int]) -> float:
    return chance_to_reach(party_bonus(run, challenge, kind, *occasion).value, challenge.level)
