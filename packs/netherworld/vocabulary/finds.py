"""What the encounter tables offer a party that stops for it."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.api import (
    Catalog,
    Context,
    Dead,
    Effect,
    Entity,
    Odds,
    Option,
    Run,
    TableId,
    Tone,
    Total,
    apply_row,
    choose,
    confirm,
    content,
    d,
    predicate,
    script,
)
from packs.netherworld.classes import BARBARIAN, DWARF, HALFLING, PALADIN
from packs.netherworld.components.encounters import Artefacts
from packs.netherworld.components.meetings import Meeting
from packs.netherworld.components.party import Hero, Life, Store
from packs.netherworld.entries.foes import FoeId
from packs.netherworld.rules import food
from packs.netherworld.rules.exploding import chance_to_reach, throw
from packs.netherworld.rules.harm import wound_hero
from packs.netherworld.rules.madness import change_madness, check_madness, madness_odds
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.odds import roll_odds
from packs.netherworld.rules.party import heroes, is_a, leader, raisable
from packs.netherworld.rules.plain_dice import roll_with
from packs.netherworld.rules.ranks import close_ranks
from packs.netherworld.rules.recruits import recruit
from packs.netherworld.rules.rolls import Roll, save_roll, withstands
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.vocabulary.party import Gain
from packs.netherworld.vocabulary.treasure import TREASURE

WELL_LEVEL = 5


def _volunteers(
    run: Run, kind: str, prompt: str, detail: str, odds: Callable[[Run, Entity], Odds] = madness_odds
) -> Iterator[Entity]:
    """Heroes step forward one at a time, until the player has had enough."""
    done: list[Entity] = []
    while left := [who for who in heroes(run) if who not in done]:
        choices: list[tuple[Option, Entity | None]] = [
            (Option("nobody", "Nobody" + " else" * bool(done)), None)
        ]
        choices += [
            (Option(f"hero:{who}", run.name(who), detail=detail, odds=partial(odds, run, who)), who)
            for who in left
        ]
        if (picked := choose(run, leader(run), kind, prompt, choices)) is None:
            return
        done.append(picked)
        yield picked


def _drinking(run: Run, who: Entity) -> Roll:
    return save_roll(who, WELL_LEVEL, "poison", bonus=is_a(run, who, BARBARIAN, HALFLING))


def gather(run: Run, store: Store, amount: int) -> None:
    change_store(run, store, min(amount, food.room_for_food(run)))


@script(
    "whoever drinks makes a level 5 poison save (+1 for a barbarian or halfling), "
    "and is fed for the day or loses 1 life"
)
def drink_at_the_well(context: Context) -> None:
    run = context.run
    for who in _volunteers(
        run,
        "drink",
        "Who drinks?",
        "A level 5 poison save: a day's food, or 1 life lost.",
        lambda run, who: roll_odds(run, _drinking(run, who)),
    ):
        if withstands(run, _drinking(run, who)):
            food.feed(run, who)
        else:
            wound_hero(run, who, 1, "bad water")
    captives, risk = stores(run).captives, "Each makes a level 5 poison save, and is fed or dies."
    if captives and confirm(
        run,
        leader(run),
        "captives_drink",
        "Do the captives drink?",
        "Yes",
        "No",
        detail=risk,
        odds=lambda: Odds(chance_to_reach(0, WELL_LEVEL), outcome="each"),
    ):
        fed = sum(throw(run, "Poison save", Total(), WELL_LEVEL).reaches(WELL_LEVEL) for _ in range(captives))
        food.feed(run, captives=fed)
        change_store(run, "captives", fed - captives)


@script("D6 rations of mould for each hero")
def scrape_mould(context: Context) -> None:
    gather(
        context.run,
        "rations",
        context.run.roll(d(6) * len(heroes(context.run)), "Mould", about="gathered, in rations"),
    )


@script("each hero may take D6 rations of flesh, for a Madness check")
def skin_the_dead(context: Context) -> None:
    run = context.run
    for who in _volunteers(
        run, "skin_the_dead", "Who skins the dead?", "D6 rations of flesh, and a Madness check."
    ):
        gather(run, "flesh", run.roll(d(6), "Flesh", about="taken, in rations"))
        check_madness(run, who)


@content
class HatchRations(Effect):
    """D3 of each hero's rations become so many vermin, which attack by surprise."""

    TAG = "hatch_rations"

    foe: FoeId

    def apply(self, context: Context) -> None:
        run = context.run
        spoilt = run.roll(d(3) * len(heroes(run)), "Rations", about="spoilt (how many)")
        hatched = -change_store(run, "rations", -spoilt)
        hatched -= change_store(run, "flesh", hatched - spoilt)
        if hatched:
            meet(run, [self.foe], Meeting(ambush=True), hatched)
        else:
            run.say("There was nothing in them to spoil.", Tone.DIM)

    def describe(self, catalog: Catalog) -> str:
        return f"D3 of each hero's rations become {catalog.name('foe', self.foe)}, which attack by surprise"


