"""A roll for an encounter or a room, which a hero may be able to have made again."""

from attrs import define

from engine.api import Dice, Modifiers, Option, Run, TableRow, capitalised, choose, describe_effects, fire
from packs.netherworld.entries.abilities import LOT_DRAWN
from packs.netherworld.entries.blasphemous import ROOM_ROLL
from packs.netherworld.rules.party import fighters, leader
from packs.netherworld.rules.tables import roll_with


@define
class Lot:
    row: TableRow
    again: bool = False
    indoors: bool = False


def draw_lot(
    run: Run, table: str, dice: Dice | None = None, modifier: int = 0, *, indoors: bool = False
) -> TableRow:
    if indoors:
        modifier += sum(Modifiers(run, who).bonus(ROOM_ROLL) for who in fighters(run))
    lot = Lot(roll_with(run, table, dice, modifier), indoors=indoors)
    for who in fighters(run):
        fire(run, LOT_DRAWN, who, subject=lot)
    if not lot.again:
        return lot.row
    rows = {"first": lot.row, "second": roll_with(run, table, dice, modifier)}
    options = ((Option(f"lot:{key}", lot_name(run, row), detail=row.text), row) for key, row in rows.items())
    return choose(run, leader(run), "lot", "Which is it to be?", options)


def lot_name(run: Run, row: TableRow) -> str:
    return capitalised(row.name or describe_effects(row.effects, run.catalog)[:60] or "nothing")
