"""The powers of foes that are met only through an encounter table."""

from typing import Annotated

from attrs import evolve

from engine.api import (
    RUN,
    Catalog,
    Context,
    Effect,
    Entity,
    Fight,
    Odds,
    Option,
    RefersTo,
    Run,
    Side,
    Tone,
    choose,
    content,
    d,
    has_condition,
    join,
    kill,
    leave,
    odds_of_verb,
    predicate,
    script,
    standing,
)
from packs.netherworld.components.heroes import Tactics
from packs.netherworld.components.land import Landmark
from packs.netherworld.components.meetings import Horde, Meeting
from packs.netherworld.entries.foes import FoeId, Power
from packs.netherworld.entries.heroes import Spell
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import as_task, later, task
from packs.netherworld.rules.attacks import attack
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.equipment import wielding
from packs.netherworld.rules.fight_odds import attack_odds
from packs.netherworld.rules.flight import slip_away
from packs.netherworld.rules.hordes import bring_in
from packs.netherworld.rules.meetings import meet
from packs.netherworld.rules.party import fighters, heroes, leader, principals
from packs.netherworld.rules.ranks import close_ranks
from packs.netherworld.rules.rolls import make_roll
from packs.netherworld.vocabulary.heroes import Save, save_odds

PETRIFIED, BLESSING = "netherworld:petrified", "netherworld:blessing"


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
        return f"{'each is undead, with ' * self.undead}{rules[:1].lower()}{rules[1:]}"


@script("on a D6 of 6, its mate joins the fight")
def call_mate(context: Context) -> None:
    run, horde = context.run, context.run.world.get(context.actor, Horde)
    if not horde.tallies.get("mate") and run.roll(d(6), "Its mate", about="comes on a 6") == 6:
        horde.tallies["mate"] = 1
        bring_in(run, horde.foe)


@script("an attack with bare hands, at -2, that takes captives in place of killing")
def seize_bare_handed(context: Context) -> None:
    with wielding(context.run, context.actor, None):
        attack(context.run, context.actor, context.target)


@odds_of_verb.register(seize_bare_handed)
def _seizing_odds(verb: Effect, context: Context) -> Odds:
    with wielding(context.run, context.actor, None):
        return attack_odds(context.run, context.actor, context.target)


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
        foe, bonuses = catalog.name("foe", self.foe), self.bonuses(catalog)
        return (
            f"each hero: a level {self.level} stealth save{bonuses}; those who fail "
            f"are surprised by the {foe}"
        )


@odds_of_verb.register
def _stealing_past_odds(verb: StealPast, context: Context) -> Odds:
    return save_odds(evolve(verb, who="each"), context)


@predicate("the round is an odd one")
def odd_round(context: Context) -> bool:
    return context.run.world.get(RUN, Fight).round % 2 == 1


@script("whoever is still stone when the fight ends is left there until blessed")
def see_to_statues_afterwards(context: Context) -> None:
    later(context.run, see_to_statues)


@script("if every hero in the fight is stone, it is over")
def end_if_all_are_stone(context: Context) -> None:
    run = context.run
    party = principals(run, fighters(run))
    if not all(has_condition(run, who, PETRIFIED) for who in party):
        return
    if principals(run, run.world.state(Tactics).away):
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
