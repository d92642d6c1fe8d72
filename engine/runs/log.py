"""The message log, with each roll set beside what came of it."""

from attrs import define, field, frozen

from engine.rules.events import Event, Rolled
from engine.rules.views import Tone

MOST_MINOR_ROLLS = 4
MESSAGES_HELD = 1000


@frozen
class Roll:
    """What is kept of a `Rolled` event."""

    text: str
    faces: tuple[int, ...]
    target: int | None = None
    modifiers: tuple[tuple[str, int], ...] = ()
    why: str = ""


@frozen
class Message:
    text: str
    tone: Tone = Tone.PLAIN
    dice: str = ""
    main_dice: str = ""
    """Without the minor rolls."""
    rolls: tuple[Roll, ...] = ()

    @property
    def is_idle(self) -> bool:
        """It is only minor rolls that nothing came of. They are shown to a player who asks for all dice."""
        return not (self.text or self.main_dice)

    @property
    def folded_dice(self) -> str:
        """A long string of minor rolls is only counted."""
        is_long = not self.main_dice and len(self.rolls) > MOST_MINOR_ROLLS
        return f"{len(self.rolls)} rolls" if is_long else self.dice


@define
class Log:
    messages: list[Message] = field(factory=list)
    _forgotten: int = 0
    """So many came before the first that is still held."""
    _rolls: list[Rolled] = field(factory=list)
    _last_is_open: bool = False
    """The last message has not been shown yet, so it can take more dice."""

    @property
    def count(self) -> int:
        """Of all its messages, held or not. It is the number of the next."""
        return self._forgotten + len(self.messages)

    def index_of(self, number: int) -> int:
        return max(0, number - self._forgotten)

    def since(self, number: int) -> list[Message]:
        return self.messages[self.index_of(number) :]

    def forget_old(self) -> None:
        if (spare := len(self.messages) - MESSAGES_HELD) > 0:
            del self.messages[:spare]
            self._forgotten += spare

    def observe(self, event: Event) -> None:
        if isinstance(event, Rolled):
            self._rolls.append(event)
        else:
            self.messages.append(self._with_rolls(Message(event.text, event.tone)))
            self._last_is_open = True

    def flush(self, *, keep_minor: bool = False) -> None:
        """Before a question, find a place for rolls that have led to nothing so far."""
        if not all(roll.minor for roll in self._rolls):
            self.observe(Event("", Tone.DIM))
        elif self._rolls and not keep_minor:
            last = self.messages.pop() if self._last_is_open else Message("", Tone.DIM)
            self.messages.append(self._with_rolls(last))
        self._last_is_open = False

    def _with_rolls(self, message: Message) -> Message:
        if not self._rolls:
            return message
        rolls, self._rolls = self._rolls, []
        dice = filter(None, [message.dice, *[roll.text for roll in rolls]])
        main_dice = filter(None, [message.main_dice, *[roll.text for roll in rolls if not roll.minor]])
        kept = [Roll(roll.text, roll.faces, roll.target, roll.modifiers, roll.why) for roll in rolls]
        return Message(
            message.text, message.tone, "; ".join(dice), "; ".join(main_dice), (*message.rolls, *kept)
        )


class Bookmark:
    """How far a front end has read in a log."""

    def __init__(self, read: int = 0) -> None:
        self._read = max(0, read)
        self.first_new = self._read
        """The number of the first message of the latest news."""

    def take_news(self, log: Log) -> list[Message]:
        """What has come since last time. If nothing has, the news before it stays the latest."""
        news = log.since(self._read)
        if news:
            self.first_new, self._read = self._read, log.count
        return news
