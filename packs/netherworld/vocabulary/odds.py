"""The odds of the verbs that roll, and the foreseeing of those that change a roll."""

from collections.abc import Callable
from functools import partial
from math import prod
from statistics import fmean

from attrs import evolve

from engine.api import Context, Effect, Odds, has_condition, odds_of_verb, odds_within
from packs.netherworld.rules.challenges import FORAGING, ORIENTATION, party_chance
from packs.netherworld.rules.equipment import wielding
from packs.netherworld.rules.fight_odds import (
    FUTILE,
    attack_odds,
    harm_done,
    is_immune,
    odds_until_a_miss,
    wards_off,
)
from packs.netherworld.rules.hordes import level_of
from packs.netherworld.rules.madness import madness_odds
from packs.netherworld.rules.odds import (
    chance_as_it_stands,
    chance_to_pass,
    copy_of,
    foresee,
    outcomes,
    roll_odds,
    totals,
)
from packs.netherworld.rules.party import heroes
from packs.netherworld.rules.rolls import Roll
from packs.netherworld.rules.stealth import chance_to_go_unseen
from packs.netherworld.vocabulary.afflictions import DARK_PLAGUE, PLAGUE_LEVEL
from packs.netherworld.vocabulary.detours import FindTheWay, Hide
from packs.netherworld.vocabulary.heroes import ForHeroes, Madden, Save, Whom
from packs.netherworld.vocabulary.lurkers import StealPast, come_to_no_harm, seize_bare_handed
from packs.netherworld.vocabulary.magic_items import strike_a_weak_spot, weak_spot_blow
from packs.netherworld.vocabulary.netherworld_spells import PORTAL_LEVEL, Enslave, open_portal
from packs.netherworld.vocabulary.perils import Flood, Ordeal
from packs.netherworld.vocabulary.quests import better_of_two, turn_to_the_blow
from packs.netherworld.vocabulary.second_thoughts import make_magical, roll_again
from packs.netherworld.vocabulary.spells import Blast, bless, put_to_sleep, roll_to_cast, sleepers
from packs.netherworld.vocabulary.strikes import WHIRLWIND, Onslaught, whirl_through
from packs.netherworld.vocabulary.terrain import Gust, Harrow, Prospect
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
    for strength in totals(verb.dice):
        rolls.append(copy_of(context.subject))
        rolls[-1].extra.add("the wind", -strength if verb.against else strength)
    return rolls


@wards_off.register(come_to_no_harm)
def _no_harm(verb: Effect) -> bool:
    return True


def _casting(context: Context, level: int, *tags: str) -> Odds:
    return roll_odds(context.run, roll_to_cast(context, level, *tags))


@odds_of_verb.register
def _blast(verb: Blast, context: Context) -> Odds:
    run, foe = context.run, context.target
    roll = roll_to_cast(context, level_of(run, foe), verb.element)
    if is_immune(run, context.actor, foe, roll.tags):
        return FUTILE
    passes = ((made, chance) for made, chance in outcomes(run, roll) if made.passed)
    harm = sum(chance * harm_done(run, foe, verb.wounds_from(context, made)) for made, chance in passes)
    return roll_odds(run, roll, harm)


@odds_of_verb.register(put_to_sleep)
def _sleep(verb: Effect, context: Context) -> Odds:
    run, foe = context.run, context.target
    roll = roll_to_cast(context, level_of(run, foe), "sleep")
    if is_immune(run, context.actor, foe, roll.tags):
        return FUTILE
    harm = fmean(harm_done(run, foe, total) for total in totals(sleepers(context)))
    return roll_odds(run, roll, harm * chance_to_pass(run, roll))


@odds_of_verb.register(bless)
def _blessing(verb: Effect, context: Context) -> Odds:
    plagued = has_condition(context.run, context.target, DARK_PLAGUE)
    return _casting(context, PLAGUE_LEVEL) if plagued else Odds(1, why="Only the Dark Plague takes a roll.")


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
    return odds_until_a_miss(context.run, context.actor, context.target, WHIRLWIND)


@odds_of_verb.register(strike_a_weak_spot)
def _weak_spot(verb: Effect, context: Context) -> Odds:
    return attack_odds(context.run, context.actor, context.target, weak_spot_blow(context))


@odds_of_verb.register
def _prospect(verb: Prospect, context: Context) -> Odds:
    return Odds(party_chance(context.run, verb.save, FORAGING))


@odds_of_verb.register(seize_bare_handed)
def _seizing(verb: Effect, context: Context) -> Odds:
    with wielding(context.run, context.actor, None):
        return attack_odds(context.run, context.actor, context.target)


@odds_of_verb.register
def _finding_the_way(verb: FindTheWay, context: Context) -> Odds:
    return Odds(party_chance(context.run, verb.challenge, ORIENTATION))


@odds_of_verb.register
def _hiding(verb: Hide, context: Context) -> Odds:
    return Odds(chance_to_go_unseen(context.run))


_JOINTLY: dict[Whom, tuple[Callable[[list[float]], float], str]] = {
    "target": (fmean, ""),
    "random": (fmean, "For a random hero."),
    "chosen": (max, "For the likeliest hero."),
    "each": (prod, "That every hero passes."),
}


@odds_of_verb.register(Save)
@odds_of_verb.register(Ordeal)
@odds_of_verb.register(Flood)
def _saving(verb: Save, context: Context) -> Odds:
    run, (jointly, why) = context.run, _JOINTLY[verb.who]
    party = [context.target] if verb.who == "target" else heroes(run)
    chance = fmean(
        jointly([chance_to_pass(run, verb.roll_for(context.at(who), level)) for who in party])
        for level in totals(verb.level)
    )
    return Odds(chance, why=f"Against level {verb.level}. {why}".strip())


@odds_within.register
def _for_a_chosen_hero(verb: ForHeroes, context: Context) -> Callable[[], Odds] | None:
    party = heroes(context.run) if verb.who == "chosen" else []
    each = [odds for who in party if (odds := verb.odds_for(context.at(who)))]
    return partial(_likeliest, each) if each else None


def _likeliest(each: list[Callable[[], Odds]]) -> Odds:
    best = max(
        (odds() for odds in each), key=lambda odds: -odds.chance if odds.outcome == "Madness" else odds.chance
    )
    return evolve(best, why=f"For the hero who risks least. {best.why}".strip())


@odds_of_verb.register
def _stealing_past(verb: StealPast, context: Context) -> Odds:
    return _saving(evolve(verb, who="each"), context)


@odds_of_verb.register
def _maddening(verb: Madden, context: Context) -> Odds:
    if verb.amount:
        return Odds(verb.amount > 0, outcome="Madness")
    run, (jointly, _) = context.run, _JOINTLY[verb.who]
    party = [context.target] if verb.who == "target" else heroes(run)
    sane = jointly([1 - madness_odds(run, who, verb.modifier).chance for who in party])
    return Odds(1 - sane, outcome="Madness")


@odds_of_verb.register
def _harrowing(verb: Harrow, context: Context) -> Odds:
    run = context.run
    fends = {who: chance_to_pass(run, verb.defence(who)) for who in heroes(run)}
    why = " ".join(
        f"{run.name(who)}: defence {chance:.0%}, "
        f"Madness {madness_odds(run, who, verb.callousness(run, who)).chance:.0%}."
        for who, chance in fends.items()
    )
    return Odds(prod(fends.values()), why=why, outcome="unhurt")


@odds_of_verb.register(roll_again)
def _second_try(verb: Effect, context: Context) -> Odds:
    assert isinstance(context.subject, Roll)
    return Odds(chance_as_it_stands(context.run, context.subject), outcome="passes")
