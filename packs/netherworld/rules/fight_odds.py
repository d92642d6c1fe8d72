"""The odds of attacks and defences."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, singledispatch
from math import prod

from engine.api import Context, Effect, Entity, Odds, Run, carried_by, modifiers_of
from packs.netherworld.components.party import Kit, Life
from packs.netherworld.entries.flags import CannotAct
from packs.netherworld.rules.attacks import PLAIN, Blow, attack_roll, wounds_of
from packs.netherworld.rules.defences import defence_roll
from packs.netherworld.rules.equipment import wielding
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.hordes import entry_of
from packs.netherworld.rules.odds import chance_to_pass, outcomes, roll_odds
from packs.netherworld.terms import ABOUT_TO_BE_WOUNDED

FUTILE = Odds(0, 0, "The foe is immune to it.")


@singledispatch
def wards_off(verb: Effect) -> bool:
    """A verb that is sure to cancel wounds registers here."""
    return False


def is_immune(run: Run, hero: Entity, foe: Entity, tags: tuple[str, ...]) -> bool:
    """By its nature, or by a power that never fails."""
    return entry_of(run, foe).shrugs_off(tags) or any(
        trigger.applies(context) and verb.applies(context)
        for trigger, carried in carried_by(run, foe).by_moment.get(ABOUT_TO_BE_WOUNDED, ())
        for verb in filter(wards_off, trigger.effects)
        for context in [Context(run, foe, hero, carried.feature.name, carried, subject=Harm(1, tags))]
    )


def _wounds_of_one(run: Run, hero: Entity, foe: Entity, blow: Blow) -> tuple[Odds, dict[int, float]]:
    """The odds of a hit, and the chance of each number of wounds."""
    roll, life = attack_roll(run, hero, foe, blow), run.world.get(foe, Life).current
    wounds: dict[int, float] = defaultdict(float)
    throws = list(outcomes(run, roll, enough_hits=max(1, life)))
    if is_immune(run, hero, foe, throws[0][0].tags):
        return FUTILE, {0: 1}
    for made, chance in throws:
        hits = made.throw.hits(made.level)
        # The long tail of exploding throws all slay the foe outright.
        outright = hits >= life and not (blow.wounds or blow.at_most)
        wounds[0 if not hits else life if outright else wounds_of(run, made, blow)] += chance
    return roll_odds(run, roll), wounds


def _mean_wounds(run: Run, foe: Entity, blows: list[dict[int, float]]) -> float:
    """Of blows struck in turn. An outcome that a blow does not list ends the series."""

    @cache
    def mean(struck: int, life: int) -> float:
        if struck == len(blows) or life <= 0:
            return 0
        return sum(p * (min(n, life) + mean(struck + 1, life - n)) for n, p in blows[struck].items())

    return mean(0, run.world.get(foe, Life).current)


def attack_odds(
    run: Run, hero: Entity, foe: Entity, blow: Blow = PLAIN, attacks: int = 1, off_hand: Kit | None = None
) -> Odds:
    """The chance of at least one hit. The mean wounds are those before the foe's own powers answer."""
    blows = [_wounds_of_one(run, hero, foe, blow)] * attacks
    if off_hand:
        with wielding(run, hero, off_hand):
            blows.append(_wounds_of_one(run, hero, foe, PLAIN))
    why = f"At least one of {len(blows)} attacks. " * (len(blows) > 1) + blows[0][0].why
    why += f" Off hand: {blows[-1][0].why}" * bool(off_hand)
    misses = prod(1 - odds.chance for odds, _ in blows)
    return Odds(1 - misses, _mean_wounds(run, foe, [wounds for _, wounds in blows]), why)


def odds_until_a_miss(run: Run, hero: Entity, foe: Entity, blows: Sequence[Blow]) -> Odds:
    """The chance of the first blow, and the mean wounds of them all."""
    each = [_wounds_of_one(run, hero, foe, blow) for blow in blows]
    hits = [{n: chance for n, chance in wounds.items() if n} for _, wounds in each]
    first = each[0][0]
    return Odds(first.chance, _mean_wounds(run, foe, hits), f"For the first blow. {first.why}")


def chance_to_wound(run: Run, foe: Entity, hero: Entity) -> float:
    """That the hero fails to defend against one ordinary attack."""
    return (
        1 if modifiers_of(run, hero).has(CannotAct) else 1 - chance_to_pass(run, defence_roll(run, hero, foe))
    )


def harm_done(run: Run, foe: Entity, wounds: int) -> int:
    """How many of these wounds the foe would lose, before its own powers answer."""
    return min(wounds, run.world.get(foe, Life).current)
