"""What a party can do between fights."""

from collections.abc import Iterable, Iterator
from functools import partial

from attrs import evolve

from engine.api import GO_BACK, Entity, Offer, Option, Run, Sheet, choose
from packs.netherworld.components.party import Hero, Kit
from packs.netherworld.entries.abilities import Timing
from packs.netherworld.rules.advancement import may_roll, roll_xp, xp_odds
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.equipment import (
    can_use,
    gear_of,
    hand_over,
    is_stuck,
    kit_name,
    make_ready,
    put_by,
)
from packs.netherworld.rules.party import fighters, heroes, leader
from packs.netherworld.rules.ranks import put_in_order
from packs.netherworld.rules.stores import stores

USE = Option("party:use", "Cast or use", "e", group="Party", navigation=True)
EQUIPMENT = Option("party:gear", "Equipment", "i", group="Party", navigation=True)
ORDER = Option("party:order", "Marching order", "o", group="Party", navigation=True)


def party_offers(run: Run) -> Iterator[Offer]:
    """Each opens a menu of its own. None takes any time."""
    for who in fighters(run):
        if any(deeds(run, who, "peace")):
            yield USE, partial(_cast_or_use, run)
            break
    if (rolls := stores(run).xp_rolls) and may_roll(run):
        option = Option("party:xp", "Spend an XP roll", "a", note=f"×{rolls}", group="Party", navigation=True)
        yield option, partial(_spend_xp, run)
    yield from outfit_offers(run)


def outfit_offers(run: Run) -> Iterator[Offer]:
    yield EQUIPMENT, partial(_sort_gear, run)
    if len(heroes(run)) > 1:
        yield ORDER, partial(_reorder, run)


def menu(run: Run, kind: str, prompt: str, offers: Iterable[Offer], sheet: Sheet | None = None) -> None:
    choose(
        run, leader(run), kind, prompt, [*offers, (GO_BACK, lambda: None)], default=GO_BACK.id, sheet=sheet
    )()


def deed_offers(run: Run, timing: Timing) -> list[Offer]:
    return [(deed.signed_option, deed.do) for who in fighters(run) for deed in deeds(run, who, timing)]


def _cast_or_use(run: Run) -> None:
    menu(run, "party_use", USE.label, deed_offers(run, "peace"), Sheet())


def hero_option(run: Run, who: Entity, *, navigation: bool = False) -> Option:
    hero = run.world.get(who, Hero)
    calling = f"{run.catalog.name('class', hero.hero_class)} {hero.level or ''}".strip()
    return Option(f"hero:{who}", run.name(who), note=calling, navigation=navigation)


def _spend_xp(run: Run) -> None:
    offers = (
        (evolve(hero_option(run, who), odds=partial(xp_odds, run, who)), partial(roll_xp, run, who))
        for who in may_roll(run)
    )
    menu(run, "xp_roll", "Who makes the XP roll?", offers)


def _reorder(run: Run) -> None:
    """Going back leaves the order as it was."""
    left = heroes(run)
    order: list[Entity] = []
    while len(left) > 1:
        options = [*((hero_option(run, who), who) for who in left), (GO_BACK, None)]
        picked = choose(run, left[0], "marching_order", f"Who marches in place {len(order) + 1}?", options)
        if picked is None:
            return
        order.append(picked)
        left.remove(picked)
    put_in_order(run, order + left)


def _sort_gear(run: Run) -> None:
    owners = (who for who in fighters(run) if run.world.get(who, Hero).kit)
    offers = ((hero_option(run, who, navigation=True), partial(_open_pack, run, who)) for who in owners)
    menu(run, "gear_owner", "Whose equipment?", offers)


def _open_pack(run: Run, who: Entity) -> None:
    def option(kit: Kit) -> Option:
        return Option(
            f"kit:{kit.id}",
            kit_name(run, kit),
            note="ready" if kit.ready else "",
            detail=lambda: " ".join(gear_of(run, kit).rules_text(run.catalog)),
            navigation=True,
        )

    offers = ((option(kit), partial(_handle, run, who, kit)) for kit in run.world.get(who, Hero).kit)
    menu(run, "gear", f"{run.name(who)}'s equipment", offers)


def _handle(run: Run, who: Entity, kit: Kit) -> None:
    gear = gear_of(run, kit)
    offers: list[Offer] = []
    if is_stuck(run, kit):
        run.say(f"The {gear.name} will not be put down.")
        return
    if kit.ready:
        offers.append((Option("stow", "Put it by"), partial(put_by, kit)))
    elif gear.slot and can_use(run, who, gear):
        offers.append((Option("ready", "Make it ready"), partial(make_ready, run, who, kit)))
    for other in heroes(run):
        if other != who:
            note = "" if can_use(run, other, gear) else "cannot use it"
            option = Option(f"give:{other}", f"Give it to {run.name(other)}", note=note)
            offers.append((option, partial(hand_over, run, who, kit, other)))
    menu(run, "gear_action", kit_name(run, kit), offers)
