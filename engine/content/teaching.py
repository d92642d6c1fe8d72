"""What teaches a game: the topics of its help and codex, and the hints given in play."""

from collections.abc import Iterator
from typing import Annotated

from engine.content.catalog import Catalog
from engine.content.classes import content
from engine.content.schema import Entry, RefersTo


@content
class Lesson(Entry):
    campaigns: tuple[str, ...] = ()
    """Their full ids. With none, all of its own pack's, or every campaign if that pack has none."""

    def faults(self, catalog: Catalog) -> Iterator[str]:
        if not self.text:
            yield "it has no text, and so teaches nothing"


@content
class Topic(Lesson):
    """One subject of a game's rules, for the codex. Its `text` is the short of it."""

    KIND = "topic"

    details: tuple[str, ...] = ()
    """Further paragraphs."""
    in_help: bool = False
    """Its text is on the help screen too."""
    controls: str = ""
    """The clicks and keys for it, which only the window's help screen gives."""
    words: tuple[str, ...] = ()
    """Besides its name, the words on the screen and in other entries that lead here."""

    def rules_text(self, catalog: Catalog) -> list[str]:
        return list(self.details)


@content
class Hint(Lesson):
    """Its `text` is shown once to each player, when any one of the things that it lists first comes up.

    In the text, `{look}` and `{codex}` stand for those keys.
    """

    KIND = "hint"

    questions: tuple[str, ...] = ()
    """Kinds of question."""
    options: tuple[str, ...] = ()
    """The ids of options on offer, up to any colon."""
    events: tuple[str, ...] = ()
    """Kinds of event."""
    rows: tuple[str, ...] = ()
    """Words in the rows of the status panel."""
    topic: Annotated[str, RefersTo("topic")] | None = None
    """Where the codex opens while it is shown."""

    def faults(self, catalog: Catalog) -> Iterator[str]:
        yield from super().faults(catalog)
        if not (self.questions or self.options or self.events or self.rows):
            yield "it lists no questions, options, events or rows, and so would never be shown"
