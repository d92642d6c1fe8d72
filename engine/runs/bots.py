"""The bots that can play any campaign."""

from engine.dice.sources import DiceSource, SeededDice
from engine.errors import UnknownNameError
from engine.plugins.registry import BotMaker, Registry
from engine.rules.events import Event
from engine.rules.questions import DECLINE, Player, Question


class BasicBot:
    """Declines every optional interruption, and otherwise takes the default, which is the plainest move."""

    def __init__(self, dice: DiceSource | None = None) -> None:
        pass

    def observe(self, event: Event) -> None:
        pass

    def answer(self, question: Question) -> str:
        return DECLINE if question.standing_order else question.default


class RandomBot:
    """Picks any legal option."""

    def __init__(self, dice: DiceSource) -> None:
        self._dice = dice

    def observe(self, event: Event) -> None:
        pass

    def answer(self, question: Question) -> str:
        return self._dice.pick(question.options).id if question.options else question.default


def bot_maker(registry: Registry, name: str) -> BotMaker:
    makers: dict[str, BotMaker] = {"random": RandomBot, "basic": BasicBot, **registry.bots}
    if name not in makers:
        raise UnknownNameError("bot", name, makers)
    return makers[name]


def make_bot(registry: Registry, name: str, seed: int) -> Player:
    return bot_maker(registry, name)(SeededDice(seed, "bot"))
