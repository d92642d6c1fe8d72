"""The pack, as a menu."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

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
    current_fight,
    is_alive,
    spend_action,
)
from packs.core.components.combatants import RoundTally
from packs.core.components.things import Thing
from packs.core.rules.belongings import (
    add,
    belongings,
    capacity,
    item_of,
    load,
    name_of,
    room_for,
    room_for_coins,
    take,
)
from packs.core.rules.equipment import equip, in_the_way, part_with, slots_for, unequip
from packs.core.rules.light import ready_light
from packs.core.rules.loot import pick_up
from packs.core.rules.people import here
from packs.core.rules.power_offers import power_offers
from packs.core.rules.powers import usable_items
from packs.core.rules.upkeep import take_stock
from packs.core.terms import BELT_SLOTS, Slot

_EQUIP_VERBS = {Slot.MAIN_HAND: "Wield", Slot.OFF_HAND: "Hold in the off hand"}


def describe(run: Run, thing: Thing) -> str:
    item = item_of(run, thing)
    facts = ["Broken: repair it at camp."] if thing.broken else []
    facts += [f"Integrity D{thing.integrity} of D{item.integrity}."] if item.integrity else []
    facts += [f"Worth {thing.value or item.cost}¢."] if thing.value or item.cost else []
    facts += {"light": ["Ten to a slot."], "heavy": ["Takes two slots."]}.get(item.weight, [])
    return "\n".join(filter(None, [item.text, *item.rules_text(run.catalog), " ".join(facts)]))


def state_of(run: Run, thing: Thing) -> str:
    notes = (
        "broken" if thing.broken else "",
        f"D{thing.integrity}" if thing.integrity else "",
        f"{thing.fuel} rooms" if item_of(run, thing).rooms else "",
        f"{thing.value}¢" if thing.value else "",
        thing.slot.label if thing.slot else "",
    )
    return ", ".join(filter(None, notes))


def thing_option(run: Run, thing: Thing, group: str) -> Option:
    name, note, detail = name_of(run, thing), state_of(run, thing), describe(run, thing)
    return Option(f"item:{thing.id}", name, note=note, detail=detail, group=group, navigation=True)


def pack_offer(run: Run, who: Entity) -> Offer:
    return Option("pack", "Pack", key="i", navigation=True), partial(open_pack, run, who)


def open_pack(run: Run, who: Entity) -> None:
    """Stays open until the player leaves it or, in a fight, does something."""
    while is_alive(run, who):
        held = belongings(run, who)
        worn = sorted(
            (t for t in held.things if t.slot), key=lambda thing: list(Slot).index(thing.slot or Slot.HIP)
        )
        choices: list[tuple[Option, Thing | None]] = [
            *((thing_option(run, thing, "Equipped"), thing) for thing in worn),
            *((thing_option(run, thing, "Carried"), thing) for thing in held.things if not thing.slot),
            (GO_BACK, None),
        ]
        prompt = f"{run.name(who)}'s pack: {load(run, who)} of {capacity(run, who)} slots, {held.coins}¢"
        thing = choose(run, who, "inventory", prompt, choices, default=GO_BACK.id, sheet=Sheet())
        if thing is None:
            return
        offers = [*_item_offers(run, who, thing), (GO_BACK, None)]
        act = choose(run, who, "item", name_of(run, thing), offers, default=offers[0][0].id, sheet=Sheet())
        if act is not None:
            act()
            take_stock(run)
            if current_fight(run):
                return


def _item_offers(run: Run, who: Entity, thing: Thing) -> Iterator[Offer]:
    about = describe(run, thing)
    for option, act in power_offers(run, [use for use in usable_items(run, who) if use.thing is thing]):
        yield evolve(option, brief="", detail=about), act
    fighting = current_fight(run) is not None
    for slot in slots_for(run, who, thing):
        if not fighting or slot in _EQUIP_VERBS:
            yield _equip_offer(run, who, thing, slot, about)
    if thing.slot and (not fighting or thing.slot in _EQUIP_VERBS):
        yield Option("remove", "Put in the pack", key="r", detail=about), partial(_remove, run, who, thing)
    if not fighting or not _free_action_used(run, who):
        if thing.count > 1:
            yield Option("drop_one", "Drop one", key="o", detail=about), partial(_drop, run, who, thing, 1)
        if not fighting or thing.slot in (None, *_EQUIP_VERBS):
            yield Option("drop", "Drop", key="d", detail=about), partial(_drop, run, who, thing, None)


def _equip_offer(run: Run, who: Entity, thing: Thing, slot: Slot, about: str) -> Offer:
    displaced = in_the_way(run, who, thing, slot)
    verb = "Hang on the belt" if slot in BELT_SLOTS else _EQUIP_VERBS.get(slot, "Wear")
    darkens = ready_light(run, who) in displaced and not item_of(run, thing).rooms
    warning = "This puts the light away: you would be in the dark.\n" if darkens else ""
    option = Option(
        f"equip:{slot}",
        verb,
        key="b" if slot in BELT_SLOTS else "w" if slot is item_of(run, thing).slot else "h",
        note=f"replaces {', '.join(name_of(run, other) for other in displaced)}" if displaced else "",
        detail=warning + about,
        tone=Tone.WARNING if darkens else Tone.PLAIN,
    )
    return option, partial(_equip, run, who, thing, slot)


def _free_action_used(run: Run, who: Entity) -> bool:
    tally = run.world.find(who, RoundTally)
    return tally is not None and tally.free_action


def _spend_free_action(run: Run, who: Entity) -> None:
    if current_fight(run):
        run.world.ensure(who, RoundTally).free_action = True


def _equip(run: Run, who: Entity, thing: Thing, slot: Slot) -> None:
    if thing.slot in BELT_SLOTS and not _free_action_used(run, who):
        _spend_free_action(run, who)
    else:
        spend_action(run)
    run.say(f"{run.name(who)} equips the {name_of(run, equip(run, who, thing, slot))}.")


def _remove(run: Run, who: Entity, thing: Thing) -> None:
    spend_action(run)
    run.say(f"{run.name(who)} puts the {name_of(run, thing)} away.")
    unequip(run, who, thing)


def _drop(run: Run, who: Entity, thing: Thing, count: int | None) -> None:
    _spend_free_action(run, who)
    dropped = part_with(run, who, thing, count)
    run.say(f"{run.name(who)} drops: {name_of(run, dropped)}.")
    add(run, here(run), dropped)


def floor_offers(run: Run, who: Entity) -> Iterator[Offer]:
    floor = belongings(run, here(run))
    if floor.things or floor.coins:
        yield (
            Option("floor", "Pick up…", key="g", navigation=True, tone=Tone.LOOT),
            partial(_browse_floor, run, who),
        )


def _browse_floor(run: Run, who: Entity) -> None:
    floor = belongings(run, here(run))
    while floor.things or floor.coins:
        offers: list[Offer] = []
        too_big = []
        for thing in floor.things:
            if room_for(run, who, thing):
                option = evolve(thing_option(run, thing, ""), navigation=False)
                offers.append((option, partial(_pick_up, run, who, thing)))
            else:
                too_big.append(Line(name_of(run, thing), state_of(run, thing), Tone.DIM))
        if floor.coins and room_for_coins(run, who):
            offers.append((Option("coins", f"{floor.coins}¢"), partial(_pick_up_coins, run, who)))
        elif floor.coins:
            too_big.append(Line(f"{floor.coins}¢", tone=Tone.DIM))
        prompt = f"On the floor. The pack holds {load(run, who)} of {capacity(run, who)} slots"
        sheet = Sheet(sections=[Section("No room for", too_big)] if too_big else [])
        act = choose(run, who, "floor", prompt, [*offers, (GO_BACK, None)], default=GO_BACK.id, sheet=sheet)
        if act is None:
            return
        act()


def _pick_up(run: Run, who: Entity, thing: Thing) -> None:
    taken = take(run, here(run), thing, room_for(run, who, thing))
    run.say(f"{run.name(who)} picks up: {name_of(run, taken)}.", Tone.LOOT)
    pick_up(run, who, taken)


def _pick_up_coins(run: Run, who: Entity) -> None:
    floor = belongings(run, here(run))
    coins = min(floor.coins, room_for_coins(run, who))
    floor.coins -= coins
    belongings(run, who).coins += coins
    run.say(f"{run.name(who)} picks up {coins}¢.", Tone.LOOT)
