"""The party's side of a fight: the opening volley, a hero's ordinary turn, and the tidying up."""

from engine.api import (
    RUN,
    Entity,
    Fight,
    FightResult,
    Modifiers,
    Run,
    Side,
    Tone,
    is_alive,
    modifiers_of,
    spend_action,
    standing,
)
from packs.netherworld.components.heroes import Tactics
from packs.netherworld.components.party import Kit, Life
from packs.netherworld.entries.abilities import STRIKES
from packs.netherworld.entries.flags import (
    CannotAct,
    CannotAttack,
    FixedGrip,
    OffHand,
    SparesHands,
)
from packs.netherworld.entries.foes import Foe
from packs.netherworld.entries.natures import LosesTurn, Outshoots
from packs.netherworld.rules.advancement import count_minion_fight
from packs.netherworld.rules.attacks import BARE_HANDS, PLAIN, Blow, attack, attack_tags
from packs.netherworld.rules.equipment import (
    gear_of,
    in_slot,
    kit_name,
    make_ready,
    readied,
    spares,
    wielding,
)
from packs.netherworld.rules.flight import bring_back_the_absent
from packs.netherworld.rules.hordes import entry_of
from packs.netherworld.rules.meetings import meeting
from packs.netherworld.rules.party import fighters
from packs.netherworld.rules.ranks import can_shoot, engaged, holds_missile_weapon, in_melee
from packs.netherworld.rules.retainers import count_service

THROWN = Blow(bonus=-1, thrown=True)
STALEMATE_ROUNDS = 100


def loose_volley(run: Run, fight: Fight) -> None:
    """Missiles fly once before the melee, whoever acts first, unless the party is surprised."""
    if fight.surprised is Side.PARTY or any(
        modifiers_of(run, foe).has(Outshoots) for foe in standing(run, Side.FOES)
    ):
        return
    for who in fighters(run):
        if is_alive(run, who) and can_shoot(run, who) and can_attack(run, who) and standing(run, Side.FOES):
            run.say(f"{run.name(who)} lets fly.", Tone.DIM)
            attack(run, who, likeliest_foe(run, who), shot(run, who))


def break_stalemate(run: Run, fight: Fight) -> None:
    """House rule. Foes who cannot harm a helpless party would stand over it for ever."""
    if fight.round > STALEMATE_ROUNDS and all(_is_helpless(run, who) for who in fighters(run)):
        run.say("The foes lose interest.", Tone.DIM)
        fight.result = FightResult.AVOIDED


def _is_helpless(run: Run, who: Entity) -> bool:
    own = modifiers_of(run, who)
    return own.has(CannotAct) or own.has(LosesTurn)


def finish_fight(run: Run, fight: Fight) -> None:
    bring_back_the_absent(run)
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


def likeliest_foe(run: Run, who: Entity) -> Entity:
    """The weakest that the hero's weapon can hurt."""
    foes = standing(run, Side.FOES)
    if len(foes) == 1:
        return foes[0]
    tags = attack_tags(in_slot(run, who, "weapon"))
    return min(foes, key=lambda foe: (entry_of(run, foe).shrugs_off(tags), run.world.get(foe, Life).current))


def can_attack(run: Run, who: Entity) -> bool:
    own = modifiers_of(run, who)
    return not (own.has(CannotAct) or own.has(CannotAttack))


def shot(run: Run, who: Entity) -> Blow:
    return PLAIN if holds_missile_weapon(run, who) else THROWN


def take_ordinary_turn(run: Run, who: Entity, foe: Entity) -> None:
    """Strike, shoot from the rear, or take up the weapon that the place calls for."""
    if not can_attack(run, who):
        run.say(f"{run.name(who)} cannot attack.", Tone.DIM)
    elif in_melee(run, who):
        if better := _what_would_bite(run, who, foe):
            return change_weapon(run, who, better[0], for_now=True)
        _strike(run, who, foe)
    elif not (at_the_front := who in engaged(run)) and can_shoot(run, who):
        attack(run, who, foe, shot(run, who))
    elif not modifiers_of(run, who).has(FixedGrip):
        wanted = "melee" if at_the_front else "missile"
        spare = next((kit for kit in spares(run, who, "weapon") if wanted in gear_of(run, kit).tags), None)
        if spare or at_the_front:
            return change_weapon(run, who, spare)
    return spend_action(run)


def off_hand_weapon(run: Run, who: Entity) -> Kit | None:
    if not (modifiers_of(run, who).has(OffHand) and readied(run, who, "weapon")):
        return None
    return next((kit for kit in spares(run, who, "weapon") if gear_of(run, kit).sort == "light"), None)


def _strike(run: Run, who: Entity, foe: Entity) -> None:
    for _ in range(1 + Modifiers(run, who, foe).bonus(STRIKES)):
        if is_alive(run, who) and is_alive(run, foe):
            attack(run, who, foe)
    if is_alive(run, who) and is_alive(run, foe) and (spare := off_hand_weapon(run, who)):
        with wielding(run, who, spare):
            attack(run, who, foe)


def _what_would_bite(run: Run, who: Entity, foe: Entity) -> list[Kit | None]:
    """If the foe is immune to the weapon in hand: the spares that would serve, then bare hands."""
    kind = entry_of(run, foe)
    held = in_slot(run, who, "weapon") if kind.immune else None
    if not (held and kind.shrugs_off(held.tags)) or modifiers_of(run, who).has(FixedGrip):
        return []
    weapons = ((kit, gear_of(run, kit).tags) for kit in spares(run, who, "weapon"))
    choices: list[tuple[Kit | None, tuple[str, ...]]] = [*weapons, (None, BARE_HANDS)]
    return [kit for kit, tags in choices if "melee" in tags and not kind.shrugs_off(tags)]


def change_weapon(run: Run, who: Entity, kit: Kit | None, *, for_now: bool = False) -> None:
    """With none to take up, the hero fights bare-handed."""
    if (old := readied(run, who, "weapon")) and (for_now or holds_missile_weapon(run, who)):
        run.world.state(Tactics).slung.append((who, old.id))
        old.ready = kit is not None
    if kit:
        make_ready(run, who, kit)
    run.say(f"{run.name(who)} changes to {kit_name(run, kit) if kit else 'bare hands'}.", Tone.DIM)
    if not any(modifiers_of(run, each).has(SparesHands) for each in fighters(run)):
        spend_action(run)
