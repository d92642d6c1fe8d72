"""A survivor's crime and training. They change no rule."""

from engine.api import Catalog, Entity, Run, Table, TableRow, Tone, row_for
from packs.core.components.combatants import Survivor
from packs.core.components.histories import Past
from packs.core.entries.training import training_for

CRIMES = "core:crimes"


def roll_crime(run: Run) -> int:
    table = run.catalog.get(Table, CRIMES)
    return run.roll(table.die, table.name, about="(the survivor's past)")


def crime_row(catalog: Catalog, face: int) -> TableRow:
    return row_for(catalog.get(Table, CRIMES).rows, face)


def training_rows(catalog: Catalog, past: Past) -> dict[str, TableRow]:
    """By the name of the Mastery."""
    return {
        catalog.name("mastery", mastery): row_for(training.rows, face)
        for mastery, face in past.training.items()
        if (training := training_for(catalog, mastery))
    }


def give_past(run: Run, who: Entity, crime_face: int) -> None:
    """Roll where each Mastery was learnt."""
    past = Past(crime_face)
    for mastery in run.world.get(who, Survivor).masteries:
        if training := training_for(run.catalog, mastery):
            past.training[mastery] = run.roll(training.die, training.name, about="(how it was learnt)")
    run.world.put(who, past)


def tell_past(run: Run, who: Entity, past: Past) -> None:
    crime = crime_row(run.catalog, past.crime)
    sentence = (
        f"{run.name(who)} was condemned for {crime.name.lower()}, and thrown into Ker Nethalas for dead."
    )
    run.say(f"{sentence} {crime.text}", Tone.TITLE)
    for mastery_name, row in training_rows(run.catalog, past).items():
        run.say(f"{mastery_name}: {row.name}. {row.text}")
