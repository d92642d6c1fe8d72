"""One attack, from the opposed rolls to the Defensive Maneuver or the wound."""

from attrs import evolve

from engine.api import (
    Context,
    Entity,
    Modifiers,
    Option,
    Run,
    Tone,
    choose,
    confirm,
    define,
    fire,
    inflict,
    is_alive,
    modifiers_of,
    roll_on,
    tick_clock,
)
from packs.core.components.combatants import RoundTally
from packs.core.components.things import Thing
from packs.core.modifiers.flags import Exposed, Helpless, Hidden, IgnoresCriticals
from packs.core.modifiers.masteries import ConjuredWeapon
from packs.core.rules import checks
from packs.core.rules.armour import mark_struck, random_part
from packs.core.rules.attack_terms import Attack, attack_check, best_defence, blow_for, spend_defence
from packs.core.rules.belongings import name_of
from packs.core.rules.damage import deal
from packs.core.rules.equipment import shield_of
from packs.core.rules.people import is_survivor, weak_point
from packs.core.rules.percentile import Clash, Reading, clash, hits, read
from packs.core.rules.wear import break_thing, breakable
from packs.core.terms import Score, Skill, Until, When

MANEUVERS, FUMBLES = "core:defensive_maneuvers", "core:critical_failures"
DISABLED_LIMB = "core:disabled_limb"


@define
class AttackResult:
    hit: bool = False
    dealt: int = 0
    critical: bool = False


def resolve_attack(run: Run, attack: Attack) -> AttackResult:
    attacker, target = attack.attacker, attack.target
    if Modifiers(run, target, attacker).has(Hidden) and not checks.passes(run, attacker, Skill.PERCEPTION):
        run.say(f"{run.name(attacker)} cannot make out {run.name(target)}.", Tone.DIM)
        return AttackResult()
    fire(run, When.ATTACKING, attacker, target, subject=attack)
    fire(run, When.ATTACKED, target, attacker, subject=attack)
    goes_on = not attack.cancelled and is_alive(run, attacker) and is_alive(run, attack.target)
    guard = best_defence(run, attack) if goes_on else None
    if attack.reactions:
        run.world.ensure(target, RoundTally).reactions += attack.reactions
    if not goes_on:
        return AttackResult()
    if Modifiers(run, attack.target, attacker).has(Helpless):
        return _finish(run, attack, land(run, attack, critical=False))
    return _contest(run, attack, guard)


def resolve_sweep(run: Run, attacks: list[Attack]) -> list[Entity]:
    """One attack roll stands against several foes, and counts as one attack. Gives those who were hit."""
    attacker, reading, hit = attacks[0].attacker, None, []
    for attack in attacks:
        attack.sweeping, attack.reading = True, reading
        if is_alive(run, attacker) and is_alive(run, attack.target) and resolve_attack(run, attack).hit:
            hit.append(attack.target)
        reading = attack.reading
    tick_clock(run, attacker, Until.ATTACK)
    _suffer_fumble(run, attacks[0], attacker, reading)
    return hit


def _roll_both(run: Run, attack: Attack, guard: checks.Check | None) -> tuple[Reading, Reading | None]:
    """A sweep's roll is final once it has stood against its first foe."""
    check, shared = attack_check(run, attack), attack.reading if attack.sweeping else None
    thrust = read(shared.roll, check.total.value, lucky=check.lucky) if shared else checks.roll(run, check)
    answer = checks.roll(run, guard) if guard else None
    if hits(thrust, answer):
        if guard and answer:
            answer = checks.outrolled(run, guard, answer)
    elif thrust.passed and not shared and clash(thrust, answer) is Clash.DEFENDED:
        thrust = checks.outrolled(run, check, thrust)
    attack.reading = shared or thrust
    return thrust, answer


def _suffer_fumble(run: Run, attack: Attack, who: Entity, reading: Reading | None) -> None:
    if reading and reading.fumbled and is_alive(run, who):
        run.say(f"{run.name(who)} fumbles.", Tone.WARNING)
        roll_on(FUMBLES, Context(run, who, who, subject=attack))


