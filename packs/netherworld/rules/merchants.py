"""Meeting a merchant, and what comes of it."""

from contextlib import nullcontext

from engine.api import (
    Context,
    Run,
    apply_effects,
    current_fight,
)
from packs.netherworld.components.encounters import Artefacts
from packs.netherworld.entries.merchants import Merchant
from packs.netherworld.rules.agenda import as_task, task
from packs.netherworld.rules.chronicle import note
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.necros import without_paraphernalia
from packs.netherworld.rules.party import leader
from packs.netherworld.rules.stalls import Market
from packs.netherworld.rules.stores import change_store, stores
from packs.netherworld.rules.trade import Visit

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
