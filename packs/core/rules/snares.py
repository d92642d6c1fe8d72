"""Being held fast between fights."""

from collections.abc import Iterator
from functools import partial

from engine.api import Entity, Offer, Option, Run, Tone, end_affliction, modifiers_of, step_track
from packs.core.modifiers.flags import CannotMove
from packs.core.rules.darkness import TENSION
from packs.core.rules.escapes import WayOut, ways_out
from packs.core.rules.exhaustion import would_kill
from packs.core.rules.light import burn_down
from packs.core.rules.people import survivors

FAIR_CHANCE = 0.1
LIGHT_TO_WORK_LOOSE = 5


def held_fast(run: Run) -> list[Entity]:
    """While any survivor is, the party goes nowhere."""
    return [who for who in survivors(run) if modifiers_of(run, who).has(CannotMove)]


def last_resort_offers(run: Run, who: Entity) -> Iterator[Offer]:
    """A house rule, for one whose struggles are all but hopeless, or would be the death of them."""
    holds = [carried.affliction for _, carried in modifiers_of(run, who).each(CannotMove)]
    if holds and not any(way.affliction in holds and is_worth_trying(run, way) for way in ways_out(run, who)):
        detail = (
            f"Slow but sure: it costs {LIGHT_TO_WORK_LOOSE} rooms of light and a step of the Tension Die."
        )
        option = Option("work_loose", "Work loose, bit by bit", "w", detail=detail, tone=Tone.WARNING)
        yield option, partial(_work_loose, run, who)


def is_worth_trying(run: Run, way: WayOut) -> bool:
    check = way.check(run)
    kills = would_kill(run, way.who, way.escape.exhaustion)
    return not kills and (check is None or round(check.chance, 2) >= FAIR_CHANCE)


def _work_loose(run: Run, who: Entity) -> None:
    run.say(f"{run.name(who)} works loose, and it takes an age.")
    for _, carried in modifiers_of(run, who).each(CannotMove):
        if carried.affliction:
            end_affliction(run, who, carried.affliction)
    burn_down(run, LIGHT_TO_WORK_LOOSE)
    step_track(run, TENSION)
