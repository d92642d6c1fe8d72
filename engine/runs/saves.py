"""A save is an SQLite database: one checkpoint, and the journal of every answer."""

import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

import cattrs
from attrs import define, field, frozen
from attrs.validators import instance_of
from cattrs.preconf.json import make_converter

from engine.errors import SaveError, printable
from engine.rules.campaign import Character, Setup
from engine.rules.events import Event
from engine.runs.deeds import Deeds
from engine.runs.log import Message
from engine.runs.loop import digest
from engine.runs.save_format import APPLICATION_ID, create_tables, format_version, has_only_tables, migrate

SUFFIX = ".save"
MESSAGES_RECALLED = 300
EARLIER_DEAD = "earlier dead"
"""The fingerprint of a journal row that holds what was read from the records."""
_SIGNS_OF_DAMAGE = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    RecursionError,
    cattrs.BaseValidationError,
)
_JSON = make_converter(omit_if_default=True)


@define(kw_only=True)
class Header:
    """What a run was started with, and what the title screen tells of it."""

    campaign: str
    seed: int
    setup: Setup
    packs: dict[str, str]
    """With the versions that last wrote to it. The engine counts as one."""
    begun_with: dict[str, str] = field(factory=dict)
    """The first versions of those that have changed since. A replay may need them."""
    run_id: str = field(factory=lambda: uuid4().hex)
    summary: str = ""
    finished: bool = False
    ended: str = ""
    """In UTC and ISO 8601."""
    seed_mark: str = ""
    deeds: Deeds = field(factory=Deeds)
    """As they stood at the checkpoint."""
    standing_orders: dict[str, str] = field(factory=dict)
    opening: list[Event] = field(factory=list)
    """What the campaign said as it started, until a checkpoint has that in its log."""

    def note_versions(self, versions: dict[str, str]) -> None:
        changed = {pack: old for pack, old in self.packs.items() if versions[pack] != old}
        self.begun_with, self.packs = changed | self.begun_with, versions


@frozen
class Checkpoint:
    answers: int = field(validator=instance_of(int))
    """How many journal rows came before it."""
    state: str
    hash: str


@frozen
class JournalRow:
    answer: str = field(validator=instance_of(str))
    fingerprint: str
    state_hash: str | None = None
    """Of the checkpoint at this question, if it had one."""

    @classmethod
    def of_the_dead(cls, dead: list[Character]) -> "JournalRow":
        return cls(json.dumps(cattrs.unstructure(dead)), EARLIER_DEAD)

    def the_dead(self) -> list[Character]:
        return cattrs.structure(json.loads(self.answer), list[Character])


