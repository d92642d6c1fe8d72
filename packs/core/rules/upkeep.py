"""Bringing up to date what follows from a survivor's gear and state."""

from engine.api import Run, current_fight
from packs.core.rules.belongings import spill
from packs.core.rules.exhaustion import update_exhaustion
from packs.core.rules.light import update_darkness
from packs.core.rules.people import survivors
from packs.core.rules.pools import settle


def take_stock(run: Run) -> None:
    for who in survivors(run):
        settle(run, who)
        update_exhaustion(run, who)
        if current_fight(run) is None:
            spill(run, who)
    update_darkness(run)
