"""The verb for trading."""

from engine.api import (
    Catalog,
    Context,
    Dice,
    Effect,
    content,
    current_fight,
)
from packs.netherworld.entries.merchants import MerchantId
from packs.netherworld.rules.hordes import foe_of
from packs.netherworld.rules.merchants import MERCHANTS, merchant_run_by, visit_merchant
from packs.netherworld.rules.plain_dice import roll_with
from packs.netherworld.rules.stalls import Market


@content
class Trade(Effect):
    """Trades with one `kind` of merchant, or the kind that the acting foe is, or one from the table."""

    TAG = "merchant"

    kind: MerchantId | None = None
    dice: Dice | None = None
    """For the table, in place of its own."""
    markup: int = 0
    """In per cent."""
    penniless: bool = False
    """It has little to sell and less to spend."""
    attackable: bool = True

    def apply(self, context: Context) -> None:
        run, foe = context.run, foe_of(context.run, context.actor)
        own = merchant_run_by(run, foe.id) if foe else None
        market = Market(
            markup=self.markup,
            penniless=self.penniless,
            attackable=self.attackable and not current_fight(run),
        )
        visit_merchant(run, self.kind or own or roll_with(run, MERCHANTS, self.dice).result, market)

    def describe(self, catalog: Catalog) -> str:
        who = catalog.name("merchant", self.kind) if self.kind else "a merchant"
        who += f", at prices {self.markup}% higher" * bool(self.markup)
        return f"trade with {who}{', who has little to sell and less to spend' * self.penniless}"
