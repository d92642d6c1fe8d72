"""Changes to other packs' tables, and the switches by which a player leaves them out of a run."""

from collections.abc import Collection, Iterator
from typing import Annotated

from attrs import evolve, frozen

from engine.content.catalog import Catalog
from engine.content.schema import Entry, RefersTo
from engine.dice.expression import Span
from engine.errors import UnknownNameError
from engine.rules.tables import Table, TableId, TableRow


@frozen(kw_only=True)
class Switch(Entry):
    """Something that is on unless the player turns it off when a run begins."""

    KIND = "switch"


@frozen(kw_only=True)
class TablePatch(Entry):
    """Its rows take over their faces of another table."""

    KIND = "table_patch"

    table: TableId
    rows: tuple[TableRow, ...]
    switch: Annotated[str, RefersTo("switch")] | None = None

    def applied_to(self, table: Table) -> Table:
        rows = list(table.rows)
        for new in self.rows:
            rows = [*(part for old in rows for part in _around(old, new.roll)), new]
        return evolve(table, rows=tuple(sorted(rows, key=lambda row: row.roll.low)))

    def faults(self, catalog: Catalog) -> Iterator[str]:
        table = catalog.get(Table, self.table)
        lowest, highest = min(row.roll.low for row in table.rows), max(row.roll.high for row in table.rows)
        for row in self.rows:
            if row.roll.low < lowest or row.roll.high > highest:
                yield f"row {row.roll} is off the table, which runs {Span(lowest, highest)}"
        if not self.rows:
            yield "it has no rows, so it changes nothing"
        yield from self.applied_to(table).faults(catalog)

    def rules_text(self, catalog: Catalog) -> list[str]:
        return evolve(catalog.get(Table, self.table), rows=self.rows).rules_text(catalog)


def _around(row: TableRow, taken: Span) -> Iterator[TableRow]:
    """What is left of a row below and above the faces that are taken."""
    low, high = row.roll.low, row.roll.high
    for first, last in ((low, min(high, taken.low - 1)), (max(low, taken.high + 1), high)):
        if first <= last:
            yield evolve(row, roll=Span(first, last))


def patched(catalog: Catalog, switched_off: Collection[str] = ()) -> Catalog:
    """The catalog that a run plays by. Switches that are off are not in it."""
    result = catalog.copy()
    for switch in switched_off:
        if switch not in catalog.entries[Switch.KIND]:
            raise UnknownNameError(Switch.KIND, switch, catalog.entries[Switch.KIND])
        result.entries[Switch.KIND].pop(switch, None)
    for patch in catalog.all(TablePatch):
        if patch.switch not in switched_off:
            result.add(patch.applied_to(result.get(Table, patch.table)))
    return result


def is_on(catalog: Catalog, switch: str) -> bool:
    return switch in catalog.entries[Switch.KIND]
