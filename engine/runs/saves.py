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

from engine.errors import SaveError
from engine.rules.campaign import Setup
from engine.rules.views import Tone
from engine.runs.log import Message

APPLICATION_ID = 0x4D69_5468
FORMAT_VERSION = 1
SUFFIX = ".save"
MESSAGES_RECALLED = 300

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE header (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
CREATE TABLE checkpoint (
    id INTEGER PRIMARY KEY CHECK (id = 1), answers INTEGER NOT NULL, state TEXT NOT NULL, hash TEXT NOT NULL
);
CREATE TABLE journal (
    number INTEGER PRIMARY KEY, answer TEXT NOT NULL, fingerprint TEXT NOT NULL, state_hash TEXT
);
CREATE TABLE regions (name TEXT PRIMARY KEY, state TEXT NOT NULL);
CREATE TABLE messages (
    number INTEGER PRIMARY KEY,
    text TEXT NOT NULL, tone TEXT NOT NULL, dice TEXT NOT NULL, main_dice TEXT NOT NULL
);
"""


@define(kw_only=True)
class Header:
    """What a run was started with, and what the title screen tells of it."""

    campaign: str
    seed: int
    setup: Setup
    packs: dict[str, str]
    run_id: str = field(factory=lambda: uuid4().hex)
    summary: str = ""
    finished: bool = False
    standing_orders: dict[str, str] = field(factory=dict)


@frozen
class Checkpoint:
    answers: int
    """How many journal rows came before it."""
    state: str
    hash: str


@frozen
class JournalRow:
    answer: str
    fingerprint: str
    state_hash: str | None = None
    """Of the checkpoint at this question, if it had one."""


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
                database.executescript(f"PRAGMA journal_mode = OFF; BEGIN; {_SCHEMA}")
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
            }.get(error.sqlite_errorcode, f"is damaged or unreadable ({error})")
            raise SaveError(f"{self.path} {reason}. It was left as it is.") from None
        except (ValueError, TypeError, LookupError, cattrs.BaseValidationError) as error:
            raise SaveError(f"{self.path} is damaged ({error}). It was left as it is.") from None

    def _check_format(self) -> None:
        run = self._database.execute
        run("PRAGMA locking_mode = EXCLUSIVE")
        if run("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
            what = "is empty" if not self.path.stat().st_size else "is not a Midnight Throne save"
            raise SaveError(f"{self.path} {what}. It was left as it is.")
        if run("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
            raise SaveError(f"{self.path} was saved by a newer version of the game. It was left as it is.")
        run("PRAGMA synchronous = NORMAL")

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(*self._database.execute("SELECT answers, state, hash FROM checkpoint").fetchone())

    def journal(self, since: int = 0) -> list[JournalRow]:
        query = "SELECT answer, fingerprint, state_hash FROM journal WHERE number >= ? ORDER BY number"
        return [JournalRow(*row) for row in self._database.execute(query, (since,))]

    def region(self, name: str) -> str | None:
        """One that waits to be written is newer than the file's."""
        with self.reading():
            row = self._database.execute("SELECT state FROM regions WHERE name = ?", (name,)).fetchone()
        return self._pending_regions.get(name) or (row[0] if row else None)

    def recent_messages(self) -> list[Message]:
        query = "SELECT text, tone, dice, main_dice FROM messages ORDER BY number DESC LIMIT ?"
        rows = self._database.execute(query, (MESSAGES_RECALLED,)).fetchall()
        return [Message(text, Tone(tone), *dice) for text, tone, *dice in reversed(rows)]

    def write_header(self) -> None:
        self._pending.append(_header_row(self.header))

    def write_checkpoint(
        self, checkpoint: Checkpoint, regions: dict[str, str], messages: Sequence[Message]
    ) -> None:
        self._pending.append(_checkpoint_row(checkpoint))
        self._pending += (("REPLACE INTO regions VALUES (?, ?)", region) for region in regions.items())
        self._pending_regions.update(regions)
        insert = "INSERT INTO messages (text, tone, dice, main_dice) VALUES (?, ?, ?, ?)"
        self._pending += (
            (insert, (each.text, each.tone.value, each.dice, each.main_dice)) for each in messages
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
