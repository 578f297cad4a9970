"""Everything that is written to the database."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass

from lanthorn.game.catalogue import encode, tag
from lanthorn.table.history import Batch


class Write:
    @property
    def erases(self) -> bool:
        """Whether it removes words that must not stay behind in the write-ahead log."""
        return False

    def apply(self, db: sqlite3.Connection) -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class SaveBatch(Write):
    table_id: str
    batch: Batch

    @property
    def erases(self) -> bool:
        return any(not entry.event.undoable for entry in self.batch.amended)

    def apply(self, db: sqlite3.Connection) -> None:
        table_id, batch = self.table_id, self.batch
        undoable = encode([(change.before, change.after) for change in batch.changes if change.record.undoable])
        db.execute(
            "INSERT INTO batches (tbl, id, changes, entries, label) VALUES (?, ?, ?, ?, ?)",
            (table_id, batch.id, undoable, encode([entry.id for entry in batch.entries]), batch.label),
        )
        if batch.undoes:
            db.execute("UPDATE batches SET label = NULL WHERE tbl = ? AND id = ?", (table_id, batch.undoes))
        for change in batch.changes:
            shelf, record_id = change.key
            if change.after is None:
                db.execute(
                    "DELETE FROM records WHERE tbl = ? AND shelf = ? AND id = ?", (table_id, tag(shelf), record_id)
                )
            else:
                db.execute(
                    "INSERT INTO records VALUES (?, ?, ?, ?) "
                    "ON CONFLICT (tbl, shelf, id) DO UPDATE SET body = excluded.body",
                    (table_id, tag(shelf), record_id, encode(change.after)),
                )
        for it in (*batch.entries, *batch.amended):
            db.execute(
                "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (tbl, id) "
                "DO UPDATE SET event = excluded.event, author = excluded.author, undone = excluded.undone",
                (table_id, it.id, it.at, encode(it.event), encode(it.audience), it.author, it.typed, it.undone),
            )


@dataclass(frozen=True, slots=True)
class FoundTable(Write):
    table_id: str
    created: int
    founding: Batch

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute("INSERT INTO tables VALUES (?, ?)", (self.table_id, self.created))
        SaveBatch(self.table_id, self.founding).apply(db)


@dataclass(frozen=True, slots=True)
class SavePictures(Write):
    table_id: str
    pictures: Mapping[str, bytes]
    """By digest."""

    def apply(self, db: sqlite3.Connection) -> None:
        rows = [(self.table_id, digest, data) for digest, data in self.pictures.items()]
        db.executemany("INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)", rows)
