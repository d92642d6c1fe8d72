"""The bots that can play any campaign."""

from functools import partial

from engine.content.schema import pack_of
from engine.dice.sources import DiceSource, SeededDice
from engine.errors import UnknownNameError
from engine.plugins.registry import BotMaker, Registry
from engine.rules.bots import Bot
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


class RandomBot(Bot):
    """Picks any legal option."""

    def answer(self, question: Question) -> str:
        return self.dice.pick(question.options).id if question.options else question.default


class Relay:
    """Hands each question to the bot of the pack that asks it or, if that has none, to the first."""

    def __init__(self, makers: dict[str, BotMaker], dice: DiceSource) -> None:
        self._bots = {pack: make(dice) for pack, make in makers.items()}
        self._first = self._playing = next(iter(self._bots.values()))

    def observe(self, event: Event) -> None:
        self._playing.observe(event)

    def answer(self, question: Question) -> str:
        self._playing = self._bots.get(pack_of(question.campaign), self._first)
        return self._playing.answer(question)


def bot_maker(registry: Registry, name: str) -> BotMaker:
    relays = {name: partial(Relay, makers) for name, makers in registry.bots.items()}
    makers: dict[str, BotMaker] = {"random": RandomBot, "basic": BasicBot, **relays}
    if name not in makers:
        raise UnknownNameError("bot", name, makers)
    return makers[name]


def make_bot(registry: Registry, name: str, seed: int) -> Player:
    return bot_maker(registry, name)(SeededDice(seed, "bot"))
