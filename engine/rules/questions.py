"""Rules ask, a player answers. The window, a bot, a save and a test are all players."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, Protocol

from attrs import define, field, frozen

from engine.content.schema import MAX_NAME_LENGTH
from engine.dice.typed_faces import read_faces
from engine.ecs.world import Entity
from engine.errors import UserError, is_writing
from engine.maps.areas import Position
from engine.rules.events import Event
from engine.rules.views import Line, Sheet, Tone, View

ACCEPT, DECLINE, BACK = "accept", "decline", "back"
"""The id of the option that does this, which front ends and bots know."""
_PLACE = re.compile(r"at:(-?[0-9]{1,9}),(-?[0-9]{1,9})")


class BadAnswerError(UserError):
    """The answer is not one that the question takes."""


class Quit(BaseException):
    """Raised by a player who stops playing. It unwinds the rules; the run is saved already."""


def _text(text: str | Callable[[], str]) -> str:
    return text() if callable(text) else text


@frozen
class Odds:
    """An option's chance of success, from 0 to 1."""

    chance: float
    damage: float | None = None
    """The mean, misses included."""
    _why: str | Callable[[], str] = field(default="", eq=_text, repr=lambda why: repr(_text(why)))
    """A function is called only when it is shown."""
    outcome: str = ""
    """A word for what the chance is of, where that is not plain success."""

    @property
    def why(self) -> str:
        return _text(self._why)


# Not frozen, which would make it three times as dear, and a question may have dozens.
@define
class Option:
    """One answer that a question allows."""

    id: str
    label: str
    key: str = ""
    """The key that suits it best. Front ends give one to every option that has none."""
    brief: str = ""
    """The label without its target, for a front end that shows one target's options at a time."""
    _note: str | Callable[[], str] = ""
    """A word or two beside the label, such as a price."""
    _detail: str | Callable[[], str] = ""
    odds: Callable[[], Odds] | None = None
    """Called only by a front end that shows it."""
    facts: Callable[[], Sequence[Line]] = tuple
    """Figures that follow from choosing it, such as 'Attack 60 → 70'. Called as late as `odds`."""
    target: Entity | None = None
    at: Position | None = None
    """Walking into this tile chooses the option."""
    group: str = ""
    _tone: Tone | Callable[[], Tone] = Tone.PLAIN
    navigation: bool = False
    """It opens a menu or goes back, and changes nothing."""
    route: Sequence[Position] = ()
    """The hexes that it leads through."""

    @property
    def note(self) -> str:
        if callable(self._note):
            self._note = self._note()
        return self._note

    @property
    def detail(self) -> str:
        if callable(self._detail):
            self._detail = self._detail()
        return self._detail

    @property
    def tone(self) -> Tone:
        if callable(self._tone):
            self._tone = self._tone()
        return self._tone


def place_id(at: Position) -> str:
    """The id of the option that pointing at this tile or hex stands for."""
    return f"at:{at[0]},{at[1]}"


@define(kw_only=True)
class Question:
    """A choice for a player. `choose` and `confirm` make the usual ones."""

    kind: str
    prompt: str
    actor: Entity
    _default: str | Callable[[], str]
    """The id of the plainest option. A function is called late."""
    options: Sequence[Option] = ()
    input: Literal["text", "dice"] | None = None
    dice: Sequence[int] = ()
    """The sides of each real die whose face is wanted. Meanwhile `view` may raise LookupError."""
    top_level: bool = False
    """It comes first in its tick, so the run can be saved whole here."""
    _sheet: Sheet | Callable[[], Sheet] | None = None
    """Makes the question a menu on a page of its own, beside this sheet. A function is called late."""
    fateful: bool = False
    """It comes unannounced and cannot be taken back, so a key that is being hammered must not answer it."""
    standing_order: str = ""
    """Names an optional interruption that the player may accept or decline once and for all."""
    pointing: Callable[[Position], Option | None] | None = None
    """More options than could be listed: the one, if any, for each far place on the map."""
    campaign: str = ""
    view: Callable[[], View] = View
    glance: Callable[[], View] = View
    """The view without its map and its details, which is much quicker to make."""

    @property
    def default(self) -> str:
        if callable(self._default):
            self._default = self._default()
        return self._default

    @property
    def sheet(self) -> Sheet | None:
        if callable(self._sheet):
            self._sheet = self._sheet()
        return self._sheet

    def accept(self, typed: str) -> str:
        """The answer that some typed text stands for."""
        answer = typed.strip() or self.default
        if self.dice:
            try:
                return " ".join(map(str, read_faces(answer, self.dice)))
            except ValueError as error:
                raise BadAnswerError(str(error)) from None
        if self.input:
            return checked_name(answer)
        if self.option(answer) is None:
            raise BadAnswerError(f"No option {answer[:80]!r}.")
        return answer

    def option(self, option_id: str) -> Option | None:
        if self.pointing and (place := _PLACE.fullmatch(option_id)):
            return self.pointing((int(place[1]), int(place[2])))
        for option in self.options:
            if option.id == option_id:
                return option
        return None


def checked_name(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH:
        raise BadAnswerError(f"A name can have at most {MAX_NAME_LENGTH} characters.")
    if not all(map(is_writing, name)):
        raise BadAnswerError("A name cannot hold control characters.")
    return name


class Player(Protocol):
    """Whoever answers the rules' questions: a front end, a bot, a save or a test."""

    def observe(self, event: Event) -> None: ...
    def answer(self, question: Question) -> str: ...
