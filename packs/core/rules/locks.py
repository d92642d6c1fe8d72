"""Doors and chests: locked, trapped, picked or forced."""

from collections.abc import Iterator
from functools import partial

from engine.api import (
    GO_BACK,
    EncountersDue,
    Entity,
    Offer,
    Option,
    Run,
    Tone,
    choose,
    d,
    fire,
    is_alive,
)
from packs.core.components.places import Chest, Lock
from packs.core.entries.places import Trap
from packs.core.rules import checks
from packs.core.rules.belongings import count_of, use_up
from packs.core.rules.darkness import make_noise
from packs.core.rules.loot import roll_loot
from packs.core.rules.people import survivors
from packs.core.rules.progression import XP_FOR_LOCK, gain_xp
from packs.core.rules.snares import held_fast
from packs.core.rules.traps import Handling, deal_with, likeliest, roll_trap, spots
from packs.core.terms import Score, Skill, When

LOCKPICK = "core:lockpick"
DOOR_LOCKED_ON, CHEST_LOCKED_ON, TRAPPED_ON = 12, 10, 7
LOCK_DIE, TRAP_DIE = d(20), d(10)
EASIER_AFTER_FORCING = 20


def locked_on(run: Run, what: Entity) -> int:
    return CHEST_LOCKED_ON if run.world.has(what, Chest) else DOOR_LOCKED_ON


def try_to_open(run: Run, who: Entity, what: Entity) -> bool:
    """One attempt at a door or a chest. True if it is now open."""
    lock = run.world.get(what, Lock)
    noun = "chest" if run.world.has(what, Chest) else "door"
    if lock.locked is None:
        needed = locked_on(run, what)
        lock.locked = run.roll(LOCK_DIE, "Lock", about=f"on the {noun}, if {needed} or more") >= needed
        if lock.locked:
            lock.difficulty = checks.random_difficulty(run, "of picking the lock")
            run.say(f"The {noun} is locked.", Tone.WARNING)
    attempt = None
    if lock.locked:
        ways = list(ways_in(run, who, lock))
        # Whoever returns to a lock that they have battered, with no other way in, need not be asked again.
        offers = [*ways, *[(GO_BACK, None)] * (len(ways) > 1 or not lock.failed_forcings)]
        default = likeliest(option for option, _ in ways) if len(ways) > 1 else None
        attempt = choose(run, who, "lock", f"A locked {noun}", offers, default=default)
        if attempt is None:
            return False
    if not _past_trap(run, who, lock):
        return False
    if attempt and attempt():
        lock.locked = False
        gain_xp(run, who, XP_FOR_LOCK)
        fire(run, When.LOCK_OPENED, who)
    if lock.locked or not is_alive(run, who):
        return False
    run.world.remove(what, Lock)
    run.say(f"The {noun} opens.")
    return True


def open_chest(run: Run, who: Entity, chest: Entity) -> None:
    if try_to_open(run, who, chest):
        run.world.destroy(chest)
        roll_loot(run, who)
        fire(run, When.CONTAINER_OPENED, who)


def is_held_up(run: Run, who: Entity) -> bool:
    """Whether a trap has left something to be dealt with first."""
    foes_coming = bool(run.world.state(EncountersDue).queue)
    return foes_coming or not is_alive(run, who) or bool(held_fast(run))


def _past_trap(run: Run, who: Entity, lock: Lock) -> bool:
    if lock.trap is None:
        trapped = run.roll(TRAP_DIE, "Trap", about=f"on it, if {TRAPPED_ON} or more") >= TRAPPED_ON
        lock.trap = roll_trap(run).id if trapped else ""
    if not lock.trap:
        return True
    trap = run.catalog.get(Trap, lock.trap)
    # In co-op a trap catches a random survivor, whoever set it off.
    victim = run.dice.pick(survivors(run))
    lock.trap_spotted = lock.trap_spotted or spots(run, who, trap, victim)
    if lock.trap_spotted and deal_with(run, who, trap, victim, may_leave=True) is Handling.LEAVE:
        return False
    lock.trap = ""
    return not is_held_up(run, who)


def ways_in(run: Run, who: Entity, lock: Lock) -> Iterator[Offer]:
    if picks := count_of(run, who, LOCKPICK):
        at_stake = f"one of {picks} lockpicks" if picks > 1 else "the last lockpick"
        odds, detail = _picking(run, who, lock).odds, f"A failure breaks {at_stake}."
        yield Option("pick", "Pick the lock", "p", odds=odds, detail=detail), partial(_pick, run, who, lock)
    detail = "The noise rolls the Tension Die. Each failure makes the next try 20 easier."
    option = Option("force", "Force it", "f", odds=_forcing(run, who, lock).odds, detail=detail)
    yield option, partial(_force, run, who, lock)


def _picking(run: Run, who: Entity, lock: Lock) -> checks.Check:
    return checks.prepare(run, who, Skill.LARCENY, Score.LOCKPICKING, modifier=lock.difficulty)


def _forcing(run: Run, who: Entity, lock: Lock) -> checks.Check:
    check = checks.prepare(run, who, Skill.ATHLETICS, Score.FORCING)
    check.total.add("earlier tries", EASIER_AFTER_FORCING * lock.failed_forcings)
    return check


def _pick(run: Run, who: Entity, lock: Lock) -> bool:
    if checks.roll(run, _picking(run, who, lock)).passed:
        run.say(f"{run.name(who)} picks the lock.", Tone.GOOD)
        return True
    use_up(run, who, LOCKPICK)
    run.say("The lockpick snaps.", Tone.WARNING)
    return False


def _force(run: Run, who: Entity, lock: Lock) -> bool:
    forced = checks.roll(run, _forcing(run, who, lock)).passed
    lock.failed_forcings += not forced
    run.say("The lock bursts with a crash." if forced else "It shudders loudly, and holds.")
    make_noise(run)
    return forced
