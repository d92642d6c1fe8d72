"""The Rot, whose stage is its number of stacks."""

from engine.api import (
    Catalog,
    ConditionId,
    Context,
    Effect,
    Inflict,
    Predicate,
    Table,
    TableId,
    apply_row,
    content,
    cure,
    has_condition,
    inflict,
    row_for,
)
from packs.core.entries.items import ItemId
from packs.core.rules.pending import Pending
from packs.core.rules.powers import Use

HALF_FED = "core:half_fed"


@content
class Infect(Effect):
    """Gives a disease at its first stage. Catching it again changes nothing."""

    TAG = "infect"

    disease: ConditionId

    def apply(self, context: Context) -> None:
        if not has_condition(context.run, context.target, self.disease):
            inflict(context.run, context.target, self.disease)

    def describe(self, catalog: Catalog) -> str:
        return f"catches {catalog.name('condition', self.disease)}"


@content
class AtStage(Predicate):
    """The condition that this belongs to has reached a stage."""

    TAG = "stage"

    reached: int

    def holds(self, context: Context) -> bool:
        return context.carried is not None and context.carried.stacks >= self.reached

    def describe(self, catalog: Catalog) -> str:
        return f"at stage {self.reached} or later"

    def clause(self, catalog: Catalog) -> str:
        return f"from stage {self.reached}"


@content
class EnterStage(Effect):
    """Applies the row of a table that has the number of the stage."""

    TAG = "enter_stage"

    table: TableId

    def apply(self, context: Context) -> None:
        if context.carried:
            table = context.run.catalog.get(Table, self.table)
            context.run.witness(table)
            apply_row(row_for(table.rows, context.carried.stacks), context)

    def describe(self, catalog: Catalog) -> str:
        return ""


class Worsen(Inflict):
    """Adds a stage to a disease."""

    TAG = "worsen"

    def describe(self, catalog: Catalog) -> str:
        return "it advances a stage"


@content
class Starve(Effect):
    """Of each two helpings of an item, the first does nothing."""

    TAG = "starve"

    item: ItemId

    def apply(self, context: Context) -> None:
        run, who, pending = context.run, context.actor, context.subject
        if not (isinstance(pending, Pending) and isinstance(pending.about, Use)):
            return
        if pending.about.power.id == self.item and not cure(run, who, HALF_FED, quietly=True):
            pending.cancelled = True
            inflict(run, who, HALF_FED, quietly=True)
            run.say(f"The hunger of {context.origin} will need a second helping.")

    def describe(self, catalog: Catalog) -> str:
        return ""