def _contest(run: Run, attack: Attack, guard: checks.Check | None) -> AttackResult:
    attacker, target = attack.attacker, attack.target
    thrust, answer = _roll_both(run, attack, guard)
    if guard:
        spend_defence(run, guard)
        if is_survivor(run, target) and (shield := shield_of(run, target)):
            shield.struck = True
    parried = guard is not None and Score.PARRY in guard.stats
    outcome = clash(thrust, answer)
    if outcome is Clash.HIT:
        result = _finish(run, attack, land(run, attack, thrust.critical))
    else:
        if run.is_heard:
            run.say(_miss_text(run, attack, outcome, thrust, parried))
        result = _finish(run, attack, AttackResult())
    if outcome is Clash.DEFENDED and is_alive(run, target):
        roll_on(MANEUVERS, Context(run, target, attacker))
        if parried:
            fire(run, When.PARRIED, target, attacker, subject=attack)
    _suffer_fumble(run, attack, attacker, None if attack.sweeping else thrust)
    _suffer_fumble(run, attack, target, answer)
    if is_alive(run, target):
        fire(run, When.DEFENDED, target, attacker, subject=attack)
    return result


def _miss_text(run: Run, attack: Attack, outcome: Clash, thrust: Reading, parried: bool) -> str:
    blow = f"{run.name(attack.attacker)}'s {attack.name}"
    if outcome is Clash.DEFENDED or thrust.critical:
        return f"{run.name(attack.target)} {'parries' if parried else 'dodges'} {blow}."
    return f"{blow} misses {run.name(attack.target)}."


def _finish(run: Run, attack: Attack, result: AttackResult) -> AttackResult:
    """What lasted for the next attack or the next defence is now used up."""
    if not attack.sweeping:
        tick_clock(run, attack.attacker, Until.ATTACK)
    tick_clock(run, attack.target, Until.DEFENCE)
    if result.hit and is_alive(run, attack.attacker):
        for moment in (When.HIT, When.CRITICAL_HIT) if result.critical else (When.HIT,):
            fire(run, moment, attack.attacker, attack.target, subject=attack, results={"dealt": result.dealt})
    if result.hit and is_alive(run, attack.target):
        fire(run, When.STRUCK, attack.target, attack.attacker, subject=attack)
    return result


def is_critical(defender: Modifiers, at_weak_point: bool, rolled: bool) -> bool:
    return (rolled or at_weak_point or defender.has(Exposed)) and not defender.has(IgnoresCriticals)


def land(run: Run, attack: Attack, critical: bool) -> AttackResult:
    """The attack has hit. Find where, and how hard."""
    attacker, target = attack.attacker, attack.target
    story = f"{run.name(attacker)}'s {'own ' * (target == attacker)}{attack.name} hits {run.name(target)}"
    if attack.disabling and attack.aim:
        run.say(f"{story} in the {attack.aim.name}.")
        inflict(run, target, DISABLED_LIMB, detail=attack.aim.id)
        return AttackResult(hit=True)
    if attack.harmless:
        run.say(f"{story}.")
        return AttackResult(hit=True)
    part = attack.aim or random_part(run, target)
    defender = Modifiers(run, target, attacker, attack)
    critical = is_critical(defender, part is not None and part == weak_point(run, target), critical)
    if critical and _sacrifices(run, attack):
        return AttackResult(hit=True)
    blow = blow_for(run, attack, defender, part, critical)
    blow.story = story + (" critically" if critical else "") + (f" in the {part.name}" if part else "")
    blow.critical = critical
    mark_struck(run, target, part)
    return AttackResult(True, deal(run, blow), critical)


def turn_on(run: Run, attack: Attack, victim: Entity, critical: bool = False) -> None:
    """A fumbled attack lands on someone it was not meant for."""
    land(run, evolve(attack, target=victim, aim=None, disabling=False, harmless=False), critical)


def _sacrifices(run: Run, attack: Attack) -> bool:
    """A weapon or shield may take a critical hit in its owner's place, and break."""
    target = attack.target
    things, own = breakable(run, target), modifiers_of(run, target)
    if own.has(Helpless):
        return False
    if conjured := own.source_of(ConjuredWeapon):
        run.say(f"{run.name(target)}'s {conjured} shatters under a critical hit, and re-forms.", Tone.MAGIC)
        return True
    if not things:
        return False
    names = " or ".join(name_of(run, thing) for thing in things)
    if not confirm(
        run,
        target,
        "sacrifice",
        f"{run.name(attack.attacker)}'s {attack.name} is about to land a critical hit.",
        f"Block it with the {names}",
        "Take the hit",
        standing_order="Break a weapon or shield to stop a critical hit",
        detail="What takes the blow stops all its damage, but is broken until it is repaired at camp.",
    ):
        return False
    choices: list[tuple[Option, Thing]] = [(Option(f"item:{t.id}", name_of(run, t)), t) for t in things]
    thing = choose(run, target, "sacrifice_item", "What takes the blow?", choices)
    run.say(f"{run.name(target)} catches the blow on the {name_of(run, thing)}.")
    break_thing(run, target, thing)
    return True
