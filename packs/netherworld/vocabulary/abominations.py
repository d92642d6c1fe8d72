"""The powers that go with the names of the Blasphemous Ones."""

from typing import Literal

from engine.api import (
    TURN,
    Amount,
    Catalog,
    Context,
    Effect,
    Entity,
    Predicate,
    Run,
    Side,
    TableId,
    Tone,
    content,
    cure,
    current_fight,
    d,
    inflict,
    measure,
    predicate,
    remove_from_play,
    script,
    standing,
)
from packs.netherworld.components.blasphemous import Incarnate, Sworn
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.rules.attacks import wound_foe
from packs.netherworld.rules.blasphemous import abomination_of, borrow_a_name, day_now, pantheon
from packs.netherworld.rules.defences import foe_attacks
from packs.netherworld.rules.equipment import is_stuck, readied
from packs.netherworld.rules.harm import Harm, harm_of
from packs.netherworld.rules.hordes import bring_in, entry_of, roll_servants
from packs.netherworld.rules.madness import passes_madness_check
from packs.netherworld.rules.party import leader
from packs.netherworld.rules.plain_dice import roll_with
from packs.netherworld.rules.ranks import engaged
from packs.netherworld.rules.rolls import save_roll, withstands
from packs.netherworld.rules.stores import stores
from packs.netherworld.tables import VERMIN
from packs.netherworld.vocabulary.foe_powers import OwnDeed, destroy_kit, heros_madness, horde_of, swell

TRANSFIXED, ENTWINED = "netherworld:transfixed", "netherworld:entwined"
HAMPERED, VENERABLE_DEAD = "netherworld:hampered", "netherworld:venerable_dead"
WEEK = 7


def _source(context: Context) -> Entity | None:
    return context.carried.source if context.carried else None


@content
class Victim(Predicate):
    """The target is a hero with at least so much of this."""

    TAG = "victim"

    has: Literal["madness", "level"]
    at_least: int

    def holds(self, context: Context) -> bool:
        hero = context.run.world.find(context.target, Hero)
        return hero is not None and (hero.level if self.has == "level" else hero.madness) >= self.at_least

    def describe(self, catalog: Catalog) -> str:
        return f"the hero's {'level' if self.has == 'level' else 'Madness'} is {self.at_least} or more"


@predicate("the hero leads a party that has soul cubes")
def carries_the_cubes(context: Context) -> bool:
    return stores(context.run).soul_cubes > 0 and context.target == leader(context.run)


@predicate("that takes it to half its life")
def just_halved(context: Context) -> bool:
    life = context.run.world.get(context.actor, Life)
    lost = life.maximum - life.current
    return life.current > 0 and lost - harm_of(context).amount < life.maximum // 2 <= lost


@content
class WoundBecomes(Effect):
    """Sets the size of the wound that is about to be dealt or, with `at_most`, caps it."""

    TAG = "wound_becomes"

    amount: Amount
    at_most: bool = False

    def apply(self, context: Context) -> None:
        harm, amount = harm_of(context), self.amount.roll(context)
        harm.amount = min(harm.amount, amount) if self.at_most else amount

    def describe(self, catalog: Catalog) -> str:
        return f"the loss is {'at most ' * self.at_most}{self.amount.text}"


class FeedOnMadness(Effect):
    """The acting foe gains life equal to the Madness of the hero whom it has just killed."""

    TAG = "feed_on_madness"

    def recipients(self, context: Context) -> list[Entity]:
        context.results["madness"] = heros_madness.take(context)
        return [context.actor]

    def apply(self, context: Context) -> None:
        swell(context.run, context.actor, context.results["madness"])

    def describe(self, catalog: Catalog) -> str:
        return "its life rises by the hero's Madness"


@script("it does not weaken")
def never_falter(context: Context) -> None:
    horde_of(context).tested_morale = True


class SpillYoung(OwnDeed):
    """Vermin spill out of the acting foe, and attack at once by surprise."""

    TAG = "spill_young"

    def apply(self, context: Context) -> None:
        run = context.run
        foe_attacks(run, bring_in(run, roll_with(run, VERMIN, d(3) + 2).result), by_surprise=True)

    def describe(self, catalog: Catalog) -> str:
        return "vermin (D3+2 on their table) spill out, and attack at once by surprise"


@script("it has the power of one name from the Blasphemous Ones' black die")
def black_die_power(context: Context) -> None:
    borrow_a_name(context.run, context.actor, "black")


@predicate("the foe is a Blasphemous One")
def facing_a_blasphemous_one(context: Context) -> bool:
    return context.run.world.has(context.target, Incarnate)


@script("a level 4 fear save, or the next turn is spent paralysed")
def behold_obscenity(context: Context) -> None:
    if not withstands(context.run, save_roll(context.actor, 4, "fear", foe=_source(context))):
        inflict(context.run, context.actor, TRANSFIXED, clock=TURN, from_next=True)


@script("a failed Madness check adds no Madness, but paralyses for the next turn")
def share_grief(context: Context) -> None:
    if not passes_madness_check(context.run, context.target):
        inflict(context.run, context.target, TRANSFIXED, clock=TURN)


