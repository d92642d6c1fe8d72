"""The powers that go with the names of the Blasphemous Ones."""

from typing import Literal

from attrs import frozen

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
    cure,
    current_fight,
    d,
    inflict,
    measure,
    predicate,
    remove_from_play,
    roll_row,
    script,
    standing,
)
from packs.netherworld.components.blasphemous import Incarnate
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.rules.blasphemous import abomination_of, today
from packs.netherworld.rules.combat import entry_of, foe_attacks, wound_foe
from packs.netherworld.rules.equipment import gear_of, kit_name
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.hordes import bring_in
from packs.netherworld.rules.party import leader, passes_madness_check, readied, stores
from packs.netherworld.rules.ranks import engaged
from packs.netherworld.rules.rolls import save
from packs.netherworld.rules.tables import roll_with

TRANSFIXED, ENTWINED = "netherworld:transfixed", "netherworld:entwined"
HAMPERED, VENERABLE_DEAD = "netherworld:hampered", "netherworld:venerable_dead"
VERMIN, SALAMANDRINE_MEN = "netherworld:vermin", "netherworld:salamandrine_men"
WEEK = 7


def _horde(context: Context) -> Horde:
    return context.run.world.get(context.actor, Horde)


def _harm(context: Context) -> Harm:
    assert isinstance(context.subject, Harm)
    return context.subject


def _source(context: Context) -> Entity | None:
    return context.carried.source if context.carried else None


@measure("the hero's Madness")
def victims_madness(context: Context) -> int:
    hero = context.run.world.find(context.target, Hero)
    return hero.madness if hero else 0


@frozen(kw_only=True)
class Victim(Predicate):
    """The target is a hero with at least so much of this."""

    TAG = "victim"

    has: Literal["madness", "level"]
    at_least: int

    def holds(self, context: Context) -> bool:
        hero = context.run.world.find(context.target, Hero)
        return hero is not None and bool(getattr(hero, self.has) >= self.at_least)

    def describe(self, catalog: Catalog) -> str:
        return f"the hero's {self.has.replace('m', 'M')} is {self.at_least} or more"


@predicate("the hero is Salamandrine")
def is_a_man_of_wrath(context: Context) -> bool:
    hero = context.run.world.find(context.target, Hero)
    return hero is not None and ("power", "netherworld:salamandrine") in hero.features


@predicate("the hero leads a party that has soul cubes")
def carries_the_cubes(context: Context) -> bool:
    return stores(context.run).soul_cubes > 0 and context.target == leader(context.run)


@predicate("this wound is the one that takes half its life")
def just_halved(context: Context) -> bool:
    life = context.run.world.get(context.actor, Life)
    lost = life.maximum - life.current
    return life.current > 0 and lost - _harm(context).amount < life.maximum // 2 <= lost


@frozen(kw_only=True)
class WoundBecomes(Effect):
    TAG = "wound_becomes"

    amount: Amount
    at_most: bool = False

    def apply(self, context: Context) -> None:
        harm, amount = _harm(context), self.amount.roll(context)
        harm.amount = min(harm.amount, amount) if self.at_most else amount

    def describe(self, catalog: Catalog) -> str:
        return f"the loss is {'at most ' * self.at_most}{self.amount.text}"


@frozen(kw_only=True)
class Swell(Effect):
    """The acting foe gains life, beyond what it began with if need be, or levels."""

    TAG = "swell"

    amount: Amount
    of: Literal["life", "level"] = "life"

    def apply(self, context: Context) -> None:
        _swell(context, self.amount.roll(context), self.of)

    def describe(self, catalog: Catalog) -> str:
        return f"its {self.of} rises by {self.amount.text}"


def _swell(context: Context, amount: int, of: str = "life") -> None:
    run, life = context.run, context.run.world.get(context.actor, Life)
    if of == "level":
        _horde(context).level += amount
    else:
        life.current += amount
        life.maximum = max(life.maximum, life.current)
    if amount:
        run.say(f"The {of} of {run.name(context.actor)} rises by {amount}.", Tone.BAD)


@frozen(kw_only=True)
class FeedOnMadness(Effect):
    """Its target is the dead hero, whom other verbs pass by."""

    TAG = "feed_on_madness"

    def recipients(self, context: Context) -> list[Entity]:
        context.results["madness"] = victims_madness.take(context)
        return [context.actor]

    def apply(self, context: Context) -> None:
        _swell(context, context.results["madness"])

    def describe(self, catalog: Catalog) -> str:
        return "its life rises by the hero's Madness"


@script("it does not weaken")
def never_falter(context: Context) -> None:
    _horde(context).tested_morale = True


@script("vermin (D3+2 on their table) spill out, and attack at once")
def spill_young(context: Context) -> None:
    run = context.run
    foe_attacks(run, bring_in(run, roll_with(run, VERMIN, d(3) + 2).result))


@script("a level 4 fear save, or the next turn is spent paralysed")
def behold_obscenity(context: Context) -> None:
    if not save(context.run, context.actor, 4, "fear", foe=_source(context)).passed:
        inflict(context.run, context.actor, TRANSFIXED, clock=TURN, from_next=True)


