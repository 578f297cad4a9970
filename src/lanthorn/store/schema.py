"""The storage format, and opening a database that is in it."""

import sqlite3
from pathlib import Path

from lanthorn.refusal import Refusal

MIGRATIONS = (
    """
    CREATE TABLE tables (id TEXT PRIMARY KEY, created INTEGER NOT NULL, archived INTEGER NOT NULL DEFAULT 0);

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

    CREATE TABLE pictures (
        tbl TEXT NOT NULL, digest TEXT NOT NULL, uploader TEXT NOT NULL, data BLOB NOT NULL,
        UNIQUE (tbl, digest)
    );
    """,
)
"""Step N takes a database from format N to N + 1. A released step is never edited."""

CONTENTS = {
    "pictures": "digest, uploader, data",
    "entries": "id, at, event, audience, author, typed, undone",
    "batches": "id, changes, entries, label",
    "records": "shelf, id, body",
}
"""Where a table's rows are, and their columns. A table with no records cannot be opened, so those are copied last."""

APPLICATION_ID = int.from_bytes(b"Lant")


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On a Mac, a plain fsync stops at the drive's cache.
    connection.execute("PRAGMA secure_delete = ON")  # A withdrawn message must not linger in a free page.
    return connection


def steps_behind(connection: sqlite3.Connection) -> int:
    """How many migrations a database lacks. One that is newer, or not Lanthorn's, is refused untouched."""
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    empty = connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    if not empty and connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise sqlite3.DatabaseError("it belongs to another program")
    if found > len(MIGRATIONS):
        raise Refusal(
            f"This data was saved by a newer Lanthorn (format {found}, not {len(MIGRATIONS)}). Upgrade to open it.",
            "newer-format",
        )
    return len(MIGRATIONS) - found


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a database up to date, by all the steps or by none."""
    if behind := steps_behind(connection):
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(MIGRATIONS)}"
        with connection:
            connection.executescript(f"BEGIN; {';'.join(MIGRATIONS[-behind:])}; {marks};")
