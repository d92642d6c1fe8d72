"""The message log, with each roll set beside what came of it."""

from attrs import define, evolve, field, frozen

from engine.rules.events import Event, Rolled
from engine.rules.views import Tone

MOST_MINOR_ROLLS = 4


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
    def folded_dice(self) -> str:
        """A long string of minor rolls is only counted."""
        is_long = not self.main_dice and len(self.rolls) > MOST_MINOR_ROLLS
        return f"{len(self.rolls)} rolls" if is_long else self.dice


@define
class Log:
    messages: list[Message] = field(factory=list)
    _rolls: list[Rolled] = field(factory=list)
    _last_is_open: bool = False
    """The last message has not been shown yet, so it can take more dice."""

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
        rolls, self._rolls = self._rolls, []
        dice = filter(None, (message.dice, *(roll.text for roll in rolls)))
        main_dice = filter(None, (message.main_dice, *(roll.text for roll in rolls if not roll.minor)))
        kept = (Roll(roll.text, roll.faces, roll.target, roll.modifiers, roll.why) for roll in rolls)
        return evolve(
            message, dice="; ".join(dice), main_dice="; ".join(main_dice), rolls=(*message.rolls, *kept)
        )
