"""Searching an empty hex, as a corridor is searched."""

from collections.abc import Iterator
from functools import partial

from engine.api import Offer, Run
from packs.netherworld.rules import land
from packs.netherworld.rules.land_hooks import hex_offers
from packs.netherworld.rules.rooms import roll_search, search_option


@hex_offers
def search_offer(run: Run) -> Iterator[Offer]:
    if land.terrain_here(run).hides and not (land.here(run).searched or land.today(run).eventful):
        yield search_option(run, "Once a hex, and it takes no time.", corridor=True), partial(_search, run)


def _search(run: Run) -> None:
    land.here(run).searched = True
    roll_search(run, corridor=True)
