"""Verbs for things and coins."""

from engine.api import ONE, Amount, Catalog, Context, Effect, TableId, Tone, content, script
from packs.core.entries.items import ItemId
from packs.core.rules.arming import arm_if_empty_handed
from packs.core.rules.belongings import add, belongings, make, name_of
from packs.core.rules.camp_plans import Subject, as_subject, things_meant
from packs.core.rules.loot import LOOT, find_coins, find_gem, find_item, roll_loot
from packs.core.rules.sharing import arm_fellows
from packs.core.rules.wear import belt_check, repair, repairs_needed


@content
class Find(Effect):
    """Gives items, or a gem of some `value`. What does not fit stays on the floor."""

    TAG = "find"

    item: ItemId
    count: Amount = ONE
    value: Amount | None = None

    def apply(self, context: Context) -> None:
        if self.value:
            find_gem(context.run, context.target, self.item, self.value.roll(context))
        elif (count := self.count.roll(context)) > 0:
            find_item(context.run, context.target, self.item, count)

    def describe(self, catalog: Catalog) -> str:
        count = "" if self.count == ONE else f"{self.count.text} × "
        return count + catalog.name("item", self.item) + (f" worth {self.value.text}¢" if self.value else "")


@content
class Loot(Effect):
    """Finds whatever a table gives."""

    TAG = "loot"

    table: TableId = LOOT

    def apply(self, context: Context) -> None:
        roll_loot(context.run, context.target, self.table)

    def describe(self, catalog: Catalog) -> str:
        return f"a roll on {catalog.name('table', self.table)}"


@content
class Craft(Effect):
    """Makes an item at camp, where there is room to spread things out."""

    TAG = "craft"

    item: ItemId

    def yields(self) -> dict[str, int]:
        return {self.item: 1}

    def apply(self, context: Context) -> None:
        run = context.run
        add(run, context.target, make(run, self.item))
        run.say(f"{run.name(context.target)} makes: {run.catalog.name('item', self.item)}.", Tone.LOOT)

    def describe(self, catalog: Catalog) -> str:
        return f"makes 1 {catalog.name('item', self.item)}"


@content
class Coins(Effect):
    """Gives coins or, with `lost`, takes them."""

    TAG = "coins"

    amount: Amount
    lost: bool = False

    def apply(self, context: Context) -> None:
        run, who, amount = context.run, context.target, self.amount.roll(context)
        if not self.lost:
            find_coins(run, who, amount)
            return
        purse = belongings(run, who)
        amount = min(amount, purse.coins)
        purse.coins -= amount
        run.say(f"{run.name(who)} parts with {amount}¢." if amount else "The purse is empty already.")

    def describe(self, catalog: Catalog) -> str:
        return f"{'lose ' * self.lost}{self.amount.text}¢"


class Repair(Effect):
    """As a camp activity, mends a broken thing or restores one step of Integrity."""

    TAG = "repair"

    def subjects(self, context: Context) -> list[Subject]:
        run, things = context.run, belongings(context.run, context.target).things
        return [as_subject(run, thing, needed) for thing in things if (needed := repairs_needed(run, thing))]

    def apply(self, context: Context) -> None:
        run = context.run
        for thing in things_meant(context):
            repair(thing)
            run.say(f"{run.name(context.target)} repairs the {name_of(run, thing)}.", Tone.GOOD)
        arm_if_empty_handed(run, context.target)

    def describe(self, catalog: Catalog) -> str:
        return "mends what is broken, or restores one step of Integrity"


@script("a Belt Check")
def check_belt(context: Context) -> None:
    belt_check(context.run, context.target)


@script("an empty hand takes the best weapon")
def take_up_arms(context: Context) -> None:
    arm_if_empty_handed(context.run, context.target)
    arm_fellows(context.run, context.target)
