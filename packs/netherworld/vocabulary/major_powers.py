"""The powers of weird monsters and bosses."""

from typing import Literal

from attrs import frozen

from engine.api import (
    RUN,
    Catalog,
    Context,
    Dice,
    Effect,
    Fight,
    FightResult,
    Run,
    Side,
    TableId,
    Tone,
    afflictions,
    cure,
    d,
    describe_effects,
    end_affliction,
    inflict,
    is_alive,
    kill,
    measure,
    predicate,
    remove_from_play,
    roll_row,
    script,
    standing,
)
from packs.netherworld.components.dealings import Dealings
from packs.netherworld.components.heroes import Training
from packs.netherworld.components.meetings import Horde
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.entries.abilities import Ability
from packs.netherworld.entries.foes import Power
from packs.netherworld.rules import land
from packs.netherworld.rules.equipment import SCROLL, gear_of, in_slot, is_stuck, kit_name
from packs.netherworld.rules.flight import slip_away
from packs.netherworld.rules.harm import Harm
from packs.netherworld.rules.hordes import bring_in, level_of
from packs.netherworld.rules.meetings import on_battle, rout
from packs.netherworld.rules.party import change_store, fighters, heroes, is_a, readied, stores, wound_hero
from packs.netherworld.rules.rolls import Roll, make_roll
from packs.netherworld.terms import DEFENCE
from packs.netherworld.vocabulary.foe_powers import add_life, band_of
from packs.netherworld.vocabulary.heroes import Save
from packs.netherworld.vocabulary.terrain import Harrow

DEATH_MARK, ASLEEP = "netherworld:death_mark", "netherworld:asleep"
SLIPS_AWAY_ON, RETURNS_ON = 2, 5
STARTING_AGE, PRIME, DWARVEN_PRIME, DECADE = 30, 40, 60, 10


def _harm(context: Context) -> Harm:
    assert isinstance(context.subject, Harm)
    return context.subject


def _horde(context: Context) -> Horde:
    return context.run.world.get(context.actor, Horde)


@measure("the wounds taken")
def wounds_taken(context: Context) -> int:
    return _harm(context).amount


@frozen(kw_only=True)
class RollPower(Effect):
    """The acting foe has the power that a table gives, if it gives one."""

    TAG = "roll_power"

    table: TableId

    def apply(self, context: Context) -> None:
        run = context.run
        if power := roll_row(run, self.table).result:
            _horde(context).powers.append(power)
            entry = run.catalog.get(Power, power)
            run.say(f"{entry.name}. {' '.join(entry.rules_text(run.catalog))}", Tone.WARNING)

    def describe(self, catalog: Catalog) -> str:
        return f"a power from {catalog.name('table', self.table)}"


@frozen(kw_only=True)
class Brood(Effect):
    """The acting foe is joined by others. Their kind is rolled the first time, and is the same after that."""

    TAG = "brood"

    table: TableId
    number: Dice | None = None

    def apply(self, context: Context) -> None:
        run, horde = context.run, _horde(context)
        horde.brood = horde.brood or roll_row(run, self.table).result
        bring_in(run, horde.brood, run.roll(self.number, "Number") if self.number else None)

    def describe(self, catalog: Catalog) -> str:
        return (
            f"joined by {f'{self.number} of ' if self.number else ''}its {catalog.name('table', self.table)}"
        )


@frozen(kw_only=True)
class SaveAtLevelOf(Save):
    """A save whose `level` is added to the foe's, or to the hero's Madness. The sane need not roll that."""

    TAG = "save_at"

    of: Literal["foe", "madness"]
    level: Dice = Dice()

    def apply_to(self, context: Context) -> None:
        run = context.run
        base = (
            level_of(run, context.actor) if self.of == "foe" else run.world.get(context.target, Hero).madness
        )
        context.results["level"] = base + self.level.plus
        if base:
            Save.apply_to(self, context)

    def told(self, catalog: Catalog) -> str:
        basis = "its level" if self.of == "foe" else "the hero's Madness"
        offset = f" {self.level.plus:+}" if self.level.plus else ""
        kind = f"{self.against} save" if self.against else "save"
        return f"a {kind} at {basis}{offset} (on a failure: {describe_effects(self.fail, catalog)})"


