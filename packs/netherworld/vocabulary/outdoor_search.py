"""Searching an empty hex."""

from collections.abc import Iterator
from functools import partial

from engine.api import Context, Offer, Option, Run, apply_row
from packs.netherworld.rules import land
from packs.netherworld.rules.land_hooks import hex_offers
from packs.netherworld.rules.lots import draw_lot, search_odds
from packs.netherworld.rules.party import leader
from packs.netherworld.rules.rooms import SEARCH

AS_A_CORRIDOR = -1


@hex_offers
def search_offer(run: Run) -> Iterator[Offer]:
    if land.terrain_here(run).hides and not (land.here(run).searched or land.today(run).eventful):
        detail = "Once a hex, and it takes no time."
        yield (
            Option(
                "search", "Search", "s", detail=detail, odds=partial(search_odds, run, SEARCH, AS_A_CORRIDOR)
            ),
            partial(_search, run),
        )


def _search(run: Run) -> None:
    land.here(run).searched = True
    apply_row(
        draw_lot(run, SEARCH, modifier=AS_A_CORRIDOR, indoors=True),
        Context(run, leader(run), leader(run), "Search"),
    )
