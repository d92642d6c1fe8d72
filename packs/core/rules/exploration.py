"""Between fights: the system that asks what to do in this room."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.api import (
    RUN,
    Area,
    Doorway,
    Entity,
    Modifiers,
    Offer,
    Option,
    Outcome,
    Run,
    System,
    Tone,
    choose,
    confirm,
    route,
)
from packs.core.components.places import Chamber, Chest, Expedition, Lock, Standing, Step
from packs.core.modifiers.flags import CannotMove
from packs.core.rules import checks
from packs.core.rules.camp import make_camp
from packs.core.rules.creatures import lurkers
from packs.core.rules.escapes import escape_offer, ways_out
from packs.core.rules.inventory import floor_offers, pack_offer
from packs.core.rules.locks import is_held_up, open_chest, try_to_open
from packs.core.rules.merchant import trade
from packs.core.rules.people import chamber, current_domain, expedition, here, leader, survivors
from packs.core.rules.placement import exit_point
from packs.core.rules.power_offers import power_offers, release_offers
from packs.core.rules.powers import abilities
from packs.core.rules.progression import advance, can_advance
from packs.core.rules.rest import accepts_darkness, catch_breath, wake
from packs.core.rules.search import can_search, search
from packs.core.rules.travel import go_through, take_step
from packs.core.rules.upkeep import take_stock
from packs.core.terms import Skill


class ExplorationSystem(System):
    def due(self, run: Run) -> bool:
        return expedition(run) is not None

    def work(self, run: Run) -> None:
        room = chamber(run)
        if room.agenda and not run.world.get(RUN, Expedition).truce:
            step = room.agenda.pop(0)
            if step is Step.WAKING:
                wake(run)
            else:
                take_step(run, step)
        elif ready := [who for who in survivors(run) if can_advance(run, who)]:
            advance(run, ready[0])
        else:
            who = leader(run)
            offers = list(_offers(run, who))
            default = _onward(run, [option.id for option, _ in offers])
            choose(run, who, "explore", room.name, offers, default=default, top_level=True)()
        take_stock(run)


def _offers(run: Run, who: Entity) -> Iterator[Offer]:
    room = chamber(run)
    yield from (escape_offer(run, way) for way in ways_out(run, who))
    if not any(Modifiers(run, survivor).has(CannotMove) for survivor in survivors(run)):
        yield from (_doorway_offer(run, who, doorway) for doorway in run.world.get(here(run), Area).doorways)
        if room.exit:
            option = Option("descend", "Descend", ">", at=exit_point(run, here(run)), tone=Tone.TITLE)
            yield option, partial(_descend, run, who)
        if not lurkers(run, here(run)):
            yield from _room_offers(run, who, room)
    yield from power_offers(run, abilities(run, who))
    yield from release_offers(run, who)
    yield pack_offer(run, who)


def _room_offers(run: Run, who: Entity, room: Chamber) -> Iterator[Offer]:
    if can_search(run):
        odds = checks.prepare(run, who, Skill.SEARCH).odds
        detail = "Once in each room. A fumble draws foes."
        yield Option("search", "Search", "s", odds=odds, detail=detail), partial(search, run, who)
    for chest, _ in run.world.each(Chest):
        if (place := run.world.get(chest, Standing)).area == here(run):
            option = Option(f"open:{chest}", "Open the chest", "o", at=place.at, tone=Tone.LOOT)
            yield option, partial(open_chest, run, who, chest)
    if room.merchant:
        option = Option("trade", "Trade", "t", at=room.merchant, navigation=True, tone=Tone.LOOT)
        yield option, partial(trade, run, who)
    yield from floor_offers(run, who)
    detail = "D10 Toughness, 1 Health and -2 Exhaustion, for 5 rooms of light and a step of the Tension Die."
    yield Option("breath", "Catch your breath", "r", detail=detail), partial(catch_breath, run, who)
    if not room.corridor:
        detail = "Craft, repair and sleep. It takes a ration, and something may find you."
        yield Option("camp", "Make camp…", "z", detail=detail, navigation=True), partial(make_camp, run)


def _doorway_offer(run: Run, who: Entity, doorway_id: Entity) -> Offer:
    doorway = run.world.get(doorway_id, Doorway)
    beyond = doorway.beyond(here(run))
    direction = run.world.get(here(run), Area).direction_of(doorway).title()
    lock = run.world.find(doorway_id, Lock)
    if run.world.get(beyond, Area).visited:
        leads_to = run.world.get(beyond, Chamber).name
    else:
        leads_to = "a locked door" if lock and lock.locked else "a door" if lock else "an archway"
    option = Option(f"go:{doorway_id}", f"{direction}: {leads_to}", at=doorway.at)
    if _is_guarded(run, beyond):
        option = evolve(option, note="lair" if run.world.get(beyond, Chamber).lair else "foes", tone=Tone.BAD)
    return option, partial(_go, run, who, doorway_id)


def _is_guarded(run: Run, area: Entity) -> bool:
    unentered_lair = run.world.get(area, Chamber).lair and not run.world.get(area, Area).visited
    return unentered_lair or bool(lurkers(run, area))


def _go(run: Run, who: Entity, doorway_id: Entity) -> None:
    doorway = run.world.get(doorway_id, Doorway)
    beyond = doorway.beyond(here(run))
    if run.world.get(beyond, Chamber).lair and _is_guarded(run, beyond) and not _dares_lair(run, who):
        return
    if not accepts_darkness(run, who, 0):
        return
    if doorway.closed and not try_to_open(run, who, doorway_id):
        return
    doorway.closed = False
    if not is_held_up(run, who):
        go_through(run, doorway_id)


def _dares_lair(run: Run, who: Entity) -> bool:
    domain = current_domain(run)
    name = run.catalog.name("creature", domain.overseer) if domain else "Overseer"
    detail = (
        "An Overseer acts more than once a round, and can kill a new survivor quickly. You need not fight it."
    )
    return confirm(run, who, "lair", f"The {name}'s lair lies beyond.", "Enter", "Stay out", detail=detail)


def _descend(run: Run, who: Entity) -> None:
    prompt = "The drop is too steep to climb back. Leave the First Domain?"
    if confirm(run, who, "descend", prompt, "Descend", "Stay", default=True):
        text = f"{run.name(who)} lowers a foot into the dark, and leaves the First Domain alive."
        run.end(Outcome.VICTORY, "Left the First Domain", text)


def _onward(run: Run, offered: list[str]) -> str:
    """The default: towards the nearest unexplored area, then the exit, and round danger if possible."""
    world, start = run.world, run.world.get(RUN, Expedition).area

    def unexplored(area: Entity) -> bool:
        return not world.get(area, Area).visited

    def is_exit(area: Entity) -> bool:
        return world.get(area, Chamber).exit

    def safe(area: Entity) -> bool:
        return not _is_guarded(run, area)

    def no_lair(area: Entity) -> bool:
        return safe(area) or not world.get(area, Chamber).lair

    for wanted, allowed in ((unexplored, safe), (is_exit, safe), (is_exit, no_lair), (unexplored, no_lair)):
        if wanted is is_exit and "descend" in offered:
            return "descend"
        if (path := route(world, start, wanted, allowed)) and f"go:{path[0]}" in offered:
            return f"go:{path[0]}"
    return offered[0]
