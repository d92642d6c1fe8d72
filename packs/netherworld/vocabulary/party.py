"""Verbs that give the party stores, gear and companions."""

from typing import Literal

from engine.api import (
    ONE,
    Amount,
    Catalog,
    Context,
    Effect,
    TableId,
    content,
    roll_row,
    with_article,
)
from packs.netherworld.components.party import Kit, Store
from packs.netherworld.entries.heroes import ClassId, GearId, SpellId
from packs.netherworld.rules.awards import award, award_scroll
from packs.netherworld.rules.recruits import STARTING_LEVEL, recruit
from packs.netherworld.rules.stores import STORE_NAMES, change_store
from packs.netherworld.rules.underground import find


@content
class Give(Effect):
    """Gear, for the target or else for the first hero who can use it."""

    TAG = "give"

    gear: GearId
    amount: Amount = ONE
    charges: Amount | None = None

    def apply(self, context: Context) -> None:
        for _ in range(self.amount.roll(context)):
            charges = self.charges.roll(context) if self.charges else 0
            award(context.run, Kit(context.run.world.new_id(), self.gear, charges=charges), context.target)

    def describe(self, catalog: Catalog) -> str:
        return (
            f"gain {'' if self.amount == ONE else f'{self.amount.text} × '}{catalog.name('gear', self.gear)}"
        )


@content
class Scroll(Effect):
    """A scroll of one `spell`, or of one from a `table`: netherworld_spells or wizard_spells."""

    TAG = "scroll"

    spell: SpellId | None = None
    table: TableId = "netherworld:netherworld_spells"

    def apply(self, context: Context) -> None:
        award_scroll(context.run, self.spell or roll_row(context.run, self.table).result)

    def describe(self, catalog: Catalog) -> str:
        if self.spell:
            return f"a scroll of {catalog.name('spell', self.spell)}"
        return f"a scroll from {catalog.name('table', self.table)}"


@content
class Recruit(Effect):
    """Someone joins the party: of a `hero_class`, or of the player's choosing."""

    TAG = "recruit"

    hero_class: ClassId | None = None
    role: Literal["hero", "ally"] = "ally"
    level: int = STARTING_LEVEL

    def apply(self, context: Context) -> None:
        recruit(context.run, self.hero_class, self.role, self.level)

    def describe(self, catalog: Catalog) -> str:
        who = catalog.name("class", self.hero_class) if self.hero_class else "hero"
        return f"{with_article(who)} joins the party"


@content
class Gain(Effect):
    """Adds to one of the party's stores or, with `lost`, takes from it."""

    TAG = "gain"

    store: Store
    amount: Amount = ONE
    times: int = 1
    """The amount is multiplied by this."""
    lost: bool = False

    def apply(self, context: Context) -> None:
        amount = max(0, self.amount.roll(context)) * self.times
        if self.lost:
            change_store(context.run, self.store, -amount)
        else:
            find(context.run, self.store, amount)

    def describe(self, catalog: Catalog) -> str:
        times = f" × {self.times}" if self.times > 1 else ""
        name, single = STORE_NAMES[self.store], self.amount == ONE and not times and self.store != "necros"
        return f"{'lose ' * self.lost}{self.amount.text}{times} {name.removesuffix('s' * single)}"
