"""A save's journal played again from the start, and checked against what was recorded."""

from collections import deque
from pathlib import Path

from engine.ecs.components import Ending
from engine.errors import SaveError
from engine.plugins.registry import Registry
from engine.rules.campaign import Character
from engine.rules.events import Event
from engine.rules.questions import Player, Question, Quit
from engine.runs.bots import BasicBot
from engine.runs.failures import opening
from engine.runs.loop import capture, digest, fingerprint, play_to_end
from engine.runs.saves import EARLIER_DEAD, JournalRow, SaveFile
from engine.runs.setting_up import packs_of, saved_run


class _JournalEnds(Quit):
    pass


class Replay:
    """An audience is shown each event and question. `upcoming` tells it the answer; its own is ignored."""

    def __init__(self, registry: Registry, path: Path) -> None:
        with SaveFile.copy_of(path) as save, opening(registry, save):
            self.path, self.header = path, save.header
            self._rows, self._checkpoint = deque(save.journal()), save.checkpoint()
            self._registry = packs_of(registry, save)
            self.run = saved_run(self._registry, save.header, self)
        self.run.earlier_dead = self._earlier_dead
        self.length = len(self._rows)
        self._audience: Player = BasicBot()

    @property
    def position(self) -> int:
        return self.length - len(self._rows)

    def upcoming(self, question: Question) -> str:
        return self._rows[0].answer

    def play(self, audience: Player | None = None) -> Ending | None:
        """Gives None if the run is not over. Raises SaveError where it differs from the save."""
        self._audience = audience or self._audience
        try:
            self.run.campaign.start(self.run, self.header.setup)
            ending = play_to_end(self.run)
        except _JournalEnds:
            return None
        if self._rows or (self.header.finished and self._state_hash() != self._checkpoint.hash):
            raise self._out_of_step("the run ends otherwise")
        return ending

    def observe(self, event: Event) -> None:
        with self.run.world.only_looking():
            self._audience.observe(event)

    def answer(self, question: Question) -> str:
        if not self._rows:
            at_checkpoint = question.top_level and self._checkpoint.answers == self.length > 0
            if self.header.finished or (at_checkpoint and self._state_hash() != self._checkpoint.hash):
                raise self._out_of_step("the state differs")
            raise _JournalEnds
        row = self._expect(fingerprint(self.run, question))
        if row.state_hash and row.state_hash != self._state_hash():
            raise self._out_of_step("the state differs")
        if not question.input and question.option(row.answer) is None:
            raise self._out_of_step("the answer is not among the options")
        with self.run.world.only_looking():
            self._audience.answer(question)
        return self._rows.popleft().answer

    def _earlier_dead(self) -> list[Character]:
        if not self._rows:
            raise _JournalEnds
        self._expect(EARLIER_DEAD)
        return self._rows.popleft().the_dead()

    def _expect(self, wanted: str) -> JournalRow:
        if self._rows[0].fingerprint != wanted:
            raise self._out_of_step("another question is asked")
        return self._rows[0]

    def _state_hash(self) -> str:
        return digest(capture(self._registry, self.run))

    def _out_of_step(self, how: str) -> SaveError:
        now = self._registry.versions
        changed = [
            f"{pack} {was}"
            for pack, was in (self.header.packs | self.header.begun_with).items()
            if now.get(pack) != was
        ]
        why = f" It was recorded with {', '.join(changed)}." if changed else ""
        return SaveError(
            f"{self.path} does not replay: at answer {self.position + 1} of {self.length}, {how}.{why}"
        )
