"""The powers of foes that are met only through an encounter table."""

from typing import Annotated

from engine.api import (
    RUN,
    Catalog,
    Context,
    Effect,
    Entity,
    Fight,
    Option,
    RefersTo,
    Run,
    Side,
    Tone,
    afflictions,
    choose,
    content,
    cure,
    d,
    has_condition,
    inflict,
    is_alive,
    join,
    kill,
    leave,
    predicate,
    remove_from_play,
    script,
    standing,
)
from packs.netherworld.components.heroes import Tactics
from packs.netherworld.components.land import Landmark
from packs.netherworld.components.meetings import Horde, Meeting
from packs.netherworld.components.party import Hero, Life
from packs.netherworld.entries.foes import FoeId, Power
from packs.netherworld.entries.heroes import Spell
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import as_task, later, task
from packs.netherworld.rules.attacks import attack
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.equipment import wielding
from packs.netherworld.rules.flight import slip_away
from packs.netherworld.rules.harm import Harm, wound_hero
from packs.netherworld.rules.hazards import lose_for_ever
from packs.netherworld.rules.hordes import bring_in, spawn_horde
from packs.netherworld.rules.meetings import meet, meeting
from packs.netherworld.rules.party import fighters, heroes, leader
from packs.netherworld.rules.ranks import close_ranks
from packs.netherworld.rules.rolls import Roll, make_roll
from packs.netherworld.terms import DEFENCE
from packs.netherworld.vocabulary.heroes import Save

PETRIFIED, CLUTCHED, BORNE_ALOFT = "netherworld:petrified", "netherworld:clutched", "netherworld:borne_aloft"
BLESSING = "netherworld:blessing"
BEARERS = 2


@content
class Endow(Effect):
    """Gives a power to the leading foe of the fight that has just begun or, if they are `undead`, to all."""

    TAG = "endow"

    power: Annotated[str, RefersTo("power")]
    undead: bool = False

    def apply(self, context: Context) -> None:
        for foe in standing(context.run, Side.FOES)[: None if self.undead else 1]:
            horde = context.run.world.get(foe, Horde)
            horde.powers.append(self.power)
            horde.risen = self.undead

    def describe(self, catalog: Catalog) -> str:
        rules = " ".join(catalog.get(Power, self.power).rules_text(catalog)).removesuffix(".")
        return f"{'all are undead, with ' * self.undead}{rules[:1].lower()}{rules[1:]}"


@script("on a D6 of 6, its mate joins the fight")
def call_mate(context: Context) -> None:
    run, horde = context.run, context.run.world.get(context.actor, Horde)
    if not horde.tallies.get("mate") and run.roll(d(6), "Its mate", about="comes on a 6") == 6:
        horde.tallies["mate"] = 1
        bring_in(run, horde.foe)


@script("no life is lost")
def come_to_no_harm(context: Context) -> None:
    assert isinstance(context.subject, Harm)
    context.subject.amount = 0


@script("an attack with bare hands, at -2, that takes captives in place of killing")
def seize_bare_handed(context: Context) -> None:
    with wielding(context.run, context.actor, None):
        attack(context.run, context.actor, context.target)


@content
class StealPast(Save):
    """Those who fail the save are surprised by the foe, and fight it alone."""

    TAG = "steal_past"

    foe: FoeId

    def apply(self, context: Context) -> None:
        run = context.run
        level = run.roll(self.level, "Level", about=f"of {context.origin}")
        seen = [
            who for who in heroes(run) if not make_roll(run, self.roll_for(context.at(who), level)).passed
        ]
        if not seen:
            run.say("The party gets away unseen.", Tone.GOOD)
            return
        meet(run, [self.foe], Meeting(ambush=True))
        slip_away(run, [who for who in fighters(run) if who not in seen])

    def describe(self, catalog: Catalog) -> str:
        foe = catalog.name("foe", self.foe)
        return f"each hero: a level {self.level} stealth save; those who fail are surprised by the {foe}"


@predicate("the round is an odd one")
def odd_round(context: Context) -> bool:
    return context.run.world.get(RUN, Fight).round % 2 == 1


@script("whoever is still stone when the fight ends is left there until blessed")
def see_to_statues_afterwards(context: Context) -> None:
    later(context.run, see_to_statues)