class SaveFile:
    """An open save, locked against other processes. Writes wait in memory until `commit` succeeds."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._pending: list[tuple[str, Sequence[Any]]] = []
        self._pending_regions: dict[str, str] = {}
        self._database = _connect(path)
        try:
            with self.reading():
                self._check_format()
                (text,) = self._database.execute("SELECT json FROM header").fetchone()
                self.header = cattrs.structure(json.loads(text), Header)
        except SaveError:
            self.close()
            raise

    @classmethod
    def create(cls, path: Path, header: Header, checkpoint: Checkpoint) -> "SaveFile":
        """Built under another name, so that a kill leaves a whole save or none."""
        draft = path.with_name(f".{header.run_id}.new")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(draft)) as database:
                database.executescript("PRAGMA journal_mode = OFF; BEGIN")
                create_tables(database)
                database.execute(*_header_row(header))
                database.execute(*_checkpoint_row(checkpoint))
                database.commit()
                database.execute("PRAGMA journal_mode = WAL")
            draft.replace(path)
        except (OSError, sqlite3.Error) as error:
            raise SaveError(f"Cannot write a save at {path}: {error}") from None
        return cls(path)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Whatever goes wrong in here is the file's fault, and is reported as such."""
        try:
            yield
        except sqlite3.Error as error:
            reason = {
                sqlite3.SQLITE_BUSY: "is open in another game",
                sqlite3.SQLITE_NOTADB: "is not a Midnight Throne save",
            }.get(getattr(error, "sqlite_errorcode", 0), f"is damaged or unreadable ({error})")
            raise SaveError(f"{self.path} {reason}. It was left as it is.") from None
        except _SIGNS_OF_DAMAGE as error:
            raise SaveError(
                f"{self.path} is damaged ({printable(str(error)[:200])}). It was left as it is."
            ) from None

    def _check_format(self) -> None:
        run = self._database.execute
        run("PRAGMA locking_mode = EXCLUSIVE")
        if run("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
            what = "is empty" if not self.path.stat().st_size else "is not a Midnight Throne save"
            raise SaveError(f"{self.path} {what}. It was left as it is.")
        (version,) = run("PRAGMA user_version").fetchone()
        if version > format_version():
            raise SaveError(f"{self.path} was saved by a newer version of the game. It was left as it is.")
        if version < 1 or not has_only_tables(self._database):
            raise ValueError("it holds what no save does")
        run("PRAGMA synchronous = NORMAL")
        run("PRAGMA cache_size = 64")  # pages: little that is written is read again
        if version < format_version():
            migrate(self._database, version)

    def checkpoint(self) -> Checkpoint:
        checkpoint = Checkpoint(
            *self._database.execute("SELECT answers, state, hash FROM checkpoint").fetchone()
        )
        _check_hash("its checkpoint", checkpoint.state, checkpoint.hash)
        return checkpoint

    def journal(self, since: int = 0) -> list[JournalRow]:
        query = "SELECT answer, fingerprint, state_hash FROM journal WHERE number >= ? ORDER BY number"
        return [JournalRow(*row) for row in self._database.execute(query, (since,))]

    def region(self, name: str) -> str | None:
        """One that waits to be written is newer than the file's."""
        if name in self._pending_regions:
            return self._pending_regions[name]
        with self.reading():
            row = self._database.execute("SELECT state, hash FROM regions WHERE name = ?", (name,)).fetchone()
            return _check_hash(f"the region {name}", *row) if row else None

    def recent_messages(self) -> list[Message]:
        query = "SELECT json FROM messages ORDER BY number DESC LIMIT ?"
        rows = self._database.execute(query, (MESSAGES_RECALLED,)).fetchall()
        return [_JSON.loads(text, Message) for (text,) in reversed(rows)]

    def write_header(self) -> None:
        self._pending.append(_header_row(self.header))

    def write_checkpoint(
        self, checkpoint: Checkpoint, regions: dict[str, str], messages: Sequence[Message]
    ) -> None:
        self._pending.append(_checkpoint_row(checkpoint))
        replace = "REPLACE INTO regions VALUES (?, ?, ?)"
        self._pending += ((replace, (name, state, digest(state))) for name, state in regions.items())
        self._pending_regions.update(regions)
        self._pending += (
            ("INSERT INTO messages (json) VALUES (?)", (_JSON.dumps(each),)) for each in messages
        )

    def write_answer(self, number: int, row: JournalRow) -> None:
        values = (number, row.answer, row.fingerprint, row.state_hash)
        self._pending.append(("INSERT INTO journal VALUES (?, ?, ?, ?)", values))

    def forget_answers(self, since: int) -> None:
        self._pending.append(("DELETE FROM journal WHERE number >= ?", (since,)))

    def commit(self) -> str | None:
        """Write all that waits, in one transaction. On failure, keep it for next time and say why."""
        try:
            with self._database:
                for statement, values in self._pending:
                    self._database.execute(statement, values)
        except sqlite3.Error as error:
            return str(error)
        self._pending.clear()
        self._pending_regions.clear()
        return None

    def close(self) -> None:
        self._database.close()


def _check_hash(what: str, state: str, expected: str) -> str:
    if digest(state) != expected:
        raise ValueError(f"{what} does not match its hash")
    return state


def _connect(path: Path) -> sqlite3.Connection:
    if not path.is_file() or not os.access(path, os.R_OK):
        raise SaveError(f"{path} is not a file that can be read.")
    return sqlite3.connect(path, timeout=0)


def _header_row(header: Header) -> tuple[str, Sequence[Any]]:
    return "REPLACE INTO header VALUES (1, ?)", (json.dumps(cattrs.unstructure(header)),)


def _checkpoint_row(checkpoint: Checkpoint) -> tuple[str, Sequence[Any]]:
    return "REPLACE INTO checkpoint VALUES (1, ?, ?, ?)", (
        checkpoint.answers,
        checkpoint.state,
        checkpoint.hash,
    )
