"""The message log, with each roll set beside what came of it."""

from attrs import define, field, frozen

from engine.rules.events import Event, Rolled
from engine.rules.views import Tone


@frozen
class Message:
    text: str
    tone: Tone = Tone.PLAIN
    dice: str = ""


@define
class Log:
    messages: list[Message] = field(factory=list)
    _rolls: list[str] = field(factory=list)

    def observe(self, event: Event) -> None:
        if isinstance(event, Rolled):
            self._rolls.append(event.text)
        else:
            self.messages.append(Message(event.text, event.tone, "; ".join(self._rolls)))
            self._rolls.clear()

    def flush(self) -> None:
        """Give rolls that led to nothing a line of their own."""
        if self._rolls:
            self.observe(Event("", Tone.DIM))
