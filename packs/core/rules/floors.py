"""What lies on the floor, as a menu."""

from functools import partial

from engine.api import (
    GO_BACK,
    Entity,
    Line,
    Offer,
    Option,
    Run,
    Section,
    Sheet,
    Tone,
    choose,
)
from packs.core.components.things import Belongings, Thing
from packs.core.rules.belongings import (
    belongings,
    capacity,
    load,
    name_of,
    room_for,
    room_for_coins,
    take,
)
from packs.core.rules.descriptions import state_of
from packs.core.rules.listings import listing
from packs.core.rules.loot import free_place_for, pick_up
from packs.core.rules.merit import Appraisal
from packs.core.rules.people import here

_PICK_UP = Option("floor", "Pick up…", key="g", navigation=True, tone=Tone.LOOT)


def floor_offers(run: Run, who: Entity) -> list[Offer]:
    floor = run.world.find(here(run), Belongings)
    return [(_PICK_UP, partial(_browse_floor, run, who))] if floor and (floor.things or floor.coins) else []


def _browse_floor(run: Run, who: Entity) -> None:
    floor = belongings(run, here(run))
    while floor.things or floor.coins:
        offers: list[Offer] = []
        too_big, appraisal = [], Appraisal(run, who)
        for thing in floor.things:
            if _how_many_fit(run, who, thing):
                offers.append((listing(appraisal, thing), partial(_pick_up, run, who, thing)))
            else:
                too_big.append(Line(name_of(run, thing), state_of(run, thing), Tone.DIM))
        if floor.coins and room_for_coins(run, who):
            offers.append((Option("coins", f"{floor.coins}¢"), partial(_pick_up_coins, run, who)))
        elif floor.coins:
            too_big.append(Line(f"{floor.coins}¢", tone=Tone.DIM))
        if len(offers) > 1:
            offers.insert(0, (Option("all", "Take all that fits", key="g"), partial(_pick_up_all, run, who)))
        prompt = f"On the floor. The pack holds {load(run, who)} of {capacity(run, who)} slots"
        sheet = Sheet(sections=[Section("No room for", too_big)] if too_big else [])
        act = choose(run, who, "floor", prompt, [*offers, (GO_BACK, None)], default=GO_BACK.id, sheet=sheet)
        if act is None:
            return
        act()


def _how_many_fit(run: Run, who: Entity, thing: Thing) -> int:
    """A bag that goes straight on needs no room."""
    return room_for(run, who, thing) or int(free_place_for(run, who, thing) is not None)


def _pick_up_all(run: Run, who: Entity) -> None:
    floor = belongings(run, here(run))
    for thing in list(floor.things):
        if _how_many_fit(run, who, thing):
            _pick_up(run, who, thing)
    if floor.coins and room_for_coins(run, who):
        _pick_up_coins(run, who)


def _pick_up(run: Run, who: Entity, thing: Thing) -> None:
    taken = take(run, here(run), thing, _how_many_fit(run, who, thing))
    run.say(f"{run.name(who)} picks up: {name_of(run, taken)}.", Tone.LOOT)
    pick_up(run, who, taken)


def _pick_up_coins(run: Run, who: Entity) -> None:
    floor = belongings(run, here(run))
    coins = min(floor.coins, room_for_coins(run, who))
    floor.coins -= coins
    belongings(run, who).coins += coins
    run.say(f"{run.name(who)} picks up {coins}¢.", Tone.LOOT)
