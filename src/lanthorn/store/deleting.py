"""Deleting a table. One small write takes it off the list, and from then on it is gone.

Its rows are then erased a few at a time, between which other tables play on. If that is cut short, by a full disk or a
crash, it is taken up again later.
"""

import sqlite3
from collections.abc import Iterator

from lanthorn.store.database import Database
from lanthorn.store.inbox import Inbox
from lanthorn.store.schema import CONTENTS, ROWS_AT_ONCE
from lanthorn.store.writes import EmptyInbox, FileWaiting, Statements, Write

_PAGES_AT_ONCE = 256
_INCREMENTAL = 2


def unlisting(table_id: str) -> Write:
    return Statements(("DELETE FROM tables WHERE id = ?", (table_id,)), bulky=True)


def erasing(database: Database) -> Iterator[Write]:
    """Erase all that belongs to no listed table. Each write must be made before the next is asked for."""
    db = database.reader()
    if not _leftovers(database):
        return
    yield from map(FileWaiting, database.inbox.tables())
    yield EmptyInbox()  # A row of it holds the words of several tables.
    for name, owner in _leftovers(database):
        some = f"SELECT rowid FROM {name} WHERE tbl = ? LIMIT {ROWS_AT_ONCE[name]}"
        while db.execute(some, (owner,)).fetchall():
            yield Statements((f"DELETE FROM {name} WHERE rowid IN ({some})", (owner,)), bulky=True)
    if _pragma(db, "auto_vacuum") == _INCREMENTAL:
        for _start in range(0, _pragma(db, "freelist_count"), _PAGES_AT_ONCE):
            yield _Shrink()
    yield Statements(erases=True)


class _Shrink(Write):
    """Give empty pages back to the disk."""

    bulky = True

    def apply(self, db: sqlite3.Connection, inbox: Inbox) -> None:
        for _page in range(_PAGES_AT_ONCE):  # Each row of the answer frees one, and Python takes only the first.
            db.execute("PRAGMA incremental_vacuum(1)")


def _leftovers(database: Database) -> list[tuple[str, str]]:
    db = database.reader()
    return [(name, owner) for name in CONTENTS for owner in _owners(db, name) if not database.exists(owner)]


def _owners(db: sqlite3.Connection, name: str) -> Iterator[str]:
    """The tables that have rows here, by one look in the index for each."""
    owner = ""
    while owner := db.execute(f"SELECT min(tbl) FROM {name} WHERE tbl > ?", (owner,)).fetchall()[0][0]:
        yield owner


def _pragma(db: sqlite3.Connection, name: str) -> int:
    value: int = db.execute(f"PRAGMA {name}").fetchall()[0][0]
    return value
