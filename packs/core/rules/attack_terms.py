"""The numbers of an attack: both checks and the blow. Nothing here rolls."""

from attrs import Factory

from engine.api import Dice, Entity, Modifiers, Run, d, define, modifiers_of
from packs.core.components.combatants import RoundTally
from packs.core.entries.anatomies import BodyPart
from packs.core.entries.items import Item
from packs.core.modifiers.combat import LuckyRoll
from packs.core.modifiers.damage import AlsoCountsAs, WeaponDice
from packs.core.modifiers.flags import (
    CannotDefend,
    FreeAim,
    Helpless,
    IgnoresArmour,
    IgnoresReactionPenalty,
    MagicalWeapon,
    MaximumCriticals,
    TripleCriticals,
    Unparriable,
)
from packs.core.modifiers.masteries import ConjuredWeapon, UnarmedDice
from packs.core.rules.armour import armour_at, meet_armour
from packs.core.rules.blows import Blow, add_bonuses
from packs.core.rules.checks import Check, prepare
from packs.core.rules.equipment import weapon_of
from packs.core.rules.people import is_survivor
from packs.core.rules.percentile import Reading
from packs.core.terms import WEAPON_SKILLS, DamageType, Score, Skill

ATTACKERS_BONUS = 10
AIMING_PENALTY = -30
REACTION_PENALTY = 20
WEAPON_DIE, UNARMED_DIE = d(6), d(4)
PARRYING = (Score.COMBAT_SKILL, Score.DEFENCE, Score.PARRY)


@define(kw_only=True)
class Attack:
    attacker: Entity
    target: Entity
    name: str
    dice: Dice
    type: DamageType | None
    skill: str
    with_weapon: bool = True
    """False for a blow that the weapon's bonuses to damage do not reach, such as a shield's."""
    barehanded: bool = False
    """For a kick or the like, with a skill of its own: the weapon adds nothing to the roll either."""
    extra: list[tuple[Dice, DamageType | None]] = Factory(list)
    modifier: int = 0
    advantage: bool = False
    multiplier: int = 1
    aim: BodyPart | None = None
    disabling: bool = False
    harmless: bool = False
    undefendable: bool = False
    ignores_armour: bool = False
    defence_modifier: int = 0
    cancelled: bool = False
    reactions: int = 0
    """Those that the target has met it with, besides the defence."""
    next_round: bool = False
    """For a forecast: the target's Reactions will have been counted afresh."""
    sweeping: bool = False
    """It shares one roll with attacks on other foes."""
    reading: Reading | None = None
    """Of the attack roll, once that is made."""


def weapon_skill(run: Run, who: Entity) -> str:
    return _skill_with(run, who, weapon_of(run, who)) if is_survivor(run, who) else Score.COMBAT_SKILL


def _skill_with(run: Run, who: Entity, weapon: Item | None) -> str:
    if weapon:
        return weapon.skill or Skill.UNARMED_COMBAT
    own = modifiers_of(run, who)
    if own.has(ConjuredWeapon):
        return max(WEAPON_SKILLS, key=lambda skill: prepare(run, who, skill, modifiers=own).total.value)
    return Skill.UNARMED_COMBAT


def unarmed_die(own: Modifiers) -> Dice:
    for each, _ in own.each(UnarmedDice):
        return each.dice
    return UNARMED_DIE


def standard_attack(run: Run, attacker: Entity, target: Entity) -> Attack:
    survivor, own = is_survivor(run, attacker), Modifiers(run, attacker, target)
    weapon = weapon_of(run, attacker) if survivor else None
    attack = Attack(
        attacker=attacker,
        target=target,
        name=(own.source_of(ConjuredWeapon) or (weapon.name if weapon else "blow")).lower(),
        dice=WEAPON_DIE if weapon else unarmed_die(own),
        type=weapon.damage_type if weapon else DamageType.BLUNT,
        skill=_skill_with(run, attacker, weapon) if survivor else Score.COMBAT_SKILL,
    )
    for change, _ in own.each(WeaponDice):
        attack.dice, attack.type = change.dice or attack.dice, change.type or attack.type
    return attack


def attack_check(run: Run, attack: Attack) -> Check:
    own = Modifiers(run, attack.attacker, attack.target, attack)
    check = prepare(run, attack.attacker, attack.skill, Score.COMBAT_SKILL, Score.ATTACK, modifiers=own)
    if attack.barehanded and (weapon := weapon_of(run, attack.attacker)):
        idle = [weapon.name, *(run.catalog.name("trait", trait) for trait in weapon.traits)]
        check.total.parts = [part for part in check.total.parts if part[0] not in idle]
    check.label = "Attack"
    check.total.add("attacking", ATTACKERS_BONUS)
    check.total.add(attack.name, attack.modifier)
    check.advantage |= attack.advantage
    for lucky, _ in own.each(LuckyRoll):
        check.lucky = check.lucky or lucky.roll
    if attack.aim and not own.has(FreeAim):
        check.total.add("aiming", AIMING_PENALTY)
    check.add(Modifiers(run, attack.target, attack.attacker, attack), Score.INCOMING_ATTACKS)
    return check


