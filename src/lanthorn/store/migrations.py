"""The steps from each storage format to the next. Contributing says how to write one."""

from collections.abc import Mapping
from typing import NamedTuple

from lanthorn.store.rewriting import Rewrite


class Migration(NamedTuple):
    sql: str = ""
    """Statements with semicolons between them, and nowhere else. They run first."""
    rewrites: Mapping[str, Rewrite] = {}
    """What to do to stored values, by their path in the description of the format before, which is in `formats/`."""


_FORMAT_1 = Migration(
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
    """
)

_FORMAT_2 = Migration(
    """
    -- The PDF and Word files that modules were converted from. One is whole when its chunks add up to its size.
    CREATE TABLE originals (tbl TEXT NOT NULL, digest TEXT NOT NULL, size INTEGER NOT NULL, UNIQUE (tbl, digest));
    CREATE TABLE original_chunks (
        tbl TEXT NOT NULL, digest TEXT NOT NULL, start INTEGER NOT NULL, data BLOB NOT NULL,
        UNIQUE (tbl, digest, start)
    );

    -- Audio files, which are kept in the same way.
    CREATE TABLE tracks (tbl TEXT NOT NULL, digest TEXT NOT NULL, size INTEGER NOT NULL, UNIQUE (tbl, digest));
    CREATE TABLE track_chunks (
        tbl TEXT NOT NULL, digest TEXT NOT NULL, start INTEGER NOT NULL, data BLOB NOT NULL,
        UNIQUE (tbl, digest, start)
    );

    -- The pieces that large records in `batches` are cut into, so that their versions share what did not change.
    CREATE TABLE pieces (tbl TEXT NOT NULL, digest TEXT NOT NULL, data BLOB NOT NULL, UNIQUE (tbl, digest));

    -- An action's seat, command and dice. Commands are no part of the format: one that cannot be read is done without.
    ALTER TABLE batches ADD COLUMN origin BLOB;
    """
)

_FORMAT_3 = Migration(
    """
    -- Batches that are saved, and may have yet to be filed in the other tables.
    CREATE TABLE inbox (seq INTEGER PRIMARY KEY, batches BLOB NOT NULL);
    """
)

MIGRATIONS = (_FORMAT_1, _FORMAT_2, _FORMAT_3)
"""Step N makes format N. A released step is never edited."""

RELEASED = 3
"""The newest format that a release has written. A later one may still grow."""
