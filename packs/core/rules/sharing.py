"""Handing things and coins to another survivor. In a fight it takes a Standard Action."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.api import GO_BACK, Entity, Offer, Option, Run, Sheet, Tone, choose, spend_action
from packs.core.components.things import Thing
from packs.core.rules.arming import arm_if_empty_handed, best_weapon_for
from packs.core.rules.belongings import belongings, name_of, room_for, room_for_coins
from packs.core.rules.equipment import part_with
from packs.core.rules.loot import free_place_for, pick_up
from packs.core.rules.people import survivors

ROUND_SUMS = (10, 50, 100, 500)


def _others(run: Run, who: Entity) -> list[Entity]:
    return [other for other in survivors(run) if other != who]


def gift_offers(run: Run, who: Entity, thing: Thing, about: Callable[[], str] = str) -> Iterator[Offer]:
    for other in _others(run, who):
        name = run.name(other)
        most = max(room_for(run, other, thing), free_place_for(run, other, thing) is not None)
        if most:
            label = f"Give {'one ' * (thing.count > 1)}to {name}"
            yield Option(f"give:{other}", label, detail=about), partial(_give, run, who, other, thing, 1)
        if most > 1:
            option = Option(f"give_all:{other}", f"Give {most} to {name}", detail=about)
            yield option, partial(_give, run, who, other, thing, most)


def _give(run: Run, who: Entity, other: Entity, thing: Thing, count: int) -> None:
    spend_action(run)
    gift = part_with(run, who, thing, count)
    run.say(f"{run.name(who)} gives {run.name(other)}: {name_of(run, gift)}.", Tone.LOOT)
    pick_up(run, other, gift)


def can_give_coins(run: Run, who: Entity) -> bool:
    return bool(belongings(run, who).coins) and any(room_for_coins(run, each) for each in _others(run, who))


def give_coins(run: Run, who: Entity) -> bool:
    """False if the player thought better of it."""
    purse = belongings(run, who)
    choices: list[tuple[Option, tuple[Entity, int] | None]] = []
    for other in _others(run, who):
        most = min(purse.coins, room_for_coins(run, other))
        for coins in sorted({*ROUND_SUMS, purse.coins // 2, most}):
            if 0 < coins <= most:
                option = Option(f"coins:{other}:{coins}", f"{coins}¢", group=f"To {run.name(other)}")
                choices.append((option, (other, coins)))
    choices.append((GO_BACK, None))
    gift = choose(run, who, "give_coins", "How much?", choices, default=GO_BACK.id, sheet=Sheet())
    if gift is None:
        return False
    other, coins = gift
    spend_action(run)
    purse.coins -= coins
    belongings(run, other).coins += coins
    run.say(f"{run.name(who)} gives {run.name(other)} {coins}¢.", Tone.LOOT)
    return True


def arm_fellows(run: Run, who: Entity) -> None:
    """Spare weapons go to those who have none."""
    for other in _others(run, who):
        spares = [thing for thing in belongings(run, who).things if thing.slot is None]
        if weapon := best_weapon_for(run, other, spares):
            _give(run, who, other, weapon, 1)
            arm_if_empty_handed(run, other)
