"""The book's ways with dice that do not explode."""

from engine.api import Dice, Run, Table, TableRow, roll_row, row_for


def roll_with(run: Run, table_id: str, dice: Dice | None = None, modifier: int = 0) -> TableRow:
    """It often rolls other dice on a table than the table's own."""
    table = run.catalog.get(Table, table_id)
    run.witness(table)
    row = row_for(table.rows, run.roll((dice or table.die) + modifier, table.name, about=table.about))
    return roll_row(run, row.table) if row.table else row


def roll_product(run: Run, dice: Dice, purpose: str, about: str) -> int:
    """Such as D6 × D6."""
    first = run.roll(dice, purpose, about=f"{about}, to be multiplied")
    return first * run.roll(dice, purpose, about=f"{about}, times the last roll")
