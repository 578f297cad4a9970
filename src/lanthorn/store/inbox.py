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
from lanthorn.value import Value

LARGEST_BATCH = 4_000
"""In bytes. A larger one, such as a line of a hundred checks, fills pages by itself and is filed at once."""
ENOUGH_TO_FILE = 64
"""Of one table's batches. Every table waits while they are filed."""
OVERDUE_AFTER = 4_000
"""Later batches, of any table. About so many are in memory at most, and twice as many on disk."""


class _Waiting(Value):
    """One table's batches that have yet to be filed."""

    since: int
    """The number of the first."""
    batches: Mapping[str, BatchRows]
    """By id, oldest first."""


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(list[BatchRows]).decode

logger = logging.getLogger(__name__)


class Inbox:
    """Any thread may ask what is `waiting`. The rest is the writer's, from `begin` to `committed`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._count: int = db.execute("SELECT coalesce(max(seq), 0) FROM inbox").fetchone()[0]
        """Batches are numbered as they come, and a row has the number of its last."""
        self._to_file = 0
        self._saved: dict[str, _Waiting] = {}
        """By table, with the one that has waited longest first."""
        for seq, rows in unfiled(db):
            self._saved[rows.table] = _with(self._saved.get(rows.table), seq, rows)
        self.begin()

    def waiting(self, table_id: str) -> Mapping[str, BatchRows]:
        """Ask before reading what is filed. If they have been filed by then, they all have."""
        waiting = self._saved.get(table_id)
        return waiting.batches if waiting else {}

    def tables(self) -> list[str]:
        """Those that have anything waiting."""
        return list(self._saved)

    def begin(self) -> None:
        self._added: list[BatchRows] = []
        self._filed: set[str] = set()
        self._grown: dict[str, _Waiting] = {}

    def add(self, rows: BatchRows) -> bool:
        """False, and nothing is added, if the table has a batch with this id."""
        earlier = self._staged(rows.table)
        if (earlier and rows.id in earlier.batches) or is_filed(self._db, rows.table, rows.id):
            return False
        self._count += 1
        self._added.append(rows)
        waiting = self._grown[rows.table] = _with(earlier, self._count, rows)
        if len(waiting.batches) >= ENOUGH_TO_FILE and self._filed <= {rows.table}:  # One table to a commit.
            self.file(rows.table)
        return True

    def file(self, table_id: str) -> int:
        """File all that a table has waiting, and tell how many that was."""
        if (waiting := self._staged(table_id)) is None:
            return 0
        file_rows(self._db, waiting.batches.values())
        self._filed.add(table_id)
        self._grown.pop(table_id, None)
        return len(waiting.batches)

    def empty(self) -> None:
        for table_id in [*self._saved, *self._grown]:
            self.file(table_id)
        self._db.execute("DELETE FROM inbox")
        self._added = []

    def finish(self) -> None:
        """Write what was added. What is overdue is filed and cleared away at that pace, so no commit is a long one."""
        if not self._added:
            return
        self._to_file += len(self._added)
        table_id, since = self._oldest()
        while self._to_file > 0 and since < self._count - OVERDUE_AFTER:
            self._to_file -= self.file(table_id)
            table_id, since = self._oldest()
        self._to_file = min(self._to_file, 0)
        self._db.execute(
            "DELETE FROM inbox WHERE seq IN (SELECT seq FROM inbox WHERE seq < ? ORDER BY seq LIMIT 2)", (since,)
        )
        self._db.execute("INSERT INTO inbox VALUES (?, ?)", (self._count, _encode(self._added)))

    def committed(self) -> None:
        for table_id in self._filed:
            self._saved.pop(table_id, None)
        self._saved.update(self._grown)

    def _staged(self, table_id: str) -> _Waiting | None:
        """What a table has waiting, with this transaction so far."""
        return self._grown.get(table_id) or (None if table_id in self._filed else self._saved.get(table_id))

    def _oldest(self) -> tuple[str, int]:
        """Of the tables that were waiting before this transaction, and still are."""
        still = ((table_id, each.since) for table_id, each in self._saved.items() if table_id not in self._filed)
        return next(still, ("", self._count))


def _with(earlier: _Waiting | None, number: int, rows: BatchRows) -> _Waiting:
    if earlier is None:
        return _Waiting(number, {rows.id: rows})
    return _Waiting(earlier.since, {**earlier.batches, rows.id: rows})


def unfiled(db: sqlite3.Connection, schema: str = "main") -> Iterator[tuple[int, BatchRows]]:
    """What is in a schema's inbox and not in the main one's `batches`, oldest first and with the number of its row."""
    for seq, batches in db.execute(f"SELECT seq, batches FROM {schema}.inbox ORDER BY seq").fetchall():
        yield from ((seq, rows) for rows in read_row(batches) if not is_filed(db, rows.table, rows.id))


def read_row(batches: bytes) -> list[BatchRows]:
    """A damaged row must not keep every table shut."""
    try:
        return _decode(batches)
    except (msgspec.DecodeError, UnicodeError, TypeError):
        logger.error("Some of the latest actions are damaged in the database, and are left out.")
        return []
