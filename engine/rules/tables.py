"""Roll tables."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Protocol, TypeVar, cast

from engine.content.catalog import Catalog
from engine.content.classes import content
from engine.content.schema import Entry, RefersTo
from engine.dice.expression import Dice, Span
from engine.errors import suggestion
from engine.rules.effects import MAX_DEPTH, Context, Effect, apply_effects, describe_effects, nested
from engine.rules.run import Run
from engine.rules.views import Tone

TableId = Annotated[str, RefersTo("table")]
"""A field that holds the id of a table."""


class Numbered(Protocol):
    @property
    def roll(self) -> Span: ...


N = TypeVar("N", bound=Numbered)


def row_for(rows: Sequence[N], face: int) -> N:
    """The row of a face. One that a modifier took off the table reads as the nearest end."""
    for row in rows:
        if row.roll.low <= face <= row.roll.high:
            return row
    face = min(max(face, min(row.roll.low for row in rows)), max(row.roll.high for row in rows))
    return next(row for row in rows if face in row.roll)


def coverage_faults(rows: Sequence[Numbered], die: Dice) -> Iterator[str]:
    """Every face of the die needs exactly one row."""
    expected = die.lowest
    for span in sorted((row.roll for row in rows), key=lambda span: span.low):
        if span.low > expected:
            yield f"no row for {Span(expected, span.low - 1)}"
        elif span.low < expected and expected > die.lowest:
            yield f"two rows for {Span(span.low, min(span.high, expected - 1))}"
        expected = max(expected, span.high + 1)
    if expected <= die.highest:
        yield f"no row for {Span(expected, die.highest)}"


@content
class RollOn(Effect):
    """Rolls on a table and applies the row."""

    TAG = "roll_on"

    table: TableId

    def apply(self, context: Context) -> None:
        roll_on(self.table, context)

    def describe(self, catalog: Catalog) -> str:
        return f"roll on {catalog.name('table', self.table)}"


@content
class TableRow:
    """What some faces of a table's die lead to."""

    roll: Span
    name: str = ""
    text: str = ""
    """Told to the player when it comes up."""
    tone: Tone = Tone.PLAIN
    """The colour of its `text`."""
    house: bool = False
    """Ours, in a table that is otherwise the book's."""
    result: Annotated[str, RefersTo(None)] = ""
    """An entry of the kind that the table `gives`."""
    value: int = 0
    """A number, for a rule that reads one from the table."""
    table: TableId | None = None
    """Roll again there."""
    effects: tuple[Effect, ...] = ()

    @property
    def leads_to(self) -> list[str]:
        """The tables that it is sure to roll on."""
        sure = (each for each in self.effects if isinstance(each, RollOn) and not (each.when or each.unless))
        return [*filter(None, [self.table]), *(effect.table for effect in sure)]


@content
class Table(Entry):
    """A roll table. Every face of its die needs exactly one row."""

    KIND = "table"

    die: Dice
    decides: str = ""
    """Told to a player who rolls real dice on it, such as "what is found"."""
    gives: str = ""
    """The kind of entry that each row's `result` is."""
    blanks: bool = False
    """Some rows give nothing, and whatever rolls on it allows for that."""
    rows: tuple[TableRow, ...]

    @property
    def about(self) -> str:
        """For `Run.roll`."""
        return f"({self.decides})" if self.decides else "table"

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from coverage_faults(self.rows, self.die)
        history = catalog.histories.get((self.KIND, self.id))
        if history and history.changes and self.gives != (gave := cast(Table, history.original).gives):
            yield f"gives: it cannot be patched, since all that rolls here expects {gave or 'no result'}"
        ways = self._ways(catalog)
        if any(len(way) > MAX_DEPTH for way in ways.values()):
            yield f"it leads from table to table past the limit of {MAX_DEPTH}"
        elif circle := self._circle(ways):
            yield f"the tables loop: it rolls on {', which rolls on '.join(map(repr, circle))}"
        known = catalog.entries.get(self.gives, {})
        for row in self.rows:
            if row.result and not self.gives:
                yield f"row {row.roll} has a result, so the table must say what kind it `gives`"
            elif row.result and row.result not in known:
                yield f"row {row.roll}: No {self.gives} {row.result!r}.{suggestion(row.result, known)}"
            elif self.gives and not (row.result or row.table or self.blanks):
                yield f"row {row.roll} needs a `result`, since the table gives a {self.gives}"

    def _ways(self, catalog: Catalog) -> dict[str, list[str]]:
        """The shortest way to each table that this one leads to, as far as one step past the limit."""
        ways = {table: [table] for row in self.rows for table in row.leads_to if table != self.id}
        waiting = list(ways)
        for table in (each for each in waiting if len(ways[each]) <= MAX_DEPTH):
            for row in catalog.get(Table, table).rows if table in catalog.entries[self.KIND] else ():
                for onward in (each for each in row.leads_to if each not in ways):
                    ways[onward] = [*ways[table], onward]
                    waiting.append(onward)
        return ways

    def _circle(self, ways: dict[str, list[str]]) -> list[str]:
        """A way from this table back to it. A row that only says to roll again is none, if others end."""
        if all(self.id in row.leads_to for row in self.rows):
            return [self.id] * bool(self.rows)
        return ways.get(self.id, [])

    def rules_text(self, catalog: Catalog) -> list[str]:
        return [f"{row.roll}: {self._row_text(row, catalog)}" for row in self.rows]

    def _row_text(self, row: TableRow, catalog: Catalog) -> str:
        parts = (
            row.name,
            catalog.name(self.gives, row.result) if row.result else "",
            f"{row.value:+}" if row.value else "",
            f"roll on {catalog.name('table', row.table)}" if row.table else "",
            describe_effects(row.effects, catalog),
        )
        return (", ".join(filter(None, parts)) or row.text) + (" (house rule)" if row.house else "")


def roll_row(run: Run, table_id: str, modifier: int = 0, about: str = "") -> TableRow:
    """Roll on a table, and on any that its rows lead to. `about` is as for `Run.roll`."""
    table = run.catalog.get(Table, table_id)
    run.witness(table)
    row = row_for(table.rows, run.roll(table.die + modifier, table.name, about or table.about))
    if row.table is None:
        return row
    with nested(run, table.name):
        return roll_row(run, row.table)


def apply_row(row: TableRow, context: Context) -> None:
    """Tell a row's text and apply its effects."""
    if row.text:
        context.run.say(row.text, row.tone)
    apply_effects(row.effects, context.owing_to(row.name or context.origin))
    if row.table:
        with nested(context.run, row.table):
            roll_on(row.table, context)


def roll_on(table_id: str, context: Context, modifier: int = 0) -> TableRow:
    """Roll on a table, tell the row's text and apply its effects."""
    row = roll_row(context.run, table_id, modifier)
    apply_row(row, context.owing_to(context.run.catalog.name("table", table_id)))
    return row
