"""The powers of minions and vermin."""

from engine.api import (
    ONE,
    RUN,
    Amount,
    Bonus,
    Catalog,
    Context,
    Effect,
    Fight,
    Run,
    Tone,
    Total,
    content,
    d,
    is_alive,
    predicate,
    script,
)
from packs.netherworld.classes import CLERIC
from packs.netherworld.components.dealings import Dealings
from packs.netherworld.components.meetings import Horde, Meeting
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.rules.agenda import later, task
from packs.netherworld.rules.equipment import gear_of, is_stuck, readied
from packs.netherworld.rules.exploding import throw
from packs.netherworld.rules.harm import Harm, wound_hero
from packs.netherworld.rules.land_hooks import on_entering
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.party import is_a
from packs.netherworld.rules.reactions import FIGHT
from packs.netherworld.rules.rolls import save_roll, withstands
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.terms import ATTACK
from packs.netherworld.vocabulary.foe_powers import OwnDeed, add_life, band_of, destroy_kit

CAUGHT_UP_ON, BURNING_LEVEL, ACID_LEVEL = 2, 4, 4


@predicate("Turn Undead, or a cleric with a holy relic, has done it")
def laid_to_rest(context: Context) -> bool:
    run, slayer = context.run, context.target
    hallowed = is_a(run, slayer, CLERIC) and any(
        gear_of(run, kit).holy for kit in run.world.get(slayer, Hero).kit
    )
    return hallowed or (isinstance(context.subject, Harm) and "turning" in context.subject.tags)


@content
class RiseLater(OwnDeed):
    """One more of them will stand up, when `rise` finds that so many rounds have begun."""

    TAG = "rise_later"

    rounds: int

    def apply(self, context: Context) -> None:
        run = context.run
        tallies = run.world.get(context.actor, Horde).tallies
        key = f"rising in round {max(1, run.world.get(RUN, Fight).round) + self.rounds}"
        tallies[key] = tallies.get(key, 0) + 1

    def describe(self, catalog: Catalog) -> str:
        return f"one rises {'next round' if self.rounds == 1 else f'{self.rounds} rounds later'}"


@content
class Rise(Effect):
    """Those who are due stand up or, with `early`, all who ever will."""

    TAG = "rise"

    early: bool = False

    def apply(self, context: Context) -> None:
        run = context.run
        tallies, now = run.world.get(context.actor, Horde).tallies, run.world.get(RUN, Fight).round
        due = [
            key
            for key in tallies
            if key == f"rising in round {now}" or (self.early and key.startswith("rising"))
        ]
        if risen := sum(map(tallies.pop, due)):
            add_life(run, context.actor, risen)
            run.say(f"Up off the ground: {risen} of {run.name(context.actor)}.", Tone.BAD)

    def describe(self, catalog: Catalog) -> str:
        return "any who are still to rise do so at once" if self.early else ""


@content
class Spoil(Effect):
    """Food is lost: wholesome rations first, then flesh."""

    TAG = "spoil_food"

    amount: Amount = ONE

    def apply(self, context: Context) -> None:
        run, amount = context.run, self.amount.roll(context)
        if not (stores(run).rations or stores(run).flesh):
            run.say("The party has no food to lose.", Tone.DIM)
        change_store(run, "flesh", -amount - change_store(run, "rations", -amount))

    def describe(self, catalog: Catalog) -> str:
        return f"{self.amount.text} rations spoil"


@script("the saves go on until one succeeds")
def burn_on(context: Context) -> None:
    run, who = context.run, context.actor
    while is_alive(run, who) and not withstands(run, save_roll(who, BURNING_LEVEL, "fire")):
        wound_hero(run, who, 1, "the flames")


@script("the weapon makes a level 4 acid save, adding its bonus if it is magical, or is destroyed")
def eat_the_weapon(context: Context) -> None:
    run, who = context.run, context.target
    weapon = readied(run, who, "weapon")
    if weapon is None or is_stuck(run, weapon):
        return
    gear, bonus = gear_of(run, weapon), Total()
    for each in gear.modifiers if gear.magic else ():
        if isinstance(each, Bonus) and each.to == ATTACK and not each.when:
            bonus.add(gear.name, each.amount.dice.plus)
    if not throw(run, "Acid save", bonus, ACID_LEVEL).reaches(ACID_LEVEL):
        destroy_kit(run, who, weapon, "dissolves")


@script("each adds 1 life to the next Lictor")
def report_to_a_lictor(context: Context) -> None:
    context.run.world.state(Dealings).spies += context.run.world.get(context.actor, Life).current


@script("they follow, and catch up 2 times in 6 in each new hex or room")
def give_chase(context: Context) -> None:
    context.run.world.state(Dealings).trackers.append(band_of(context.run, context.actor))


@on_entering
def look_behind(run: Run) -> None:
    if run.world.state(Dealings).trackers:
        later(run, catch_up)


@task
def catch_up(run: Run) -> None:
    trackers = run.world.state(Dealings).trackers
    for band in trackers:
        if run.roll(d(6), "Pursuit", about=f"catches up on {CAUGHT_UP_ON} or less") <= CAUGHT_UP_ON:
            trackers.remove(band)
            run.say("They have kept to the trail.", Tone.BAD)
            meet(run, [band.foe], Meeting(reaction=FIGHT), band.life)
            return
