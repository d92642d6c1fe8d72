"""A save is an SQLite database: one checkpoint, and the journal of every answer."""

import json
import os
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import cattrs
from attrs import define, field, frozen
from attrs.validators import instance_of
from cattrs.preconf.json import make_converter

from engine.errors import ContentError, SaveError, printable
from engine.rules.campaign import Character, Setup
from engine.rules.events import Event
from engine.runs.deeds import Deeds
from engine.runs.files import drafted, is_file
from engine.runs.log import Message
from engine.runs.loop import digest
from engine.runs.save_format import APPLICATION_ID, create_tables, format_version, has_only_tables, migrate

SUFFIX = ".save"
MESSAGES_RECALLED = 300
LONGEST_CAUSE = 200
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

    def __init__(self, path: Path, copied_from: Path | None = None) -> None:
        self._file, self.path = path, copied_from or path
        self._pending: list[tuple[str, Sequence[Any]]] = []
        self._pending_regions: dict[str, str] = {}
        _check_readable(path)
        _check_writable(path)
        self._database = sqlite3.connect(path, timeout=0)
        try:
            with self.reading():
                self._check_format(was_closed=not os.path.lexists(_write_ahead_log(path)))
                (text,) = self._only_row("header", "json")
                self.header = cattrs.structure(json.loads(text), Header)
        except SaveError:
            self.close()
            raise

    @classmethod
    def create(cls, path: Path, header: Header, checkpoint: Checkpoint) -> "SaveFile":
        """Built under another name, so that a kill leaves a whole save or none."""
        if os.path.lexists(path):
            raise _refusal(path, "has just been made by another game")
        try:
            # One that outlived a deleted save would be taken for the latest moves of this one.
            _write_ahead_log(path).unlink(missing_ok=True)
            with drafted(path) as draft, closing(sqlite3.connect(draft)) as database:
                database.executescript("PRAGMA journal_mode = OFF; BEGIN")
                create_tables(database)
                database.execute(*_header_row(header))
                database.execute(*_checkpoint_row(checkpoint))
                database.commit()
                database.execute("PRAGMA journal_mode = WAL")
        except (OSError, sqlite3.Error) as error:
            raise SaveError(f"Cannot write a save at {path}: {error}") from None
        return cls(path)

    @classmethod
    @contextmanager
    def copy_of(cls, path: Path) -> Iterator["SaveFile"]:
        """For a reader. SQLite writes even to open a save, and this one may be read-only."""
        _check_readable(path)
        with TemporaryDirectory() as folder:
            copy = Path(folder, "copy")
            try:
                shutil.copyfile(path, copy)
                with suppress(FileNotFoundError):
                    shutil.copyfile(_write_ahead_log(path), _write_ahead_log(copy))
            except OSError as error:
                raise _refusal(path, f"could not be copied to be read ({error})") from None
            with closing(cls(copy, copied_from=path)) as save:
                yield save

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Whatever goes wrong in here is the file's fault, and is reported as such."""
        try:
            yield
        except sqlite3.Error as error:
            reason = {
                sqlite3.SQLITE_BUSY: "is open in another game",
                sqlite3.SQLITE_NOTADB: "is not a Midnight Throne save",
            }.get(getattr(error, "sqlite_errorcode", 0), f"is damaged or unreadable ({_cause(error)})")
            raise _refusal(self.path, reason) from None
        except _SIGNS_OF_DAMAGE as error:
            raise _refusal(self.path, f"is damaged ({_cause(error)})") from None

    def _check_format(self, *, was_closed: bool) -> None:
        run = self._database.execute
        run("PRAGMA locking_mode = EXCLUSIVE")
        if run("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
            raise _refusal(self.path, "is not a Midnight Throne save")
        (version,) = run("PRAGMA user_version").fetchone()
        if version > format_version():
            raise _refusal(self.path, "was saved by a newer version of the game")
        if version < 1 or not has_only_tables(self._database):
            raise ValueError("it holds what no save does")
        (page,) = run("PRAGMA page_size").fetchone()
        # SQLite would fill the last page with zeros. After a kill, the write-ahead log has the rest of it.
        if was_closed and self._file.stat().st_size % page:
            raise ValueError("it is cut short")
        run("PRAGMA synchronous = NORMAL")
        run("PRAGMA cache_size = 64")  # pages: little that is written is read again
        if version < format_version():
            migrate(self._database, version)

    def _only_row(self, table: str, columns: str) -> Any:
        if (row := self._database.execute(f"SELECT {columns} FROM {table}").fetchone()) is None:
            raise ValueError(f"it has no {table}")
        return row

    def checkpoint(self) -> Checkpoint:
        checkpoint = Checkpoint(*self._only_row("checkpoint", "answers, state, hash"))
        _check_hash("its checkpoint", checkpoint.state, checkpoint.hash)
        (last,) = self._database.execute("SELECT max(number) FROM journal").fetchone()
        answers = 0 if last is None else last + 1
        if checkpoint.answers < 0 or checkpoint.answers + len(self.journal(checkpoint.answers)) != answers:
            raise ValueError("its journal does not fit its checkpoint")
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
        logged = [_message_row(each) for each in messages]  # first, since it may fail
        self._pending += (_checkpoint_row(checkpoint), *logged)
        replace = "REPLACE INTO regions VALUES (?, ?, ?)"
        self._pending += ((replace, (name, state, digest(state))) for name, state in regions.items())
        self._pending_regions.update(regions)

    def write_answer(self, number: int, row: JournalRow) -> None:
        values = (number, row.answer, row.fingerprint, row.state_hash)
        self._pending.append(("INSERT INTO journal VALUES (?, ?, ?, ?)", values))

    def forget_answers(self, since: int) -> None:
        self._pending.append(("DELETE FROM journal WHERE number >= ?", (since,)))

    def commit(self) -> str | None:
        """Write all that waits, in one transaction. On failure, keep it for next time and say why.

        Damage does not pass, so it raises SaveError: all further play would be lost.
        """
        try:
            with self._database:
                for statement, values in self._pending:
                    self._database.execute(statement, values)
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_CORRUPT:
                raise _refusal(self.path, f"is damaged ({_cause(error)})") from None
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


def _check_readable(path: Path) -> None:
    """SQLite would call these damage, or delete the write-ahead log beside them."""
    if not is_file(path) or not os.access(path, os.R_OK):
        raise SaveError(f"{path} is not a file that can be read.")
    if not path.stat().st_size:
        raise _refusal(path, "is empty")


def _check_writable(path: Path) -> None:
    if not (os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)):
        raise _refusal(path, "is read-only, or its folder is")


