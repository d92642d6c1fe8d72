"""Verbs that find wealth, and spend it."""

from engine.api import (
    ONE,
    Amount,
    Catalog,
    Context,
    Effect,
    TableId,
    content,
    modifiers_of,
    roll_on,
)
from packs.netherworld.entries.blasphemous import FINDS
from packs.netherworld.rules.party import heroes, leader
from packs.netherworld.rules.underground import depth_bonus, is_final_hoard

TREASURE, MAGIC_ITEMS = "netherworld:treasure", "netherworld:magic_items"


def _for_the_party(context: Context) -> Context:
    run = context.run
    finder = context.target if context.target in heroes(run) else leader(run)
    return Context(run, finder, finder, context.origin)


@content
class Treasure(Effect):
    """Rolls on the Netherworld's `table`, or on base_treasure or abyss_treasure."""

    TAG = "treasure"

    modifier: int = 0
    rolls: Amount = ONE
    table: TableId = TREASURE

    def apply(self, context: Context) -> None:
        luck = max((modifiers_of(context.run, who).bonus(FINDS) for who in heroes(context.run)), default=0)
        for _ in range(self.rolls.roll(context)):
            roll_on(self.table, _for_the_party(context), self.modifier + luck + depth_bonus(context.run))

    def describe(self, catalog: Catalog) -> str:
        rolls = "" if self.rolls == ONE else f"{self.rolls.text} × "
        return (
            f"{rolls}{catalog.name('table', self.table)}{f' at {self.modifier:+}' if self.modifier else ''}"
        )


@content
class MagicItem(Effect):
    """A magic item from the Netherworld's `table`, or from base_magic_items or abyss_magic_items."""

    TAG = "magic_item"

    table: TableId = MAGIC_ITEMS

    def apply(self, context: Context) -> None:
        for _ in range(2 if is_final_hoard(context.run) else 1):
            roll_on(self.table, _for_the_party(context))

    def describe(self, catalog: Catalog) -> str:
        return f"one of the {catalog.name('table', self.table)}"
