"""The storage format, and opening a database that is in it."""

import sqlite3
from pathlib import Path

from lanthorn.refusal import Refusal

MIGRATIONS = (
    """
    CREATE TABLE tables (id TEXT PRIMARY KEY, created INTEGER NOT NULL);

    -- Each table as it stands. Opening one reads these alone, however long its history.
    CREATE TABLE records (
        tbl TEXT NOT NULL, shelf TEXT NOT NULL, id TEXT NOT NULL, body BLOB NOT NULL,
        UNIQUE (tbl, shelf, id)
    );

    -- One row for each command, with the undoable records before and after it.
    CREATE TABLE batches (
        seq INTEGER PRIMARY KEY, tbl TEXT NOT NULL, id TEXT NOT NULL, changes BLOB NOT NULL, entries BLOB NOT NULL,
        label TEXT, -- Null where there is nothing, or nothing left, to undo.
        UNIQUE (tbl, id)
    );
    CREATE INDEX undoable ON batches (tbl, seq) WHERE label IS NOT NULL;

    CREATE TABLE entries (
        seq INTEGER PRIMARY KEY, tbl TEXT NOT NULL, id TEXT NOT NULL, at INTEGER NOT NULL, event BLOB NOT NULL,
        audience BLOB NOT NULL, author TEXT, typed INTEGER NOT NULL, undone INTEGER NOT NULL,
        UNIQUE (tbl, id)
    );
    CREATE INDEX story ON entries (tbl, seq);

    CREATE TABLE pictures (tbl TEXT NOT NULL, digest TEXT NOT NULL, data BLOB NOT NULL, UNIQUE (tbl, digest));
    """,
)
"""Step N takes a database from format N to N + 1. A released step is never edited."""

FORMAT = len(MIGRATIONS)


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA secure_delete = ON")  # A withdrawn message must not linger in a free page.
    return connection


def migrate(connection: sqlite3.Connection) -> None:
    (found,) = connection.execute("PRAGMA user_version").fetchone()
    if found > FORMAT:
        raise Refusal(f"This data was saved by a newer Lanthorn (format {found}, not {FORMAT}). Upgrade to open it.")
    connection.execute("PRAGMA journal_mode = WAL")
    for version, step in enumerate(MIGRATIONS[found:], found + 1):
        connection.executescript(f"BEGIN; {step}; PRAGMA user_version = {version}; COMMIT;")