@script("if every hero in the fight is stone, it is over")
def end_if_all_are_stone(context: Context) -> None:
    run = context.run
    party = [who for who in fighters(run) if run.world.get(who, Hero).role == "hero"]
    if not all(has_condition(run, who, PETRIFIED) for who in party):
        return
    if any(run.world.get(who, Hero).role == "hero" for who in run.world.state(Tactics).away):
        slip_away(run, fighters(run))
        return
    for who in party:
        kill(run, who, "a medusa's gaze", text=f"Nobody is left to bless {run.name(who)}.")


@task
def see_to_statues(run: Run) -> None:
    for who in [each for each in fighters(run) if has_condition(run, each, PETRIFIED)]:
        if not _blessed_back(run, who):
            run.say(f"{run.name(who)} is too heavy to carry.", Tone.BAD)
            leave(run, who)
            if land.on_the_map(run):
                land.place_site(run, Landmark(_statue_of(run, who), "&", as_task(visit_statue, who=who)))


@task
def visit_statue(run: Run, who: Entity) -> None:
    join(run, who, Side.PARTY)
    if _blessed_back(run, who):
        land.remove_site(land.here(run), _statue_of(run, who))
        close_ranks(run)
    else:
        run.say(f"{run.name(who)} has not moved.")
        leave(run, who)


def _statue_of(run: Run, who: Entity) -> str:
    return f"The statue of {run.name(who)}"


def _blessed_back(run: Run, who: Entity) -> bool:
    blessings = [
        (Option(f"bless:{caster}", f"{run.name(caster)} casts Blessing", note=deed.note), deed.do)
        for caster in heroes(run)
        for deed in deeds(run, caster, "peace")
        if deed.means is run.catalog.get(Spell, BLESSING) and deed.context.target == who
    ]
    choices = [*blessings, (Option("leave", "Leave the statue"), lambda: None)]
    choose(run, leader(run), "statue", f"{run.name(who)} is stone", choices)()
    return not has_condition(run, who, PETRIFIED)


@content
class CarryOff(Effect):
    """Two of the flock take to the air, as a foe of their own, with a hero whom both have hold of."""

    TAG = "carry_off"

    level: int
    """Of the hero's defence roll."""
    bearers: FoeId

    def apply(self, context: Context) -> None:
        run, flock = context.run, context.actor
        for who in fighters(run):
            holds = sum(each.stacks for each in afflictions(run, who) if each.condition == CLUTCHED)
            cure(run, who, CLUTCHED, quietly=True)
            held = holds >= BEARERS and run.world.get(flock, Life).current >= BEARERS
            if held and not make_roll(run, Roll(who=who, stat=DEFENCE, level=self.level)).passed:
                self._lift(run, flock, who)
        if not run.world.get(flock, Life).current:
            meeting(run).beaten.append(run.world.get(flock, Horde).foe)
            remove_from_play(run, flock)

    def _lift(self, run: Run, flock: Entity, who: Entity) -> None:
        run.world.get(flock, Life).current -= BEARERS
        bearers = spawn_horde(run, self.bearers, BEARERS)
        run.world.get(bearers, Horde).tallies["burden"] = who
        join(run, bearers, Side.FOES)
        inflict(run, who, BORNE_ALOFT, source=bearers)

    def describe(self, catalog: Catalog) -> str:
        return (
            f"a hero whom two of them have hit makes a level {self.level} defence or is carried off, "
            "and the party has one turn to shoot the bearers down"
        )


def _burden(context: Context) -> Entity:
    return context.run.world.get(context.actor, Horde).tallies.get("burden", 0)


@script("the hero whom they carry is never seen again")
def fly_away(context: Context) -> None:
    run, who = context.run, _burden(context)
    remove_from_play(run, context.actor)
    if who:
        lose_for_ever(
            run, who, "necrogaunts", f"{run.name(who)} dwindles into the sky, and is not seen again."
        )


@script("the hero whom they carry is hit")
def hit_their_burden(context: Context) -> None:
    if (who := _burden(context)) and is_alive(context.run, who):
        wound_hero(context.run, who, 1, "a friend's shot")
