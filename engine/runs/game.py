"""A run that is always saved. It stands between the rules and the front end, and journals every answer."""

import json
import secrets
from collections import deque
from pathlib import Path
from types import TracebackType
from typing import Self

import cattrs

from engine.ecs.components import Ending
from engine.errors import SaveError
from engine.plugins.registry import Registry
from engine.rules.campaign import Campaign, Character, Setup
from engine.rules.events import Event
from engine.rules.questions import Player, Question
from engine.rules.run import Run
from engine.rules.views import Tone
from engine.runs.bots import BasicBot
from engine.runs.log import Log
from engine.runs.loop import capture, digest, new_run, play_to_end, restore
from engine.runs.records import Record, earlier_dead, write_record
from engine.runs.saves import Checkpoint, Header, JournalRow, SaveFile

_EARLIER_DEAD = "earlier dead"


class _OutOfStep(Exception):
    """The journal's next answer was given to another question than the rules now ask."""


class Game:
    def __init__(self, registry: Registry, save: SaveFile) -> None:
        self.registry = registry
        self.save = save
        self._front_end: Player = BasicBot()
        self._saving_fails = self._reading_back = self._follows_orders = False
        loaded = {manifest.id for manifest in registry.manifests}
        try:
            if missing := sorted(save.header.packs.keys() - loaded):
                raise SaveError(f"{save.path} needs the pack {missing[0]!r}, which is not loaded.")
            self._load()
        except SaveError:
            save.close()
            raise

    @classmethod
    def start(
        cls, registry: Registry, path: Path, campaign: Campaign, setup: Setup, seed: int | None = None
    ) -> Self:
        seed = secrets.randbits(64) if seed is None else seed
        run = new_run(registry, campaign, BasicBot(), seed, setup.switched_off)
        campaign.start(run, setup)
        state = capture(registry, run)
        run.world.close()
        packs = {manifest.id: manifest.version for manifest in registry.manifests}
        header = Header(campaign=campaign.id, seed=seed, setup=setup, packs=packs, summary=campaign.name)
        return cls(registry, SaveFile.create(path, header, Checkpoint(0, state, digest(state))))

    @classmethod
    def resume(cls, registry: Registry, path: Path) -> Self:
        return cls(registry, SaveFile(path))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        failure = self.save.commit()
        self.save.close()
        self.run.world.close()
        if failure:
            raise SaveError(f"The last moves could not be written to {self.save.path}: {failure}")

    def _load(self) -> None:
        header = self.save.header
        with self.save.reading():
            checkpoint = self.save.checkpoint()
            if digest(checkpoint.state) != checkpoint.hash:
                raise ValueError("its checkpoint does not match its hash")
            campaign = self.registry.campaign(header.campaign)
            self.run: Run = new_run(self.registry, campaign, self, header.seed, header.setup.switched_off)
            self.run.earlier_dead = self._earlier_dead
            restore(self.registry, self.run, checkpoint.state)
            self.run.regions.read_saved = self.save.region
            self._unread = deque(self.save.journal(since=checkpoint.answers))
            self.log = Log(self.save.recent_messages())
        self._answers = self._checkpoint_answers = checkpoint.answers
        self._messages_saved = len(self.log.messages)
        self._reading_back = bool(self._unread)

    def play(self, front_end: Player, *, standing_orders: bool = True) -> Ending:
        """Play on from where the save stopped. A front end that quits raises `Quit` through this."""
        self._front_end, self._follows_orders = front_end, standing_orders
        try:
            ending = play_to_end(self.run)
        except Exception as error:
            if not self._reading_back or isinstance(error, SaveError):
                raise
            self._fall_back_to_checkpoint()
            ending = play_to_end(self.run)
        self.log.flush()
        if not self.save.header.finished:
            self.save.header.finished = True
            self._record(ending)
            self._write_checkpoint()
            self._commit()
        return ending

    def _record(self, ending: Ending) -> None:
        run, campaign = self.run, self.run.campaign
        record = Record(campaign.id, campaign.summary(run), ending, campaign.characters(run))
        try:
            write_record(self.save.header.run_id, record)
        except OSError as error:
            self.observe(Event(f"The record of this run could not be written: {error}", Tone.WARNING))

    def _earlier_dead(self) -> list[Character]:
        """Journaled like an answer, since the records may differ by the time that the save is read."""
        if self._unread:
            row = self._unread.popleft()
            if row.fingerprint != _EARLIER_DEAD:
                raise _OutOfStep
        else:
            dead = earlier_dead(warn=lambda text: self.observe(Event(text, Tone.WARNING)))
            row = JournalRow(json.dumps(cattrs.unstructure(dead)), _EARLIER_DEAD)
            self.save.write_answer(self._answers, row)
        self._answers += 1
        return cattrs.structure(json.loads(row.answer), list[Character])

    def _fall_back_to_checkpoint(self) -> None:
        self.run.world.close()
        self._load()
        self._unread.clear()
        self._reading_back = False
        self.save.forget_answers(since=self._checkpoint_answers)
        self.observe(
            Event("The last moves no longer fit the rules. Play goes on from before them.", Tone.WARNING)
        )

    def observe(self, event: Event) -> None:
        self.log.observe(event)
        if not self._reading_back:
            self._front_end.observe(event)

    def answer(self, question: Question) -> str:
        self.log.flush(keep_minor=not question.top_level)
        fingerprint = self._fingerprint(question)
        if self._unread:
            row = self._unread.popleft()
            if row.fingerprint != fingerprint:
                raise _OutOfStep
            self._answers += 1
            return row.answer
        self._reading_back = False
        state_hash = self._write_checkpoint() if question.top_level else None
        self._commit()
        order = (
            self.save.header.standing_orders.get(question.standing_order) if self._follows_orders else None
        )
        answer = question.accept(order or self._front_end.answer(question))
        self.save.write_answer(self._answers, JournalRow(answer, fingerprint, state_hash))
        self._answers += 1
        self._commit()
        return answer

    def set_standing_order(self, interruption: str, answer: str | None) -> None:
        """Answer this interruption so from now on, or with None, ask again."""
        orders = self.save.header.standing_orders
        if answer is None:
            orders.pop(interruption, None)
        else:
            orders[interruption] = answer
        self.save.write_header()
        self._commit()

    def _fingerprint(self, question: Question) -> str:
        options = [option.id for option in question.options]
        return digest(repr((question.kind, question.actor, options, self.run.dice.position)))[:16]

    def _write_checkpoint(self) -> str:
        state = capture(self.registry, self.run)
        checkpoint = Checkpoint(self._answers, state, digest(state))
        self.save.write_checkpoint(
            checkpoint, self.run.regions.unsaved, self.log.messages[self._messages_saved :]
        )
        self.run.regions.unsaved.clear()
        self._messages_saved = len(self.log.messages)
        self.save.header.summary = self.run.campaign.summary(self.run)
        self.save.write_header()
        return checkpoint.hash

    def _commit(self) -> None:
        failure = self.save.commit()
        if failure and not self._saving_fails:
            self.observe(Event(f"Saving failed ({failure}). Play on: each move tries again.", Tone.BAD))
        elif self._saving_fails and not failure:
            self.observe(Event("Saving works again, and nothing was lost.", Tone.GOOD))
        self._saving_fails = failure is not None