@script("a failed Madness check adds no Madness, but paralyses for the next turn")
def share_grief(context: Context) -> None:
    if not passes_madness_check(context.run, context.target):
        inflict(context.run, context.target, TRANSFIXED, clock=TURN)


@script("the weapon rusts away, unless a level 3 poison save is made")
def rust_weapon(context: Context) -> None:
    run, who = context.run, context.target
    kit = readied(run, who, "weapon")
    if kit and not gear_of(run, kit).possessive and not save(run, who, 3, "poison", foe=context.actor).passed:
        run.world.get(who, Hero).kit.remove(kit)
        run.say(f"{run.name(who)}'s {kit_name(run, kit)} falls to rust.", Tone.BAD)


@frozen(kw_only=True)
class AttacksThisTurn(Effect):
    """Of several such powers, the highest counts. A foe with a printed number of attacks keeps it."""

    TAG = "attacks_this_turn"

    amount: Amount

    def apply(self, context: Context) -> None:
        horde = _horde(context)
        if entry_of(context.run, context.actor).attacks.plus == 1:
            horde.tallies.setdefault("usual attacks", horde.attacks)
            horde.attacks = max(horde.attacks, self.amount.roll(context))

    def describe(self, catalog: Catalog) -> str:
        return f"{self.amount.text} attacks"


@script("")
def resume_usual_attacks(context: Context) -> None:
    horde = _horde(context)
    horde.attacks = horde.tallies.pop("usual attacks", horde.attacks)


@measure("one for each opponent")
def opponents(context: Context) -> int:
    return len(engaged(context.run))


@script("a hero hit three times in a turn makes a level 6 traps save each turn after, or defends at -2")
def entwine(context: Context) -> None:
    fight, tallies = current_fight(context.run), _horde(context).tallies
    key = f"hits on {context.target} in round {fight.round if fight else 0}"
    tallies[key] = tallies.get(key, 0) + 1
    if tallies[key] == 3:
        inflict(context.run, context.target, ENTWINED, source=context.actor)


@script("a level 6 traps save, or -2 to defence rolls until the next turn")
def struggle_in_its_coils(context: Context) -> None:
    run, who = context.run, context.actor
    cure(run, who, HAMPERED, quietly=True)
    if not save(run, who, 6, "traps", foe=_source(context)).passed:
        inflict(run, who, HAMPERED)


@frozen(kw_only=True)
class Retinue(Effect):
    """Never of Salamandrine Men. The `venerable` never test morale, and return a week after they fall."""

    TAG = "blasphemous_retinue"

    table: TableId
    venerable: bool = False

    def apply(self, context: Context) -> None:
        run = context.run
        if self.venerable and abomination_of(run, context.actor).retinue_back_on > today(run):
            return
        while (kind := roll_row(run, self.table).result) == SALAMANDRINE_MEN:
            pass
        who = bring_in(run, kind)
        horde = run.world.get(who, Horde)
        horde.tallies["retinue"] = context.actor
        run.world.put(who, Incarnate(run.world.get(context.actor, Incarnate).of))
        if self.venerable:
            horde.tested_morale = True
            horde.powers.append(VENERABLE_DEAD)

    def describe(self, catalog: Catalog) -> str:
        return f"a retinue of {catalog.name('table', self.table)}{', who never test morale' * self.venerable}"


@script("they return in a week")
def lie_a_week(context: Context) -> None:
    abomination_of(context.run, context.actor).retinue_back_on = today(context.run) + WEEK


def _retinue(run: Run, master: Entity, rank: str) -> Entity | None:
    own = (
        who for who in standing(run, Side.FOES) if run.world.get(who, Horde).tallies.get("retinue") == master
    )
    return next((who for who in own if entry_of(run, who).rank == rank), None)


@script("on a D6 of 1-2 it makes no attack, but eats D6 of its vermin for 1 life each")
def graze(context: Context) -> None:
    run, horde = context.run, _horde(context)
    vermin = _retinue(run, context.actor, "vermin")
    if vermin and run.roll(d(6), context.origin) <= 2:
        eaten = min(run.roll(d(6), "Eaten"), run.world.get(vermin, Life).current)
        horde.tallies.setdefault("usual attacks", horde.attacks)
        horde.attacks = 0
        _thin(context, vermin, eaten)
        _swell(context, eaten)


@script("for each wound, a minion dies in its place on a D6 of 1-4")
def die_for_it(context: Context) -> None:
    run, harm = context.run, _harm(context)
    for _ in range(harm.amount):
        minions = _retinue(run, context.actor, "minion")
        if minions and run.roll(d(6), context.origin) <= 4:
            harm.amount -= 1
            wound_foe(run, minions, Harm(1, harm.tags), context.target)


def _thin(context: Context, group: Entity, number: int) -> None:
    run, life = context.run, context.run.world.get(group, Life)
    run.say(f"{run.name(context.actor)} eats {number} of {run.name(group)}.", Tone.WARNING)
    life.current -= number
    if not life.current:
        remove_from_play(run, group)
