"""A Nether Portal, which stands open for a day."""

from collections.abc import Iterator
from functools import partial

from engine.api import RUN, Offer, Option, Run, Tone, choose
from packs.netherworld.components.heroes import Portal
from packs.netherworld.rules import land
from packs.netherworld.rules.agenda import later
from packs.netherworld.rules.exits import get_out
from packs.netherworld.rules.land_hooks import hex_offers
from packs.netherworld.rules.objectives import holding_out
from packs.netherworld.rules.party import leader

STEP_THROUGH = Option("portal", "Go home through the portal", detail="This ends the expedition.")


def tear_open(run: Run) -> None:
    run.say("The air tears, and there is daylight behind it.", Tone.GOOD)
    run.world.put(RUN, Portal(land.land(run).day))
    if paladin := holding_out(run):
        run.say(f"{run.name(paladin)} will not leave yet.", Tone.WARNING)
        return
    choices = [
        (STEP_THROUGH, True),
        (Option("linger", "Not yet", detail="It stands until the day ends."), False),
    ]
    if choose(run, leader(run), "portal", "Nether Portal", choices):
        _step_through(run)


@hex_offers
def open_portal(run: Run) -> Iterator[Offer]:
    portal = run.world.find(RUN, Portal)
    if portal and portal.day == land.land(run).day and not holding_out(run):
        yield STEP_THROUGH, partial(_step_through, run)


def _step_through(run: Run) -> None:
    run.world.remove(RUN, Portal)
    later(run, get_out)
