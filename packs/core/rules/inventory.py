"""The pack, as a menu."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve

from engine.api import (
    GO_BACK,
    Bonus,
    Entity,
    Offer,
    Option,
    Run,
    Sheet,
    Tone,
    choose,
    current_fight,
    is_alive,
    modifiers_of,
    spend_action,
)
from packs.core.components.things import Thing
from packs.core.rules.belongings import (
    add,
    belongings,
    capacity,
    item_of,
    load,
    name_of,
)
from packs.core.rules.comparison import compare
from packs.core.rules.descriptions import describe
from packs.core.rules.equipment import equip, equipped, in_the_way, part_with, slots_for, unequip
from packs.core.rules.exhaustion import dares
from packs.core.rules.free_actions import has_free_action, spend_free_action
from packs.core.rules.light import ready_light
from packs.core.rules.listings import listing
from packs.core.rules.lost_weapons import give_up_weapon, out_of_reach
from packs.core.rules.merit import Appraisal
from packs.core.rules.people import here
from packs.core.rules.power_offers import power_offers
from packs.core.rules.powers import usable_items
from packs.core.rules.sharing import can_give_coins, gift_offers, give_coins
from packs.core.rules.upkeep import take_stock
from packs.core.terms import BELT_SLOTS, Score, Slot

_EQUIP_VERBS = {Slot.MAIN_HAND: "Wield", Slot.OFF_HAND: "Hold in the off hand"}
_PLACE_IN_LIST: dict[Slot | None, int] = {slot: place for place, slot in enumerate(Slot)}
_PACK = Option("pack", "Pack", key="i", navigation=True)


def pack_offer(run: Run, who: Entity) -> Offer:
    return _PACK, partial(open_pack, run, who)


def open_pack(run: Run, who: Entity) -> None:
    """Stays open until the player leaves it or, in a fight, does something."""
    while is_alive(run, who):
        coins = belongings(run, who).coins
        prompt = f"{run.name(who)}'s pack: {load(run, who)} of {capacity(run, who)} slots, {coins}¢"
        choices = [*_contents(run, who), (GO_BACK, None)]
        menu = choose(run, who, "inventory", prompt, choices, default=GO_BACK.id, sheet=Sheet())
        if menu is None:
            return
        if menu():
            take_stock(run)
            if current_fight(run):
                return


def _contents(run: Run, who: Entity) -> list[tuple[Option, Callable[[], bool]]]:
    """Each opens a menu, which says whether anything was done."""
    appraisal = Appraisal(run, who)
    contents: list[tuple[Option, Callable[[], bool]]] = [
        (listing(appraisal, thing, group, navigation=True), partial(_handle, run, who, thing))
        for group, things in _grouped(run, who).items()
        for thing in things
    ]
    if can_give_coins(run, who):
        option = Option("give_coins", "Give coins…", key="$", navigation=True)
        contents.append((option, partial(give_coins, run, who)))
    return contents


def _grouped(run: Run, who: Entity) -> dict[str, list[Thing]]:
    worn = sorted(equipped(run, who), key=lambda thing: _PLACE_IN_LIST[thing.slot])
    groups = {"To use": [], "To equip": [], "Equipped": worn, "Carried": []}
    for thing in belongings(run, who).things:
        if thing.slot is None:
            item = item_of(run, thing)
            groups["To use" if item.action else "To equip" if item.slot else "Carried"].append(thing)
    return groups


def _handle(run: Run, who: Entity, thing: Thing) -> bool:
    """Enter uses or equips the thing. It never drops it or gives it away."""
    about = partial(describe, run, thing)
    if thing is out_of_reach(run, who):
        uses: list[Offer] = []
        partings: list[Offer] = [
            (Option("drop", "Leave it", key="d", detail=about), partial(give_up_weapon, run, who))
        ]
    else:
        uses, partings = list(_use_offers(run, who, thing, about)), _parting_offers(run, who, thing, about)
    offers, default = [*uses, *partings, (GO_BACK, None)], uses[0][0].id if uses else GO_BACK.id
    act = choose(run, who, "item", name_of(run, thing), offers, default=default, sheet=Sheet())
    if act is not None:
        act()
    return act is not None


def _use_offers(run: Run, who: Entity, thing: Thing, about: Callable[[], str]) -> Iterator[Offer]:
    for option, act in power_offers(run, [use for use in usable_items(run, who) if use.thing is thing]):
        yield evolve(option, brief="", detail=about), act
    fighting = current_fight(run) is not None
    for slot in slots_for(run, who, thing):
        if not fighting or slot in _EQUIP_VERBS:
            yield _equip_offer(run, who, thing, slot, about)
    if thing.slot and (not fighting or thing.slot in _EQUIP_VERBS):
        option = Option(
            "remove",
            "Put in the pack",
            key="r",
            detail=about,
            facts=lambda: compare(Appraisal(run, who), thing) if thing.slot not in BELT_SLOTS else [],
        )
        yield option, unless_fatal(run, who, [thing], partial(_remove, run, who, thing))


def _parting_offers(run: Run, who: Entity, thing: Thing, about: Callable[[], str]) -> list[Offer]:
    fighting = current_fight(run) is not None
    if fighting and thing.slot not in (None, *_EQUIP_VERBS, *BELT_SLOTS):
        return []
    offers = list(gift_offers(run, who, thing, about))
    if has_free_action(run, who):
        if thing.count > 1:
            option = Option("drop_one", "Drop one", key="o", detail=about)
            offers.append((option, partial(_drop, run, who, thing, 1)))
        offers.append((Option("drop", "Drop", key="d", detail=about), partial(_drop, run, who, thing, None)))
    return [(option, unless_fatal(run, who, [thing], act)) for option, act in offers]


def unless_fatal(run: Run, who: Entity, things: list[Thing], act: Callable[[], object]) -> Callable[[], None]:
    """Asks first, if the survivor is on their feet only by the Exhaustion Resistance of these things."""

    def after_asking() -> None:
        sources = [thing.id for thing in things]
        resistance = sum(
            bonus.amount.dice.plus
            for bonus, carried in modifiers_of(run, who).each(Bonus)
            if bonus.to == Score.EXHAUSTION_RESISTANCE and carried.source in sources
        )
        if dares(run, who, resistance):
            act()

    return after_asking


def _equip_offer(run: Run, who: Entity, thing: Thing, slot: Slot, about: Callable[[], str]) -> Offer:
    displaced = in_the_way(run, who, thing, slot)
    verb = "Hang on the belt" if slot in BELT_SLOTS else _EQUIP_VERBS.get(slot, "Wear")
    darkens = ready_light(run, who) in displaced and not item_of(run, thing).rooms
    warning = "This puts the light away: you would be in the dark.\n" if darkens else ""
    option = Option(
        f"equip:{slot}",
        verb,
        key="b" if slot in BELT_SLOTS else "w" if slot is item_of(run, thing).slot else "h",
        note=f"replaces {', '.join(name_of(run, other) for other in displaced)}" if displaced else "",
        detail=lambda: warning + about(),
        facts=lambda: [] if slot in BELT_SLOTS else compare(Appraisal(run, who), thing, slot),
        tone=Tone.WARNING if darkens else Tone.PLAIN,
    )
    return option, unless_fatal(run, who, displaced, partial(_equip, run, who, thing, slot))


def _equip(run: Run, who: Entity, thing: Thing, slot: Slot) -> None:
    if slot is Slot.MAIN_HAND:
        give_up_weapon(run, who)
    if thing.slot in BELT_SLOTS and has_free_action(run, who):
        spend_free_action(run, who)
    else:
        spend_action(run)
    run.say(f"{run.name(who)} equips the {name_of(run, equip(run, who, thing, slot))}.")


def _remove(run: Run, who: Entity, thing: Thing) -> None:
    spend_action(run)
    run.say(f"{run.name(who)} puts the {name_of(run, thing)} away.")
    unequip(run, who, thing)


def _drop(run: Run, who: Entity, thing: Thing, count: int | None) -> None:
    spend_free_action(run, who)
    dropped = part_with(run, who, thing, count)
    run.say(f"{run.name(who)} drops: {name_of(run, dropped)}.")
    add(run, here(run), dropped)
