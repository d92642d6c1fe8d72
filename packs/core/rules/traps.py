"""Traps: spotting them, and each way of dealing with one."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import partial

from attrs import evolve

from engine.api import (
    GO_BACK,
    Context,
    Entity,
    Odds,
    Option,
    Run,
    Table,
    Tone,
    apply_effects,
    choose,
    fire,
    roll_row,
)
from packs.core.components.places import Chamber
from packs.core.entries.places import Trap
from packs.core.rules import checks
from packs.core.rules.belongings import count_of
from packs.core.rules.coop import is_coop
from packs.core.rules.darkness import make_noise
from packs.core.rules.progression import XP_FOR_TRAP, gain_xp
from packs.core.terms import Score, Skill, When

TRAPS, THIEVES_KIT = "core:traps", "core:thieves_kit"
SPRINGING, KNOWN_TRAP = -30, 10


class Handling(Enum):
    DISARM = auto()
    AVOID = auto()
    SPRING = auto()
    LEAVE = auto()


def roll_trap(run: Run) -> Trap:
    return run.catalog.get(Trap, roll_row(run, TRAPS).result)


def spots(run: Run, who: Entity, trap: Trap, victim: Entity) -> bool:
    """A trap that is not spotted goes off."""
    if checks.passes(
        run, who, Skill.PERCEPTION, modifier=checks.random_difficulty(run, "of spotting the trap")
    ):
        run.say(f"{run.name(who)} spots a trap: {trap.name}.", Tone.WARNING)
        return True
    trigger(run, victim, trap)
    return False


def trigger(run: Run, who: Entity, trap: Trap) -> None:
    run.say(f"A trap! {trap.text}", Tone.BAD)
    # In co-op a trap catches one survivor, even if it fills the room.
    effects = [evolve(effect, on="target") for effect in trap.effects] if is_coop(run) else trap.effects
    apply_effects(effects, Context(run, who, who, trap.name))


def avoidance(run: Run, who: Entity, skill: Skill, modifier: int = 0) -> checks.Check:
    return checks.prepare(run, who, skill, Score.AVOIDING_TRAPS, modifier=modifier)


def likeliest(options: Iterable[Option]) -> str:
    return max(options, key=lambda option: option.odds().chance if option.odds else 0).id


def deal_with(run: Run, who: Entity, trap: Trap, victim: Entity, *, may_leave: bool) -> Handling | None:
    """Choose what to do about a spotted trap, and do it. None if it went off."""
    choices = list(_choices(run, who, trap, may_leave))
    default = likeliest(option for option, _ in choices)
    handling = choose(run, who, "trap", f"Trap: {trap.name}", choices, default=default)
    match handling:
        case Handling.LEAVE:
            return handling
        case Handling.DISARM:
            difficulty = checks.random_difficulty(run, "of disarming the trap")
            done = checks.passes(run, who, Skill.LARCENY, Score.DISARMING, modifier=difficulty)
            text = "disarms the trap"
        case Handling.AVOID:
            done, text = checks.roll(run, avoidance(run, who, trap.avoid)).passed, "slips past the trap"
        case Handling.SPRING:
            done = checks.roll(run, avoidance(run, who, Skill.DODGE, SPRINGING)).passed
            text = "sets the trap off and leaps clear"
    if done:
        run.say(f"{run.name(who)} {text}.", Tone.GOOD)
    else:
        trigger(run, victim, trap)
    if done and handling is Handling.DISARM:
        gain_xp(run, who, XP_FOR_TRAP)
        fire(run, When.TRAP_DISARMED, who)
    if handling is Handling.SPRING:
        make_noise(run)
    return handling if done else None


def _choices(run: Run, who: Entity, trap: Trap, may_leave: bool) -> Iterator[tuple[Option, Handling]]:
    def danger(also: str = "") -> str:
        return f"{also}If it goes off: {trap.rules_text(run.catalog)[0]}"

    if count_of(run, who, THIEVES_KIT):
        odds_of_disarming = partial(at_random_difficulty, run, who, Skill.LARCENY, Score.DISARMING)
        yield Option("disarm", "Disarm it", "d", detail=danger, odds=odds_of_disarming), Handling.DISARM
    lasting = "" if may_leave else "It stays armed, so there is no searching or resting here. "
    odds = avoidance(run, who, trap.avoid).odds
    yield Option("avoid", "Slip past it", "a", detail=partial(danger, lasting), odds=odds), Handling.AVOID
    odds = avoidance(run, who, Skill.DODGE, SPRINGING).odds
    yield (
        Option("spring", "Spring it", "s", detail=partial(danger, "This makes noise. "), odds=odds),
        Handling.SPRING,
    )
    if may_leave:
        yield GO_BACK, Handling.LEAVE


def at_random_difficulty(run: Run, who: Entity, skill: Skill, *also: str) -> Odds:
    table = run.catalog.get(Table, checks.DIFFICULTY)
    chances = (
        len(row.roll) * checks.prepare(run, who, skill, *also, modifier=row.value).chance
        for row in table.rows
    )
    plain = checks.prepare(run, who, skill, *also)
    return Odds(sum(chances) / table.die.highest, why=f"{plain}, with a random difficulty.")


def meet_room_trap(run: Run, who: Entity, room: Chamber) -> None:
    trap = roll_trap(run)
    if spots(run, who, trap, who) and deal_with(run, who, trap, who, may_leave=False) is Handling.AVOID:
        room.trap = trap.id


def pass_known_trap(run: Run, who: Entity, room: Chamber) -> None:
    trap = run.catalog.get(Trap, room.trap)
    if checks.roll(run, avoidance(run, who, trap.avoid, KNOWN_TRAP)).passed:
        run.say(f"{run.name(who)} steps around the {trap.name} again.")
    else:
        room.trap = ""
        trigger(run, who, trap)
