"""A hero's special attacks."""

from engine.api import (
    Catalog,
    Context,
    Effect,
    Odds,
    content,
    is_alive,
    odds_of_verb,
    script,
)
from packs.netherworld.rules.attacks import Blow, attack
from packs.netherworld.rules.fight_odds import attack_odds, odds_until_a_miss

WHIRLWIND = [Blow(bonus, at_most=1, explodes=False) for bonus in (0, -1, -2)]


@content
class SpecialAttack(Effect):
    """Attacks with the weapon in hand, in a way of their own."""

    TAG = "special_attack"

    attacks: int = 1
    bonus: int = 0
    best_of: int = 1
    """So many dice are rolled, and the best is kept."""
    times: int = 1
    """The wounds are multiplied by this."""
    wounds: int = 0
    """A hit deals exactly so many, by magic, and the die does not explode."""

    @property
    def blow(self) -> Blow:
        return Blow(self.bonus, self.best_of, self.times, self.wounds, explodes=not self.wounds)

    def apply(self, context: Context) -> None:
        for number in range(self.attacks):
            # The first may be a dying hero's.
            if is_alive(context.run, context.target) and (not number or is_alive(context.run, context.actor)):
                attack(context.run, context.actor, context.target, self.blow)

    def describe(self, catalog: Catalog) -> str:
        parts = (
            "an attack" if self.attacks == 1 else f"{self.attacks} attacks",
            f" at {self.bonus:+}" if self.bonus else "",
            f" on the best of {self.best_of} dice" if self.best_of > 1 else "",
            f" for {'double' if self.times == 2 else f'{self.times} times the'} wounds"
            if self.times > 1
            else "",
            f" that deals {self.wounds} magical wounds or slays as many minions" if self.wounds else "",
        )
        return "".join(parts)


@odds_of_verb.register
def _special_attack_odds(verb: SpecialAttack, context: Context) -> Odds:
    return attack_odds(context.run, context.actor, context.target, verb.blow, verb.attacks)


@script("attacks at +0, -1 and -2, each slaying one, until one misses; the dice do not explode")
def whirl_through(context: Context) -> None:
    run, who, foe = context.run, context.actor, context.target
    for blow in WHIRLWIND:
        if not (is_alive(run, who) and is_alive(run, foe) and attack(run, who, foe, blow)):
            return


@odds_of_verb.register(whirl_through)
def _whirlwind_odds(verb: Effect, context: Context) -> Odds:
    return odds_until_a_miss(context.run, context.actor, context.target, WHIRLWIND)
