"""A run that is always saved. It stands between the rules and the front end, and journals every answer."""

import json
import secrets
from collections import deque
from contextlib import closing
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from types import TracebackType
from typing import Self

from engine.ecs.components import Ending
from engine.ecs.proofreading import Proofreader
from engine.errors import SaveError, UserError
from engine.plugins.registry import Registry
from engine.rules.campaign import Campaign, Character, Setup
from engine.rules.events import Event, Rolled
from engine.rules.questions import Player, Question
from engine.rules.run import Run
from engine.rules.views import Tone
from engine.runs.bots import BasicBot
from engine.runs.failures import blaming, opening, reported
from engine.runs.files import write_once
from engine.runs.library import chosen
from engine.runs.log import Log
from engine.runs.loop import capture, digest, fingerprint, play_to_end, restore, with_new_ids
from engine.runs.morgue import morgue_text
from engine.runs.obituary import Obituary, obituary_of
from engine.runs.records import earlier_dead, write_record
from engine.runs.saves import EARLIER_DEAD, Checkpoint, Header, JournalRow, SaveFile
from engine.runs.seeds import seed_mark
from engine.runs.setting_up import packs_of, saved_run


class _OutOfStep(Exception):
    """The journal's next answer was given to another question than the rules now ask."""


class _Usher(BasicBot):
    """Keeps what is said before there is a player to hear it."""

    def __init__(self, heard: list[Event]) -> None:
        self._heard = heard

    def observe(self, event: Event) -> None:
        if not isinstance(event, Rolled):
            self._heard.append(Event(event.text, event.tone))


