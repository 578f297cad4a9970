"""Opening a database, and bringing it up to the present storage format."""

import logging
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.store.inbox import Inbox
from lanthorn.store.migrations import MIGRATIONS
from lanthorn.store.rewriting import rewrite_all

CONTENTS = {  # plain: columns
    "pictures": "digest, uploader, data",
    "originals": "digest, size",
    "original_chunks": "digest, start, data",
    "tracks": "digest, size",
    "track_chunks": "digest, start, data",
    "pieces": "digest, data",
    "entries": "id, at, event, audience, author, typed, undone",
    "batches": "id, changes, entries, label, origin",
    "records": "shelf, id, body",
}
"""Where a table's rows are, and their columns. A table with no records cannot be opened, so those are copied last."""

ROWS_AT_ONCE = dict.fromkeys(CONTENTS, 200) | {"pictures": 1, "original_chunks": 1, "track_chunks": 2, "records": 20}
"""How many are restored or erased in one write, for which every table waits."""

APPLICATION_ID = int.from_bytes(b"Lant")

_FIRST_WITH_INBOX = 3

logger = logging.getLogger(__name__)


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On a Mac, a plain fsync stops at the drive's cache.
    connection.execute("PRAGMA secure_delete = ON")  # A withdrawn message must not linger in a free page.
    return connection


def steps_behind(connection: sqlite3.Connection) -> int:
    """How many migrations a database lacks. One that is newer, or not Lanthorn's, is refused untouched."""
    found = _format_of(connection)
    empty = connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    if not empty and connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise sqlite3.DatabaseError("it belongs to another program")
    if found > len(MIGRATIONS):
        words = _(
            "This data was saved by a newer Lanthorn (format {found}, not {known}). Upgrade to open it.",
            found=found,
            known=len(MIGRATIONS),
        )
        raise Refusal(words, "newer-format")
    return len(MIGRATIONS) - found


def keep_a_copy(connection: sqlite3.Connection, path: Path) -> None:
    """Copy a database that is about to be migrated, so that the host can go back to the release that wrote it."""
    found = _format_of(connection)
    if not 0 < found < len(MIGRATIONS):
        return
    copy = path.with_suffix(f".format-{found}{path.suffix}")
    partial = copy.with_suffix(".partial")
    try:
        os.close(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600))
        with closing(connect(partial)) as target:
            connection.backup(target)
        partial.replace(copy)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            partial.unlink()
        cause = error.strerror if isinstance(error, OSError) else error
        words = _(
            "The data must be copied before it is upgraded, and the copy could not be written: {cause}. "
            "It needs {size:,} MB in {folder}. Nothing has changed.",
            cause=str(cause),
            size=path.stat().st_size // 2**20 + 1,
            folder=str(path.parent),
        )
        raise Refusal(words, "cannot-save") from None
    logger.warning("Upgrading the data. It is kept as it was in %s: delete that once all is well.", copy)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a database up to date, by all the steps or by none."""
    if not steps_behind(connection):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if _format_of(connection) >= _FIRST_WITH_INBOX:
            Inbox(connection).empty()  # A killed server leaves checks in it, and no step reaches them there.
        for found in range(_format_of(connection), len(MIGRATIONS)):
            for statement in MIGRATIONS[found].sql.split(";"):
                connection.execute(statement)
            if rewrites := MIGRATIONS[found].rewrites:
                rewrite_all(connection, found, rewrites)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def allow_shrinking(connection: sqlite3.Connection) -> None:
    """Let a deleted table's room go back to the disk. A database that has anything in it must be rebuilt for that.

    If there is no room to rebuild it, it is left as it is, and later tables use the room instead.
    """
    if not connection.execute("PRAGMA auto_vacuum").fetchone()[0]:
        connection.execute("PRAGMA auto_vacuum = INCREMENTAL")
        if _format_of(connection):
            with suppress(sqlite3.OperationalError):
                connection.execute("VACUUM")


def _format_of(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return found