@script("the weapon rusts away, unless a level 3 poison save is made")
def rust_weapon(context: Context) -> None:
    run, who = context.run, context.target
    kit = readied(run, who, "weapon")
    if kit and not is_stuck(run, kit) and not withstands(run, save_roll(who, 3, "poison", foe=context.actor)):
        destroy_kit(run, who, kit, "falls to rust")


@content
class AttacksThisTurn(Effect):
    """Sets the foe's attacks. Of several, the highest counts; a printed number is kept."""

    TAG = "attacks_this_turn"

    amount: Amount

    def apply(self, context: Context) -> None:
        horde = horde_of(context)
        if entry_of(context.run, context.actor).attacks.plus == 1:
            horde.tallies.setdefault("usual attacks", horde.attacks)
            horde.attacks = max(horde.attacks, self.amount.roll(context))

    def describe(self, catalog: Catalog) -> str:
        return f"its attacks are {self.amount.text.strip('()')}"


@script("")
def resume_usual_attacks(context: Context) -> None:
    """Undoes `attacks_this_turn`."""
    horde = horde_of(context)
    horde.attacks = horde.tallies.pop("usual attacks", horde.attacks)


@measure("one for each opponent")
def opponents(context: Context) -> int:
    return len(engaged(context.run))


@script("a hero hit three times in a turn makes a level 6 traps save each turn after, or defends at -2")
def entwine(context: Context) -> None:
    fight, tallies = current_fight(context.run), horde_of(context).tallies
    key = f"hits on {context.target} in round {fight.round if fight else 0}"
    tallies[key] = tallies.get(key, 0) + 1
    if tallies[key] == 3:
        inflict(context.run, context.target, ENTWINED, source=context.actor)


@script("a level 6 traps save, or -2 to defence rolls until the next turn")
def struggle_in_its_coils(context: Context) -> None:
    run, who = context.run, context.actor
    cure(run, who, HAMPERED, quietly=True)
    if not withstands(run, save_roll(who, 6, "traps", foe=_source(context))):
        inflict(run, who, HAMPERED)


@content
class Retinue(Effect):
    """Minions from a table join a Blasphemous One."""

    TAG = "blasphemous_retinue"

    table: TableId
    venerable: bool = False
    """They never test morale, and return a week after they fall."""

    def apply(self, context: Context) -> None:
        run = context.run
        if self.venerable and abomination_of(run, context.actor).retinue_back_on > day_now(run):
            return
        who = bring_in(run, roll_servants(run, self.table, blasphemous=True))
        horde = run.world.get(who, Horde)
        run.world.put(who, Sworn(run.world.get(context.actor, Incarnate).of))
        if self.venerable:
            horde.tested_morale = True
            horde.powers.append(VENERABLE_DEAD)

    def describe(self, catalog: Catalog) -> str:
        return f"a retinue of {catalog.name('table', self.table)}{', who never test morale' * self.venerable}"


@script("they return in a week")
def lie_a_week(context: Context) -> None:
    run = context.run
    if oath := run.world.find(context.actor, Sworn):
        pantheon(run).known[oath.to].retinue_back_on = day_now(run) + WEEK


def _retinue(run: Run, master: Entity, rank: str) -> Entity | None:
    if (incarnate := run.world.find(master, Incarnate)) is None:
        return None
    oath = Sworn(incarnate.of)
    own = (who for who in standing(run, Side.FOES) if run.world.find(who, Sworn) == oath)
    return next((who for who in own if entry_of(run, who).rank == rank), None)


@script("on a D6 of 1-2 it makes no attack, but eats D6 of its vermin for 1 life each")
def graze(context: Context) -> None:
    run, horde = context.run, horde_of(context)
    vermin = _retinue(run, context.actor, "vermin")
    if vermin and run.roll(d(6), context.origin, about="(it eats vermin on 2 or less)") <= 2:
        eaten = min(run.roll(d(6), "Eaten", about="vermin (how many)"), run.world.get(vermin, Life).current)
        horde.tallies.setdefault("usual attacks", horde.attacks)
        horde.attacks = 0
        _thin(context, vermin, eaten)
        swell(context.run, context.actor, eaten)


@script("for each wound, a minion dies in its place on a D6 of 1-4")
def die_for_it(context: Context) -> None:
    run, harm = context.run, harm_of(context)
    for _ in range(harm.amount):
        minions = _retinue(run, context.actor, "minion")
        if minions and run.roll(d(6), context.origin, about="(a minion dies instead on 4 or less)") <= 4:
            harm.amount -= 1
            wound_foe(run, minions, Harm(1, harm.tags), context.target)


def _thin(context: Context, group: Entity, number: int) -> None:
    run, life = context.run, context.run.world.get(group, Life)
    run.say(f"{run.name(context.actor)} eats {number} of {run.name(group)}.", Tone.WARNING)
    life.current -= number
    if not life.current:
        remove_from_play(run, group)
