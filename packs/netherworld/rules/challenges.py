"""The saves that the party makes as one."""

from engine.api import Modifiers, Run, Total
from packs.netherworld.entries.abilities import PARTY_SAVES
from packs.netherworld.entries.land import Challenge
from packs.netherworld.rules.exploding import Throw, chance_to_reach, throw
from packs.netherworld.rules.party import fighters, heroes, is_a, leader
from packs.netherworld.rules.rolls import Roll
from packs.netherworld.terms import SAVE

FORAGING, REST, ORIENTATION, CLIMBING = "foraging", "rest", "orientation", "climbing"


def party_bonus(run: Run, challenge: Challenge, kind: str, *occasion: tuple[str, int]) -> Total:
    total = Total()
    for hero_class in challenge.each:
        total.add(run.catalog.name("class", hero_class), sum(is_a(run, h, hero_class) for h in heroes(run)))
    for hero_class in challenge.any:
        total.add(run.catalog.name("class", hero_class), any(is_a(run, h, hero_class) for h in heroes(run)))
    roll = Roll(who=leader(run), stat=SAVE, level=challenge.level, tags=(kind,))
    aids = (Modifiers(run, who, subject=roll).total(f"party_{kind}", PARTY_SAVES) for who in fighters(run))
    # Two ropes, or two guides, are no better than one.
    total.parts += dict(part for aid in aids for part in aid.parts).items()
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
