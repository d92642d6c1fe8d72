"""A roll for an encounter or a room, which a hero may be able to have made again."""

from engine.api import (
    Dice,
    Odds,
    Option,
    Run,
    Table,
    TableRow,
    capitalised,
    choose,
    define,
    describe_effects,
    fire,
    modifiers_of,
    row_for,
)
from packs.netherworld.entries.abilities import LOT_DRAWN
from packs.netherworld.entries.blasphemous import ROOM_ROLL
from packs.netherworld.rules.party import fighters, leader
from packs.netherworld.rules.plain_dice import roll_with


@define
class Lot:
    row: TableRow
    again: bool = False
    indoors: bool = False


def draw_lot(
    run: Run, table: str, dice: Dice | None = None, modifier: int = 0, *, indoors: bool = False
) -> TableRow:
    if indoors:
        modifier += _room_bonus(run)
    lot = Lot(roll_with(run, table, dice, modifier), indoors=indoors)
    for who in fighters(run):
        fire(run, LOT_DRAWN, who, subject=lot)
    if not lot.again:
        return lot.row
    rows = {"first": lot.row, "second": roll_with(run, table, dice, modifier)}
    options = ((Option(f"lot:{key}", lot_name(run, row), detail=row.text), row) for key, row in rows.items())
    return choose(run, leader(run), "lot", "Which is it to be?", options)


def _room_bonus(run: Run) -> int:
    return sum(modifiers_of(run, who).bonus(ROOM_ROLL) for who in fighters(run))


def search_odds(run: Run, table: str, modifier: int = 0) -> Odds:
    """A search table has its find in its last row, and its ambush in its first."""
    entry = run.catalog.get(Table, table)
    faces = range(entry.die.lowest, entry.die.highest + 1)
    rows = [row_for(entry.rows, face + modifier + _room_bonus(run)) for face in faces]
    why = f"{rows.count(entry.rows[0])} in {len(rows)} brings wandering monsters."
    return Odds(rows.count(entry.rows[-1]) / len(rows), why=why, outcome="finds")


def lot_name(run: Run, row: TableRow) -> str:
    return capitalised(row.name or describe_effects(row.effects, run.catalog)[:60] or "nothing")
