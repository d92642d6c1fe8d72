"""Heroes whom a Grave Shifter has sent to the Trenches of Harrowing."""

from collections.abc import Iterator

from engine.api import (
    Catalog,
    Context,
    Entity,
    FightResult,
    Line,
    Row,
    Run,
    Side,
    Tone,
    hex_distance,
    is_alive,
    join,
    kill,
    leave,
)
from packs.netherworld.components.dealings import Castaway
from packs.netherworld.components.land import Landmark
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import later, schedule, task
from packs.netherworld.rules.days import put_party
from packs.netherworld.rules.flight import slip_away
from packs.netherworld.rules.land_hooks import on_entering, status_rows
from packs.netherworld.rules.meetings import meeting, on_parting
from packs.netherworld.rules.party import heroes, principals
from packs.netherworld.rules.ranks import close_ranks
from packs.netherworld.vocabulary.terrain import Harrow


class Banish(Harrow):
    """The target leaves the fight for the Trenches or, with no map, until the fight is over."""

    TAG = "cast_into_the_trenches"

    def apply(self, context: Context) -> None:
        run, who = context.run, context.target
        run.say(f"{run.name(who)} is suddenly among white fires, a long way off.", Tone.BAD)
        if who not in heroes(run):
            kill(run, who, "the Trenches of Harrowing")
            return
        self.cross(run, who)
        if is_alive(run, who):
            if land.on_the_map(run):
                run.world.put(who, Castaway())
            slip_away(run, [who])

    def describe(self, catalog: Catalog) -> str:
        return "the hero is sent to cross the Trenches of Harrowing, and waits at their edge to be fetched"


def _within_hail(run: Run) -> bool:
    return hex_distance(land.journey(run).at, land.trenches(run).at) <= 1


def _sign_of(run: Run, who: Entity) -> str:
    return f"{run.name(who)}, cast away"


@on_parting
def strand_the_castaways(run: Run) -> None:
    sent = [who for who, castaway in run.world.each(Castaway) if not castaway.waiting]
    if not sent:
        return
    all_sent = all(who in sent for who in principals(run, heroes(run)))
    for who in sent:
        if all_sent or not is_alive(run, who) or not land.on_the_map(run) or _within_hail(run):
            run.world.remove(who, Castaway)
        else:
            run.world.get(who, Castaway).waiting = True
            leave(run, who)
            land.trenches(run).landmarks.append(Landmark(_sign_of(run, who), "@"))
            where = land.bearing(land.journey(run).at, land.trenches(run).at)
            run.say(f"{run.name(who)} is waiting at the edge of the Trenches: {where}.", Tone.WARNING)
    if all_sent:
        # What follows the party's flight belongs to the place that it left.
        if sequel := meeting(run).after.pop(FightResult.FLED.value, None):
            schedule(run, sequel)
        later(run, come_to_in_the_trenches)


@task
def come_to_in_the_trenches(run: Run) -> None:
    if land.on_the_map(run):
        put_party(run, land.trenches(run).at)
        run.say("The whole party is in the Trenches of Harrowing.", Tone.BAD)
        fetch_the_castaways(run)


@on_entering
def fetch_the_castaways(run: Run) -> None:
    for who, _ in run.world.each(Castaway):
        if _within_hail(run):
            run.world.remove(who, Castaway)
            land.remove_site(land.trenches(run), _sign_of(run, who))
            join(run, who, Side.PARTY)
            close_ranks(run)
            run.say(f"{run.name(who)} rejoins the party.", Tone.GOOD)


@status_rows
def castaway_rows(run: Run) -> Iterator[Row]:
    for who, _ in run.world.each(Castaway) if land.on_the_map(run) else ():
        yield Line(run.name(who), land.bearing(land.journey(run).at, land.trenches(run).at), Tone.WARNING)
