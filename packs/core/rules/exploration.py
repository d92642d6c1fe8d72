"""Between fights: the system that asks what to do in this room."""

from collections.abc import Iterator
from functools import partial

from engine.api import RUN, Entity, Odds, Offer, Option, Run, System, Tone, take_offer
from packs.core.components.errands import Errand
from packs.core.components.places import Chamber, Chest, Descent, Domain, Expedition, Standing, Step
from packs.core.rules import checks
from packs.core.rules.bearings import Bearings
from packs.core.rules.camp import make_camp
from packs.core.rules.coop import lead_offers
from packs.core.rules.doorways import doorway_offers
from packs.core.rules.escapes import escape_offer, ways_out
from packs.core.rules.floors import floor_offers
from packs.core.rules.inventory import pack_offer
from packs.core.rules.journeys import journey_offers, travel_on
from packs.core.rules.levels import advance, can_advance
from packs.core.rules.locks import open_chest
from packs.core.rules.merchant import trade
from packs.core.rules.outlook import breath_facts, opening_odds, search_facts
from packs.core.rules.people import chamber, expedition, here, leader, survivors
from packs.core.rules.power_offers import release_offers, room_power_offers
from packs.core.rules.rest import catch_breath, wake
from packs.core.rules.search import can_search, search
from packs.core.rules.snares import held_fast, is_worth_trying, last_resort_offers
from packs.core.rules.stairs import can_leave, stair_offers
from packs.core.rules.travel import take_step
from packs.core.rules.upkeep import take_stock
from packs.core.terms import Skill

MAKE_CAMP = Option(
    "camp",
    "Make camp…",
    "z",
    detail="Craft, repair and sleep. It takes a ration, and something may find you.",
    navigation=True,
)


class ExplorationSystem(System):
    def due(self, run: Run) -> bool:
        return expedition(run) is not None

    def work(self, run: Run) -> None:
        journey, room = run.world.get(RUN, Expedition), chamber(run)
        if room.agenda and not journey.truce:
            step = room.agenda.pop(0)
            if step is not Step.ENCOUNTER:
                run.world.remove(RUN, Errand)
            if step is Step.WAKING:
                wake(run)
            else:
                take_step(run, step)
        elif ready := [who for who in survivors(run) if can_advance(run, who)]:
            advance(run, ready[0])
        elif errand := run.world.find(RUN, Errand):
            travel_on(run, errand)
        else:
            _ask(run, run.world.get(journey.domain, Domain), room)
        if not run.world.has(RUN, Descent):
            take_stock(run)


def _ask(run: Run, domain: Domain, room: Chamber) -> None:
    held = held_fast(run)
    who = held[0] if held else leader(run)
    ways, bearings = ways_out(run, who), None if held else Bearings(run)
    offers = [*last_resort_offers(run, who)] if held else []
    offers += [escape_offer(run, way) for way in ways]
    if bearings:
        offers += [*doorway_offers(run, who, domain, bearings), *stair_offers(run, who, domain, room)]
        if bearings.here not in bearings.guarded:
            offers += [
                *_room_offers(run, who, room),
                *journey_offers(run, who, domain, bearings),
                *lead_offers(run, who),
            ]
    offers += [*room_power_offers(run, who), *release_offers(run, who), pack_offer(run, who)]

    def plainest() -> str:
        for way in ways:
            if way.escape.urgency != "optional" and is_worth_trying(run, way):
                return way.id
        onward = bearings and ("leave" if can_leave(domain, room) else bearings.onward(domain))
        return onward or offers[0][0].id

    take_offer(run, who, "explore", room.name, offers, default=plainest)


def _search_odds(run: Run, who: Entity) -> Odds:
    return checks.prepare(run, who, Skill.SEARCH).odds()


def _room_offers(run: Run, who: Entity, room: Chamber) -> Iterator[Offer]:
    if can_search(run):
        odds = partial(_search_odds, run, who)
        detail = "Once in each room. A fumble draws foes."
        yield (
            Option("search", "Search", "s", odds=odds, facts=partial(search_facts, run, who), detail=detail),
            partial(search, run, who),
        )
    for chest, _ in run.world.each(Chest):
        if (place := run.world.get(chest, Standing)).area == here(run):
            odds_of_opening = opening_odds(run, who, chest)
            option = Option(
                f"open:{chest}", "Open the chest", "o", odds=odds_of_opening, at=place.at, tone=Tone.LOOT
            )
            yield option, partial(open_chest, run, who, chest)
    if room.merchant:
        option = Option("trade", "Trade", "t", at=room.merchant, navigation=True, tone=Tone.LOOT)
        yield option, partial(trade, run, who)
    yield from floor_offers(run, who)
    if room.trap:
        return
    detail = "D10 Toughness, 1 Health and -2 Exhaustion, for 5 rooms of light and a step of the Tension Die."
    facts = partial(breath_facts, run, who)
    yield (
        Option("breath", "Catch your breath", "r", facts=facts, detail=detail),
        partial(catch_breath, run, who),
    )
    if not room.corridor:
        yield MAKE_CAMP, partial(make_camp, run)
