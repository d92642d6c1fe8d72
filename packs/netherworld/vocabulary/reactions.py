"""The reactions of the base game: flight, bribes, puzzles and duels."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from attrs import evolve

from engine.api import (
    RUN,
    Catalog,
    Context,
    Dice,
    Effect,
    Entity,
    Fight,
    FightResult,
    Odds,
    Option,
    Run,
    Side,
    Span,
    Tone,
    choose,
    content,
    predicate,
    remove_from_play,
    script,
    standing,
)
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero
from packs.netherworld.entries.foes import ReactionId, ReactionRow
from packs.netherworld.rules.advancement import lose_level
from packs.netherworld.rules.bribes import Coin, pays_one_of, priced
from packs.netherworld.rules.equipment import class_of
from packs.netherworld.rules.experts import add_for_class
from packs.netherworld.rules.hordes import entry_of, heads, level_of
from packs.netherworld.rules.management import hero_option
from packs.netherworld.rules.meetings import meeting, rout
from packs.netherworld.rules.odds import roll_odds
from packs.netherworld.rules.party import fighters, has_knack, heroes, leader
from packs.netherworld.rules.puzzles import guess
from packs.netherworld.rules.ranks import holds_missile_weapon
from packs.netherworld.rules.reactions import react
from packs.netherworld.rules.rolls import Roll, make_roll
from packs.netherworld.rules.trials import trial_odds, wins_the_trial
from packs.netherworld.terms import CASTING


def _head_count(run: Run) -> int:
    return sum(heads(run, foe) for foe in standing(run, Side.FOES))


def come_to_blows(run: Run) -> None:
    meeting(run).hostile = True
    run.say("They attack.", Tone.BAD)


@content
class ReactAs(Effect):
    """The foes have another reaction instead."""

    TAG = "react_as"

    reaction: ReactionId

    def apply(self, context: Context) -> None:
        react(context.run, context.actor, ReactionRow(roll=Span(1, 6), reaction=self.reaction))

    def describe(self, catalog: Catalog) -> str:
        return catalog.name("reaction", self.reaction).lower()


@predicate("they have kept the peace")
def at_peace(context: Context) -> bool:
    return not meeting(context.run).hostile


@predicate("they are fewer than the party")
def fewer_than_the_party(context: Context) -> bool:
    return _head_count(context.run) < len(fighters(context.run))


@script("the foes make off, with their treasure")
def make_off(context: Context) -> None:
    run = context.run
    for foe in standing(run, Side.FOES):
        rout(run, foe)
    run.world.get(RUN, Fight).result = FightResult.AVOIDED


@script("they fight, and never test morale")
def fight_to_the_death(context: Context) -> None:
    terms = meeting(context.run)
    terms.hostile = terms.to_the_death = True


@content
class Price:
    """One thing that foes will take as a bribe."""

    coin: Coin
    amount: Dice = Dice(plus=1)
    per: Literal["hero", "foe"] | None = None
    """It is multiplied by the number of these."""

    def roll(self, run: Run) -> tuple[Coin, int]:
        times = {None: 1, "hero": len(heroes(run)), "foe": _head_count(run)}[self.per]
        return self.coin, run.roll(self.amount, "Bribe", about="that the foes ask") * times

    def __str__(self) -> str:
        return priced(self.amount, self.coin) + (f" for each {self.per}" if self.per else "")


@content
class Bribe(Effect):
    """The party pays any one of these prices, or fights."""

    TAG = "bribe"

    asks: tuple[Price, ...]

    def apply(self, context: Context) -> None:
        if not pays_one_of(context.run, [price.roll(context.run) for price in self.asks]):
            come_to_blows(context.run)

    def describe(self, catalog: Catalog) -> str:
        return f"they ask {' or '.join(map(str, self.asks))}"


@content
class Puzzle(Effect):
    """The sharpest hero has one try, at this `level` or else the foe's."""

    TAG = "pose_a_puzzle"

    level: int = 0

    def apply(self, context: Context) -> None:
        run = context.run
        if not guess(run, self.level or level_of(run, context.actor), heroes(run)).passed:
            come_to_blows(run)

    def describe(self, catalog: Catalog) -> str:
        return f"one puzzle save at {f'level {self.level}' if self.level else 'its level'}, or a fight"


def _champion(
    run: Run, kind: str, prompt: str, able: list[Entity], odds: Callable[[Entity], Odds]
) -> Entity | None:
    refuse = Option("refuse", "Refuse", "n", detail="They will attack.")
    choices: list[tuple[Option, Entity | None]] = [
        (evolve(hero_option(run, who), odds=partial(odds, who)), who) for who in able
    ]
    return choose(run, leader(run), kind, prompt, [*choices, (refuse, None)])


def _duelling(context: Context, who: Entity) -> Roll:
    roll = Roll(who=who, stat=CASTING, level=level_of(context.run, context.actor))
    add_for_class(context.run, roll, context.run.world.get(who, Hero).level)
    return roll


@script("a caster's die + level against theirs defeats them; a failure costs a level, and they attack")
def duel_of_magic(context: Context) -> None:
    run = context.run
    casters = [
        who for who in heroes(run) if class_of(run, who).repertoire or has_knack(run, who, "duels_in_magic")
    ]
    who = _champion(
        run,
        "magic_challenge",
        "Who takes up the challenge?",
        casters,
        lambda who: roll_odds(run, _duelling(context, who)),
    )
    if who is None:
        come_to_blows(run)
        return
    if not make_roll(run, _duelling(context, who)).passed:
        lose_level(run, who)
        come_to_blows(run)
        return
    run.say(f"{run.name(who)} is the stronger, and they yield.", Tone.GOOD)
    for foe in standing(run, Side.FOES):
        meeting(run).beaten.append(entry_of(run, foe).id)
        remove_from_play(run, foe)
    run.world.get(RUN, Fight).result = FightResult.WON


@script(
    "one hero duels their champion for D6 turns; a kill or more wounds wins passage, "
    "and a party that loses must leave or fight them at +1 level"
)
def trial_of_champions(context: Context) -> None:
    run = context.run
    able = [who for who in heroes(run) if not holds_missile_weapon(run, who)]
    odds = partial(trial_odds, run, context.actor)
    if (who := _champion(run, "champion", "Who is the party's champion?", able, odds)) is None:
        come_to_blows(run)
    elif wins_the_trial(run, who, context.actor):
        run.say(f"{run.name(who)} has won the party its passage.", Tone.GOOD)
    elif _leaves(run):
        run.world.get(RUN, Fight).result = FightResult.FLED
    else:
        for foe in standing(run, Side.FOES):
            run.world.get(foe, Horde).level += 1
        come_to_blows(run)


def _leaves(run: Run) -> bool:
    stay = Option("fight", "Fight them", "a", detail="They are at +1 level.")
    choices = [(Option("leave", "Turn away"), True), (stay, False)]
    return choose(run, leader(run), "trial_lost", "The trial is lost", choices)