def _write_ahead_log(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}-wal")


def _refusal(path: Path, reason: str) -> SaveError:
    return SaveError(f"{path} {reason}. It was left as it is.")


def _cause(error: Exception) -> str:
    if isinstance(error, cattrs.BaseValidationError):
        return printable(f"{error.cl.__name__}: {cattrs.transform_error(error)[0]}"[:LONGEST_CAUSE])
    return printable(str(error)[:LONGEST_CAUSE])


def _header_row(header: Header) -> tuple[str, Sequence[Any]]:
    return "REPLACE INTO header VALUES (1, ?)", (json.dumps(cattrs.unstructure(header)),)


def _message_row(message: Message) -> tuple[str, Sequence[Any]]:
    """It is read back at once, since one that could not be would spoil the whole save."""
    try:
        _JSON.loads(text := _JSON.dumps(message), Message)
    except _SIGNS_OF_DAMAGE as error:
        raise ContentError(f"The message {message.text!r} cannot be saved: {_cause(error)}") from None
    return "INSERT INTO messages (json) VALUES (?)", (text,)


def _checkpoint_row(checkpoint: Checkpoint) -> tuple[str, Sequence[Any]]:
    return "REPLACE INTO checkpoint VALUES (1, ?, ?, ?)", (
        checkpoint.answers,
        checkpoint.state,
        checkpoint.hash,
    )
