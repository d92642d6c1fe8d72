"""What clerics do with their faith, and with a Blessing forgone."""

from math import prod
from statistics import fmean

from engine.api import (
    RUN,
    Catalog,
    Context,
    Dice,
    Effect,
    Fight,
    FightResult,
    Odds,
    Predicate,
    Side,
    Tone,
    content,
    d,
    modifiers_of,
    odds_of_verb,
    predicate,
    script,
    standing,
    with_article,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.flags import CannotCast
from packs.netherworld.entries.heroes import SpellId
from packs.netherworld.rules.attacks import wound_foe
from packs.netherworld.rules.fight_odds import FUTILE, harm_done, is_immune
from packs.netherworld.rules.harm import Harm, wound_hero
from packs.netherworld.rules.hordes import entry_of, level_of
from packs.netherworld.rules.odds import chance_to_pass, totals
from packs.netherworld.rules.rolls import Roll, make_roll, save_roll
from packs.netherworld.rules.spells import spend_casting
from packs.netherworld.vocabulary.predicates import level

TURNED, TURNING = d(6), ("holy", "magical", "turning")


def _turning(context: Context) -> Dice:
    return d(6) + level.take(context) // 2


@script("destroys D6 of them, if D6 + half the cleric's level reaches theirs")
def turn_the_dead(context: Context) -> None:
    run, foe = context.run, context.target
    if run.roll(_turning(context), context.origin, about=f"against level {level_of(run, foe)}") >= level_of(
        run, foe
    ):
        wound_foe(
            run, foe, Harm(run.roll(TURNED, context.origin, about="(wounds dealt)"), TURNING), context.actor
        )
    else:
        run.say("The dead take no notice.")


@odds_of_verb.register(turn_the_dead)
def _turning_odds(verb: Effect, context: Context) -> Odds:
    run, foe = context.run, context.target
    if is_immune(run, context.actor, foe, TURNING):
        return FUTILE
    dice, needed = _turning(context), level_of(run, foe)
    chance = fmean(total >= needed for total in totals(dice))
    harm = fmean(harm_done(run, foe, total) for total in totals(TURNED))
    return Odds(chance, chance * harm, f"{dice}, against level {needed}.")


@content
class Memorised(Predicate):
    """The actor has a casting of this spell left, and can cast."""

    TAG = "memorised"

    spell: SpellId

    def holds(self, context: Context) -> bool:
        run, who = context.run, context.actor
        return run.world.get(who, Hero).spells.get(self.spell, 0) > 0 and not modifiers_of(run, who).has(
            CannotCast
        )

    def describe(self, catalog: Catalog) -> str:
        return f"{with_article(catalog.name('spell', self.spell))} is left"


@content
class Forgo(Effect):
    """The actor gives up a casting."""

    TAG = "forgo"

    spell: SpellId

    def apply(self, context: Context) -> None:
        spend_casting(context.run, context.actor, self.spell)

    def describe(self, catalog: Catalog) -> str:
        return f"spends {with_article(catalog.name('spell', self.spell))}"


@predicate("a demon is among the foes")
def demon_at_hand(context: Context) -> bool:
    return any(entry_of(context.run, foe).type == "demon" for foe in standing(context.run, Side.FOES))


@predicate("every foe is undead, and none a Final Boss")
def only_lesser_undead(context: Context) -> bool:
    run = context.run
    return all(
        entry_of(run, foe).type == "undead" and not run.world.get(foe, Horde).final_boss
        for foe in standing(run, Side.FOES)
    )


@script(
    "costs 1 life, and the foes turn peaceful; "
    "against a boss or weird monster the cleric must first save at its level, adding their own"
)
def offer_blood(context: Context) -> None:
    run, who = context.run, context.actor
    if all(make_roll(run, each).passed for each in _sealing(context)):
        run.say("The dead know their god's seal, and stand aside.", Tone.GOOD)
        run.world.get(RUN, Fight).result = FightResult.AVOIDED
    wound_hero(run, who, 1, "the blood offering")


def _sealing(context: Context) -> list[Roll]:
    run = context.run
    majors = (foe for foe in standing(run, Side.FOES) if not entry_of(run, foe).minor)
    return [save_roll(context.actor, level_of(run, foe), bonus=level.take(context)) for foe in majors]


@odds_of_verb.register(offer_blood)
def _sealing_odds(verb: Effect, context: Context) -> Odds:
    return Odds(prod(chance_to_pass(context.run, each) for each in _sealing(context)), outcome="peace")
