"""A turn in a fight, and the questions that interrupt one."""

from engine.api import ACCEPT, DECLINE, Option, Question
from packs.core.bots.gear import healing_draught
from packs.core.bots.memory import Memory
from packs.core.bots.reading import Status, chance_of, missing, offered

FREE_ABILITIES = (
    *("ability:core:domination", "ability:core:mind_of_stone"),
    *("ability:core:overwhelming_technique", "ability:core:unshakable_faith"),
)
NEVER_USED = ("ability:core:shadow_madness",)
"""Its price is Sanity."""
IN_DANGER = 7
"""Toughness and Health together, of which one bad round could take all."""
STALEMATE = 60
"""Turns after which a fight is given up."""
MOST_FLIGHTS = 3


def take_turn(question: Question, memory: Memory) -> str | None:
    status = memory.look(question)
    memory.turns += 1
    if memory.turns > STALEMATE and memory.flights < MOST_FLIGHTS and question.option("flee"):
        return "flee"
    if question.default.startswith("escape:"):
        return question.default
    return _save_skin(question, status, memory) or _strike(question, status, memory)


def _save_skin(question: Question, status: Status, memory: Memory) -> str | None:
    if status.shows("Burning") and (douse := offered(question, "escape:core:burning")):
        return douse
    if status.life > IN_DANGER or sum(foe.life.value for foe in status.foes) <= 2:
        return None
    has_draught = healing_draught(memory.kits[question.actor].wares)
    if has_draught and question.option("pack") and memory.may(question.actor, "drink", 3):
        return "pack"
    if memory.flights < MOST_FLIGHTS and not status.companions and chance_of(question.option("flee")) >= 0.5:
        return "flee"
    return offered(question, "ability:core:vanish") if memory.flights < MOST_FLIGHTS else None


def _strike(question: Question, status: Status, memory: Memory) -> str | None:
    """Everything goes at the weakest foe, whom the default attacks."""
    plain = question.option(question.default)
    if plain is None or plain.target is None:
        return None
    moves = [option for option in question.options if option.target in (None, plain.target)]
    if free := next((move for move in moves if move.id.startswith(FREE_ABILITIES)), None):
        return free.id

    def worth(move: Option) -> float:
        key = (question.actor, move.id, *status.lines)
        if key not in memory.damage:
            memory.damage[key] = (move.odds().damage or 0) if move.odds else 0
        reach = len(status.foes) if move.target is None else 1
        soothes = move.id.startswith("ability:core:divine_will") and missing(status.sanity) > 2
        return memory.damage[key] * reach * (3 if soothes else 1)

    harmful = [move for move in moves if move.id.startswith(("attack:", "aim:", "ability:")) and move.odds]
    return max((move for move in harmful if not move.id.startswith(NEVER_USED)), key=worth).id


def sneak_up(question: Question, memory: Memory) -> str | None:
    return max(question.options, key=chance_of).id


def sacrifice_gear(question: Question, memory: Memory) -> str | None:
    """A weapon can be mended, but only by the living."""
    return ACCEPT if Status.read(question.glance()).life <= IN_DANGER + 3 else DECLINE


def react(question: Question, memory: Memory) -> str | None:
    """The Zealot's few rerolls are kept for a bad moment."""
    if question.standing_order == "Zealot":
        status = memory.status
        at_risk = status.sanity.value <= 3 if "(Resolve" in question.prompt else status.life <= IN_DANGER + 3
        return ACCEPT if at_risk else DECLINE
    return DECLINE if question.standing_order == "Feint" else ACCEPT
