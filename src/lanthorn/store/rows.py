"""A batch as the rows that it adds to `batches`, `entries` and `records`. Nothing here knows what they hold."""

import sqlite3
from collections.abc import Collection, Iterable
from typing import Any

from lanthorn.value import Value

Row = tuple[Any, ...]
RecordKey = tuple[str, str, str]
"""A table, a shelf and an id."""


class BatchRows(Value, array_like=True):
    """The inbox holds these, so the order of the fields is part of the storage format.

    The columns' types are checked as the inbox is read. A row that SQLite would refuse could never be cleared from it.
    """

    table: str
    id: str
    batch: tuple[str, str, bytes, bytes, Any, bytes | None]
    """Its table, id, changes, entries, label and origin."""
    entries: list[tuple[str, str, int, bytes, bytes, str | None, bool, bool]]
    """Each has its table, id, at, event, audience, author, typed and undone."""
    records: list[tuple[RecordKey, bool, bytes | None]]
    """Each has its key, whether it was there before, and its body if it is there now."""

    @property
    def size(self) -> int:
        """Roughly, in bytes: its changes, its origin and its events."""
        _table, _id, changes, _entries, _label, origin = self.batch
        return len(changes) + len(origin or b"") + sum([len(entry[3]) for entry in self.entries])


def is_filed(db: sqlite3.Connection, table_id: str, batch_id: str) -> bool:
    return bool(db.execute("SELECT 1 FROM batches WHERE tbl = ? AND id = ?", (table_id, batch_id)).fetchall())


def file_rows(db: sqlite3.Connection, batches: Collection[BatchRows]) -> None:
    """Put batches, oldest first, in the tables that have indexes."""
    db.executemany("INSERT INTO batches VALUES (NULL, ?, ?, ?, ?, ?, ?)", [each.batch for each in batches])
    db.executemany(
        "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (tbl, id) "
        "DO UPDATE SET event = excluded.event, author = excluded.author, undone = excluded.undone",
        [entry for each in batches for entry in each.entries],
    )
    removed, bodies = net_changes(batches)
    db.executemany("DELETE FROM records WHERE tbl = ? AND shelf = ? AND id = ?", removed)
    db.executemany(
        "INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT (tbl, shelf, id) DO UPDATE SET body = excluded.body",
        [(*key, body) for key, body in bodies.items()],
    )


def net_changes(batches: Iterable[BatchRows]) -> tuple[list[RecordKey], dict[RecordKey, bytes]]:
    """The records to remove, and then those to put. One that came and went, as most offers do, is in neither."""
    removed, added = [], set()
    bodies: dict[RecordKey, bytes] = {}
    for batch in batches:
        for key, existed, body in batch.records:
            if not existed:
                added.add(key)
            if body is not None:
                bodies[key] = body
                continue
            bodies.pop(key, None)
            if key not in added:
                removed.append(key)
    return removed, bodies
