"""Dangers of the land that have a rule of their own."""

from functools import partial
from math import prod

from attrs import evolve

from engine.api import (
    ACCEPT,
    DECLINE,
    Context,
    Effect,
    Entity,
    Odds,
    Option,
    Run,
    Tone,
    choose,
    d,
    is_alive,
    odds_of_verb,
    predicate,
    script,
)
from packs.netherworld.classes import CAMBION, DEMONOLOGIST, HALFLING
from packs.netherworld.components.party import Hero
from packs.netherworld.rules.equipment import protection
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.hazards import maddest
from packs.netherworld.rules.madness import change_madness, passes_madness_check
from packs.netherworld.rules.odds import chance_to_pass, roll_odds
from packs.netherworld.rules.party import heroes, is_a
from packs.netherworld.rules.rolls import Roll, make_roll, save_roll, withstands
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.terms import DEFENCE

WELL_LEVELS = (5, 7, 9)


@script(
    "a level 7 defence, or a captive in the hero's place for 1 Madness; "
    "each failure costs 1 life and is rolled again a level higher"
)
def fend_off_tendril(context: Context) -> None:
    run, who, level = context.run, context.target, 7
    defend = Option(
        DECLINE, "Defend", "n", odds=partial(roll_odds, run, Roll(who=who, stat=DEFENCE, level=level))
    )
    choices = [(Option(ACCEPT, "Offer a captive", "y", tone=Tone.WARNING), True), (defend, False)]
    prompt = f"The tendril gropes for {run.name(who)}"
    if stores(run).captives and choose(
        run,
        who,
        "offer_captive",
        prompt,
        choices,
        default=DECLINE,
        standing_order="Offer captives to tendrils",
    ):
        change_store(run, "captives", -1)
        change_madness(run, who, 1)
        return
    while is_alive(run, who) and not withstands(run, Roll(who=who, stat=DEFENCE, level=level)):
        wound_hero(run, who, 1, context.origin)
        level += 1


@script(
    "a level D3+5 traps save, less armour and +1 for a halfling; each failure costs 1 life and is rolled "
    "again a level higher; a helper adds 1, but must save too"
)
def quicksand(context: Context) -> None:
    run = context.run
    base = run.roll(d(3) + 5, "Level", about="of the quicksand")
    sinking = {} if _climbs_out(run, context.target, base) else {context.target: base + 1}
    while sinking := {who: level for who, level in sinking.items() if is_alive(run, who)}:
        who = next(iter(sinking))
        helper = _helper(run, who, [hero for hero in heroes(run) if hero not in sinking], sinking[who], base)
        if _climbs_out(run, who, sinking[who], helped=helper is not None):
            del sinking[who]
        else:
            sinking[who] += 1
        if helper is not None and not _climbs_out(run, helper, base):
            sinking[helper] = base + 1


def _helper(run: Run, who: Entity, free: list[Entity], level: int, base: int) -> Entity | None:
    def odds(helper: Entity | None) -> Odds:
        own = roll_odds(run, _climbing(run, who, level, helped=helper is not None))
        if helper is None:
            return own
        safe = chance_to_pass(run, _climbing(run, helper, base))
        return evolve(own, why=f"{own.why} The helper's own save: {safe:.0%}.")

    risk = "+1 to the save, but the helper must save too."
    choices: list[tuple[Option, Entity | None]] = [
        (Option("nobody", "Nobody", odds=partial(odds, None)), None)
    ]
    choices += [
        (Option(f"hero:{hero}", run.name(hero), detail=risk, odds=partial(odds, hero)), hero) for hero in free
    ]
    return choose(run, who, "helper", f"{run.name(who)} is sinking. Who helps?", choices)


def _climbing(run: Run, who: Entity, level: int, *, helped: bool = False) -> Roll:
    bonus = helped + is_a(run, who, HALFLING) - protection(run, who, "armour")
    return save_roll(who, level, "traps", bonus=bonus)


def _climbs_out(run: Run, who: Entity, level: int, *, helped: bool = False) -> bool:
    if make_roll(run, _climbing(run, who, level, helped=helped)).passed:
        run.say(f"{run.name(who)} reaches firm ground.", Tone.DIM)
        return True
    wound_hero(run, who, 1, "quicksand")
    return False


@predicate("the maddest hero fails a Madness check, which adds no Madness")
def despairing(context: Context) -> bool:
    return not passes_madness_check(context.run, maddest(context.run))


@script(
    "fear saves at levels 5, 7 and 9, less Madness (a halfling adds half the level), each made until it "
    "succeeds; a failure costs 1 life (D3 for a demonologist or cambion) and 1 Madness"
)
def descend_the_well(context: Context) -> None:
    run, who = context.run, context.target
    tainted = is_a(run, who, DEMONOLOGIST, CAMBION)
    for level in WELL_LEVELS:
        while is_alive(run, who) and not withstands(run, _facing_regret(run, who, level)):
            wound_hero(
                run, who, run.roll(d(3), "Regret", about="(wounds taken)") if tainted else 1, context.origin
            )
            if is_alive(run, who):
                change_madness(run, who, 1)


def _facing_regret(run: Run, who: Entity, level: int) -> Roll:
    hero = run.world.get(who, Hero)
    nerve = hero.level // 2 if is_a(run, who, HALFLING) else 0
    return save_roll(who, level, "fear", bonus=nerve - hero.madness)


@odds_of_verb.register(descend_the_well)
def _descent_odds(verb: Effect, context: Context) -> Odds:
    saves = [_facing_regret(context.run, context.target, level) for level in WELL_LEVELS]
    return Odds(prod(chance_to_pass(context.run, each) for each in saves), outcome="unhurt")


@script("lose 2D6-8 life, and at least 1")
def fall_into_chasm(context: Context) -> None:
    wound_hero(
        context.run,
        context.target,
        max(1, context.run.roll(d(6) * 2 + -8, "Fall", about="(wounds taken)")),
        "a fall",
    )
