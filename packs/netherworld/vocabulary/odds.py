"""The odds of the verbs that roll, and the foreseeing of those that change a roll."""

from itertools import product

from engine.api import Context, Effect, Odds, odds_of_verb
from packs.netherworld.rules.challenges import FORAGING, party_chance
from packs.netherworld.rules.fight_odds import attack_odds
from packs.netherworld.rules.hordes import level_of
from packs.netherworld.rules.odds import copy_of, foresee, roll_odds
from packs.netherworld.rules.rolls import Roll
from packs.netherworld.vocabulary.magic_items import strike_a_weak_spot, weak_spot_blow
from packs.netherworld.vocabulary.netherworld_spells import PORTAL_LEVEL, Enslave, open_portal
from packs.netherworld.vocabulary.quests import better_of_two, turn_to_the_blow
from packs.netherworld.vocabulary.second_thoughts import make_magical
from packs.netherworld.vocabulary.spells import Blast, put_to_sleep, roll_to_cast
from packs.netherworld.vocabulary.strikes import WHIRLWIND, Onslaught, whirl_through
from packs.netherworld.vocabulary.terrain import Gust, Prospect
from packs.netherworld.vocabulary.weird_powers import worse_of_two


@foresee.register(better_of_two)
@foresee.register(worse_of_two)
@foresee.register(turn_to_the_blow)
@foresee.register(make_magical)
def _certain_change(verb: Effect, context: Context) -> list[Roll]:
    assert isinstance(context.subject, Roll)
    verb.apply(context)
    return [context.subject]


@foresee.register
def _gusts(verb: Gust, context: Context) -> list[Roll]:
    assert isinstance(context.subject, Roll)
    rolls = []
    for faces in product(*(range(1, sides + 1) for sides in verb.dice.sides)):
        rolls.append(copy_of(context.subject))
        rolls[-1].extra.add("the wind", (sum(faces) + verb.dice.plus) * (-1 if verb.against else 1))
    return rolls


def _casting(context: Context, level: int, *tags: str) -> Odds:
    return roll_odds(context.run, roll_to_cast(context, level, *tags))


@odds_of_verb.register
def _blast(verb: Blast, context: Context) -> Odds:
    return _casting(context, level_of(context.run, context.target), verb.element)


@odds_of_verb.register(put_to_sleep)
def _sleep(verb: Effect, context: Context) -> Odds:
    return _casting(context, level_of(context.run, context.target), "sleep")


@odds_of_verb.register(open_portal)
def _portal(verb: Effect, context: Context) -> Odds:
    return _casting(context, PORTAL_LEVEL, "magic")


@odds_of_verb.register
def _enslave(verb: Enslave, context: Context) -> Odds:
    return _casting(context, verb.level_to_reach(context))


@odds_of_verb.register
def _onslaught(verb: Onslaught, context: Context) -> Odds:
    return attack_odds(context.run, context.actor, context.target, verb.blow, verb.attacks)


@odds_of_verb.register(whirl_through)
def _whirlwind(verb: Effect, context: Context) -> Odds:
    first = attack_odds(context.run, context.actor, context.target, WHIRLWIND[0])
    return Odds(first.chance, why=f"For the first blow. {first.why}")


@odds_of_verb.register(strike_a_weak_spot)
def _weak_spot(verb: Effect, context: Context) -> Odds:
    return attack_odds(context.run, context.actor, context.target, weak_spot_blow(context))


@odds_of_verb.register
def _prospect(verb: Prospect, context: Context) -> Odds:
    return Odds(party_chance(context.run, verb.save, FORAGING))
