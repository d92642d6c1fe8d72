"""The odds of attacks and defences."""

from collections import defaultdict
from functools import cache

from attrs import evolve

from engine.api import Entity, Modifiers, Odds, Run
from packs.netherworld.components.party import Life
from packs.netherworld.entries.abilities import CannotAct
from packs.netherworld.rules.combat import PLAIN, Blow, attack_roll, defence_roll, entry_of, wounds_of
from packs.netherworld.rules.odds import chance_to_pass, outcomes, roll_odds


def attack_odds(run: Run, hero: Entity, foe: Entity, blow: Blow = PLAIN, attacks: int = 1) -> Odds:
    """The chance of at least one hit. The mean wounds are those before the foe's own powers answer."""
    roll, life = attack_roll(run, hero, foe, blow), run.world.get(foe, Life).current
    one_attack: dict[int, float] = defaultdict(float)
    for made, chance in outcomes(run, roll):
        hits, harmless = made.throw.hits(made.level), set(made.tags) & set(entry_of(run, foe).immune)
        # The long tail of exploding throws all slay the foe outright.
        outright = hits >= life and not (blow.wounds or blow.at_most)
        one_attack[0 if harmless or not hits else life if outright else wounds_of(run, made, blow)] += chance

    @cache
    def mean(left: int, life: int) -> float:
        if not left or life <= 0:
            return 0
        return sum(p * (min(n, life) + mean(left - 1, life - n)) for n, p in one_attack.items())

    odds = roll_odds(run, roll, mean(attacks, life))
    several = f"At least one of {attacks} attacks. " if attacks > 1 else ""
    return evolve(odds, chance=1 - (1 - odds.chance) ** attacks, why=several + odds.why)


def chance_to_wound(run: Run, foe: Entity, hero: Entity) -> float:
    """That the hero fails to defend against one ordinary attack."""
    return 1 if Modifiers(run, hero).has(CannotAct) else 1 - chance_to_pass(run, defence_roll(run, hero, foe))