@predicate("the hero carries a Netherworld magic item")
def carries_netherworld_magic(context: Context) -> bool:
    kits = context.run.world.get(context.target, Hero).kit
    return any(gear_of(context.run, kit).magic == "netherworld" for kit in kits)


def _drinking_order(run: Run, kit: Kit) -> int:
    gear = gear_of(run, kit)
    rechargeable = any(isinstance(each, Ability) and each.spends == "charge" for each in gear.granted)
    return 0 if kit.gear == SCROLL else 3 if gear.magic == "netherworld" else 1 if rechargeable else 2


@script(
    "the hero loses the first there is of: a spell, a charge, a soul cube, a scroll, "
    "a rechargeable item, another magic item, a Netherworld item"
)
def drink_magic(context: Context) -> None:
    run, who = context.run, context.target
    hero = run.world.get(who, Hero)
    magic = [kit for kit in hero.kit if gear_of(run, kit).magic and not is_stuck(run, kit)]
    if spells := [spell for spell, left in hero.spells.items() if left]:
        spell, spent = run.dice.pick(spells), run.world.ensure(who, Training).spent
        hero.spells[spell] -= 1
        spent[spell] = spent.get(spell, 0) + 1
        run.say(f"{run.name(who)} forgets a {run.catalog.name('spell', spell)}.", Tone.BAD)
    elif charged := next((kit for kit in magic if kit.charges), None):
        charged.charges -= 1
        run.say(f"{run.name(who)}'s {gear_of(run, charged).name} loses a charge.", Tone.BAD)
    elif stores(run).soul_cubes:
        change_store(run, "soul_cubes", -1)
    elif magic:
        kit = min(magic, key=lambda each: _drinking_order(run, each))
        hero.kit.remove(kit)
        run.say(f"{run.name(who)}'s {kit_name(run, kit)} is drunk away.", Tone.BAD)
    else:
        run.say(f"It finds nothing to drink in {run.name(who)}.", Tone.DIM)


@script(
    "for each wound, on a D6 of 1-2 it ignores the rest and vanishes; "
    "in each later fight, on a 1 every death mark costs 1 life, and on a 5-6 it returns"
)
def slip_out_of_time(context: Context) -> None:
    run, foe, harm = context.run, context.actor, _harm(context)
    life = run.world.get(foe, Life)
    for taken in range(min(harm.amount, life.current)):
        if run.roll(d(6), "Time") <= SLIPS_AWAY_ON:
            life.current -= taken
            harm.amount = 0
            run.say(f"With {life.current} life left, {run.name(foe)} is suddenly not there.", Tone.WARNING)
            run.world.state(Dealings).stalkers.append(band_of(run, foe))
            remove_from_play(run, foe)
            return


@script("if it has vanished before, it goes on stalking the party")
def stalk_on(context: Context) -> None:
    if _horde(context).tallies.get("stalking"):
        context.run.world.state(Dealings).stalkers.append(band_of(context.run, context.actor))


@on_battle
def heed_the_stalkers(run: Run) -> None:
    stalkers = run.world.state(Dealings).stalkers
    for band in list(stalkers):
        face = run.roll(d(6), run.catalog.name("foe", band.foe))
        if face == 1:
            for who in fighters(run):
                if marks := sum(
                    each.stacks for each in afflictions(run, who) if each.condition == DEATH_MARK
                ):
                    wound_hero(run, who, marks, "death marks")
        elif face >= RETURNS_ON:
            stalkers.remove(band)
            foe = bring_in(run, band.foe)
            horde, life = run.world.get(foe, Horde), run.world.get(foe, Life)
            horde.level, horde.tallies["stalking"], life.current = band.level, 1, band.life
            horde.tested_morale = life.current * 2 < life.maximum


@script("all death marks are lifted")
def lift_death_marks(context: Context) -> None:
    for who, _ in context.run.world.each(Hero):
        cure(context.run, who, DEATH_MARK)


@script("the caster suffers the same")
def rebound(context: Context) -> None:
    run, harm = context.run, _harm(context)
    if "sleep" in harm.tags:
        inflict(run, context.target, ASLEEP)
    else:
        wound_hero(run, context.target, harm.amount, "rebounding magic", context.actor)


@script("roll two dice and keep the worse")
def worse_of_two(context: Context) -> None:
    roll = context.subject
    assert isinstance(roll, Roll)
    roll.best_of = -2 if roll.best_of <= 1 else roll.best_of - 1


