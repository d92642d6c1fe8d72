"""Verbs of the strongholds: their gossip, their militias and their furnaces."""

from attrs import frozen

from engine.api import (
    Catalog,
    Context,
    Effect,
    Option,
    Run,
    Table,
    TableId,
    Tone,
    apply_effects,
    apply_row,
    choose,
    d,
    describe_effects,
    hex_distance,
    hex_neighbours,
    row_for,
    script,
)
from packs.netherworld.components.land import Place
from packs.netherworld.entries.foes import FoeId, ReactionId
from packs.netherworld.entries.scenes import SceneId
from packs.netherworld.rules import land, necros, town_days
from packs.netherworld.rules.agenda import as_task, play_scene, task
from packs.netherworld.rules.combat import entry_of
from packs.netherworld.rules.land_hooks import on_entering
from packs.netherworld.rules.lots import lot_name
from packs.netherworld.rules.meetings import leeway, meet, meeting, react, reaction_at, reaction_modifier
from packs.netherworld.rules.objectives import sight
from packs.netherworld.rules.party import change_store, check_madness, heroes, leader
from packs.netherworld.rules.tables import roll_with
from packs.netherworld.rules.towns import MINIONS, terms_in, this_town
from packs.netherworld.views.land import hex_name

GOSSIP_CIVILITY, FALSE_ON, FARSIGHT = -2, 2, 3
FORESEEN = "foreseen encounter"


@frozen(kw_only=True)
class Accost(Effect):
    """Meets a `foe`, or one from a `table`, in the street of a town."""

    TAG = "accost"

    foe: FoeId | None = None
    table: TableId | None = None
    reaction: ReactionId
    avoided: SceneId | None = None

    def apply(self, context: Context) -> None:
        run = context.run
        terms = terms_in(run, this_town(run), self.reaction, GOSSIP_CIVILITY)
        if self.avoided:
            terms.after["avoided"] = as_task(play_scene, scene=self.avoided)
        meet(run, [self.foe or roll_with(run, self.table or "").result], terms)

    def describe(self, catalog: Catalog) -> str:
        who = catalog.name("foe", self.foe) if self.foe else catalog.name("table", self.table or "")
        return f"meet {who} ({catalog.name('reaction', self.reaction)})"


@frozen(kw_only=True)
class SoundOut(Effect):
    """A reaction roll with `effects` of its own at 0 or less. Above that, the foe reacts as usual."""

    TAG = "sound_out"

    effects: tuple[Effect, ...]

    def apply(self, context: Context) -> None:
        run, speaker = context.run, context.actor
        face = run.roll(d(6) + reaction_modifier(run, speaker), "Reaction")
        if face - leeway(run) <= 0:
            apply_effects(self.effects, context)
        elif (foe := entry_of(run, speaker)).reactions:
            react(run, speaker, reaction_at(run, foe, face))
        else:
            meeting(run).hostile = True

    def describe(self, catalog: Catalog) -> str:
        return f"on a reaction roll of 0 or less, {describe_effects(self.effects, catalog)}"


@script("a clue is for sale at 4D6 necros, and is false 2 times in 6")
def sell_a_rumour(context: Context) -> None:
    run = context.run
    price = run.roll(d(6) * 4, "Price")
    choices = [(Option("decline", "Keep the necros", "n"), False)]
    choices += [(Option("buy", f"Pay {price} necros", "y"), True)] * necros.can_pay(run, price)
    run.say(f"They know something, and want {price} necros for it.")
    if choose(run, leader(run), "rumour", "A clue, perhaps", choices) and necros.pay(run, price):
        if run.roll(d(6), "The clue") <= FALSE_ON:
            run.say("It is nonsense.", Tone.BAD)
        else:
            change_store(run, "clues", 1)


@script("a hero sees the terrain and the encounter of an unexplored hex, and makes a Madness check")
def grant_a_vision(context: Context) -> None:
    run, origin = context.run, land.journey(context.run).at
    near = {origin}
    for _ in range(FARSIGHT):
        near |= {step for at in near for step in hex_neighbours(at)}
    unexplored = [at for at in near if not ((place := land.place_at(run, at)) and place.visited)]
    hexes = [
        (Option(f"hex:{at[0]},{at[1]}", hex_name(run, at), note=land.bearing(origin, at), at=at), at)
        for at in sorted(unexplored, key=lambda at: (hex_distance(origin, at), at))
    ]
    if at := choose(
        run, leader(run), "vision", "A vision of where?", [*hexes, (Option("decline", "Nowhere"), None)]
    ):
        seers = [(Option(f"hero:{who}", run.name(who)), who) for who in heroes(run)]
        seer = choose(run, leader(run), "hero", "Who looks?", seers)
        _foresee(run, land.reveal(run, at))
        check_madness(run, seer)


def _foresee(run: Run, place: Place) -> None:
    terrain = land.terrain_of(run, place)
    run.say(f"The vision shows: {terrain.name}.", Tone.MAGIC)
    if terrain.encounters:
        row = roll_with(run, terrain.encounters)
        place.tallies[FORESEEN] = row.roll.low
        run.say(f"Waiting there: {lot_name(run, row)}.", Tone.MAGIC)


@on_entering
def recall_a_vision(run: Run) -> None:
    table = land.terrain_here(run).encounters
    if table and FORESEEN in land.here(run).tallies and not land.journey(run).next_encounter:
        face = land.here(run).tallies.pop(FORESEEN)
        land.journey(run).next_encounter = as_task(meet_the_foreseen, table=table, face=face)


@task
def meet_the_foreseen(run: Run, table: str, face: int) -> None:
    entry = run.catalog.get(Table, table)
    apply_row(row_for(entry.rows, face), Context(run, leader(run), leader(run), entry.name))


@script("meet the militia of one of the rulers")
def meet_a_militia(context: Context) -> None:
    run, town = context.run, this_town(context.run)
    if town.lords:
        run.say(
            f"A militia comes by. It serves the {run.catalog.name('foe', run.dice.pick(town.lords).foe)}."
        )
        meet(run, [roll_with(run, MINIONS).result], terms_in(run, town))


@script("this hex is a stronghold from now on")
def enter_the_citadel(context: Context) -> None:
    if land.on_the_map(run := context.run):
        land.here(run).terrain = "netherworld:stronghold"
        sight(run, "stronghold")
        town_days.pay_for_the_day(run)
