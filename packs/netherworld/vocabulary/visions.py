"""An Oracle's vision of an unexplored hex."""

from functools import partial

from engine.api import (
    Context,
    Option,
    Run,
    Table,
    Tone,
    apply_row,
    choose,
    hex_distance,
    hex_neighbours,
    row_for,
    script,
)
from packs.netherworld.components.land import Place
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import as_task, task
from packs.netherworld.rules.land_hooks import on_entering
from packs.netherworld.rules.lots import lot_name
from packs.netherworld.rules.madness import check_madness, madness_odds
from packs.netherworld.rules.party import leader, pick_hero
from packs.netherworld.rules.plain_dice import roll_with
from packs.netherworld.views.land import hex_name

FARSIGHT, FORESEEN = 3, "foreseen encounter"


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
        seer = pick_hero(run, "Who looks?", odds=lambda who: partial(madness_odds, run, who))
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
