"""Searching a room."""

from engine.api import Context, Entity, Run, Table, Tone, apply_row, confirm, row_for
from packs.core.rules import checks
from packs.core.rules.pending import propose
from packs.core.rules.people import chamber
from packs.core.rules.travel import random_encounter
from packs.core.terms import Skill, When

SEARCH = "core:search"
CRITICAL_BONUS = 5


def can_search(run: Run) -> bool:
    room = chamber(run)
    return room.searches_left > 0 and not room.trap


def search(run: Run, who: Entity) -> None:
    chamber(run).searches_left -= 1
    reading = checks.roll(run, checks.prepare(run, who, Skill.SEARCH))
    if reading.fumbled:
        run.say("Something topples with a clatter, and something else hears it.", Tone.BAD)
        random_encounter(run)
    elif not reading.passed:
        run.say("The search turns up nothing.", Tone.DIM)
    else:
        table = run.catalog.get(Table, SEARCH)
        face = propose(
            run, When.SEARCHED, who, about=table, value=run.roll(table.die, table.name, about=table.about)
        ).value
        row, better = row_for(table.rows, face), row_for(table.rows, face + CRITICAL_BONUS)
        if reading.critical and better is not row:
            prompt, order = "A thorough search offers a choice.", "Add 5 to a critical Search"
            if confirm(run, who, "search", prompt, better.name, row.name, default=True, standing_order=order):
                row = better
        apply_row(row, Context(run, who, who, table.name))