@script("-1 to the hero's full life")
def shrivel(context: Context) -> None:
    life = context.run.world.get(context.actor, Life)
    life.maximum -= 1
    life.current = min(life.current, life.maximum)


@script("the point can be healed again")
def unshrivel(context: Context) -> None:
    context.run.world.get(context.actor, Life).maximum += 1


@script("+1 life for each Lictor's Eye that has fled since the last Lictor")
def hear_the_spies(context: Context) -> None:
    dealings = context.run.world.state(Dealings)
    add_life(context.run, context.actor, dealings.spies)
    dealings.spies = 0


@frozen(kw_only=True)
class Banish(Harrow):
    """The target leaves the fight for the Trenches. Gathering the party again costs a day."""

    TAG = "cast_into_the_trenches"

    def apply(self, context: Context) -> None:
        run, who, tallies = context.run, context.target, _horde(context).tallies
        run.say(f"{run.name(who)} is suddenly among white fires, a long way off.", Tone.BAD)
        if who not in heroes(run):
            kill(run, who, "the Trenches of Harrowing")
            return
        if not tallies.get("banished"):
            tallies["banished"] = 1
            land.lose_days(run)
        self.cross(run, who)
        if is_alive(run, who):
            slip_away(run, [who])

    def describe(self, catalog: Catalog) -> str:
        return "the hero is sent to cross the Trenches of Harrowing, and regrouping costs the party a day"


@measure("decades past the prime")
def decades_past_prime(context: Context) -> int:
    prime = DWARVEN_PRIME if is_a(context.run, context.actor, "netherworld:dwarf") else PRIME
    years = context.carried.stacks if context.carried else 0
    return max(0, (STARTING_AGE + years - prime) // DECADE)


@script("a soul cube takes off ten years")
def rejuvenate(context: Context) -> None:
    assert context.carried and context.carried.affliction
    change_store(context.run, "soul_cubes", -1)
    context.carried.affliction.stacks -= DECADE
    if context.carried.affliction.stacks <= 0:
        end_affliction(context.run, context.actor, context.carried.affliction)


@script("its life is its level")
def live_by_level(context: Context) -> None:
    horde = _horde(context)
    context.run.world.put(context.actor, Life(horde.level, horde.level))
    # It has no half-way mark to falter at.
    horde.tested_morale = True


@script("it loses 1 level in place of the wounds, or 2 to holy water")
def dwindle(context: Context) -> None:
    harm = _harm(context)
    harm.amount = 2 if "holy" in harm.tags else 1
    _horde(context).level -= harm.amount


@predicate("the hero holds a demonic weapon")
def holds_a_demonic_weapon(context: Context) -> bool:
    weapon = in_slot(context.run, context.target, "weapon")
    return weapon is not None and "demonic" in weapon.tags


@script("the weapon attacks its bearer, at the bearer's level")
def turn_on_the_bearer(context: Context) -> None:
    run, who = context.run, context.actor
    if not make_roll(run, Roll(who=who, stat=DEFENCE, level=run.world.get(who, Hero).level)).passed:
        wound_hero(run, who, 1, "a demonic weapon")


@script("the hero's armour is eaten, or else the shield, or else the weapon")
def eat_iron(context: Context) -> None:
    run, who = context.run, context.target
    worn = (readied(run, who, slot) for slot in ("armour", "shield", "weapon"))
    if kit := next((each for each in worn if each and not is_stuck(run, each)), None):
        run.world.get(who, Hero).kit.remove(kit)
        run.say(f"{run.name(who)}'s {kit_name(run, kit)} is eaten.", Tone.BAD)


@script("a random piece of the party's gear is stolen")
def pilfer(context: Context) -> None:
    run = context.run
    loose = [
        (who, kit) for who in heroes(run) for kit in run.world.get(who, Hero).kit if not is_stuck(run, kit)
    ]
    if loose:
        who, kit = run.dice.pick(loose)
        run.world.get(who, Hero).kit.remove(kit)
        run.say(f"{run.name(who)}'s {kit_name(run, kit)} is gone.", Tone.BAD)


@script("the foes make off, with their treasure")
def make_off(context: Context) -> None:
    run = context.run
    for foe in standing(run, Side.FOES):
        rout(run, foe)
    run.world.get(RUN, Fight).result = FightResult.AVOIDED