class Game:
    def __init__(self, registry: Registry, save: SaveFile) -> None:
        self.save = save
        self._front_end: Player = BasicBot()
        self._saving_fails = self._reading_back = self._follows_orders = False
        try:
            self.registry = packs_of(registry, save)
            self._load()
        except UserError:
            save.close()
            raise

    @classmethod
    def start(
        cls, registry: Registry, path: Path, campaign: Campaign, setup: Setup, seed: int | None = None
    ) -> Self:
        registry, _ = chosen(registry, setup.switched_off)
        header = Header(
            campaign=campaign.id,
            seed=secrets.randbits(64) if seed is None else seed,
            seed_mark=seed_mark(seed),
            setup=setup,
            packs=registry.versions,
            summary=campaign.name,
        )
        with blaming(registry):
            run = saved_run(registry, header, _Usher(header.opening))
            run.campaign.start(run, setup)
            state = capture(registry, run, Proofreader(registry.components))
        run.world.close()
        return cls(registry, SaveFile.create(path, header, Checkpoint(0, state, digest(state))))

    @classmethod
    def resume(cls, registry: Registry, path: Path) -> Self:
        return cls(registry, SaveFile(path))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        with closing(self.run.world), closing(self.save):
            if failure := self.save.commit():
                lost = f"The last moves could not be written to {self.save.path}: {failure}"
                raise SaveError(f"{error}\n{lost}" if isinstance(error, UserError) else lost)

    def _load(self) -> None:
        header = self.save.header
        with opening(self.registry, self.save):
            checkpoint = self.save.checkpoint()
            self.run: Run = saved_run(self.registry, header, self)
            self.run.earlier_dead = self._earlier_dead
            restore(self.registry, self.run, checkpoint.state)
            self.run.regions.read_saved = self._saved_region
            self.run.regions.proofread = self._proofread = Proofreader(self.registry.components)
            self._unread = deque(self.save.journal(since=checkpoint.answers))
            self.log = Log(self.save.recent_messages())
        self._answers = self._checkpoint_answers = checkpoint.answers
        self._messages_saved, self._deeds = self.log.count, header.deeds.copy()
        self._reading_back = bool(self._unread)

    def _saved_region(self, name: str) -> str | None:
        return with_new_ids(self.save.region(name) or "", self.registry.catalog.renamed) or None

    def play(self, front_end: Player, *, standing_orders: bool = True) -> Ending:
        """Play on from where the save stopped. A front end that quits raises `Quit` through this."""
        self._front_end, self._follows_orders = front_end, standing_orders
        try:
            return self._play()
        except (SaveError, BrokenPipeError):
            raise
        except Exception as error:
            header, journal = self.save.header, [row.answer for row in self.save.journal()]
            facts = (
                f"Save: {self.save.path}\nCampaign: {header.campaign}\nSeed: {header.seed}\n{header.setup}"
            )
            raise reported(error, self.registry, f"{facts}\nJournal: {json.dumps(journal)}") from error

    def _play(self) -> Ending:
        try:
            ending = self._play_from_checkpoint()
        except Exception:
            if not self._reading_back:
                raise
            self._fall_back_to_checkpoint()
            ending = self._play_from_checkpoint()
        self.log.flush()
        if not self.save.header.finished:
            self._finish()
        return ending

    def _play_from_checkpoint(self) -> Ending:
        for event in self.save.header.opening:
            self.observe(event)
        return play_to_end(self.run)

    @cached_property
    def obituary(self) -> Obituary:
        """Of a run that has ended."""
        with blaming(self.registry):
            return obituary_of(self.registry, self.run, self.save.header, self.save.path)

    def _finish(self) -> None:
        """The save counts as finished only once the run has its record. Until then it can end again."""
        header = self.save.header
        header.ended = datetime.now(UTC).isoformat()
        self._write_checkpoint()
        self.obituary = obituary_of(self.registry, self.run, header, self.save.path)
        record = self.obituary.record
        try:
            if not header.setup.wizard:
                write_record(record)
            header.finished = True
            write_once(record.morgue_path, morgue_text(self.obituary, self.log.messages, header.packs))
        except OSError as error:
            what, advice = (
                ("morgue file", "") if header.finished else ("record", " Continue it to try again.")
            )
            self.observe(
                Event(f"The {what} of this run could not be written ({error}).{advice}", Tone.WARNING)
            )
        self.save.write_header()
        self._commit()

    def _earlier_dead(self) -> list[Character]:
        """Journaled like an answer, since the records may differ by the time that the save is read."""
        if self._unread:
            row = self._unread.popleft()
            if row.fingerprint != EARLIER_DEAD:
                raise _OutOfStep
        else:
            dead = earlier_dead(warn=lambda text: self.observe(Event(text, Tone.WARNING)))
            row = JournalRow.of_the_dead(dead)
            self.save.write_answer(self._answers, row)
        self._answers += 1
        return row.the_dead()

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
        with self.run.world.only_looking():
            self._deeds.observe(self.run, event, self.log)
            if not self._reading_back:
                self._front_end.observe(event)

    def answer(self, question: Question) -> str:
        self.log.flush(keep_minor=not question.top_level)
        asked = fingerprint(self.run, question)
        if self._unread:
            row = self._unread.popleft()
            if row.fingerprint != asked:
                raise _OutOfStep
            self._answers += 1
            return row.answer
        state_hash = self._write_checkpoint() if question.top_level else None
        # Only now, so that moves which lead to a world that cannot be saved are dropped on resuming.
        self._reading_back = False
        self._commit()
        order = (
            self.save.header.standing_orders.get(question.standing_order) if self._follows_orders else None
        )
        with self.run.world.only_looking():
            answer = order if order and question.option(order) else self._front_end.answer(question)
            answer = question.accept(answer)
        self.save.write_answer(self._answers, JournalRow(answer, asked, state_hash))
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

    def _write_checkpoint(self) -> str:
        """The pack's code runs first, so that its failure leaves no checkpoint without its header."""
        state = capture(self.registry, self.run, self._proofread)
        unscored = " (wizard mode, unscored)" * self.save.header.setup.wizard
        with self.run.world.only_looking():
            self.save.header.summary = self.run.campaign.summary(self.run) + unscored
        checkpoint = Checkpoint(self._answers, state, digest(state))
        self.save.write_checkpoint(checkpoint, self.run.regions.unsaved, self.log.since(self._messages_saved))
        self.run.regions.unsaved.clear()
        self._messages_saved = self.log.count
        self.log.forget_old()
        self.save.header.note_versions(self.registry.versions)
        self.save.header.deeds, self.save.header.opening = self._deeds.copy(), []
        self.save.write_header()
        return checkpoint.hash

    def _commit(self) -> None:
        failure = self.save.commit()
        if failure and not self._saving_fails:
            self.observe(Event(f"Saving failed ({failure}). Play on: each move tries again.", Tone.BAD))
        elif self._saving_fails and not failure:
            self.observe(Event("Saving works again, and nothing was lost.", Tone.GOOD))
        self._saving_fails = failure is not None
