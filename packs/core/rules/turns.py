"""A survivor's turn in a fight."""

from functools import partial

from engine.api import Entity, Offer, Option, Run, spend_action, take_offer
from packs.core.components.combatants import Casting, Phantom
from packs.core.components.errands import Onslaught
from packs.core.rules.creature_turns import weakest
from packs.core.rules.escapes import WayOut, after_spare_free_action, attempt, escape_offer, ways_out
from packs.core.rules.flight import can_flee, flee_offer
from packs.core.rules.inventory import pack_offer
from packs.core.rules.onslaught import next_target
from packs.core.rules.power_offers import offers_of, release_offers
from packs.core.rules.power_use import carry_on_casting
from packs.core.rules.powers import abilities, can_be_harmed, usable_items
from packs.core.rules.striking import Strikes
from packs.core.rules.upkeep import take_stock

WAIT = Option("wait", "Wait", key=".")


def take_survivor_action(run: Run, who: Entity) -> None:
    ways = ways_out(run, who)
    if casting := run.world.find(who, Casting):
        carry_on_casting(run, who, casting)
    elif forced := ways and [way for way in ways if way.escape.urgency == "forced"]:
        attempt(run, forced[0])
    elif onslaught := run.world.find(who, Onslaught):
        if (foe := next_target(run, who, onslaught, can_be_harmed(run, who))) is not None:
            Strikes(run, who, foe).strike()
    else:
        _ask(run, who, ways)
    take_stock(run)


def _ask(run: Run, who: Entity, ways: list[WayOut]) -> None:
    foes = can_be_harmed(run, who)
    offers, plain = _offers(run, who, foes), f"attack:{weakest(run, foes)}" if foes else WAIT.id
    if ways:
        plain = next((way.id for way in ways if way.escape.urgency == "first"), plain)
        offers[:0] = [escape_offer(run, way) for way in ways if way.escape.action != "free"]
        # These come last, or they would take the Abilities' digits.
        offers += [escape_offer(run, way) for way in ways if way.escape.action == "free"]
    take_offer(run, who, "combat_action", f"{run.name(who)}'s turn", offers, default=plain)


def _offers(run: Run, who: Entity, foes: list[Entity]) -> list[Offer]:
    offers: list[Offer] = []
    for foe in foes:
        offers += Strikes(run, who, foe).offers()
    for use in abilities(run, who) + [use for use in usable_items(run, who) if use.is_belted]:
        for option, act in offers_of(run, use):
            offers.append((option, act if use.is_free else partial(after_spare_free_action, run, who, act)))
    offers += release_offers(run, who)
    if can_flee(run, who):
        option, flee = flee_offer(run, who)
        offers.append((option, partial(after_spare_free_action, run, who, flee)))
    offers.append((WAIT, partial(after_spare_free_action, run, who, partial(spend_action, run))))
    if not run.world.has(who, Phantom):
        offers.append(pack_offer(run, who))
    return offers
