"""A new hero's arms and supplies."""

from functools import partial

from engine.api import Entity, Offer, Option, Run, modifiers_of
from packs.netherworld.components.party import BOUGHT, Hero, Kit
from packs.netherworld.entries.flags import OffHand
from packs.netherworld.entries.heroes import Gear
from packs.netherworld.rules.equipment import can_use, gear_of, give_gear, make_ready
from packs.netherworld.rules.management import menu
from packs.netherworld.rules.stores import stores
from packs.netherworld.views.changes import store_change


def about_gear(run: Run, gear_id: str) -> str:
    gear = run.catalog.get(Gear, gear_id)
    return " ".join(gear.rules_text(run.catalog)) or gear.text


def gear_option(run: Run, verb: str, gear: Gear, gold: int = 0) -> Option:
    return Option(
        f"{verb}:{gear.id}",
        f"{verb.capitalize()} {gear.name}",
        note=f"{abs(gold)} gold" * bool(gold),
        detail=partial(about_gear, run, gear.id),
        facts=lambda: [store_change(run, "gold", gold)] * bool(gold),
    )


def choose_arms(run: Run, who: Entity) -> None:
    """Arms cost nothing. A hero takes one of each slot, and a missile weapon besides."""
    plain = (gear for gear in run.catalog.all(Gear) if gear.is_plain_arms)
    offers = (
        (gear_option(run, "take", gear), partial(_take, run, who, gear))
        for gear in plain
        if can_use(run, who, gear)
    )
    menu(run, "muster_arms", f"{run.name(who)}'s arms", offers)


def _take(run: Run, who: Entity, gear: Gear) -> None:
    off_hand = modifiers_of(run, who).has(OffHand)

    def place(item: Gear) -> tuple[str | None, bool, bool]:
        return item.slot, "missile" in item.tags, off_hand and item.sort == "light"

    hero = run.world.get(who, Hero)
    make_ready(run, who, taken := give_gear(run, who, gear.id))
    hero.kit = [kit for kit in hero.kit if kit is taken or place(gear_of(run, kit)) != place(gear)]


def sold_at_home(run: Run) -> list[Gear]:
    return [gear for gear in run.catalog.all(Gear) if gear.cost and gear.magic in (None, "base")]


def shop_for_supplies(run: Run, who: Entity) -> None:
    held, gold = {kit.gear: kit for kit in run.world.get(who, Hero).kit}, stores(run).gold
    offers: list[Offer] = []
    for gear in (each for each in sold_at_home(run) if not each.slot):
        if gear.cost <= gold:
            offers.append((gear_option(run, "buy", gear, -gear.cost), partial(buy, run, who, gear)))
        if kit := held.get(gear.id):
            offers.append(
                (gear_option(run, "return", gear, _refund(run, kit)), partial(_return, run, who, kit))
            )
    menu(run, "muster_shop", f"Supplies for {run.name(who)}: {gold} gold", offers)


def buy(run: Run, who: Entity, gear: Gear) -> None:
    stores(run).gold -= gear.cost
    give_gear(run, who, gear.id).detail = BOUGHT


def _refund(run: Run, kit: Kit) -> int:
    """Only what was bought here is paid back."""
    return gear_of(run, kit).cost if kit.detail == BOUGHT else 0


def _return(run: Run, who: Entity, kit: Kit) -> None:
    run.world.get(who, Hero).kit.remove(kit)
    stores(run).gold += _refund(run, kit)