def reaction_penalty(run: Run, who: Entity, own: Modifiers, further: int = 0) -> int:
    """For the round's Reactions so far, and `further` ones yet to be made."""
    tally = run.world.find(who, RoundTally)
    made = further + (tally.reactions if tally else 0)
    if not made or own.has(IgnoresReactionPenalty):
        return 0
    earlier = max(0, made - own.bonus(Score.FREE_REACTIONS))
    return earlier and -earlier * (REACTION_PENALTY + own.bonus(Score.REACTION_PENALTY))


def penalty_after_defending(run: Run, who: Entity) -> int:
    """How much worse the defence after the next one will be."""
    own = modifiers_of(run, who)
    return reaction_penalty(run, who, own, 1) - reaction_penalty(run, who, own)


def _has_free_parry(run: Run, who: Entity, own: Modifiers) -> bool:
    free = own.bonus(Score.FREE_PARRIES)
    return free > 0 and free > (tally.free_parries if (tally := run.world.find(who, RoundTally)) else 0)


def can_parry(run: Run, attack: Attack) -> bool:
    own = Modifiers(run, attack.target, attack.attacker, attack)
    theirs = Modifiers(run, attack.attacker, attack.target, attack)
    return not (attack.undefendable or own.has(CannotDefend) or own.has(Helpless) or theirs.has(Unparriable))


def best_defence(run: Run, attack: Attack) -> Check | None:
    """A parry or a dodge, whichever is likelier to succeed."""
    if attack.undefendable:
        return None
    who = attack.target
    own, theirs = Modifiers(run, who, attack.attacker, attack), Modifiers(run, attack.attacker, who, attack)
    if own.has(CannotDefend):
        return None
    penalty = 0 if attack.next_round else reaction_penalty(run, who, own)

    def against_the_attack(defence: Check, for_reactions: int) -> Check:
        defence.add(theirs, Score.OPPOSING_DEFENCE)
        defence.total.add(attack.name, attack.defence_modifier)
        defence.total.add("earlier Reactions", for_reactions)
        return defence

    def dodging() -> Check:
        return against_the_attack(prepare(run, who, Skill.DODGE, Score.DEFENCE, modifiers=own), penalty)

    if theirs.has(Unparriable):
        return dodging()
    parry = prepare(run, who, weapon_skill(run, who), *PARRYING, modifiers=own)
    parry.label = "Parry"
    against_the_attack(parry, 0 if penalty and _has_free_parry(run, who, own) else penalty)
    if not is_survivor(run, who):
        return parry
    dodge = dodging()
    return dodge if (dodge.chance, dodge.total.value) > (parry.chance, parry.total.value) else parry


def spend_defence(run: Run, defence: Check) -> None:
    tally = run.world.ensure(defence.who, RoundTally)
    if Score.PARRY in defence.stats and _has_free_parry(run, defence.who, modifiers_of(run, defence.who)):
        tally.free_parries += 1
    else:
        tally.reactions += 1


def blow_for(run: Run, attack: Attack, defender: Modifiers, part: BodyPart | None, critical: bool) -> Blow:
    own = Modifiers(run, attack.attacker, attack.target, attack)
    blow = Blow(target=attack.target, source=attack.attacker, origin=attack.name, type=attack.type, part=part)
    blow.attack, blow.multiplier, blow.at_least = attack, attack.multiplier, own.bonus(Score.MINIMUM_DAMAGE)
    if critical:
        blow.doublings = 2 + own.has(TripleCriticals) + own.bonus(Score.CRITICAL_MULTIPLIER)
        blow.maximised = own.has(MaximumCriticals)
    blow.add(attack.name, attack.dice, attack.type)
    for dice, kind in attack.extra:
        blow.add("extra", dice, kind)
    if attack.with_weapon:
        add_bonuses(blow, own, Score.ATTACK_DAMAGE)
        for also, _ in own.each(AlsoCountsAs):
            blow.also = blow.also or also.type
        blow.magical = own.has(MagicalWeapon)
        blow.multiply(own, "dealt")
    else:
        add_bonuses(blow, own)
    meet_armour(run, blow, armour_at(defender, part), own)
    if attack.ignores_armour or (attack.with_weapon and own.has(IgnoresArmour)):
        blow.armour = 0
    return blow
