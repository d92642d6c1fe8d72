"""What a hero can choose to do with a turn."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.api import (
    Entity,
    Modifiers,
    Odds,
    Offer,
    Option,
    Run,
    Side,
    Tone,
    modifiers_of,
    spend_action,
    standing,
    take_offer,
)
from packs.netherworld.components.heroes import Tactics
from packs.netherworld.components.meetings import Footing
from packs.netherworld.components.party import Hero, Kit
from packs.netherworld.entries.abilities import STRIKES
from packs.netherworld.entries.flags import (
    CannotAct,
    CannotCast,
    FixedGrip,
)
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.equipment import kit_name, put_by, readied, spares
from packs.netherworld.rules.fight_odds import attack_odds
from packs.netherworld.rules.flight import flee, flight_odds, would_flee
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.onslaught import ABOUT, begin_onslaught, goes_on
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.ranks import can_shoot, engaged, holds_missile_weapon, in_melee
from packs.netherworld.rules.secrets import fight_secret_offers
from packs.netherworld.rules.turns import (
    can_attack,
    change_weapon,
    likeliest_foe,
    off_hand_weapon,
    shot,
    take_ordinary_turn,
)

PASS, STOW_SHIELD = Option("pass", "Hold back", "."), Option("stow_shield", "Put the shield by, to cast")


def take_hero_action(run: Run, who: Entity) -> None:
    if modifiers_of(run, who).has(CannotAct):
        run.say(f"{run.name(who)} cannot move.", Tone.DIM)
        spend_action(run)
    elif meeting(run).all_attack or run.world.get(who, Hero).role == "retainer":
        take_ordinary_turn(run, who, likeliest_foe(run, who))
    elif onslaught := run.world.state(Tactics).onslaught:
        if goes_on(run, onslaught):
            _all_attack(run, who, onslaught.target)
    else:
        prompt, default = f"{run.name(who)}'s turn", f"all_attack:{likeliest_foe(run, who)}"
        take_offer(run, who, "combat_action", prompt, _offers(run, who), default=default)


def _offers(run: Run, who: Entity) -> list[Offer]:
    offers, own = _attack_offers(run, who), modifiers_of(run, who)
    for deed in deeds(run, who, "fight"):
        offers.append((deed.option, deed.do if deed.free else partial(_taking_the_turn, run, deed.do)))
    for kit in () if own.has(FixedGrip) else spares(run, who, "weapon"):
        option = Option(f"ready:{kit.id}", f"Change to {kit_name(run, kit)}")
        offers.append((option, partial(change_weapon, run, who, kit)))
    if own.has(CannotCast) and (shield := _hindering_shield(run, who)):
        offers.append((STOW_SHIELD, partial(_taking_the_turn, run, partial(put_by, shield))))
    return [*offers, *fight_secret_offers(run, who), (PASS, partial(spend_action, run)), *_flight_offers(run)]


def _taking_the_turn(run: Run, deed: Callable[[], object]) -> None:
    deed()
    spend_action(run)


def _hindering_shield(run: Run, who: Entity) -> Kit | None:
    """The shield in hand, if the hero could cast without it."""
    if not (shield := readied(run, who, "shield")):
        return None
    shield.ready = False
    freed = not modifiers_of(run, who).has(CannotCast)
    shield.ready = True
    return shield if freed else None


def _attack_offers(run: Run, who: Entity) -> list[Offer]:
    at_the_front = who in engaged(run)
    strikes = not holds_missile_weapon(run, who) if at_the_front else can_shoot(run, who)
    rear = (
        "" if at_the_front or strikes else f"{run.name(who)} is out of reach: only two fight in a corridor. "
    )
    together = f"{rear}Each hero who has yet to act this round attacks."
    singly = f"{rear or 'Only this hero attacks. '}The next is then asked."
    offers: list[Offer] = []
    for foe in standing(run, Side.FOES):
        name, at = run.name(foe), run.world.get(foe, Footing).at
        odds = partial(_odds, run, who, foe) if strikes else None
        everyone = Option(
            f"all_attack:{foe}",
            f"All attack {name}",
            "a",
            "All attack",
            "",
            together,
            odds,
            target=foe,
            at=at,
        )
        onward = Option(
            f"fight_on:{foe}", f"Fight on against {name}", "o", "Fight on", "", ABOUT, odds, target=foe
        )
        alone = Option(f"attack:{foe}", f"Attack {name}", "s", "Attack alone", "", singly, odds, target=foe)
        offers += (
            (everyone, partial(_all_attack, run, who, foe)),
            (onward, partial(_begin_onslaught, run, who, foe)),
            (alone, partial(take_ordinary_turn, run, who, foe)),
        )
    return offers


def _odds(run: Run, who: Entity, foe: Entity) -> Odds:
    if not can_attack(run, who):
        return Odds(0, why=f"{run.name(who)} cannot attack.")
    if in_melee(run, who):
        attacks = 1 + Modifiers(run, who, foe).bonus(STRIKES)
        return attack_odds(run, who, foe, attacks=attacks, off_hand=off_hand_weapon(run, who))
    return attack_odds(run, who, foe, shot(run, who))


def _all_attack(run: Run, who: Entity, foe: Entity) -> None:
    meeting(run).all_attack = True
    take_ordinary_turn(run, who, foe)


def _begin_onslaught(run: Run, who: Entity, foe: Entity) -> None:
    begin_onslaught(run, foe)
    _all_attack(run, who, foe)


def _flight_offers(run: Run) -> Iterator[Offer]:
    if not (running := would_flee(run)):
        return
    staying = [run.name(who) for who in fighters(run) if who not in running]
    left_behind = f" Left to fight on: {', '.join(staying)}." if staying else ""
    if meeting(run).door:
        detail = f"Each foe attacks once, and the party defends at +1.{left_behind}"
        odds = partial(flight_odds, run, withdrawing=True)
        yield (
            Option("withdraw", "Withdraw", "w", detail=detail, odds=odds),
            partial(flee, run, withdrawing=True),
        )
    detail = f"Each foe attacks once, and shields do not count.{left_behind}"
    option = Option("flee", "Flee", "f", detail=detail, odds=partial(flight_odds, run), tone=Tone.WARNING)
    yield option, partial(flee, run)
