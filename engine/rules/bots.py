"""What a pack's bot starts from."""

from engine.dice.sources import DiceSource
from engine.rules.events import Event
from engine.rules.questions import Question


class Bot:
    """A player that sees what a person would. It has dice of its own, and must roll no others."""

    def __init__(self, dice: DiceSource) -> None:
        self.dice = dice

    def observe(self, event: Event) -> None:
        pass

    def answer(self, question: Question) -> str:
        return question.default
