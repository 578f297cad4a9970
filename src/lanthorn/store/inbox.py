"""Where plain checks are saved first.

Filing one batch by itself changes a page of each of five indexes, and every page is written twice. So a commit adds its
plain checks to `inbox` as one row, which makes them durable, and a table's are filed later, many at once. Until then a
copy is kept in memory, which readers lay over what is filed.

A row is a list of `BatchRows` in MessagePack. Some of them may have been filed since: those whose id is in `batches`.
"""

import logging
import sqlite3
from collections.abc import Iterator, Mapping

import msgspec

from lanthorn.store.rows import BatchRows, file_rows, is_filed

MOST_FOR_A_TABLE = 64
"""Batches that wait, since every table waits while they are filed."""
LONGEST_WAIT = 2_000
"""In later batches, of any table. It bounds the size of the inbox, on disk and in memory."""

Waiting = Mapping[str, BatchRows]
"""One table's batches that have yet to be filed, by id and oldest first. It is replaced, never changed."""

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(list[BatchRows]).decode

logger = logging.getLogger(__name__)


class Inbox:
    """Any thread may ask what is `waiting`. The rest is the writer's, from `begin` to `committed`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._count: int = db.execute("SELECT coalesce(max(seq), 0) FROM inbox").fetchone()[0]
        """Batches are numbered as they come, and a row has the number of its last."""
        self._saved: dict[str, tuple[int, Waiting]] = {}
        """For each table, the number of its first batch and all of them. The table that has waited longest is first."""
        for seq, rows in _unfiled(db):
            since, waiting = self._saved.get(rows.table, (seq, {}))
            self._saved[rows.table] = since, {**waiting, rows.id: rows}
        self.begin()

    def waiting(self, table_id: str) -> Waiting:
        """Ask before reading what is filed. If they have been filed by then, they all have."""
        return self._saved.get(table_id, (0, {}))[1]

    def begin(self) -> None:
        self._draft = self._saved.copy()
        self._added: list[BatchRows] = []

    def add(self, rows: BatchRows) -> bool:
        """False, and nothing is added, if the table has a batch with this id."""
        self._count += 1
        since, waiting = self._draft.get(rows.table) or (self._count, {})
        if rows.id in waiting or is_filed(self._db, rows.table, rows.id):
            return False
        self._draft[rows.table] = since, {**waiting, rows.id: rows}
        if len(waiting) + 1 < MOST_FOR_A_TABLE:
            self._added.append(rows)
        else:
            self.file(rows.table)
        return True

    def file(self, table_id: str) -> int:
        """File all that a table has waiting, and tell how many that was."""
        _since, waiting = self._draft.pop(table_id, (0, {}))
        if waiting:
            file_rows(self._db, waiting.values())
        return len(waiting)

    def empty(self) -> None:
        for table_id in list(self._draft):
            self.file(table_id)
        self._db.execute("DELETE FROM inbox")
        self._added = []

    def finish(self) -> None:
        """Write what was added. About as many that are overdue are filed, so that no commit is a long one."""
        if not self._added:
            return
        to_file = len(self._added)
        while to_file > 0 and self._oldest() < self._count - LONGEST_WAIT:
            to_file -= self.file(next(iter(self._draft)))
        self._db.execute("DELETE FROM inbox WHERE seq < ?", (self._oldest(),))
        self._db.execute("INSERT INTO inbox VALUES (?, ?)", (self._count, _encode(self._added)))

    def committed(self) -> None:
        self._saved = self._draft

    def _oldest(self) -> int:
        return next(iter(self._draft.values()))[0] if self._draft else self._count


def _unfiled(db: sqlite3.Connection) -> Iterator[tuple[int, BatchRows]]:
    """What is in the inbox on disk and nowhere else, oldest first and with the number of its row."""
    for seq, batches in db.execute("SELECT seq, batches FROM inbox ORDER BY seq").fetchall():
        yield from ((seq, rows) for rows in read_row(batches) if not is_filed(db, rows.table, rows.id))


def read_row(batches: bytes) -> list[BatchRows]:
    """A damaged row must not keep every table shut."""
    try:
        return _decode(batches)
    except (msgspec.DecodeError, UnicodeError, TypeError):
        logger.error("Some of the latest actions are damaged in the database, and are left out.")
        return []
