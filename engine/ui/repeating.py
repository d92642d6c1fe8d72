"""Repeating the last action, with the way through any menus that led to it."""

from engine.ecs.world import Entity
from engine.rules.questions import BACK, Option, Question


class Repeater:
    def __init__(self) -> None:
        self._last: list[tuple[str, Option]] = []
        """The kind of each question on the way, and what was chosen."""
        self._begun: list[tuple[str, Option]] = []
        self._to_follow: list[tuple[str, Option]] = []
        self._is_in_doubt = False
        """The last action was done to a thing out of a list, and the list has not been seen since."""

    def note(self, question: Question, answer: str) -> None:
        option = question.option(answer)
        if question.top_level:
            self._begun = []
        elif not self._begun:
            self._check_the_way(question)
        if option and option.id == BACK:
            self._begun = self._begun[:-1]
        elif option and (question.top_level or self._begun):
            self._begun.append((question.kind, option))
            if not option.navigation:
                self._last, self._begun = self._begun, []
                self._is_in_doubt = len({kind for kind, _ in self._last[1:]}) > 1

    def _check_the_way(self, menu: Question) -> None:
        """A menu that stays open shows whether the last action used up or moved what was chosen in it."""
        for was in [option for kind, option in self._last[1:] if kind == menu.kind][-1:]:
            now = menu.option(was.id)
            if now is None or now.group != was.group:
                self._last = []
            self._is_in_doubt = False

    def _first_step(self, question: Question, target: Entity | None) -> Option | None:
        """An attack passes to the present target. A doorway, seen from its other side, is another action."""
        if not (self._last and question.top_level and question.kind == self._last[0][0]):
            return None
        if self._is_in_doubt:
            return None
        was = self._last[0][1]
        alike = [each for each in question.options if was.brief and each.brief == was.brief]
        same = [each for each in question.options if (each.id, each.label) == (was.id, was.label)]
        return next(iter([each for each in alike if each.target == target] or same or alike), None)

    def label(self, question: Question, target: Entity | None = None) -> str:
        """What would be done again, if anything can be."""
        first = self._first_step(question, target)
        if first is None:
            return ""
        return self._last[-1][1].label if self._last[1:] else first.brief or first.label

    def begin(self, question: Question, target: Entity | None = None) -> str | None:
        first = self._first_step(question, target)
        self._to_follow = self._last[1:] if first else []
        return first.id if first else None

    def follow(self, question: Question) -> str | None:
        """The next answer on the way. Where a menu has changed, the player takes over for good."""
        if self._to_follow:
            kind, was = self._to_follow.pop(0)
            if kind == question.kind and question.option(was.id):
                return was.id
            self._last = []
        self._to_follow = []
        return None
