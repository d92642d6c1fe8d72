"""Verbs for trading."""

from contextlib import nullcontext

from engine.api import (
    Catalog,
    Context,
    Dice,
    Effect,
    Run,
    Side,
    apply_effects,
    content,
    current_fight,
    d,
    join,
    roll_row,
    script,
)
from packs.netherworld.components.encounters import Artefacts
from packs.netherworld.entries.merchants import Merchant, MerchantId
from packs.netherworld.rules.agenda import as_task, task
from packs.netherworld.rules.hordes import foe_of, spawn_horde
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.necros import without_paraphernalia
from packs.netherworld.rules.party import change_store, leader, note, stores
from packs.netherworld.rules.tables import roll_with
from packs.netherworld.rules.trade import Market, Visit

MERCHANTS = "netherworld:merchants"


def merchant_run_by(run: Run, foe: str) -> str | None:
    return next((each.id for each in run.catalog.all(Merchant) if foe in each.run_by), None)


def visit_merchant(run: Run, merchant_id: str, market: Market) -> None:
    merchant = run.catalog.get(Merchant, merchant_id)
    run.witness(merchant)
    artefacts = run.world.state(Artefacts)
    if merchant.prizes_artefacts and (unspent := min(artefacts.worth, stores(run).necros)):
        run.say("They know the grave goods of their own people, and pay double for them.")
        change_store(run, "necros", unspent)
        artefacts.worth = 0
    clues = stores(run).clues
    with without_paraphernalia(run) if merchant.scorns_the_occult else nullcontext():
        attacked = Visit(run, merchant, market).haggle()
    if attacked:
        apply_effects(merchant.if_attacked, Context(run, leader(run), leader(run), merchant.name))
    if stores(run).clues <= clues:
        return
    if current_fight(run):
        for result in ("fled", "avoided"):
            meeting(run).after.setdefault(result, as_task(spare_an_informant))
    else:
        spare_an_informant(run)


@task
def spare_an_informant(run: Run) -> None:
    note(run, "left an informant alive")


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


@script("D6+10 undead minions of one kind stand with it")
def undead_servants(context: Context) -> None:
    run = context.run
    kind = roll_row(run, "netherworld:undead_minions").result
    join(run, spawn_horde(run, kind, run.roll(d(6) + 10, "Number", about="of undead servants")), Side.FOES)
