"""The land's dangers that are more than one save."""

from functools import partial
from math import prod

from attrs import evolve

from engine.api import (
    ACCEPT,
    DECLINE,
    ONE,
    Amount,
    Catalog,
    Context,
    Effect,
    Entity,
    Odds,
    Option,
    Run,
    Tone,
    apply_effects,
    choose,
    content,
    d,
    describe_effects,
    is_alive,
    measure,
    odds_of_verb,
    predicate,
    script,
)
from packs.netherworld.classes import CAMBION, DEMONOLOGIST, HALFLING
from packs.netherworld.components.party import Hero
from packs.netherworld.rules.equipment import is_stuck, protection
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.hazards import for_party, maddest
from packs.netherworld.rules.madness import change_madness, passes_madness_check
from packs.netherworld.rules.odds import chance_to_pass, roll_odds
from packs.netherworld.rules.party import heroes, is_a
from packs.netherworld.rules.rolls import Roll, make_roll, save_roll
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.terms import DEFENCE
from packs.netherworld.vocabulary.heroes import OnHeroes, Save

WORDS = {"roll_tag": {tag: tag for tag in ("dodge", "exploration", "current", "gaze", "engulfing")}}

WELL_LEVELS = (5, 7, 9)


@content
class Ordeal(Save):
    """A save whose outcome is also counted for the party. Its `fail` may use the measure `shortfall`."""

    TAG = "ordeal"

    on_a_1: tuple[Effect, ...] = ()
    on_a_6: tuple[Effect, ...] = ()
    if_any_fail: tuple[Effect, ...] = ()
    """These may use the measure `failures`."""
    if_none_fail: tuple[Effect, ...] = ()

    def apply(self, context: Context) -> None:
        context.results["failures"] = 0
        Save.apply(self, context)
        apply_effects(
            self.if_any_fail if context.results["failures"] else self.if_none_fail, for_party(context)
        )

    def apply_to(self, context: Context) -> None:
        roll = make_roll(context.run, self.roll_for(context, context.results["level"]))
        context.results["shortfall"] = max(1, -roll.margin)
        context.results["failures"] += not roll.passed
        apply_effects(self.success if roll.passed else self.fail, context)
        apply_effects({1: self.on_a_1, 6: self.on_a_6}.get(roll.throw.natural, ()), context)

    def told(self, catalog: Catalog) -> str:
        outcomes = {
            "on a natural 1": self.on_a_1,
            "on a natural 6": self.on_a_6,
            "if anyone fails": self.if_any_fail,
            "if no one fails": self.if_none_fail,
        }
        more = (f"{lead}: {describe_effects(each, catalog)}" for lead, each in outcomes.items() if each)
        return "; ".join([Save.told(self, catalog), *more])


@measure("the points by which it failed")
def shortfall(context: Context) -> int:
    return context.results["shortfall"]


@measure("the number of failures")
def failures(context: Context) -> int:
    return context.results["failures"]


@content
class LoseItems(OnHeroes):
    """Gear is lost at random."""

    TAG = "lose_items"

    amount: Amount = ONE

    def apply_to(self, context: Context) -> None:
        run, who = context.run, context.target
        kit = run.world.get(who, Hero).kit
        loose = [each for each in kit if not is_stuck(run, each)]
        for _ in range(min(self.amount.roll(context), len(loose))):
            lost = run.dice.pick(loose)
            loose.remove(lost)
            kit.remove(lost)
            run.say(f"{run.name(who)} loses the {run.catalog.name('gear', lost.gear)}.", Tone.BAD)

    def told(self, catalog: Catalog) -> str:
        return f"lose {self.amount.text} random item{'s' * (self.amount != ONE)}"


@content
class LoseCaptives(Effect):
    """Each captive dies on a low roll of a D6."""

    TAG = "endanger_captives"

    in_six: int

    def apply(self, context: Context) -> None:
        run = context.run
        dead = sum(
            run.roll(d(6), "Captive", about=f"dies on {self.in_six} or less") <= self.in_six
            for _ in range(stores(run).captives)
        )
        change_store(run, "captives", -dead)

    def describe(self, catalog: Catalog) -> str:
        return f"each captive dies on a D6 of {self.in_six} or less"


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
    while is_alive(run, who) and not make_roll(run, Roll(who=who, stat=DEFENCE, level=level)).passed:
        wound_hero(run, who, 1, context.origin)
        level += 1


@content
class Flood(Save):
    """A save that is made until it succeeds. Whoever fails three times and lives is `swept_away`."""

    TAG = "flood"

    swept_away: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        Save.apply(self, context)
        if context.results.pop("swept", 0):
            apply_effects(self.swept_away, for_party(context))

    def apply_to(self, context: Context) -> None:
        run, who, level, failed = context.run, context.target, context.results["level"], 0
        while is_alive(run, who) and not make_roll(run, self.roll_for(context, level)).passed:
            apply_effects(self.fail, context)
            level += failed > 0
            failed += 1
        if failed >= 3 and is_alive(run, who):
            run.say(f"The current carries {run.name(who)} out of sight.", Tone.WARNING)
            context.results["swept"] = 1

    def told(self, catalog: Catalog) -> str:
        return (
            f"{Save.told(self, catalog)}, made until it succeeds and a level higher for each failure after "
            f"the first; if anyone fails three times: {describe_effects(self.swept_away, catalog)}"
        )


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
        while is_alive(run, who) and not make_roll(run, _facing_regret(run, who, level)).passed:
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
