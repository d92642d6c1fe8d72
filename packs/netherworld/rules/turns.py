"""The party's side of a fight: the opening volley, each hero's turn, and the tidying up."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.api import (
    RUN,
    Entity,
    Fight,
    FightResult,
    Modifiers,
    Odds,
    Offer,
    Option,
    Run,
    Side,
    Tone,
    choose,
    is_alive,
    spend_action,
    standing,
)
from packs.netherworld.components.heroes import Tactics
from packs.netherworld.components.meetings import Footing
from packs.netherworld.components.party import Hero, Kit, Life
from packs.netherworld.entries.abilities import STRIKES
from packs.netherworld.entries.flags import (
    CannotAct,
    CannotAttack,
    CannotCast,
    FixedGrip,
    OffHand,
    SparesHands,
)
from packs.netherworld.entries.foes import Foe
from packs.netherworld.entries.natures import Outshoots
from packs.netherworld.rules.advancement import count_minion_fight
from packs.netherworld.rules.combat import BARE_HANDS, PLAIN, Blow, attack, attack_tags, entry_of
from packs.netherworld.rules.deeds import deeds
from packs.netherworld.rules.equipment import gear_of, in_slot, kit_name, make_ready, put_by, spares
from packs.netherworld.rules.fight_odds import attack_odds
from packs.netherworld.rules.flight import flee, flight_odds, regroup, would_flee
from packs.netherworld.rules.hazards import wielding
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.onslaught import ABOUT, begin_onslaught, goes_on
from packs.netherworld.rules.party import fighters, readied
from packs.netherworld.rules.ranks import can_shoot, engaged, holds_missile_weapon, in_melee
from packs.netherworld.rules.retainers import count_service
from packs.netherworld.rules.secrets import fight_secret_offers

THROWN = Blow(bonus=-1, thrown=True)
STALEMATE_ROUNDS = 100
PASS, STOW_SHIELD = Option("pass", "Hold back", "."), Option("stow_shield", "Put the shield by, to cast")


def loose_volley(run: Run, fight: Fight) -> None:
    """Missiles fly once before the melee, whoever acts first, unless the party is surprised."""
    if fight.surprised is Side.PARTY or any(
        Modifiers(run, foe).has(Outshoots) for foe in standing(run, Side.FOES)
    ):
        return
    for who in fighters(run):
        if is_alive(run, who) and can_shoot(run, who) and _can_attack(run, who) and standing(run, Side.FOES):
            run.say(f"{run.name(who)} lets fly.", Tone.DIM)
            attack(run, who, _likeliest_foe(run, who), _shot(run, who))


def break_stalemate(run: Run, fight: Fight) -> None:
    """House rule. Foes who cannot harm a helpless party would stand over it for ever."""
    if fight.round > STALEMATE_ROUNDS and all(Modifiers(run, who).has(CannotAct) for who in fighters(run)):
        run.say("The foes lose interest.", Tone.DIM)
        fight.result = FightResult.AVOIDED


def take_hero_action(run: Run, who: Entity) -> None:
    if Modifiers(run, who).has(CannotAct):
        run.say(f"{run.name(who)} cannot move.", Tone.DIM)
        spend_action(run)
    elif meeting(run).all_attack or run.world.get(who, Hero).role == "retainer":
        _take_ordinary_turn(run, who, _likeliest_foe(run, who))
    elif onslaught := run.world.state(Tactics).onslaught:
        if goes_on(run, onslaught):
            _all_attack(run, who, onslaught.target)
    else:
        prompt, default = f"{run.name(who)}'s turn", f"all_attack:{_likeliest_foe(run, who)}"
        choose(run, who, "combat_action", prompt, _offers(run, who), default=default, top_level=True)()


def finish_fight(run: Run, fight: Fight) -> None:
    regroup(run)
    for who, kit_id in run.world.state(Tactics).slung:
        for kit in spares(run, who, "weapon") if is_alive(run, who) else ():
            if kit.id == kit_id:
                make_ready(run, who, kit)
    run.world.remove(RUN, Tactics)
    if fight.round:
        count_service(run)
    ranks = {run.catalog.get(Foe, foe).rank for foe in meeting(run).beaten}
    if fight.result is FightResult.WON and "minion" in ranks:
        count_minion_fight(run)


def _likeliest_foe(run: Run, who: Entity) -> Entity:
    """The weakest that the hero's weapon can hurt."""
    foes = standing(run, Side.FOES)
    if len(foes) == 1:
        return foes[0]
    tags = attack_tags(in_slot(run, who, "weapon"))
    return min(foes, key=lambda foe: (entry_of(run, foe).shrugs_off(tags), run.world.get(foe, Life).current))


def _can_attack(run: Run, who: Entity) -> bool:
    own = Modifiers(run, who)
    return not (own.has(CannotAct) or own.has(CannotAttack))


def _shot(run: Run, who: Entity) -> Blow:
    return PLAIN if holds_missile_weapon(run, who) else THROWN