@content
class OwnerReturns(Effect):
    """Whoever lives in the refuge may come home in the night."""

    TAG = "owner_returns"

    table: TableId

    def apply(self, context: Context) -> None:
        run = context.run
        if run.roll(d(6), "The owner", about="comes home on 5 or more") < 5:
            run.say("Nobody comes home.", Tone.DIM)
            return
        run.say("The owner comes home in the night.", Tone.BAD)
        foe = roll_with(run, self.table, d(3)).result
        dwarves = sum(is_a(run, who, DWARF) for who in heroes(run))
        meet(
            run,
            [foe],
            Meeting(ambush=run.roll(d(6) + -dwarves, "Surprise", about="for the owner, if 2 or more") >= 2),
        )

    def describe(self, catalog: Catalog) -> str:
        table = catalog.name("table", self.table)
        return f"on a D6 of 5 or 6, meet {table} (D3), surprised on a D6 of 2 or more, at -1 for each dwarf"


@predicate("the party has a body to raise")
def a_body_to_raise(context: Context) -> bool:
    return bool(raisable(context.run))


@script("a dead hero lives, with 1 Madness that never heals")
def weigh_souls(context: Context) -> None:
    run = context.run
    choices = [(Option(f"hero:{who}", run.name(who)), who) for who in raisable(run)]
    who = choose(run, context.actor, "hero", "Who is raised?", choices)
    run.world.remove(who, Dead)
    life, hero = run.world.get(who, Life), run.world.get(who, Hero)
    life.current = life.maximum
    run.say(f"{run.name(who)} sits up, and remembers six other lives.", Tone.MAGIC)
    # Not even a demonologist shrugs this off, so it is there before anything can prevent it.
    hero.lasting_madness += 1
    hero.madness += 1
    change_madness(run, who, 0)
    close_ranks(run)


@script("a paladin of level D3+3 joins the party")
def paladin_joins(context: Context) -> None:
    recruit(
        context.run,
        PALADIN,
        "ally",
        context.run.roll(d(3) + 3, "Level", about="of the paladin"),
    )


@script("5D6 necros in ancient artefacts, for which Salamandrine traders pay double")
def find_artefacts(context: Context) -> None:
    run = context.run
    run.world.state(Artefacts).worth += change_store(
        run, "necros", run.roll(d(6) * 5, "Artefacts", about="(their worth in necros)")
    )


@script("a treasure at -1; its captives are dead, and each is D6 rations of flesh for a Madness check")
def loot_the_battlefield(context: Context) -> None:
    run = context.run
    row = roll_with(run, TREASURE, modifier=-1)
    captives = [each for each in row.effects if isinstance(each, Gain) and each.store == "captives"]
    if not captives:
        apply_row(row, context)
        return
    dead = captives[0].amount.roll(context)
    prompt, detail = f"Their captives lie dead, {dead} in all. Who skins them?", "It costs a Madness check."
    if who := next(_volunteers(run, "skin_the_dead", prompt, detail), None):
        gather(run, "flesh", run.roll(d(6) * dead, "Flesh", about="taken, in rations"))
        check_madness(run, who)
