"""A turn in a fight, and the questions that interrupt one."""

from engine.api import ACCEPT, DECLINE, Option, Question
from packs.core.bots.lore import ability_options, ids
from packs.core.bots.memory import Memory
from packs.core.bots.reading import chance_of, offered
from packs.core.rules.interruptions import Interruption
from packs.core.terms import Skill
from packs.core.views.glance import Status

FREE_ABILITIES = ability_options("domination mind_of_stone overwhelming_technique unshakable_faith")
NEVER_USED = ability_options("shadow_madness")
"""Its price is Sanity."""
ZEALOT, FEINT = ids("zealot feint")
IN_DANGER = 7
"""Toughness and Health together, of which one bad round could take all."""
AT_RISK = 10
NEARLY_WON, QUICKLY_WON = 2, 6
"""The Health that the foes have left between them."""
FAIR_ESCAPE = 0.4
STALEMATE = 60
"""Turns after which a fight is given up."""
MOST_FLIGHTS = 3


def take_turn(question: Question, memory: Memory) -> str | None:
    status = memory.look(question)
    memory.turns += 1
    return (
        _save_skin(question, status, memory)
        or _shake_off(question, status, memory)
        or _strike(question, status, memory)
    )


def _save_skin(question: Question, status: Status, memory: Memory) -> str | None:
    may_run = memory.flights < MOST_FLIGHTS
    if memory.turns > STALEMATE and may_run:
        return offered(question, "flee")
    if status.life > IN_DANGER or status.foes_life <= NEARLY_WON:
        return None
    has_draught = memory.kits[question.actor].has_draught
    if has_draught and question.option("pack") and memory.may(question.actor, "drink", 3):
        return "pack"
    if not may_run:
        return None
    can_run = not status.companions and chance_of(question.option("flee")) >= FAIR_ESCAPE
    return offered(question, "ability:core:vanish") or ("flee" if can_run else None)


def _shake_off(question: Question, status: Status, memory: Memory) -> str | None:
    """Some foes knock down or set alight in every round, and would take every turn that is spent on it."""
    if douse := offered(question, "escape:core:burning"):
        return douse if status.foes_life > QUICKLY_WON and memory.may(question.actor, douse) else None
    if question.default.startswith("escape:core:downed"):
        return question.default if memory.may(question.actor, question.default, 2) else None
    return question.default if question.default.startswith("escape:") else None


def _strike(question: Question, status: Status, memory: Memory) -> str | None:
    """The move that does most harm, with everything aimed at the weakest foe."""
    foes = [foe for foe in status.foes if question.option(f"attack:{foe.entity}")]
    if not foes:
        return None
    prey = min(foes, key=lambda foe: foe.life.value)
    moves = [option for option in question.options if option.target in (None, prey.entity)]
    for move in moves:
        if move.id.startswith(FREE_ABILITIES):
            return move.id
    matchup = (question.actor, prey.entry, status.level)
    known = memory.damage.setdefault(matchup, {})

    def worth(move: Option) -> float:
        if move.brief not in known:
            known[move.brief] = (move.odds().damage or 0) if move.odds else 0
        reach = len(foes) if move.target is None else 1
        soothes = move.id.startswith("ability:core:divine_will") and status.sanity.missing > 2
        return known[move.brief] * reach * (3 if soothes else 1)

    harmful = [move for move in moves if move.odds and move.id.startswith(("attack:", "aim:", "ability:"))]
    return max([move for move in harmful if not move.id.startswith(NEVER_USED)], key=worth).id


def sneak_up(question: Question, memory: Memory) -> str | None:
    return max(question.options, key=chance_of).id


def sacrifice_gear(question: Question, memory: Memory) -> str | None:
    """A weapon can be mended, but only by the living."""
    return ACCEPT if memory.look(question).life <= AT_RISK else DECLINE


def react(question: Question, memory: Memory) -> str | None:
    """The Zealot's few rerolls are kept for a bad moment."""
    offer = question.option(ACCEPT)
    if not isinstance(offer, Interruption):
        return ACCEPT
    if offer.power == ZEALOT:
        status = memory.status
        at_risk = status.sanity.value <= 3 if offer.skill == Skill.RESOLVE else status.life <= AT_RISK
        return ACCEPT if at_risk else DECLINE
    return DECLINE if offer.power == FEINT else ACCEPT
