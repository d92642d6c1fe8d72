"""The topics and hints of one campaign, for the window and the terminal alike."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from engine.content.catalog import Catalog
from engine.content.schema import pack_of
from engine.content.teaching import Hint, Lesson, Topic
from engine.plugins.registry import Registry
from engine.rules.events import Event
from engine.rules.questions import Question
from engine.rules.views import Line, Section, View
from engine.runs.game import Game
from engine.runs.home import home
from engine.ui.wording import label_of

L = TypeVar("L", bound=Lesson)


def hints_seen_path() -> Path:
    return home() / "hints_seen.txt"


def lessons_of(registry: Registry, catalog: Catalog, kind: type[L], campaign: str) -> list[L]:
    games = registry.games

    def applies(lesson: Lesson) -> bool:
        if lesson.campaigns:
            return campaign in lesson.campaigns
        return pack_of(lesson.id) == pack_of(campaign) or pack_of(lesson.id) not in games

    return list(filter(applies, catalog.all(kind)))


@lru_cache(maxsize=2)
def _hints_of(registry: Registry, catalog: Catalog, campaign: str) -> list[Hint]:
    return lessons_of(registry, catalog, Hint, campaign)


def guide(registry: Registry, campaign: str, *, controls: bool = False) -> list[Section]:
    """A game's part of the help screen. One with no topics is told by its own description."""
    topics = lessons_of(registry, registry.catalog, Topic, campaign)
    game = registry.campaign(campaign)
    told = [(each.name, f"{each.controls * controls} {each.text}".strip()) for each in topics if each.in_help]
    return [Section(name, [Line(text)]) for name, text in told or [(game.name, game.text)] if text]


def hint_text(hint: Hint, keys: Mapping[str, str]) -> str:
    """With the front end's own key or word in place of `{look}` and `{codex}`."""
    return re.sub(r"\{(\w+)}", lambda found: keys.get(found[1], found[0]), hint.text)


class Tutor:
    """Picks the hints. It only watches the run, so no save, replay or roll depends on it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._decisions = -1
        self._given: dict[str, Hint | None] = {}
        """For each kind of question, since the last decision."""
        self._path = hints_seen_path()
        self._seen: set[str] = set()
        self._events: set[str] = set()
        with suppress(OSError):
            self._seen = set(self._path.read_text(encoding="utf-8", errors="replace").split())

    def observe(self, event: Event) -> None:
        self._events.add(event.KIND)

    def hint_for(self, question: Question, view: View) -> Hint | None:
        """It stays the same until play moves on, so that a look into a menu neither loses nor wastes one."""
        if self._decisions != self._game.run.decisions:
            self._decisions, self._given = self._game.run.decisions, {}
        if question.kind not in self._given:
            self._given[question.kind] = self._next(question, view)
        return self._given[question.kind]

    def _next(self, question: Question, view: View) -> Hint | None:
        """The first that is due, which then counts as seen. The others wait for their next occasion."""
        events, self._events = self._events, set()
        options = {option.id.partition(":")[0] for option in question.options}
        rows = "\n".join([label_of(row) for section in view.status.sections for row in section.rows])
        for hint in _hints_of(self._game.registry, self._game.run.catalog, question.campaign):
            if hint.id not in self._seen and (
                question.kind in hint.questions
                or options.intersection(hint.options)
                or events.intersection(hint.events)
                or (hint.rows and any(word in rows for word in hint.rows))
            ):
                self._remember(hint)
                return hint
        return None

    def _remember(self, hint: Hint) -> None:
        self._seen.add(hint.id)
        # At worst a hint is shown again, which is no reason to stop the game.
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8") as file:
                print(hint.id, file=file)
