"""What to do in a room, and where to go from it."""

from engine.api import ACCEPT, DECLINE, BranchOption, Question
from packs.core.bots.lore import BANDAGE, BLEEDING, is_bargain, only_soothes
from packs.core.bots.memory import Memory
from packs.core.bots.reading import chance_of, offered
from packs.core.bots.upkeep import rest, use_ability
from packs.core.rules.domains import THRONE_DEPTH
from packs.core.rules.doorways import TO_THE_LAIR
from packs.core.views.glance import Status

GOOD_ODDS = 0.6
STRUGGLE = 2
"""The most Exhaustion that one try at getting free costs."""
FIT_FOR_TROUBLE = 12
"""Toughness and Health together, below which no trap or wandering foe is risked."""
WELL_SUPPLIED, WELL_FED = 15, 6


def explore(question: Question, memory: Memory) -> str | None:
    status = memory.look(question)
    if question.option("leave"):
        return "leave"
    return (
        _get_free(question, status, memory)
        or _look_to_gear(question, status, memory)
        or use_ability(question, status, memory)
        or _loot(question, status, memory)
        or rest(question, status, memory)
        or _pass_the_lead(question, memory)
        or _go_on(question, status, memory)
    )


def _get_free(question: Question, status: Status, memory: Memory) -> str | None:
    """Struggling costs Exhaustion, which must not be what kills."""
    if loosen := offered(question, "work_loose"):
        return loosen
    escape = offered(question, "escape:")
    can_struggle = escape and status.exhaustion + STRUGGLE < status.exhaustion_limit
    return escape if escape and can_struggle and memory.may(question.actor, escape, 5) else None


def _look_to_gear(question: Question, status: Status, memory: Memory) -> str | None:
    who, kit = question.actor, memory.kits[question.actor]
    can_bandage = status.shows(BLEEDING) and kit.count(BANDAGE) and memory.may(who, "bandage")
    return "pack" if (kit.needs_a_look or can_bandage) and memory.may(who, "pack", 30) else None


def _loot(question: Question, status: Status, memory: Memory) -> str | None:
    kit, is_fit = memory.kits[question.actor], status.life > FIT_FOR_TROUBLE
    is_short = kit.supplies < WELL_SUPPLIED or kit.meals < WELL_FED
    chores = (
        ("search", 2, is_fit and is_short),
        ("open:", 6, is_fit),
        ("floor", 1, memory.floor_has_finds),
        ("trade", 1, True),
    )
    for chore, times, is_wanted in chores:
        if is_wanted and (option := offered(question, chore)) and memory.may(question.actor, chore, times):
            return option
    return None


def _pass_the_lead(question: Question, memory: Memory) -> str | None:
    """Only the leader can see to their own needs, so each survivor leads once in every room."""
    handover = offered(question, "lead:")
    return handover if handover and memory.may(question.actor, "lead") else None


def _go_on(question: Question, status: Status, memory: Memory) -> str:
    """The default explores until the way down is found, and takes it. Only the Throne is off that path."""
    memory.move_on()
    if status.depth < THRONE_DEPTH:
        return question.default
    return next((option.id for option in question.options if option.note == TO_THE_LAIR), question.default)


def enter_lair(question: Question, memory: Memory) -> str | None:
    """Only the last Overseer has to be fought."""
    return ACCEPT if memory.status.depth >= THRONE_DEPTH else DECLINE


def choose_branch(question: Question, memory: Memory) -> str | None:
    branches = [option for option in question.options if isinstance(option, BranchOption)]
    if calm := next(filter(only_soothes, branches), None):
        return calm.id if memory.status.sanity.missing * 3 > memory.status.wounds else None
    if bargain := next(filter(is_bargain, branches), None):
        return bargain.id
    gamble = max(question.options, key=chance_of)
    return gamble.id if chance_of(gamble) >= GOOD_ODDS else None
