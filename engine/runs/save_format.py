"""The tables of a save, and how older ones are brought up to date.

To change the tables: edit TABLES, add a step to MIGRATIONS, and commit new saves under tests/saves. A change
to a pack's components needs neither, but `Registrar.upgrade`.
"""

import sqlite3
from collections.abc import Callable

APPLICATION_ID = 0x4D69_5468
_ONLY_ROW = "id INTEGER PRIMARY KEY CHECK (id = 1)"
TABLES = {
    "header": f"{_ONLY_ROW}, json TEXT NOT NULL",
    "checkpoint": f"{_ONLY_ROW}, answers INTEGER NOT NULL, state TEXT NOT NULL, hash TEXT NOT NULL",
    "journal": "number INTEGER PRIMARY KEY, answer TEXT NOT NULL, fingerprint TEXT NOT NULL, state_hash TEXT",
    "regions": "name TEXT PRIMARY KEY, state TEXT NOT NULL, hash TEXT NOT NULL",
    "messages": "number INTEGER PRIMARY KEY, json TEXT NOT NULL",
}
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = []
"""The first takes a save from version 1 to version 2, and so on."""


def format_version() -> int:
    return len(MIGRATIONS) + 1


def create_tables(database: sqlite3.Connection) -> None:
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    database.execute(f"PRAGMA user_version = {format_version()}")
    for name, columns in TABLES.items():
        database.execute(f"CREATE TABLE {name} ({columns})")


def migrate(database: sqlite3.Connection, version: int) -> None:
    """In one transaction, so that a failure leaves the save as it was."""
    with database:
        database.execute("BEGIN")
        for step in MIGRATIONS[version - 1 :]:
            step(database)
        database.execute(f"PRAGMA user_version = {format_version()}")


def has_only_tables(database: sqlite3.Connection) -> bool:
    """A view or a trigger would be a program, and a save must run none."""
    made = database.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
    return all(str(sql).startswith("CREATE TABLE ") and " AS " not in str(sql).upper() for (sql,) in made)