def _take_ordinary_turn(run: Run, who: Entity, foe: Entity) -> None:
    """Strike, shoot from the rear, or take up the weapon that the place calls for."""
    if not _can_attack(run, who):
        run.say(f"{run.name(who)} cannot attack.", Tone.DIM)
    elif in_melee(run, who):
        if better := _what_would_bite(run, who, foe):
            return _change_weapon(run, who, better[0], for_now=True)
        _strike(run, who, foe)
    elif not (at_the_front := who in engaged(run)) and can_shoot(run, who):
        attack(run, who, foe, _shot(run, who))
    elif not Modifiers(run, who).has(FixedGrip):
        wanted = "melee" if at_the_front else "missile"
        spare = next((kit for kit in spares(run, who, "weapon") if wanted in gear_of(run, kit).tags), None)
        if spare or at_the_front:
            return _change_weapon(run, who, spare)
    return spend_action(run)


def _off_hand_weapon(run: Run, who: Entity) -> Kit | None:
    if not (Modifiers(run, who).has(OffHand) and readied(run, who, "weapon")):
        return None
    return next((kit for kit in spares(run, who, "weapon") if gear_of(run, kit).sort == "light"), None)


def _strike(run: Run, who: Entity, foe: Entity) -> None:
    for _ in range(1 + Modifiers(run, who, foe).bonus(STRIKES)):
        if is_alive(run, who) and is_alive(run, foe):
            attack(run, who, foe)
    if is_alive(run, who) and is_alive(run, foe) and (spare := _off_hand_weapon(run, who)):
        with wielding(run, who, spare):
            attack(run, who, foe)


def _what_would_bite(run: Run, who: Entity, foe: Entity) -> list[Kit | None]:
    """If the foe is immune to the weapon in hand: the spares that would serve, then bare hands."""
    kind = entry_of(run, foe)
    held = in_slot(run, who, "weapon") if kind.immune else None
    if not (held and kind.shrugs_off(held.tags)) or Modifiers(run, who).has(FixedGrip):
        return []
    weapons = ((kit, gear_of(run, kit).tags) for kit in spares(run, who, "weapon"))
    choices: list[tuple[Kit | None, tuple[str, ...]]] = [*weapons, (None, BARE_HANDS)]
    return [kit for kit, tags in choices if "melee" in tags and not kind.shrugs_off(tags)]


def _change_weapon(run: Run, who: Entity, kit: Kit | None, *, for_now: bool = False) -> None:
    """With none to take up, the hero fights bare-handed."""
    if (old := readied(run, who, "weapon")) and (for_now or holds_missile_weapon(run, who)):
        run.world.state(Tactics).slung.append((who, old.id))
        old.ready = kit is not None
    if kit:
        make_ready(run, who, kit)
    run.say(f"{run.name(who)} changes to {kit_name(run, kit) if kit else 'bare hands'}.", Tone.DIM)
    if not any(Modifiers(run, each).has(SparesHands) for each in fighters(run)):
        spend_action(run)


def _taking_the_turn(run: Run, deed: Callable[[], object]) -> None:
    deed()
    spend_action(run)


def _offers(run: Run, who: Entity) -> list[Offer]:
    offers, own = _attack_offers(run, who), Modifiers(run, who)
    for deed in deeds(run, who, "fight"):
        offers.append((deed.option, deed.do if deed.free else partial(_taking_the_turn, run, deed.do)))
    for kit in () if own.has(FixedGrip) else spares(run, who, "weapon"):
        option = Option(f"ready:{kit.id}", f"Change to {kit_name(run, kit)}")
        offers.append((option, partial(_change_weapon, run, who, kit)))
    if own.has(CannotCast) and (shield := _hindering_shield(run, who)):
        offers.append((STOW_SHIELD, partial(_taking_the_turn, run, partial(put_by, shield))))
    return [*offers, *fight_secret_offers(run, who), (PASS, partial(spend_action, run)), *_flight_offers(run)]


def _hindering_shield(run: Run, who: Entity) -> Kit | None:
    """The shield in hand, if the hero could cast without it."""
    if not (shield := readied(run, who, "shield")):
        return None
    shield.ready = False
    freed = not Modifiers(run, who).has(CannotCast)
    shield.ready = True
    return shield if freed else None


def _odds(run: Run, who: Entity, foe: Entity) -> Odds:
    if not _can_attack(run, who):
        return Odds(0, why=f"{run.name(who)} cannot attack.")
    if in_melee(run, who):
        attacks = 1 + Modifiers(run, who, foe).bonus(STRIKES)
        return attack_odds(run, who, foe, attacks=attacks, off_hand=_off_hand_weapon(run, who))
    return attack_odds(run, who, foe, _shot(run, who))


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
            (alone, partial(_take_ordinary_turn, run, who, foe)),
        )
    return offers


def _all_attack(run: Run, who: Entity, foe: Entity) -> None:
    meeting(run).all_attack = True
    _take_ordinary_turn(run, who, foe)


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
